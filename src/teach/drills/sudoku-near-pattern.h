/* Few solves meet a quad or a large fish, but many come within a few candidates of one. Private to
 * the drills. */
#pragma once

#include "sudoku-position.h"
#include "sudoku-random.h"

gboolean sudoku_near_pattern_exists (SudokuTechnique technique);
/* Looks at one place by chance. If a few false candidates are all that spoil the pattern of
 * @technique there, returns a copy of @position without them, and otherwise NULL. Whether the
 * pattern then rules anything out is for the caller to see. */
SudokuPosition *sudoku_near_pattern_complete (const SudokuPosition *position,
                                              const guint8 *solution, SudokuTechnique technique,
                                              SudokuRandom *random);
