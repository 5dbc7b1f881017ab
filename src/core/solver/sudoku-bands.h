/* The exact solver's fast path, for plain 9×9 puzzles. Private to the engine. */
#pragma once

#include "sudoku-solver.h"

/* Its plain choice of guess can be led astray, so it soon gives way to the general solver. */
#define SUDOKU_BANDS_BUDGET 20000

gboolean sudoku_bands_can_solve (const SudokuPuzzle *puzzle);
SudokuOutcome sudoku_bands_solve (const guint8 *givens, const SudokuWatch *watch,
                                  SudokuSolutions *solutions);
