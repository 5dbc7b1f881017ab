/* Why a digit does not fit some cells. The words and the picture of a step name the same digits. */
#pragma once

#include "sudoku-units.h"

/* Takes from @cells those that see @digit in @values, and returns a few of the cells that hold it,
 * which between them account for all that were taken. */
SudokuCells sudoku_take_blocked (const SudokuPuzzle *puzzle, const guint8 *values, int digit,
                                 SudokuCells *cells);
