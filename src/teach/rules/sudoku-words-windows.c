#include "sudoku-rule-words.h"

const SudokuRuleWords sudoku_words_windows = {
  .name = NC_ ("rule", "Windows"),
  .rule = N_ ("No digit repeats in a shaded window."),
  .rule_for_symbols = N_ ("Nothing repeats in a shaded window."),
  /* Translators: follows "Each row, column and box holds 1 to 9 once." */
  .likewise = N_ ("So does each shaded window."),
  .tricks = N_ ("Each window overlaps four boxes, so a digit in it blocks cells in all four. The "
                "cells outside the windows form five more groups, the hidden windows, which also "
                "hold each digit once."),
  .example = "SDK1-AH0R0-0R006-00000-00000-0DR1R",
};
