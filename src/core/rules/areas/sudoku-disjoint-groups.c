/* The cells at the same place in each box hold every digit once. */
#include "sudoku-rule-class.h"

static int
count_groups (const SudokuPuzzle *puzzle)
{
  return (puzzle->switches & SUDOKU_HAS (DISJOINT_GROUPS)) != 0
                 && sudoku_puzzle_get_box_shape (puzzle, NULL, NULL)
             ? puzzle->size
             : 0;
}

static SudokuCells
group_cells (const SudokuPuzzle *puzzle, int index)
{
  SudokuCells cells = SUDOKU_NO_CELLS;
  int width;
  int height;

  if (!sudoku_puzzle_get_box_shape (puzzle, &width, &height))
    return cells;
  for (int row = index / width; row < puzzle->size; row += height)
    for (int column = index % width; column < puzzle->size; column += width)
      sudoku_cells_add (&cells, row * puzzle->size + column);
  return cells;
}

static SudokuFlaw
find_flaw (const SudokuPuzzle *puzzle, int *index)
{
  *index = SUDOKU_RULE_DISJOINT_GROUPS;
  return count_groups (puzzle) == 0 ? SUDOKU_FLAW_NEEDS_BOXES : SUDOKU_FLAW_NONE;
}

const SudokuUnitClass sudoku_disjoint_group_units = { count_groups, group_cells };
const SudokuRuleClass sudoku_disjoint_groups_rule = {
  { "disjoint-groups", SUDOKU_SHAPE_SWITCH },
  .find_flaw = find_flaw,
};
