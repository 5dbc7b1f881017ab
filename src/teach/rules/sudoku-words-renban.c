#include "sudoku-rule-words.h"

const SudokuRuleWords sudoku_words_renban = {
  .name = NC_ ("rule", "Renban Line"),
  .rule = N_ ("A renban line holds consecutive digits, in any order."),
  /* Translators: its first cell */
  .subject = NC_ ("subject", "the renban line at %s"),
  .sight = NC_ ("place", "on the renban line at %s"),
};
