/* What holds for the English words of every step. */
#pragma once

#include "sudoku-position.h"

/* They are well formed, name what the step changes, and say nothing that @position or @solution
 * proves false. @solution may be NULL. */
void sudoku_test_check_words (const SudokuStep *step, const SudokuPosition *position,
                              const guint8 *solution);
