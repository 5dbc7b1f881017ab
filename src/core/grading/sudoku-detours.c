/* Dropping the steps that a placement does not rest on. */
#include "sudoku-position-private.h"

static guint
count_shared (const GArray *these, const GArray *those)
{
  guint count = 0;

  for (guint i = 0; i < these->len; i++)
    for (guint j = 0; j < those->len; j++)
      {
        SudokuCandidate one = g_array_index (these, SudokuCandidate, i);
        SudokuCandidate other = g_array_index (those, SudokuCandidate, j);

        count += one.cell == other.cell && one.digit == other.digit;
      }
  return count;
}

/* Finds the step of the same technique that does most of what @wanted did, and is no longer. */
static SudokuStep *
find_again (const SudokuPosition *position, const SudokuStep *wanted)
{
  g_autoptr (GPtrArray) steps = sudoku_position_find_all (position, wanted->technique);
  SudokuStep *best = NULL;
  guint most = 0;

  for (guint i = 0; i < steps->len; i++)
    {
      SudokuStep *step = steps->pdata[i];
      guint shared = count_shared (step->placements, wanted->placements)
                     + count_shared (step->eliminations, wanted->eliminations);
      guint likeness = 2 * shared + sudoku_cells_equal (step->cells, wanted->cells);

      if (shared > 0 && likeness > most && step->links->len <= wanted->links->len)
        {
          most = likeness;
          best = step;
        }
    }
  return best != NULL ? sudoku_step_ref (best) : NULL;
}

/* Returns @steps without the one at @skipped, or NULL if the last is then lost. */
static GPtrArray *
replay_without (const SudokuPosition *start, const GPtrArray *steps, guint skipped)
{
  g_autoptr (SudokuPosition) position = sudoku_position_copy (start);
  g_autoptr (GPtrArray) kept = g_ptr_array_new_with_free_func ((GDestroyNotify)sudoku_step_unref);

  for (guint i = 0; i < steps->len; i++)
    {
      SudokuStep *step;

      if (i == skipped)
        continue;
      step = i < skipped ? sudoku_step_ref (steps->pdata[i])
                         : find_again (position, steps->pdata[i]);
      if (step == NULL)
        return NULL;
      g_ptr_array_add (kept, step);
      sudoku_position_apply (position, step);
    }
  return g_steal_pointer (&kept);
}

/* Each step that stays is as found in the position that the ones before it leave. */
static GPtrArray *
prune_detours (const SudokuPosition *position, GPtrArray *steps, const SudokuWatch *watch)
{
  g_autoptr (GPtrArray) needed = g_ptr_array_ref (steps);

  /* Beyond the ladder, the steps before are what shows that nothing simpler will do. */
  if (steps->len > 0
      && sudoku_technique_level (((SudokuStep *)steps->pdata[steps->len - 1])->technique)
             == SUDOKU_LEVEL_EXTREME)
    return g_steal_pointer (&needed);

  for (int skipped = (int)steps->len - 2; skipped >= 0; skipped--)
    {
      GPtrArray *shorter;

      if (sudoku_watch_is_cancelled (watch))
        return NULL;
      shorter = replay_without (position, needed, skipped);
      if (shorter != NULL)
        {
          g_ptr_array_unref (needed);
          needed = shorter;
        }
    }
  return g_steal_pointer (&needed);
}

GPtrArray *
sudoku_position_steps_to_placement (const SudokuPosition *position, SudokuStepFlags flags,
                                    const SudokuWatch *watch)
{
  g_autoptr (GPtrArray) steps = sudoku_position_all_steps_to_placement (position, flags, watch);
  GPtrArray *needed = steps != NULL ? prune_detours (position, steps, watch) : NULL;

  return needed != NULL ? needed : g_ptr_array_new ();
}
