#pragma once

#include "sudoku-position.h"

/* As sudoku_position_steps_to_placement(), but with its detours; NULL when cancelled. */
GPtrArray *sudoku_position_all_steps_to_placement (const SudokuPosition *position,
                                                   SudokuStepFlags flags, const SudokuWatch *watch);
