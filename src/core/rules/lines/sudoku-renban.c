/* The line holds consecutive digits, in any order. */
#include "sudoku-rule-class.h"

static gboolean
fill_run (SudokuFill *fill, const SudokuDigits *options)
{
  int length = fill->part->n_cells;

  for (int lowest = 1; lowest + length - 1 <= fill->size; lowest++)
    {
      SudokuDigits run = (SudokuDigits)(sudoku_digits_up_to (length) << (lowest - 1));
      SudokuDigits narrowed[SUDOKU_MAX_PART_CELLS];
      SudokuDigits offered = 0;

      for (int i = 0; i < length; i++)
        offered |= narrowed[i] = options[i] & run;
      if (offered == run && sudoku_fill_search (fill, narrowed))
        return TRUE;
    }
  return FALSE;
}

static const SudokuWhole whole = { fill_run };

static void
add_parts (SudokuParts *parts, const SudokuClue *clue)
{
  sudoku_parts_add_whole (parts, clue, 0, &whole);
}

const SudokuRuleClass sudoku_renban_rule = {
  { "renban", SUDOKU_SHAPE_LINE, 2, SUDOKU_MAX_PART_CELLS, .all_differ = TRUE,
    .needs_numbers = TRUE },
  .add_parts = add_parts,
};
