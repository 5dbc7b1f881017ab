/* A search that nobody has to wait for. */
#pragma once

#include "sudoku-solver.h"

/* Returns FALSE if it ended before it knew. Like any budget, its limit counts work, not time. */
gboolean sudoku_solve_briefly (const SudokuPuzzle *puzzle, SudokuSolutions *solutions);
