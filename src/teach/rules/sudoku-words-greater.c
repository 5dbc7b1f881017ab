#include "sudoku-rule-words.h"

const SudokuRuleWords sudoku_words_greater = {
  .name = NC_ ("rule", "Greater-Than Sign"),
  .rule = N_ ("A sign between two cells points at the smaller digit."),
  /* Translators: two cells */
  .subject = NC_ ("subject", "the sign between %s"),
};
