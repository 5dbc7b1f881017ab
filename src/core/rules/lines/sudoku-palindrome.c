/* The line reads the same from both ends. */
#include "sudoku-rule-class.h"

static gboolean
are_equal (int size, int first, int second)
{
  return first == second;
}

static void
add_parts (SudokuParts *parts, const SudokuClue *clue)
{
  for (int first = 0, last = clue->n_cells - 1; first < last; first++, last--)
    sudoku_parts_add_pair (parts, clue->cells[first], clue->cells[last]);
}

const SudokuRuleClass sudoku_palindrome_rule = {
  { "palindrome", SUDOKU_SHAPE_LINE, 2, SUDOKU_MAX_CLUE_CELLS },
  .relates = are_equal,
  .add_parts = add_parts,
};
