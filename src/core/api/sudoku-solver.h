/* The exact solver. */
#pragma once

#include "sudoku-solutions.h"

/* It gives up after some ten seconds' work, and meanwhile reports its progress. */
SudokuOutcome sudoku_solve (const SudokuPuzzle *puzzle, const SudokuWatch *watch,
                            SudokuSolutions *solutions);
