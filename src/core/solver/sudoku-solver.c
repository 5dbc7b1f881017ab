#include "sudoku-solver.h"

#include "sudoku-bands.h"
#include "sudoku-exact.h"

SudokuOutcome
sudoku_solve (const SudokuPuzzle *puzzle, const SudokuWatch *watch, SudokuSolutions *solutions)
{
  SudokuExact exact = { .wanted = 2, .budget = SUDOKU_SOLVER_BUDGET, .watch = watch };
  SudokuOutcome outcome;
  SudokuLayout layout;
  SudokuGrid grid;

  if (sudoku_bands_can_solve (puzzle))
    {
      outcome = sudoku_bands_solve (puzzle->givens, watch, solutions);
      if (outcome != SUDOKU_OUTCOME_OVER_BUDGET)
        return outcome;
    }

  sudoku_layout_init (&layout, puzzle);
  sudoku_grid_init (&grid, &layout, puzzle->givens);
  outcome = sudoku_exact_search (&exact, &grid, solutions);
  sudoku_layout_clear (&layout);
  return outcome;
}

SudokuCells
sudoku_differing_cells (const SudokuSolutions *solutions, int n_cells)
{
  SudokuCells cells = SUDOKU_NO_CELLS;

  for (int cell = 0; cell < n_cells; cell++)
    if (solutions->first[cell] != solutions->second[cell])
      sudoku_cells_add (&cells, cell);
  return cells;
}
