#include "sudoku-rule-words.h"

const SudokuRuleWords sudoku_words_diagonals = {
  .name = NC_ ("rule", "Diagonals"),
  .rule = N_ ("No digit repeats on either long diagonal."),
};
