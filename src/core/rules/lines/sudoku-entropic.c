/* Any three cells in a row hold a low, a middle and a high digit. */
#include "sudoku-rule-class.h"

static gboolean
differ_in_third (int size, int first, int second)
{
  return 3 * (first - 1) / size != 3 * (second - 1) / size;
}

static void
add_parts (SudokuParts *parts, const SudokuClue *clue)
{
  sudoku_parts_add_pairs (parts, clue, 1);
  sudoku_parts_add_pairs (parts, clue, 2);
  sudoku_parts_add_triples (parts, clue, 2);
}

const SudokuRuleClass sudoku_entropic_rule = {
  { "entropic", SUDOKU_SHAPE_LINE, 2, SUDOKU_MAX_CLUE_CELLS, .needs_numbers = TRUE },
  .relates = differ_in_third,
  .add_parts = add_parts,
};
