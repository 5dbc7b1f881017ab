/* Digits rise from the bulb, which is the first cell. */
#include "sudoku-rule-class.h"

static gboolean
rises (int size, int first, int second)
{
  return first < second;
}

const SudokuRuleClass sudoku_thermometer_rule = {
  { "thermometer", SUDOKU_SHAPE_LINE, 2, SUDOKU_MAX_CLUE_CELLS, .directed = TRUE,
    .all_differ = TRUE, .needs_numbers = TRUE },
  .relates = rises,
  .add_parts = sudoku_parts_add_neighbours,
};
