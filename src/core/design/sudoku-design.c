#include "sudoku-design.h"

#include "sudoku-caging.h"
#include "sudoku-exact.h"

#include <string.h>

SudokuPuzzle *
sudoku_design_random_full (SudokuVariant variant, guint64 seed)
{
  SudokuRequest request
      = { .mix = sudoku_mix_of (variant), .level = SUDOKU_LEVEL_MEDIUM, .seed = seed };
  SudokuAttempt attempt;
  int number = 0;

  g_return_val_if_fail (variant < SUDOKU_N_VARIANTS, NULL);

  while (!sudoku_attempt_start (&attempt, &request, number++, NULL)
         || ((attempt.variant->rules & SUDOKU_HAS (CAGES)) != 0 && !sudoku_caging_draw (&attempt)))
    ;
  sudoku_attempt_give (&attempt, attempt.layout.all_cells, TRUE);
  return sudoku_puzzle_copy (&attempt.puzzle);
}

SudokuOutcome
sudoku_design_make_unique (SudokuPuzzle *puzzle, SudokuSymmetry symmetry, guint64 seed,
                           const SudokuWatch *watch)
{
  SudokuRandom random = { seed };
  SudokuExact exact = { 2, SUDOKU_SOLVER_BUDGET, .random = &random, .watch = watch };
  guint8 givens[SUDOKU_MAX_CELLS];
  guint8 chosen[SUDOKU_MAX_CELLS];
  SudokuLayout layout;

  sudoku_layout_init (&layout, puzzle);
  memcpy (givens, puzzle->givens, sizeof givens);
  for (;;)
    {
      SudokuCells differing;
      SudokuSolutions solutions;
      SudokuOutcome outcome;
      SudokuGrid grid;

      sudoku_grid_init (&grid, &layout, givens);
      outcome = sudoku_exact_search (&exact, &grid, &solutions);
      if (outcome != SUDOKU_OUTCOME_DONE)
        return outcome;
      if (solutions.count < 2)
        break;

      /* Keeping to the first solution makes the later searches short. */
      memcpy (chosen, solutions.first, layout.n_cells);
      exact.favoured = chosen;
      differing = sudoku_differing_cells (&solutions, layout.n_cells);
      SUDOKU_FOR_EACH_CELL (cell, sudoku_symmetry_orbit (symmetry, layout.size,
                                                         sudoku_random_cell (&random, differing)))
        givens[cell] = chosen[cell];
    }
  memcpy (puzzle->givens, givens, sizeof givens);
  return SUDOKU_OUTCOME_DONE;
}

SudokuOutcome
sudoku_design_minimize (SudokuPuzzle *puzzle, SudokuSymmetry symmetry, guint64 seed,
                        const SudokuWatch *watch)
{
  SudokuRandom random = { seed };
  SudokuSolutions solutions;
  SudokuOutcome outcome = sudoku_solve (puzzle, watch, &solutions);
  SudokuExact exact = { 1, SUDOKU_SOLVER_BUDGET, solutions.first, .watch = watch };
  guint8 givens[SUDOKU_MAX_CELLS];
  guint8 order[SUDOKU_MAX_CELLS];
  SudokuLayout layout;

  if (outcome != SUDOKU_OUTCOME_DONE || solutions.count != 1)
    return outcome;

  sudoku_layout_init (&layout, puzzle);
  memcpy (givens, puzzle->givens, sizeof givens);
  sudoku_random_order (&random, order, layout.n_cells);
  for (int i = 0; i < layout.n_cells; i++)
    {
      SudokuCells orbit = sudoku_symmetry_orbit (symmetry, layout.size, order[i]);
      gboolean needed;

      if (sudoku_cells_first (orbit) != order[i])
        continue;
      outcome = sudoku_exact_needs_givens (&exact, &layout, givens, orbit, &needed);
      if (outcome != SUDOKU_OUTCOME_DONE)
        return outcome;
      SUDOKU_FOR_EACH_CELL (cell, needed ? SUDOKU_NO_CELLS : orbit)
        givens[cell] = 0;
    }
  memcpy (puzzle->givens, givens, sizeof givens);
  return SUDOKU_OUTCOME_DONE;
}
