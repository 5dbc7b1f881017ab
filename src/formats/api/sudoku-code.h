/* The share code: a whole puzzle, but for its title and author, in a few groups of letters and
 * digits that can be typed from paper. Groups are joined by hyphens, where a line may break. */
#pragma once

#include "sudoku-format-error.h"

/* @puzzle must have no flaw. A Classic takes about 45 characters, and a Killer about 85. */
char *sudoku_code_encode (const SudokuPuzzle *puzzle);
void sudoku_code_append (GString *text, const SudokuPuzzle *puzzle);

/* Whether @text starts as a share code does, of any version. */
gboolean sudoku_code_detect (const char *text);
/* Ignores case, spaces and hyphens. The puzzle has no flaw. */
SudokuPuzzle *sudoku_code_decode (const char *text, GError **error);
