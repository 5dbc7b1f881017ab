#include "sudoku-rule-words.h"

const SudokuRuleWords sudoku_words_extra_region = {
  .name = NC_ ("rule", "Extra Region"),
  .rule = N_ ("No digit repeats in an extra region."),
  .rule_for_symbols = N_ ("Nothing repeats in an extra region."),
  .tricks
  = N_ ("Scan an extra region as you would a box. Where it overlaps a row, column or box, a digit "
        "that is confined to the overlap in one of them leaves the rest of the other."),
  .example = "SDK2-A10R0-0R000-0C000-00000-4BS1P-DG5WR-M",
};

const SudokuRuleWords sudoku_words_disjoint_groups = {
  .name = NC_ ("rule", "Disjoint Groups"),
  .rule = N_ ("No digit repeats at the same place in two boxes."),
  .rule_for_symbols = N_ ("Nothing repeats at the same place in two boxes."),
  .tricks
  = N_ ("The nine top left cells of the boxes hold each digit once, and so do the nine centres, "
        "and so on. Each digit that you place blocks the same spot in all the other boxes."),
  .example = "SDK2-A11G0-0C000-3001G-00000-0M0YG-55",
};
