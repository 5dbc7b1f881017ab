#include "sudoku-rule-words.h"

const SudokuRuleWords sudoku_words_between = {
  .name = NC_ ("rule", "Between Line"),
  .rule = N_ ("The digits on a between line lie strictly between those in its two circles."),
  /* Translators: its first cell */
  .subject = NC_ ("subject", "the between line at %s"),
};
