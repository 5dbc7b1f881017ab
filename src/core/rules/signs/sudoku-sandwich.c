/* The digits between the lowest and the highest of a row or column, its crusts, add up to the sum.
 *
 * A filling chooses only the crusts and what lies between them. Each other cell keeps the options
 * that this leaves, even if there are none. */
#include "sudoku-filling.h"
#include "sudoku-rule-class.h"

#include <string.h>

static SudokuDigits
crusts_of (int size)
{
  return sudoku_digit_bit (1) | sudoku_digit_bit (size);
}

static gboolean
support_crusts_at (SudokuFill *fill, const SudokuDigits *options, int first, int last,
                   SudokuDigits *possible)
{
  SudokuDigits crusts = crusts_of (fill->size);
  SudokuDigits firsts
      = options[first] & crusts & sudoku_digits_mirror (options[last] & crusts, fill->size + 1);
  SudokuFilling filling;

  if (firsts == 0)
    return FALSE;
  filling.n_cells = last - first - 1;
  filling.sum = fill->part->total;
  filling.all_differ = TRUE;
  filling.must_use = 0;
  for (int i = 0; i < filling.n_cells; i++)
    filling.candidates[i] = options[first + 1 + i] & ~crusts;
  if (!sudoku_filling_solve (&filling))
    return FALSE;

  fill->work += filling.work;
  possible[first] |= firsts;
  possible[last] |= sudoku_digits_mirror (firsts, fill->size + 1);
  for (int i = 0; i < fill->size; i++)
    if (i < first || i > last)
      possible[i] |= options[i] & ~crusts & ~filling.always_used;
    else if (i > first && i < last)
      possible[i] |= filling.possible[i - first - 1];
  return TRUE;
}

static gboolean
support (SudokuFill *fill, const SudokuDigits *options, SudokuDigits *possible)
{
  gboolean any = FALSE;

  memset (possible, 0, fill->size * sizeof *possible);
  for (int inside = 0; inside <= fill->size - 2; inside++)
    {
      int least = inside * (inside + 3) / 2;
      int most = least + inside * (fill->size - 2 - inside);

      if (fill->part->total < least || fill->part->total > most)
        continue;
      for (int first = 0; first + inside + 1 < fill->size; first++)
        any |= support_crusts_at (fill, options, first, first + inside + 1, possible);
    }
  return any;
}

/* Returns FALSE unless both crusts are placed. */
static gboolean
find_inside (int size, const guint8 *line, const guint8 *values, SudokuCells *inside)
{
  int n_crusts = 0;

  *inside = SUDOKU_NO_CELLS;
  for (int i = 0; i < size; i++)
    if (sudoku_digits_has (crusts_of (size), values[line[i]]))
      n_crusts++;
    else if (n_crusts == 1)
      sudoku_cells_add (inside, line[i]);
  return n_crusts == 2;
}

static SudokuCells
open_cells (const SudokuPart *part, const guint8 *values, SudokuCells open)
{
  SudokuCells inside;

  return find_inside (part->n_cells, part->cells, values, &inside) ? sudoku_cells_and (open, inside)
                                                                   : open;
}

static const SudokuWhole whole = { NULL, support, open_cells };

static void
add_parts (SudokuParts *parts, const SudokuClue *clue)
{
  sudoku_parts_add_whole (parts, clue, 0, &whole);
}

static void
sum_range (int size, int n_cells, int *least, int *most)
{
  *least = 0;
  *most = size * (size - 1) / 2 - 1;
}

static int
read_sum (int size, const SudokuClue *clue, const guint8 *values)
{
  SudokuCells inside;
  int sum = 0;

  find_inside (size, clue->cells, values, &inside);
  SUDOKU_FOR_EACH_CELL (cell, inside)
    sum += values[cell];
  return sum;
}

const SudokuRuleClass sudoku_sandwich_rule = {
  { "sandwich", SUDOKU_SHAPE_OUTSIDE, .has_sum = TRUE, .all_differ = TRUE, .needs_numbers = TRUE },
  .add_parts = add_parts,
  .sum_range = sum_range,
  .read_sum = read_sum,
};
