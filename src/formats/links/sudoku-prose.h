/* The rules that a setter's words, in English, speak of. Never take them for proof. */
#pragma once

#include "sudoku-colour.h"
#include "sudoku-rule.h"

typedef struct
{
  SudokuRules named;
  SudokuRules by_hue[SUDOKU_N_HUES]; /* those named in one sentence with that colour */
} SudokuProse;

SudokuProse sudoku_prose_read (const char *text);
/* The listed switches that @text speaks of, and that a puzzle with @rules lacks. */
SudokuRules sudoku_prose_switches (const char *text, SudokuRules rules);
/* The names in @text of well-known rules that we lack, in lower case. */
GStrv sudoku_prose_foreign_rules (const char *text);
