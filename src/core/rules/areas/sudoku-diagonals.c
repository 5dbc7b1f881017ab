/* Both long diagonals hold every digit once. */
#include "sudoku-rule-class.h"

static gboolean
is_in (const SudokuPuzzle *puzzle)
{
  return puzzle->diagonals;
}

static void
set (SudokuPuzzle *puzzle, gboolean on)
{
  puzzle->diagonals = on;
}

static int
count_diagonals (const SudokuPuzzle *puzzle)
{
  return puzzle->diagonals ? 2 : 0;
}

static SudokuCells
diagonal_cells (const SudokuPuzzle *puzzle, int index)
{
  SudokuCells cells = SUDOKU_NO_CELLS;
  int size = puzzle->size;

  for (int row = 0; row < size; row++)
    sudoku_cells_add (&cells, row * size + (index == 0 ? row : size - 1 - row));
  return cells;
}

const SudokuUnitClass sudoku_diagonal_units = { count_diagonals, diagonal_cells };
const SudokuRuleClass sudoku_diagonals_rule = { { "diagonals", SUDOKU_SHAPE_SWITCH }, is_in, set };
