/* The four cells round a corner hold the listed digits, each as often as it is listed. */
#include "sudoku-rule-class.h"

/* Puts the digits from the one at @next on into different cells among @untaken. */
static gboolean
seat_digits (SudokuFill *fill, const SudokuDigits *options, int next, guint untaken)
{
  SudokuDigits narrowed[SUDOKU_MAX_PART_CELLS] = { options[0], options[1], options[2], options[3] };

  if (next == fill->condition->n_digits)
    return sudoku_fill_search (fill, options);
  SUDOKU_FOR_EACH_BIT (position, untaken)
    {
      narrowed[position] &= sudoku_digit_bit (fill->condition->digits[next]);
      if (narrowed[position] != 0
          && seat_digits (fill, narrowed, next + 1, untaken & ~(1U << position)))
        return TRUE;
      narrowed[position] = options[position];
    }
  return FALSE;
}

static gboolean
fill_corner (SudokuFill *fill, const SudokuDigits *options)
{
  return seat_digits (fill, options, 0, 0xf);
}

static const SudokuWhole whole = { fill_corner };

static void
add_parts (SudokuParts *parts, const SudokuClue *clue)
{
  sudoku_parts_add_whole (parts, clue, 0, &whole);
}

const SudokuRuleClass sudoku_quadruple_rule = {
  { "quadruple", SUDOKU_SHAPE_CORNER, .has_digits = TRUE, .needs_numbers = TRUE },
  .add_parts = add_parts,
};
