#include "sudoku-rule-words.h"

const SudokuRuleWords sudoku_words_extra_region = {
  .name = NC_ ("rule", "Extra Region"),
  .rule = N_ ("No digit repeats in an extra region."),
};

const SudokuRuleWords sudoku_words_disjoint_groups = {
  .name = NC_ ("rule", "Disjoint Groups"),
  .rule = N_ ("No digit repeats at the same place in two boxes."),
};
