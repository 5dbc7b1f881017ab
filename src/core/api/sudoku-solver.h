/* The exact solver. */
#pragma once

#include "sudoku-puzzle.h"
#include "sudoku-watch.h"

/* The guesses after which a search gives up. */
#define SUDOKU_SOLVER_BUDGET 2000000

typedef struct
{
  int count; /* 0, 1, or 2 for more than one */
  guint8 first[SUDOKU_MAX_CELLS];
  guint8 second[SUDOKU_MAX_CELLS];
} SudokuSolutions;

SudokuOutcome sudoku_solve (const SudokuPuzzle *puzzle, const SudokuWatch *watch,
                            SudokuSolutions *solutions);

/* The cells in which the first two solutions differ. */
SudokuCells sudoku_differing_cells (const SudokuSolutions *solutions, int n_cells);
