#include "sudoku-store.h"

#include "sudoku-game-private.h"
#include "sudoku-journal.h"
#include "sudoku-records-private.h"
#include "sudoku-settings.h"
#include "sudoku-store-private.h"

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
  g_free (self->daily_id);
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

void
sudoku_store_emit_saves_changed (SudokuStore *self)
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
delete_game_save (SudokuStore *self, const char *first)
{
  sudoku_saves_delete_current (self->folder, sudoku_game_get_id (self->game), first);
  self->game_on_disk = FALSE;
}

static void
on_game_changed (SudokuStore *self)
{
  g_autoptr (SudokuGame) game = g_object_ref (self->game);
  g_autofree char *journal = sudoku_journal_build_path (self->folder);

  notice_replay (self);
  if (!sudoku_game_is_won (game))
    {
      save_game (self);
      return;
    }
  sudoku_records_add_win (sudoku_store_get_records (self), game);
  /* Until the win is on disk, the save is all that a crash would leave of it. */
  delete_game_save (self, journal);
  leave_game (self);
  sudoku_store_emit_saves_changed (self);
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
  g_autofree char *looked_for = g_steal_pointer (&self->daily_id);
  SudokuDailyPlace place = g_strcmp0 (looked_for, state->id) == 0
                               ? self->daily_place
                               : sudoku_saves_find_daily_place (self->folder, state->id);

  if (!place.is_kept)
    sudoku_saves_put_game (self->folder, SUDOKU_SHELF_DAILIES, sudoku_game_state_copy (state));
  if (!place.is_free)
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
  sudoku_folder_claim_soon (self->folder, game->state->id);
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
  sudoku_store_emit_saves_changed (self);
}

gboolean
sudoku_store_is_in_progress (SudokuStore *self, const char *id)
{
  return self->game_on_disk && g_str_equal (sudoku_game_get_id (self->game), id);
}

void
sudoku_store_save_draft (SudokuStore *self, const SudokuDraft *draft)
{
  g_return_if_fail (SUDOKU_IS_STORE (self) && draft != NULL && draft->current < draft->states->len);

  sudoku_folder_claim_soon (self->folder, draft->id);
  sudoku_saves_put_draft (self->folder, draft);
  sudoku_store_emit_saves_changed (self);
}

void
sudoku_store_delete (SudokuStore *self, const char *id)
{
  g_return_if_fail (SUDOKU_IS_STORE (self) && id != NULL);

  if (sudoku_store_is_in_progress (self, id))
    delete_game_save (self, NULL);
  else if (sudoku_folder_try_claim (self->folder, id))
    sudoku_saves_delete (self->folder, id);
  else
    sudoku_trouble_report (&(SudokuTrouble){ .taken = TRUE }, self->folder);
  sudoku_store_emit_saves_changed (self);
}

gboolean
sudoku_store_flush (SudokuStore *self)
{
  g_return_val_if_fail (SUDOKU_IS_STORE (self), FALSE);

  settle_game (self);
  sudoku_settings_flush (self->settings);
  return sudoku_writer_flush (sudoku_folder_get_writer (self->folder));
}

static void
flush_in_thread (GTask *task, gpointer folder, gpointer data, GCancellable *cancellable)
{
  g_task_return_boolean (task, sudoku_writer_flush (sudoku_folder_get_writer (folder)));
}

void
sudoku_store_flush_async (SudokuStore *self, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = NULL;

  g_return_if_fail (SUDOKU_IS_STORE (self));

  settle_game (self);
  task = g_task_new (self->folder, cancellable, callback, data);
  g_task_set_priority (task, G_PRIORITY_HIGH);
  g_task_run_in_thread (task, flush_in_thread);
}

gboolean
sudoku_store_flush_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
