#include "sudoku-rule-words.h"

const SudokuRuleWords sudoku_words_windows = {
  .name = NC_ ("rule", "Windows"),
  .rule = N_ ("No digit repeats in a shaded window."),
};
