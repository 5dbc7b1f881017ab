#include "sudoku-rule-words.h"

const SudokuRuleWords sudoku_words_thermometer = {
  .name = NC_ ("rule", "Thermometer"),
  .rule = N_ ("Digits rise along a thermometer, from its bulb."),
  /* Translators: its first cell */
  .subject = NC_ ("subject", "the thermometer at %s"),
  .sight = NC_ ("place", "on the thermometer at %s"),
};
