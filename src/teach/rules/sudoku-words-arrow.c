#include "sudoku-rule-words.h"

const SudokuRuleWords sudoku_words_arrow = {
  .name = NC_ ("rule", "Arrow"),
  .rule = N_ ("The digits along an arrow add up to the digit in its circle."),
  /* Translators: its first cell */
  .subject = NC_ ("subject", "the arrow at %s"),
};
