/* What a store reads. Each read has a half for any thread, and a half for the main one. */
#include "sudoku-game-private.h"
#include "sudoku-store-private.h"

typedef struct
{
  char *id; /* NULL to list all the saves */
  gboolean is_daily;
  gboolean is_draft;

  SudokuGameState *state;
  gboolean afresh; /* the state is that of a daily at its givens */
  SudokuDailyPlace place;
  SudokuDraft *draft;
  GPtrArray *summaries;
  SudokuTrouble trouble;
} Reading;

static void
reading_clear (Reading *reading)
{
  g_clear_pointer (&reading->id, g_free);
  g_clear_pointer (&reading->state, sudoku_game_state_free);
  g_clear_pointer (&reading->draft, sudoku_draft_free);
  g_clear_pointer (&reading->summaries, g_ptr_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reading, reading_clear)

static void
reading_free (gpointer reading)
{
  reading_clear (reading);
  g_free (reading);
}

static void
read_game (SudokuFolder *folder, Reading *reading)
{
  const char *id = reading->id;

  if (!reading->is_daily || sudoku_saves_has (folder, SUDOKU_SHELF_SAVES, id))
    reading->state = sudoku_saves_load_game (folder, SUDOKU_SHELF_SAVES, id, &reading->trouble);
  reading->afresh = reading->state == NULL && reading->is_daily
                    && sudoku_saves_has (folder, SUDOKU_SHELF_DAILIES, id);
  if (reading->afresh)
    reading->state = sudoku_saves_load_game (folder, SUDOKU_SHELF_DAILIES, id, &reading->trouble);
  if (reading->is_daily)
    reading->place = sudoku_saves_find_daily_place (folder, id);
}

static void
report (SudokuStore *self, const SudokuTrouble *trouble)
{
  if (sudoku_trouble_report (trouble, self->folder))
    sudoku_store_emit_saves_changed (self);
}

static SudokuGame *
take_game (SudokuStore *self, Reading *reading)
{
  SudokuGame *game;

  if (sudoku_store_is_in_progress (self, reading->id))
    return g_object_ref (self->game);
  if (reading->is_daily)
    {
      g_free (self->daily_id);
      self->daily_id = g_strdup (reading->id);
      self->daily_place = reading->place;
    }
  report (self, &reading->trouble);
  if (reading->state == NULL)
    return NULL;
  game = sudoku_game_new_from_state (g_steal_pointer (&reading->state));
  game->stored = !reading->afresh;
  return game;
}

static SudokuGame *
load_now (SudokuStore *self, Reading order)
{
  g_auto (Reading) reading = order;

  read_game (self->folder, &reading);
  return take_game (self, &reading);
}

static void
read_in_thread (GTask *task, gpointer folder, gpointer data, GCancellable *cancellable)
{
  Reading *reading = data;

  if (reading->is_draft)
    reading->draft = sudoku_saves_load_draft (folder, reading->id, &reading->trouble);
  else if (reading->id != NULL)
    read_game (folder, reading);
  else
    reading->summaries = sudoku_saves_list (folder, &reading->trouble);
  g_task_return_boolean (task, TRUE);
}

/* Files that were set aside are reported even if no one wants the result any more. */
static void
on_read (GObject *folder, GAsyncResult *result, gpointer data)
{
  Reading *reading = g_task_get_task_data (G_TASK (result));
  g_autoptr (GTask) task = data;
  SudokuStore *self = g_task_get_source_object (task);

  if (reading->is_draft)
    {
      report (self, &reading->trouble);
      g_task_return_pointer (task, g_steal_pointer (&reading->draft),
                             (GDestroyNotify)sudoku_draft_free);
    }
  else if (reading->id != NULL)
    g_task_return_pointer (task, take_game (self, reading), g_object_unref);
  else
    {
      sudoku_trouble_report (&reading->trouble, self->folder);
      g_task_return_pointer (task, g_steal_pointer (&reading->summaries),
                             (GDestroyNotify)g_ptr_array_unref);
    }
}

/* The worker's task holds only the folder, so that the store is never freed on its thread. */
static void
read_async (SudokuStore *self, Reading order, GCancellable *cancellable,
            GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) work
      = g_task_new (self->folder, NULL, on_read, g_task_new (self, cancellable, callback, data));

  g_task_set_task_data (work, g_memdup2 (&order, sizeof order), reading_free);
  g_task_run_in_thread (work, read_in_thread);
}

SudokuGame *
sudoku_store_load_game (SudokuStore *self, const char *id)
{
  g_return_val_if_fail (SUDOKU_IS_STORE (self) && id != NULL, NULL);

  return load_now (self, (Reading){ g_strdup (id) });
}

void
sudoku_store_load_game_async (SudokuStore *self, const char *id, GCancellable *cancellable,
                              GAsyncReadyCallback callback, gpointer data)
{
  g_return_if_fail (SUDOKU_IS_STORE (self) && id != NULL);

  read_async (self, (Reading){ g_strdup (id) }, cancellable, callback, data);
}

SudokuGame *
sudoku_store_load_daily (SudokuStore *self, SudokuDay day, SudokuVariant variant, SudokuLevel level)
{
  g_return_val_if_fail (SUDOKU_IS_STORE (self), NULL);

  return load_now (self, (Reading){ sudoku_daily_id (day, variant, level), TRUE });
}

void
sudoku_store_load_daily_async (SudokuStore *self, SudokuDay day, SudokuVariant variant,
                               SudokuLevel level, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer data)
{
  g_return_if_fail (SUDOKU_IS_STORE (self));

  read_async (self, (Reading){ sudoku_daily_id (day, variant, level), TRUE }, cancellable, callback,
              data);
}

SudokuGame *
sudoku_store_load_finish (SudokuStore *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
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

SudokuDraft *
sudoku_store_load_draft (SudokuStore *self, const char *id)
{
  SudokuTrouble trouble = { 0 };
  SudokuDraft *draft;

  g_return_val_if_fail (SUDOKU_IS_STORE (self) && id != NULL, NULL);

  draft = sudoku_saves_load_draft (self->folder, id, &trouble);
  report (self, &trouble);
  return draft;
}

void
sudoku_store_load_draft_async (SudokuStore *self, const char *id, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer data)
{
  g_return_if_fail (SUDOKU_IS_STORE (self) && id != NULL);

  read_async (self, (Reading){ g_strdup (id), .is_draft = TRUE }, cancellable, callback, data);
}

SudokuDraft *
sudoku_store_load_draft_finish (SudokuStore *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

void
sudoku_store_list_async (SudokuStore *self, GCancellable *cancellable, GAsyncReadyCallback callback,
                         gpointer data)
{
  g_return_if_fail (SUDOKU_IS_STORE (self));

  read_async (self, (Reading){ NULL }, cancellable, callback, data);
}

GPtrArray *
sudoku_store_list_finish (SudokuStore *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}
