/* What clues say about the digits on a board. Private to the engine. */
#pragma once

#include "sudoku-part.h"

/* Appends a SudokuClash for each listed rule that @values break, other than in a unit. */
void sudoku_add_clue_clashes (const SudokuPuzzle *puzzle, const guint8 *values, GArray *clashes);
