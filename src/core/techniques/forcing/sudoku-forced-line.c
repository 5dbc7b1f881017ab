/* The steps are taken in waves, so that near consequences come before far ones, and each candidate
 * that goes remembers the step that took it. Going back from the contradiction then finds the steps
 * that it rests on, and those that they rest on. All others are side branches, and are left out. */
#include "sudoku-forced-line.h"

#include "sudoku-dead-end.h"
#include "sudoku-ladder.h"
#include "sudoku-trail.h"

#include <string.h>

static void
take_effect (SudokuGrid *grid, const SudokuTurn *turn)
{
  SudokuCandidate placed = sudoku_turn_placement (turn);

  for (guint i = 0; turn->step != NULL && i < turn->step->eliminations->len; i++)
    {
      SudokuCandidate gone = g_array_index (turn->step->eliminations, SudokuCandidate, i);

      grid->candidates[gone.cell] &= ~sudoku_digit_bit (gone.digit);
    }
  if (placed.digit == 0 && turn->kind == SUDOKU_TURN_CASE)
    sudoku_grid_suppose (grid, turn->cells, turn->digits);
  /* An earlier step of the wave may have done the same, or the opposite. */
  else if ((grid->candidates[placed.cell] & sudoku_digit_bit (placed.digit)) != 0)
    sudoku_grid_place (grid, placed.cell, placed.digit);
}

static void
take_turn (SudokuTrail *trail, SudokuTurn turn, int found_at)
{
  SudokuTrailEntry entry = { turn, found_at, .needed = turn.step == NULL };
  gint16 index = (gint16)trail->entries->len;
  SudokuCells open = trail->grid.open;
  SudokuDigits before[SUDOKU_MAX_CELLS];

  memcpy (before, trail->grid.candidates, sizeof before);
  g_array_append_val (trail->entries, entry);
  take_effect (&trail->grid, &turn);
  SUDOKU_FOR_EACH_CELL (cell, open)
    {
      if (trail->grid.values[cell] != 0)
        trail->placed_by[cell] = index;
      SUDOKU_FOR_EACH_DIGIT (digit, before[cell] & ~trail->grid.candidates[cell])
        trail->taken_by[cell][digit] = index;
    }
}

/* If the steps of its own @wave have changed its pattern, its words would be wrong. The next wave
 * finds it again. */
static gboolean
is_outdated (const SudokuTrail *trail, const SudokuStep *step, int wave)
{
  SUDOKU_FOR_EACH_CELL (cell, sudoku_cells_or (step->cells, step->other_cells))
    SUDOKU_FOR_EACH_DIGIT (digit, trail->start->candidates[cell] & ~trail->grid.candidates[cell])
      if (trail->taken_by[cell][digit] >= wave)
        return TRUE;
  return FALSE;
}

/* Returns whether it came to a dead end, and not to a stall. */
static gboolean
follow (SudokuTrail *trail, SudokuTechniques techniques)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func ((GDestroyNotify)sudoku_step_unref);
  SudokuTurn end = { SUDOKU_TURN_DEAD_END };
  SudokuSearch search;
  guint n_taken = 0;
  int wave = 0;

  while (!sudoku_find_dead_end (&trail->grid, &end.contradiction))
    {
      SudokuStep *step;

      if (n_taken == found->len)
        {
          g_ptr_array_set_size (found, 0);
          n_taken = 0;
          wave = (int)trail->entries->len;
          /* An old search would not look again where it found a step that was then passed over. */
          sudoku_search_init (&search, &trail->grid, NULL);
          search.steps = found;
          sudoku_ladder_run_simplest (&search, techniques);
          if (trail->grid.broken && sudoku_find_unfillable (&trail->grid, &end.contradiction))
            break;
          if (trail->grid.broken || found->len == 0)
            return FALSE;
        }
      step = found->pdata[n_taken++];
      if (!is_outdated (trail, step, wave))
        take_turn (trail, (SudokuTurn){ SUDOKU_TURN_STEP, .step = sudoku_step_ref (step) }, wave);
    }
  end.cells = end.contradiction.cells;
  take_turn (trail, end, 0);
  return TRUE;
}

/* Takes the entries from @first on off the trail, and returns the turns of those that matter. */
static GArray *
take_needed (SudokuTrail *trail, int first)
{
  GArray *turns = sudoku_turns_new ();

  for (int index = (int)trail->entries->len - 1; index >= first; index--)
    if (sudoku_trail_entry (trail, index)->needed)
      {
        sudoku_trail_mark_grounds (trail, index);
        g_array_prepend_val (turns, sudoku_trail_entry (trail, index)->turn);
        sudoku_trail_entry (trail, index)->turn.step = NULL;
      }
  g_array_set_size (trail->entries, first);
  return turns;
}

/* Frees @more. */
static void
append_turns (GArray *turns, GArray *more)
{
  g_array_append_vals (turns, more->data, more->len);
  g_array_set_clear_func (more, NULL);
  g_array_unref (more);
}

static gboolean
follow_cases (SudokuTrail *trunk, const SudokuSplit *split, SudokuTechniques techniques,
              GArray *turns)
{
  g_autofree SudokuTrail *branch = g_new (SudokuTrail, 1);

  take_turn (trunk, split->turn, 0);
  for (int i = 0; i < split->n_cases; i++)
    {
      int first = (int)trunk->entries->len;

      /* The entries are shared, so those of the trunk learn what each case needs of them. */
      *branch = *trunk;
      take_turn (branch, (SudokuTurn){ SUDOKU_TURN_CASE, split->cells[i], split->digits[i] }, 0);
      if (!follow (branch, techniques))
        return FALSE;
      append_turns (turns, take_needed (branch, first));
      for (int cell = 0; cell < trunk->grid.layout->n_cells; cell++)
        trunk->missed[cell] |= branch->missed[cell] & ~trunk->grid.candidates[cell];
    }
  return TRUE;
}

static void
clear_entry (gpointer entry)
{
  g_clear_pointer (&((SudokuTrailEntry *)entry)->turn.step, sudoku_step_unref);
}

GArray *
sudoku_forced_line_find (const SudokuGrid *grid, SudokuCandidate supposed, const SudokuSplit *split,
                         SudokuTechniques techniques)
{
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (SudokuTrailEntry));
  g_autoptr (GArray) cases = sudoku_turns_new ();
  g_autofree SudokuTrail *trail = g_new0 (SudokuTrail, 1);
  GArray *turns;

  g_array_set_clear_func (entries, clear_entry);
  trail->start = grid;
  trail->entries = entries;
  sudoku_grid_copy (&trail->grid, grid);
  for (int cell = 0; cell < grid->layout->n_cells; cell++)
    {
      trail->placed_by[cell] = SUDOKU_TRAIL_NEVER;
      for (int digit = 0; digit <= grid->layout->size; digit++)
        trail->taken_by[cell][digit] = SUDOKU_TRAIL_NEVER;
    }

  take_turn (trail,
             (SudokuTurn){ SUDOKU_TURN_SUPPOSE, sudoku_cells_of (supposed.cell),
                           sudoku_digit_bit (supposed.digit) },
             0);
  if (!follow (trail, techniques)
      && (split == NULL || trail->grid.broken || !follow_cases (trail, split, techniques, cases)))
    return NULL;
  turns = take_needed (trail, 0);
  append_turns (turns, g_steal_pointer (&cases));
  return turns;
}
