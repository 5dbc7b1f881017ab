#include "sudoku-rule-words.h"

const SudokuRuleWords sudoku_words_x = {
  .name = NC_ ("rule", "X Mark"),
  .rule = N_ ("Digits joined by an X add up to 10."),
  /* Translators: two cells */
  .subject = NC_ ("subject", "the X between %s"),
};

const SudokuRuleWords sudoku_words_v = {
  .name = NC_ ("rule", "V Mark"),
  .rule = N_ ("Digits joined by a V add up to 5."),
  /* Translators: two cells */
  .subject = NC_ ("subject", "the V between %s"),
};

const SudokuRuleWords sudoku_words_all_xv = {
  .name = NC_ ("rule", "No Unmarked X or V"),
  .rule = N_ ("Side by side with no X or V, digits add up to neither 10 nor 5."),
};
