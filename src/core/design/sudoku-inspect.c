/* What a setter asks of an unfinished puzzle. */
#include "sudoku-workshop.h"

/* A count runs after each edit, so it gives up sooner than a solve. */
#define COUNTING_BUDGET (SUDOKU_SOLVER_BUDGET / 8)

/* Notes the workshop's solution in @proved, and then favours digits that are not proved yet, so
 * that the next solution proves many at once. */
static void
note_solution (SudokuWorkshop *shop, const SudokuGrid *grid, SudokuDigits *proved, guint8 *favoured)
{
  for (int cell = 0; cell < shop->layout.n_cells; cell++)
    {
      SudokuDigits wanted;

      proved[cell] |= sudoku_digit_bit (shop->solution[cell]);
      wanted = grid->candidates[cell] & ~proved[cell];
      favoured[cell] = wanted != 0 ? sudoku_random_bit (&shop->random, wanted) + 1
                                   : sudoku_random_below (&shop->random, shop->layout.size) + 1;
    }
}

/* Each candidate is either in a solution found so far, or gets a search of its own. One that is
 * refuted leaves the grid, which shortens the searches after it. */
SudokuOutcome
sudoku_design_find_candidates (const SudokuPuzzle *puzzle, const SudokuWatch *watch,
                               SudokuDigits *candidates)
{
  g_autoptr (SudokuWorkshop) shop = sudoku_workshop_new (puzzle, 0, watch);
  guint8 favoured[SUDOKU_MAX_CELLS];
  SudokuGrid trial;
  SudokuGrid grid;

  memset (candidates, 0, sudoku_puzzle_n_cells (puzzle) * sizeof *candidates);
  if (!sudoku_workshop_solve_puzzle (shop))
    return shop->outcome;
  sudoku_workshop_deduce (shop, SUDOKU_LEVEL_MEDIUM, shop->layout.all_cells, &grid);
  note_solution (shop, &grid, candidates, favoured);

  SUDOKU_FOR_EACH_CELL (cell, grid.open)
    for (SudokuDigits left; (left = grid.candidates[cell] & ~candidates[cell]) != 0;)
      {
        sudoku_grid_copy (&trial, &grid);
        trial.candidates[cell] = left;
        if (sudoku_workshop_solve (shop, &trial, favoured))
          note_solution (shop, &grid, candidates, favoured);
        else if (shop->outcome == SUDOKU_OUTCOME_DONE)
          grid.candidates[cell] &= ~left;
        else
          return shop->outcome;
      }
  return SUDOKU_OUTCOME_DONE;
}

SudokuOutcome
sudoku_design_count_solutions (const SudokuPuzzle *puzzle, int limit, const SudokuWatch *watch,
                               int *count)
{
  g_autoptr (SudokuWorkshop) shop = sudoku_workshop_new (puzzle, 0, watch);
  SudokuSolutions solutions = { 0 };
  SudokuGrid grid;

  shop->budget = COUNTING_BUDGET;
  sudoku_grid_init (&grid, &shop->layout, puzzle->givens);
  if (sudoku_workshop_solve (shop, &grid, NULL))
    sudoku_workshop_search (shop, &grid, limit, &solutions);
  *count = solutions.count;
  return shop->outcome;
}

static gboolean
has_reached (const SudokuPosition *position, const SudokuGrid *stall)
{
  const SudokuDigits *candidates = sudoku_position_get_candidates (position);
  const guint8 *values = sudoku_position_get_values (position);

  for (int cell = 0; cell < stall->layout->n_cells; cell++)
    if (values[cell] == 0 && (candidates[cell] & ~stall->candidates[cell]) != 0)
      return FALSE;
  return TRUE;
}

/* The ladder stalls in the same place whatever the order of its steps. Finding that place first
 * spares the walk a long, vain look for techniques beyond it. */
GPtrArray *
sudoku_design_find_path (const SudokuPuzzle *puzzle, const SudokuWatch *watch)
{
  g_autoptr (GPtrArray) steps = g_ptr_array_new_with_free_func ((GDestroyNotify)sudoku_step_unref);
  g_autoptr (SudokuWorkshop) shop = sudoku_workshop_new (puzzle, 0, watch);
  g_autoptr (SudokuPosition) position = sudoku_position_new (puzzle, NULL);
  SudokuGrid stall;

  sudoku_workshop_deduce (shop, SUDOKU_LEVEL_MASTER, shop->layout.all_cells, &stall);
  while (!has_reached (position, &stall))
    {
      g_autoptr (SudokuStep) step
          = sudoku_position_next_step (position, SUDOKU_STEPS_LADDER, watch);

      if (step == NULL || sudoku_technique_level (step->technique) == SUDOKU_LEVEL_EXTREME)
        break;
      sudoku_position_apply (position, step);
      g_ptr_array_add (steps, g_steal_pointer (&step));
    }
  return sudoku_watch_is_cancelled (watch) ? NULL : g_steal_pointer (&steps);
}
