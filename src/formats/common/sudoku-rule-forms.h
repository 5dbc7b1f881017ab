/* Each kind of rule as our own formats and our messages know it. */
#pragma once

#include "sudoku-puzzle.h"

/* Translated, to stand inside a sentence: “even and odd marks”. */
const char *sudoku_rule_noun (SudokuRule rule);
/* What stands for a listed rule in a share code: from 1 to 63. */
int sudoku_rule_number (SudokuRule rule);
gboolean sudoku_rule_from_number (int number, SudokuRule *rule);
