/* The patterns that givens can make. */
#pragma once

#include "sudoku-bits.h"

typedef enum
{
  SUDOKU_SYMMETRY_ROTATIONAL,
  SUDOKU_SYMMETRY_QUARTER,
  SUDOKU_SYMMETRY_MIRROR,
  SUDOKU_SYMMETRY_DIAGONAL,
  SUDOKU_SYMMETRY_NONE,
  SUDOKU_N_SYMMETRIES
} SudokuSymmetry;

const char *sudoku_symmetry_id (SudokuSymmetry symmetry);
/* Where one turn or reflection takes @cell. At most four lead back to it. */
int sudoku_symmetry_image (SudokuSymmetry symmetry, int size, int cell);
SudokuCells sudoku_symmetry_image_of_cells (SudokuSymmetry symmetry, int size, SudokuCells cells);
/* @cell and its images. */
SudokuCells sudoku_symmetry_orbit (SudokuSymmetry symmetry, int size, int cell);
/* Whether some pattern of @symmetry has from @fewest to @most cells. */
gboolean sudoku_symmetry_allows (SudokuSymmetry symmetry, int size, int fewest, int most);
