#include "sudoku-solver.h"

#include "sudoku-bands.h"
#include "sudoku-deduce.h"
#include "sudoku-deep.h"
#include "sudoku-exact.h"

/* Most puzzles need no more, and are spared the set-up of the long search. */
#define GUESSES_AT_FIRST 16

static SudokuOutcome
solve_layout (const SudokuPuzzle *puzzle, const SudokuLayout *layout, const SudokuWatch *watch,
              SudokuSolutions *solutions)
{
  SudokuExact exact = { .wanted = 2, .budget = GUESSES_AT_FIRST, .watch = watch };
  SudokuContradiction contradiction;
  SudokuOutcome outcome;
  SudokuGrid grid;

  sudoku_grid_init (&grid, layout, puzzle->givens);
  outcome = sudoku_exact_search (&exact, &grid, solutions);
  if (outcome != SUDOKU_OUTCOME_OVER_BUDGET)
    return outcome;

  solutions->count = 0;
  if (!sudoku_deduce (&grid, &contradiction))
    return SUDOKU_OUTCOME_DONE;
  return sudoku_deep_search (&grid, 2, SUDOKU_DEEP_BUDGET, watch, solutions);
}

SudokuOutcome
sudoku_solve (const SudokuPuzzle *puzzle, const SudokuWatch *watch, SudokuSolutions *solutions)
{
  SudokuOutcome outcome;
  SudokuLayout layout;

  if (sudoku_bands_can_solve (puzzle))
    {
      outcome = sudoku_bands_solve (puzzle->givens, watch, solutions);
      if (outcome != SUDOKU_OUTCOME_OVER_BUDGET)
        return outcome;
    }

  sudoku_layout_init (&layout, puzzle);
  outcome = solve_layout (puzzle, &layout, watch, solutions);
  sudoku_layout_clear (&layout);
  return outcome;
}
