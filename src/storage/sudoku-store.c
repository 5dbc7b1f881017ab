#include "sudoku-store.h"

#include "sudoku-game-private.h"
#include "sudoku-records-private.h"
#include "sudoku-saves.h"
#include "sudoku-settings.h"

#include <glib/gi18n.h>

struct _SudokuStore
{
  GObject parent_instance;

  SudokuFolder *folder;
  GSettings *settings;
  SudokuRecords *records; /* read on first use, when someone listens for problems */
  SudokuGame *game;       /* in progress, or NULL */
  gboolean game_on_disk;  /* FALSE once its save is deleted, until its next move */
};

static guint problem_signal;
static guint saves_changed_signal;

G_DEFINE_FINAL_TYPE (SudokuStore, sudoku_store, G_TYPE_OBJECT)

static void
save_game (SudokuStore *self)
{
  sudoku_saves_put_game (self->folder, SUDOKU_SHELF_SAVES, sudoku_game_snapshot (self->game));
  if (!self->game_on_disk)
    sudoku_saves_set_current (self->folder, sudoku_game_get_id (self->game));
  self->game_on_disk = TRUE;
}

/* Puts the time into the save itself. */
static void
settle_game (SudokuStore *self)
{
  if (!self->game_on_disk)
    return;
  save_game (self);
  sudoku_saves_drop_clock (self->folder, sudoku_game_get_id (self->game));
}

static void
leave_game (SudokuStore *self)
{
  if (self->game == NULL)
    return;
  settle_game (self);
  g_signal_handlers_disconnect_by_data (self->game, self);
  g_clear_object (&self->game);
  self->game_on_disk = FALSE;
}

static void
sudoku_store_finalize (GObject *object)
{
  SudokuStore *self = SUDOKU_STORE (object);

  leave_game (self);
  sudoku_writer_flush (sudoku_folder_get_writer (self->folder));
  g_clear_object (&self->records);
  sudoku_settings_report_to (self->settings, NULL, NULL);
  g_object_unref (self->settings);
  g_object_unref (self->folder);
  G_OBJECT_CLASS (sudoku_store_parent_class)->finalize (object);
}

static void
sudoku_store_class_init (SudokuStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sudoku_store_finalize;
  problem_signal = g_signal_new ("problem", SUDOKU_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  saves_changed_signal = g_signal_new ("saves-changed", SUDOKU_TYPE_STORE, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
sudoku_store_init (SudokuStore *self)
{
}

static void
emit_problem (gpointer self, const char *message)
{
  g_signal_emit (self, problem_signal, 0, message);
}

static void
emit_saves_changed (SudokuStore *self)
{
  g_signal_emit (self, saves_changed_signal, 0);
}

SudokuStore *
sudoku_store_new (const char *folder, GSettings *settings)
{
  g_autofree char *usual = g_build_filename (g_get_user_data_dir (), APP_ID, NULL);
  SudokuStore *self;

  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  self = g_object_new (SUDOKU_TYPE_STORE, NULL);
  self->folder = sudoku_folder_new (folder != NULL ? folder : usual);
  self->settings = g_object_ref (settings);
  sudoku_settings_report_to (settings, emit_problem, self);
  g_signal_connect_object (self->folder, "problem", G_CALLBACK (emit_problem), self,
                           G_CONNECT_SWAPPED);
  return self;
}

SudokuRecords *
sudoku_store_get_records (SudokuStore *self)
{
  g_return_val_if_fail (SUDOKU_IS_STORE (self), NULL);

  if (self->records == NULL)
    self->records = sudoku_records_new (self->folder, self->settings);
  return self->records;
}

static void
notice_replay (SudokuStore *self)
{
  SudokuGameState *state = self->game->state;

  if ((state->aids & SUDOKU_AID_REVEAL) != 0)
    sudoku_records_mark_seen (sudoku_store_get_records (self), state->puzzle);
  else if (sudoku_records_has_seen (sudoku_store_get_records (self), state->puzzle))
    state->aids |= SUDOKU_AID_REPLAY;
}

static void
delete_game_save (SudokuStore *self)
{
  sudoku_saves_set_current (self->folder, NULL);
  sudoku_saves_delete (self->folder, sudoku_game_get_id (self->game));
  self->game_on_disk = FALSE;
}

static void
on_game_changed (SudokuStore *self)
{
  g_autoptr (SudokuGame) game = g_object_ref (self->game);

  notice_replay (self);
  if (!sudoku_game_is_won (game))
    {
      save_game (self);
      return;
    }
  sudoku_records_add_win (sudoku_store_get_records (self), game);
  delete_game_save (self);
  leave_game (self);
  emit_saves_changed (self);
}

static void
on_game_tick (SudokuStore *self)
{
  if (self->game_on_disk)
    sudoku_saves_put_clock (self->folder, sudoku_game_get_id (self->game),
                            sudoku_game_get_milliseconds (self->game));
}

/* Keeps the puzzle for good. The game must not take the name of a save that is there already. */
static void
adopt_daily (SudokuStore *self, SudokuGameState *state)
{
  if (!sudoku_saves_has (self->folder, SUDOKU_SHELF_DAILIES, state->id))
    sudoku_saves_put_game (self->folder, SUDOKU_SHELF_DAILIES, sudoku_game_state_copy (state));
  if (!sudoku_folder_claim (self->folder, state->id)
      || sudoku_saves_has (self->folder, SUDOKU_SHELF_SAVES, state->id))
    {
      g_free (state->id);
      state->id = g_uuid_string_random ();
    }
  sudoku_saves_drop_clock (self->folder, state->id);
}

static void
follow_game (SudokuStore *self, SudokuGame *game)
{
  gboolean is_new = !game->stored;

  if (is_new && game->state->day != SUDOKU_NO_DAY)
    adopt_daily (self, game->state);
  sudoku_folder_claim (self->folder, game->state->id);
  game->stored = TRUE;

  self->game = g_object_ref (game);
  g_signal_connect_swapped (game, "changed", G_CALLBACK (on_game_changed), self);
  g_signal_connect_swapped (game, "tick", G_CALLBACK (on_game_tick), self);
  notice_replay (self);
  save_game (self);
  if (is_new)
    sudoku_records_add_start (sudoku_store_get_records (self), game);
}

void
sudoku_store_play (SudokuStore *self, SudokuGame *game)
{
  g_return_if_fail (SUDOKU_IS_STORE (self) && (game == NULL || SUDOKU_IS_GAME (game)));

  if (game != NULL && game == self->game && self->game_on_disk)
    return;
  leave_game (self);
  if (game != NULL && !sudoku_game_is_won (game))
    follow_game (self, game);
  else
    sudoku_saves_set_current (self->folder, NULL);
  emit_saves_changed (self);
}

static gboolean
is_in_progress (SudokuStore *self, const char *id)
{
  return self->game_on_disk && g_str_equal (sudoku_game_get_id (self->game), id);
}

static gboolean
claim (SudokuStore *self, const char *id)
{
  if (sudoku_folder_claim (self->folder, id))
    return TRUE;
  emit_problem (self, _ ("That puzzle is open in another Sudoku window."));
  return FALSE;
}

SudokuGame *
sudoku_store_load_game (SudokuStore *self, const char *id)
{
  SudokuGameState *state;
  SudokuGame *game;

  g_return_val_if_fail (SUDOKU_IS_STORE (self) && id != NULL, NULL);

  if (is_in_progress (self, id))
    return g_object_ref (self->game);
  if (!claim (self, id))
    return NULL;
  state = sudoku_saves_load_game (self->folder, SUDOKU_SHELF_SAVES, id);
  if (state == NULL)
    {
      emit_saves_changed (self);
      return NULL;
    }
  game = sudoku_game_new_from_state (state);
  game->stored = TRUE;
  return game;
}

SudokuGame *
sudoku_store_load_current (SudokuStore *self)
{
  g_autofree char *id = NULL;
  SudokuGame *game;

  g_return_val_if_fail (SUDOKU_IS_STORE (self), NULL);

  id = sudoku_saves_get_current (self->folder);
  if (id == NULL)
    return NULL;
  game = sudoku_store_load_game (self, id);
  /* A save that is gone is reported once, and not at every start. */
  if (game == NULL && !sudoku_saves_has (self->folder, SUDOKU_SHELF_SAVES, id))
    sudoku_saves_set_current (self->folder, NULL);
  return game;
}

SudokuGame *
sudoku_store_load_daily (SudokuStore *self, SudokuDay day, SudokuVariant variant, SudokuLevel level)
{
  g_autofree char *id = sudoku_daily_id (day, variant, level);
  SudokuGameState *state = NULL;
  SudokuGame *game = NULL;

  g_return_val_if_fail (SUDOKU_IS_STORE (self), NULL);

  if (is_in_progress (self, id) || sudoku_saves_has (self->folder, SUDOKU_SHELF_SAVES, id))
    game = sudoku_store_load_game (self, id);
  if (game == NULL && sudoku_saves_has (self->folder, SUDOKU_SHELF_DAILIES, id))
    state = sudoku_saves_load_game (self->folder, SUDOKU_SHELF_DAILIES, id);
  return state != NULL ? sudoku_game_new_from_state (state) : game;
}

gboolean
sudoku_store_has_daily (SudokuStore *self, SudokuDay day, SudokuVariant variant, SudokuLevel level)
{
  g_autofree char *id = sudoku_daily_id (day, variant, level);

  g_return_val_if_fail (SUDOKU_IS_STORE (self), FALSE);

  return is_in_progress (self, id) || sudoku_saves_has (self->folder, SUDOKU_SHELF_SAVES, id);
}

void
sudoku_store_save_draft (SudokuStore *self, const SudokuDraft *draft)
{
  g_return_if_fail (SUDOKU_IS_STORE (self) && draft != NULL && draft->current < draft->states->len);

  sudoku_folder_claim (self->folder, draft->id);
  sudoku_saves_put_draft (self->folder, draft);
  emit_saves_changed (self);
}

SudokuDraft *
sudoku_store_load_draft (SudokuStore *self, const char *id)
{
  SudokuDraft *draft;

  g_return_val_if_fail (SUDOKU_IS_STORE (self) && id != NULL, NULL);

  if (!claim (self, id))
    return NULL;
  draft = sudoku_saves_load_draft (self->folder, id);
  if (draft == NULL)
    emit_saves_changed (self);
  return draft;
}

static void
list_in_thread (GTask *task, gpointer folder, gpointer data, GCancellable *cancellable)
{
  g_task_return_pointer (task, sudoku_saves_list (folder), (GDestroyNotify)sudoku_listing_free);
}

/* Files that were set aside are reported even if no one wants the list any more. */
static void
on_listed (GObject *folder, GAsyncResult *result, gpointer data)
{
  SudokuListing *listing = g_task_propagate_pointer (G_TASK (result), NULL);
  g_autoptr (GTask) task = data;

  sudoku_listing_report (listing, SUDOKU_FOLDER (folder));
  g_task_return_pointer (task, g_ptr_array_ref (listing->summaries),
                         (GDestroyNotify)g_ptr_array_unref);
  sudoku_listing_free (listing);
}

/* The worker's task holds only the folder, so that the store is never freed on its thread. */
void
sudoku_store_list_async (SudokuStore *self, GCancellable *cancellable, GAsyncReadyCallback callback,
                         gpointer data)
{
  g_autoptr (GTask) work = NULL;

  g_return_if_fail (SUDOKU_IS_STORE (self));

  work = g_task_new (self->folder, NULL, on_listed, g_task_new (self, cancellable, callback, data));
  g_task_run_in_thread (work, list_in_thread);
}

GPtrArray *
sudoku_store_list_finish (SudokuStore *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

void
sudoku_store_delete (SudokuStore *self, const char *id)
{
  g_return_if_fail (SUDOKU_IS_STORE (self) && id != NULL);

  if (is_in_progress (self, id))
    delete_game_save (self);
  else if (claim (self, id))
    sudoku_saves_delete (self->folder, id);
  emit_saves_changed (self);
}

gboolean
sudoku_store_flush (SudokuStore *self)
{
  g_return_val_if_fail (SUDOKU_IS_STORE (self), FALSE);

  settle_game (self);
  sudoku_settings_flush (self->settings);
  return sudoku_writer_flush (sudoku_folder_get_writer (self->folder));
}
