#include "sudoku-rule-words.h"

const SudokuRuleWords sudoku_words_little_killer = {
  .name = NC_ ("rule", "Little Killer"),
  .rule = N_ ("A number with an arrow is the sum of the diagonal that it points along."),
  /* Translators: its first cell */
  .subject = NC_ ("subject", "the little killer from %s"),
};
