#include "sudoku-symmetry.h"

static const char *const ids[SUDOKU_N_SYMMETRIES]
    = { "rotational", "quarter", "mirror", "diagonal", "none" };

const char *
sudoku_symmetry_id (SudokuSymmetry symmetry)
{
  g_return_val_if_fail (symmetry < SUDOKU_N_SYMMETRIES, NULL);

  return ids[symmetry];
}

static int
image_of (SudokuSymmetry symmetry, int size, int cell)
{
  int row = cell / size;
  int column = cell % size;

  switch (symmetry)
    {
    case SUDOKU_SYMMETRY_ROTATIONAL:
      return size * size - 1 - cell;
    case SUDOKU_SYMMETRY_QUARTER:
      return column * size + size - 1 - row;
    case SUDOKU_SYMMETRY_MIRROR:
      return row * size + size - 1 - column;
    case SUDOKU_SYMMETRY_DIAGONAL:
      return column * size + row;
    default:
      return cell;
    }
}

SudokuCells
sudoku_symmetry_orbit (SudokuSymmetry symmetry, int size, int cell)
{
  SudokuCells orbit = SUDOKU_NO_CELLS;

  for (; !sudoku_cells_has (&orbit, cell); cell = image_of (symmetry, size, cell))
    sudoku_cells_add (&orbit, cell);
  return orbit;
}
