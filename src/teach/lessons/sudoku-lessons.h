/* What there is to learn about each technique. */
#pragma once

#include "sudoku-technique.h"
#include "sudoku-variant.h"

/* Paragraphs with a blank line between them, for the caller to free. NULL for the revealing of a
 * digit, which is no technique to learn. */
char *sudoku_lesson_text (SudokuTechnique technique);
gboolean sudoku_lesson_exists (SudokuTechnique technique);
/* Whether the generator makes puzzles that need the technique. */
gboolean sudoku_lesson_can_be_practised (SudokuTechnique technique);
/* The plainest variant that has the technique. */
SudokuVariant sudoku_lesson_variant (SudokuTechnique technique);
