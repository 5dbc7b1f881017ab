/* Why a puzzle has no solution, in words. */
#pragma once

#include "sudoku-contradiction.h"
#include "sudoku-notation.h"

/* A sentence, or NULL where plain deduction shows no cause. @cells, which may be NULL, receives
 * those to point at. It takes a few milliseconds. */
char *sudoku_contradiction_text (const SudokuPuzzle *puzzle, SudokuNotation notation,
                                 SudokuCells *cells);
