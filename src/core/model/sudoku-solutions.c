#include "sudoku-solutions.h"

SudokuCells
sudoku_differing_cells (const SudokuSolutions *solutions, int n_cells)
{
  SudokuCells cells = SUDOKU_NO_CELLS;

  for (int cell = 0; cell < n_cells; cell++)
    if (solutions->first[cell] != solutions->second[cell])
      sudoku_cells_add (&cells, cell);
  return cells;
}
