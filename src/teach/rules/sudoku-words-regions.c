#include "sudoku-rule-words.h"

const SudokuRuleWords sudoku_words_regions = {
  .name = NC_ ("rule", "Jigsaw Regions"),
  .rule = N_ ("The regions between the thick lines take the place of boxes."),
};
