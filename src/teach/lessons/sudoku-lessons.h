/* What there is to learn about each technique and each rule. */
#pragma once

#include "sudoku-generator.h"

/* Paragraphs with a blank line between them, for the caller to free. NULL for the revealing of a
 * digit, which is no technique to learn. */
char *sudoku_lesson_text (SudokuTechnique technique);
gboolean sudoku_lesson_exists (SudokuTechnique technique);
/* Whether the generator makes puzzles that need the technique. */
gboolean sudoku_lesson_can_be_practised (SudokuTechnique technique);
/* For a puzzle that needs all of @techniques, Extreme ones too. */
SudokuRequest sudoku_practice_request (SudokuMix mix, SudokuTechniques techniques);
/* The plainest variant that has the technique. */
SudokuVariant sudoku_lesson_variant (SudokuTechnique technique);
/* Whether it works on clues of any kind, and so belongs to no one variant. */
gboolean sudoku_lesson_is_for_clues (SudokuTechnique technique);

/* The rule and its usual tricks, as two paragraphs for the caller to free. */
char *sudoku_rule_lesson_text (SudokuRule rule);
/* What to ask of a puzzle for practising @rule. Empty if no variant has the rule. */
SudokuTechniques sudoku_rule_lesson_techniques (SudokuRule rule);
