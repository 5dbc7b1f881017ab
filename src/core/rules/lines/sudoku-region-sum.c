/* The borders of the regions cut the line into stretches, which all have the same sum. */
#include "sudoku-rule-class.h"

static int
end_of_stretch (const SudokuPuzzle *puzzle, const SudokuClue *clue, int start)
{
  int end = start + 1;

  while (end < clue->n_cells
         && puzzle->regions[clue->cells[end]] == puzzle->regions[clue->cells[start]])
    end++;
  return end;
}

static void
add_stretch (const SudokuParts *parts, SudokuCondition *sums, const SudokuClue *clue, int start,
             int weight)
{
  int end = end_of_stretch (parts->puzzle, clue, start);

  /* Only a draft's half-painted region can have too many cells. */
  for (int i = start; i < end
                      && (sums->part.n_cells < SUDOKU_MAX_PART_CELLS
                          || sudoku_cells_has (&sums->part.set, clue->cells[i]));
       i++)
    sudoku_condition_add_cell (sums, clue->cells[i], weight);
}

static void
add_parts (SudokuParts *parts, const SudokuClue *clue)
{
  const SudokuPuzzle *puzzle = parts->puzzle;

  for (int one = 0; one < clue->n_cells; one = end_of_stretch (puzzle, clue, one))
    for (int other = end_of_stretch (puzzle, clue, one); other < clue->n_cells;
         other = end_of_stretch (puzzle, clue, other))
      {
        SudokuCondition *sums = sudoku_parts_add (parts, SUDOKU_PART_WHOLE);

        sums->whole = &sudoku_sum_whole;
        add_stretch (parts, sums, clue, one, 1);
        add_stretch (parts, sums, clue, other, -1);
      }
}

const SudokuRuleClass sudoku_region_sum_rule = {
  { "region-sum", SUDOKU_SHAPE_LINE, 2, SUDOKU_MAX_CLUE_CELLS, .needs_numbers = TRUE },
  .add_parts = add_parts,
};
