#include "sudoku-rule-words.h"

const SudokuRuleWords sudoku_words_quadruple = {
  .name = NC_ ("rule", "Quadruple"),
  .rule = N_ ("The digits in a circle on a corner appear in the four cells around it."),
  /* Translators: the top left of its four cells */
  .subject = NC_ ("subject", "the quadruple at %s"),
};
