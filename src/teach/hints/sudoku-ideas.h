/* The solver takes one pair of cells or one digit at a time, where a person sees a whole
 * thermometer, or all the digits that a cage must use, as one idea. */
#pragma once

#include "sudoku-position.h"

/* Returns @step carried through, or another reference to it if there is no more to it. A widened
 * step has all its cells in `other_cells`, or all its locked digits in `digits`. */
SudokuStep *sudoku_step_widen (SudokuStep *step, const SudokuPosition *before);
/* As sudoku_position_solve(), with each step widened. */
GPtrArray *sudoku_solve_by_ideas (const SudokuPosition *position, SudokuStepFlags flags, const SudokuWatch *watch);
