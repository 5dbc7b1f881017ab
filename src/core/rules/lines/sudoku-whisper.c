/* Neighbours on the line differ by at least half the size. */
#include "sudoku-rule-class.h"

static gboolean
are_far_apart (int size, int first, int second)
{
  return ABS (first - second) >= sudoku_whisper_gap (size);
}

static void
add_parts (SudokuParts *parts, const SudokuClue *clue)
{
  sudoku_parts_add_neighbours (parts, clue);
  sudoku_parts_add_triples (parts, clue, 1);
}

const SudokuRuleClass sudoku_whisper_rule = {
  { "whisper", SUDOKU_SHAPE_LINE, 2, SUDOKU_MAX_CLUE_CELLS, .needs_numbers = TRUE },
  .relates = are_far_apart,
  .add_parts = add_parts,
};
