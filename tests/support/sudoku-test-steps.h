/* Checks that every step must pass. */
#pragma once

#include "sudoku-position.h"

/* @step does something, agrees with @solution, and uses only candidates that @position has. */
void sudoku_test_assert_sound (const SudokuPosition *position, const SudokuStep *step,
                               const guint8 *solution);
/* The same of every step of every pattern that @flags allow. Returns the techniques that had one.
 */
SudokuTechniques sudoku_test_assert_all_sound (const SudokuPosition *position,
                                               const guint8 *solution, SudokuStepFlags flags);
