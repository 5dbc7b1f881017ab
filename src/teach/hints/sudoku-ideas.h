/* The solver takes one pair of cells or one digit at a time, where a person sees a whole
 * thermometer, or all the digits that a cage must use, as one idea. */
#pragma once

#include "sudoku-position.h"

/* Returns @step carried through, or another reference to it if there is no more to it. A widened
 * step has all its cells in `other_cells`, or all its locked digits in `digits`. */
SudokuStep *sudoku_step_widen (SudokuStep *step, const SudokuPosition *before);
/* Returns a plainer step on the same cage or clue that @step takes for granted, or else another
 * reference to @step. A person settles each dot before two together, and strikes a digit from the
 * cells of a line before saying where it is locked. */
SudokuStep *sudoku_step_lead_up (SudokuStep *step, const SudokuPosition *before);
/* As sudoku_position_solve(), with each step led up to and widened. */
GPtrArray *sudoku_solve_by_ideas (const SudokuPosition *position, SudokuStepFlags flags,
                                  const SudokuWatch *watch);
