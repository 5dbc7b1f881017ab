#include "sudoku-hint-task.h"

#include "sudoku-ideas.h"
#include "sudoku-tasks.h"

typedef struct
{
  SudokuPuzzle *puzzle;
  guint8 solution[SUDOKU_MAX_CELLS];
  SudokuBoard board;
  SudokuBoard shown;
  SudokuStepFlags flags;
  GPtrArray *groups; /* NULL unless all steps are wanted */
} Snapshot;

static void
snapshot_free (gpointer data)
{
  Snapshot *snapshot = data;

  sudoku_puzzle_free (snapshot->puzzle);
  g_clear_pointer (&snapshot->groups, g_ptr_array_unref);
  g_free (snapshot);
}

static gboolean
is_listed (const Snapshot *snapshot, SudokuTechnique technique)
{
  return sudoku_technique_level (technique) < SUDOKU_LEVEL_EXTREME
         && sudoku_technique_fits (technique, sudoku_puzzle_rule_set (snapshot->puzzle))
         && (!sudoku_technique_assumes_uniqueness (technique)
             || (snapshot->flags & SUDOKU_STEPS_ASSUME_UNIQUE));
}

static gboolean
same_candidates (const GArray *a, const GArray *b)
{
  return a->len == b->len
         && (a->len == 0 || memcmp (a->data, b->data, a->len * sizeof (SudokuCandidate)) == 0);
}

static gboolean
same_result (gconstpointer a, gconstpointer b)
{
  const SudokuStep *one = a;
  const SudokuStep *other = b;

  return same_candidates (one->placements, other->placements)
         && same_candidates (one->eliminations, other->eliminations);
}

/* Steps that come to the same, once widened as a hint tells them, count as one. */
static GPtrArray *
find_distinct (const SudokuPosition *position, SudokuTechnique technique)
{
  g_autoptr (GPtrArray) steps = sudoku_position_find_all (position, technique);
  g_autoptr (GPtrArray) ideas = g_ptr_array_new_with_free_func ((GDestroyNotify)sudoku_step_unref);

  for (guint i = 0; i < steps->len;)
    {
      SudokuStep *idea = sudoku_step_widen (g_ptr_array_index (steps, i), position);

      if (g_ptr_array_find_with_equal_func (ideas, idea, same_result, NULL))
        g_ptr_array_remove_index (steps, i);
      else
        i++;
      g_ptr_array_add (ideas, idea);
    }
  return g_steal_pointer (&steps);
}

static void
find_all (const Snapshot *snapshot, const SudokuPosition *position, const SudokuWatch *watch)
{
  for (int technique = 0; technique < SUDOKU_N_TECHNIQUES; technique++)
    if (is_listed (snapshot, technique) && !sudoku_watch_is_cancelled (watch))
      {
        g_autoptr (GPtrArray) steps = find_distinct (position, technique);

        if (steps->len > 0)
          g_ptr_array_add (snapshot->groups, g_steal_pointer (&steps));
      }
}

/* The hint starts from the candidates that the player sees, automatic ones included. */
static void
search_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Snapshot *snapshot = data;
  SudokuWatch watch = sudoku_watch_for_cancellable (cancellable);
  SudokuHint *hint = sudoku_hint_find (snapshot->puzzle, snapshot->solution, &snapshot->shown,
                                       snapshot->flags, &watch);

  if (hint != NULL)
    hint->board = snapshot->board;
  if (hint != NULL && hint->step != NULL && snapshot->groups != NULL)
    find_all (snapshot, hint->position, &watch);
  g_task_return_pointer (task, hint, (GDestroyNotify)sudoku_hint_free);
}

void
sudoku_find_hint_async (SudokuGame *game, SudokuStepFlags flags, gboolean all,
                        GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = NULL;
  Snapshot *snapshot;

  g_return_if_fail (SUDOKU_IS_GAME (game));

  snapshot = g_new0 (Snapshot, 1);
  snapshot->puzzle = sudoku_puzzle_copy (sudoku_game_get_puzzle (game));
  snapshot->board = *sudoku_game_get_board (game);
  snapshot->shown = *sudoku_game_get_shown_board (game);
  /* No candidates on show must not read as no notes. */
  for (int cell = 0; cell < SUDOKU_MAX_CELLS; cell++)
    if (snapshot->shown.centre[cell] == 0)
      snapshot->shown.centre[cell] = snapshot->board.centre[cell];
  snapshot->flags = flags;
  if (all)
    snapshot->groups = g_ptr_array_new_with_free_func ((GDestroyNotify)g_ptr_array_unref);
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

GPtrArray *
sudoku_find_hint_get_all (GAsyncResult *result)
{
  const Snapshot *snapshot = g_task_get_task_data (G_TASK (result));

  return snapshot->groups != NULL && snapshot->groups->len > 0 ? snapshot->groups : NULL;
}
