/* What in a grid shows that it has no solution. Private to the engine. */
#pragma once

#include "sudoku-contradiction.h"
#include "sudoku-grid.h"

/* A cell without a candidate, or a digit without a place. */
gboolean sudoku_find_dead_end (const SudokuGrid *grid, SudokuContradiction *found);
/* A cage, a part or an area's sum without a filling. It costs far more. */
gboolean sudoku_find_unfillable (const SudokuGrid *grid, SudokuContradiction *found);
