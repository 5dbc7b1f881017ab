#include "sudoku-symmetry.h"

static const char *const ids[SUDOKU_N_SYMMETRIES]
    = { "rotational", "quarter", "mirror", "diagonal", "none" };

const char *
sudoku_symmetry_id (SudokuSymmetry symmetry)
{
  g_return_val_if_fail (symmetry < SUDOKU_N_SYMMETRIES, NULL);

  return ids[symmetry];
}

int
sudoku_symmetry_image (SudokuSymmetry symmetry, int size, int cell)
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
sudoku_symmetry_image_of_cells (SudokuSymmetry symmetry, int size, SudokuCells cells)
{
  SudokuCells image = SUDOKU_NO_CELLS;

  SUDOKU_FOR_EACH_CELL (cell, cells)
    sudoku_cells_add (&image, sudoku_symmetry_image (symmetry, size, cell));
  return image;
}

SudokuCells
sudoku_symmetry_orbit (SudokuSymmetry symmetry, int size, int cell)
{
  SudokuCells orbit = SUDOKU_NO_CELLS;

  for (; !sudoku_cells_has (&orbit, cell); cell = sudoku_symmetry_image (symmetry, size, cell))
    sudoku_cells_add (&orbit, cell);
  return orbit;
}

gboolean
sudoku_symmetry_allows (SudokuSymmetry symmetry, int size, int fewest, int most)
{
  /* No symmetry leaves the second cell in place, and every orbit is as large as its one, or 1. */
  int step = sudoku_cells_count (sudoku_symmetry_orbit (symmetry, size, 1));
  int n_fixed = 0;

  for (int cell = 0; cell < size * size; cell++)
    n_fixed += sudoku_symmetry_image (symmetry, size, cell) == cell;
  for (int count = fewest; count <= MIN (most, size * size); count++)
    if (count % step <= n_fixed)
      return TRUE;
  return FALSE;
}
