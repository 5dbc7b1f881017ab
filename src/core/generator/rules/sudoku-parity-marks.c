/* Even and odd marks on a third of the cells. */
#include "sudoku-laying.h"

gboolean
sudoku_lay_parity (SudokuAttempt *attempt, SudokuRule rule)
{
  const SudokuLayout *layout = &attempt->layout;
  SudokuCells unmarked = layout->all_cells;

  while (3 * sudoku_cells_count (unmarked) > 2 * layout->n_cells + 3)
    SUDOKU_FOR_EACH_CELL (cell,
                          sudoku_symmetry_orbit (attempt->request->symmetry, layout->size,
                                                 sudoku_random_cell (&attempt->random, unmarked)))
      {
        gboolean even = sudoku_attempt_solution (attempt)[cell] % 2 == 0;

        attempt->puzzle.parity[cell] = even ? SUDOKU_PARITY_EVEN : SUDOKU_PARITY_ODD;
        attempt->layout.allowed[cell] = sudoku_puzzle_allowed_digits (&attempt->puzzle, cell);
        sudoku_cells_remove (&unmarked, cell);
      }
  attempt->layout.rules |= SUDOKU_HAS (PARITY);
  return TRUE;
}
