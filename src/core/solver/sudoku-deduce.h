/* The cheap deductions that come before a long search. Private to the engine. */
#pragma once

#include "sudoku-contradiction.h"
#include "sudoku-grid.h"

/* Narrows @grid. Returns FALSE if it has no solution: @found then says
 * why, or has no cells where no one thing is to blame. */
gboolean sudoku_deduce (SudokuGrid *grid, SudokuContradiction *found);
