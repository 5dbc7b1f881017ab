/* The digits along a diagonal add up to the sum outside the board. */
#include "sudoku-rule-class.h"

static void
add_parts (SudokuParts *parts, const SudokuClue *clue)
{
  sudoku_parts_add_whole (parts, clue, 1, &sudoku_sum_whole);
}

static void
sum_range (int size, int n_cells, int *least, int *most)
{
  *least = n_cells;
  *most = n_cells * size;
}

static int
read_sum (int size, const SudokuClue *clue, const guint8 *values)
{
  int sum = 0;

  for (int i = 0; i < clue->n_cells; i++)
    sum += values[clue->cells[i]];
  return sum;
}

const SudokuRuleClass sudoku_little_killer_rule = {
  { "little-killer", SUDOKU_SHAPE_OUTSIDE, .directed = TRUE, .slanted = TRUE, .has_sum = TRUE,
    .needs_numbers = TRUE },
  .add_parts = add_parts,
  .sum_range = sum_range,
  .read_sum = read_sum,
};
