/* Any cells, as many as the size, that hold every digit once. */
#include "sudoku-rule-class.h"

static gboolean
is_region (const SudokuPuzzle *puzzle, const SudokuClue *clue)
{
  return clue->rule == SUDOKU_RULE_EXTRA_REGION
         && sudoku_clue_find_flaw (clue, puzzle->size) == SUDOKU_FLAW_NONE;
}

static int
count_regions (const SudokuPuzzle *puzzle)
{
  int count = 0;

  SUDOKU_FOR_EACH_CLUE (clue, puzzle)
    count += is_region (puzzle, clue);
  return count;
}

static SudokuCells
region_cells (const SudokuPuzzle *puzzle, int index)
{
  SUDOKU_FOR_EACH_CLUE (clue, puzzle)
    if (is_region (puzzle, clue) && index-- == 0)
      return sudoku_clue_cell_set (clue);
  return SUDOKU_NO_CELLS;
}

static SudokuFlaw
find_flaw (const SudokuPuzzle *puzzle, int *index)
{
  *index = 0;
  return count_regions (puzzle) > SUDOKU_MAX_EXTRA_REGIONS ? SUDOKU_FLAW_EXTRA_REGIONS
                                                           : SUDOKU_FLAW_NONE;
}

const SudokuUnitClass sudoku_extra_region_units = { count_regions, region_cells };
const SudokuRuleClass sudoku_extra_region_rule = {
  { "extra-region", SUDOKU_SHAPE_CELLS },
  .find_flaw = find_flaw,
};
