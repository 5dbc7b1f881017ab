/* The digit in the circle, which is the first cell, is the sum of the others. */
#include "sudoku-rule-class.h"

static void
add_parts (SudokuParts *parts, const SudokuClue *clue)
{
  SudokuCondition *arrow = sudoku_parts_add_whole (parts, clue, 1, &sudoku_sum_whole);

  /* The circle has been counted with the shaft. */
  sudoku_condition_add_cell (arrow, clue->cells[0], -2);
}

const SudokuRuleClass sudoku_arrow_rule = {
  { "arrow", SUDOKU_SHAPE_LINE, 2, SUDOKU_MAX_PART_CELLS, .directed = TRUE, .needs_numbers = TRUE },
  .add_parts = add_parts,
};
