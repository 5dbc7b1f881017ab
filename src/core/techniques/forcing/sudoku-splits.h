/* The ways to divide a position into a few cases, one of which holds. Private to the engine. */
#pragma once

#include "sudoku-search.h"

#define SUDOKU_MAX_CASES 4

typedef struct
{
  SudokuTurn turn;
  int n_cases;
  SudokuCells cells[SUDOKU_MAX_CASES]; /* as for sudoku_grid_suppose() */
  SudokuDigits digits[SUDOKU_MAX_CASES];
} SudokuSplit;

/* An array of SudokuSplit by a cell, a unit or a cage, those with the fewest cases first. */
GArray *sudoku_splits_list (const SudokuGrid *grid);
