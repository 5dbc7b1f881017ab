#include "sudoku-rule-words.h"

const SudokuRuleWords sudoku_words_regions = {
  .name = NC_ ("rule", "Jigsaw Regions"),
  .rule = N_ ("The regions between the thick lines take the place of boxes."),
  .tricks
  = N_ ("Scan a region as you would a box. A long, thin one is blocked by just a few digits, and "
        "often lies mostly in one row or column. Where few regions cross a line between two rows, "
        "compare the cells that poke through on either side: they hold the same digits."),
  .example = "SDK1-AFEZQ-FSCTX-9BAVP-VESPE-KQQ3Q-VQ63G-EY031-MZG61-9DR5F-TGH2G-2KFH",
};
