#include "sudoku-blockers.h"

SudokuCells
sudoku_take_blocked (const SudokuPuzzle *puzzle, const guint8 *values, int digit,
                     SudokuCells *cells)
{
  SudokuCells blockers = SUDOKU_NO_CELLS;

  for (;;)
    {
      int best = -1;
      int best_count = 0;

      for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
        if (values[cell] == digit)
          {
            SudokuCells seen = sudoku_cells_and (*cells, sudoku_puzzle_peers (puzzle, cell));

            if (sudoku_cells_count (seen) > best_count)
              {
                best = cell;
                best_count = sudoku_cells_count (seen);
              }
          }
      if (best < 0)
        return blockers;
      sudoku_cells_add (&blockers, best);
      *cells = sudoku_cells_minus (*cells, sudoku_puzzle_peers (puzzle, best));
    }
}
