#include "sudoku-rule-words.h"

const SudokuRuleWords sudoku_words_region_sum = {
  .name = NC_ ("rule", "Region Sum Line"),
  .rule = N_ ("Thick borders cut a region sum line into stretches with equal sums."),
  /* Translators: its first cell */
  .subject = NC_ ("subject", "the region sum line at %s"),
};
