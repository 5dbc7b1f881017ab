#include "sudoku-hint-task.h"

#include "sudoku-tasks.h"

typedef struct
{
  SudokuPuzzle *puzzle;
  guint8 solution[SUDOKU_MAX_CELLS];
  SudokuBoard board;
  SudokuStepFlags flags;
} Snapshot;

static void
snapshot_free (gpointer data)
{
  Snapshot *snapshot = data;

  sudoku_puzzle_free (snapshot->puzzle);
  g_free (snapshot);
}

static void
search_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Snapshot *snapshot = data;
  SudokuWatch watch = sudoku_watch_for_cancellable (cancellable);

  g_task_return_pointer (task,
                         sudoku_hint_find (snapshot->puzzle, snapshot->solution, &snapshot->board,
                                           snapshot->flags, &watch),
                         (GDestroyNotify)sudoku_hint_free);
}

void
sudoku_find_hint_async (SudokuGame *game, SudokuStepFlags flags, GCancellable *cancellable,
                        GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = NULL;
  Snapshot *snapshot;

  g_return_if_fail (SUDOKU_IS_GAME (game));

  snapshot = g_new0 (Snapshot, 1);
  snapshot->puzzle = sudoku_puzzle_copy (sudoku_game_get_puzzle (game));
  snapshot->board = *sudoku_game_get_board (game);
  snapshot->flags = flags;
  memcpy (snapshot->solution, sudoku_game_get_solution (game),
          sudoku_puzzle_n_cells (snapshot->puzzle));

  task = g_task_new (NULL, cancellable, callback, user_data);
  g_task_set_task_data (task, snapshot, snapshot_free);
  sudoku_run_task (task, search_in_thread);
}

SudokuHint *
sudoku_find_hint_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, NULL), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}
