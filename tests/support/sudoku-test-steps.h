/* Checks that every step must pass. */
#pragma once

#include "sudoku-position.h"
#include "sudoku-variant.h"

/* @step does something, agrees with @solution, and uses only candidates that @position has. */
void sudoku_test_assert_sound (const SudokuPosition *position, const SudokuStep *step,
                               const guint8 *solution);
/* The same of every step of every pattern that @flags allow. Returns the techniques that had one.
 */
SudokuTechniques sudoku_test_assert_all_sound (const SudokuPosition *position,
                                               const guint8 *solution, SudokuStepFlags flags);

/* Solves a Master puzzle of @variant up to its first Master step, and returns that position. */
SudokuPosition *sudoku_test_hard_position (SudokuVariant variant, guint64 seed, guint8 *solution);
/* The forcing chains against each candidate of every @stride'th cell, true ones too. */
GPtrArray *sudoku_test_refute_candidates (const SudokuPosition *position, int stride);
