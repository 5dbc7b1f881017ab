/* Each kind of rule as our own formats and our messages know it. */
#pragma once

#include "sudoku-puzzle.h"

/* Translated, to stand inside a sentence: “even and odd marks”. */
const char *sudoku_rule_noun (SudokuRule rule);
