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
/* @cell and its images. */
SudokuCells sudoku_symmetry_orbit (SudokuSymmetry symmetry, int size, int cell);
