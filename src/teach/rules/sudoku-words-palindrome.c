#include "sudoku-rule-words.h"

const SudokuRuleWords sudoku_words_palindrome = {
  .name = NC_ ("rule", "Palindrome"),
  .rule = N_ ("A palindrome line reads the same from both ends."),
  /* Translators: its first cell */
  .subject = NC_ ("subject", "the palindrome at %s"),
};
