/* What a search for solutions finds. */
#pragma once

#include "sudoku-puzzle.h"
#include "sudoku-watch.h"

typedef struct
{
  int count; /* 0, 1, or 2 for more than one */
  guint8 first[SUDOKU_MAX_CELLS];
  guint8 second[SUDOKU_MAX_CELLS];
} SudokuSolutions;

/* The cells in which the first two solutions differ. */
SudokuCells sudoku_differing_cells (const SudokuSolutions *solutions, int n_cells);
