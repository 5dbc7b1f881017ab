/* The inner digits lie strictly between those of the two circles at the ends. */
#include "sudoku-rule-class.h"

#include <string.h>

/* The last cell of the part is the second circle. */
static gboolean
fill_between (SudokuFill *fill, const SudokuDigits *options)
{
  int last = fill->part->n_cells - 1;

  SUDOKU_FOR_EACH_DIGIT (one, options[0])
    SUDOKU_FOR_EACH_DIGIT (other, options[last])
      {
        SudokuDigits inside
            = sudoku_digits_up_to (MAX (one, other) - 1) & ~sudoku_digits_up_to (MIN (one, other));
        SudokuDigits narrowed[SUDOKU_MAX_PART_CELLS];

        for (int i = 1; i < last; i++)
          narrowed[i] = options[i] & inside;
        narrowed[0] = sudoku_digit_bit (one);
        narrowed[last] = sudoku_digit_bit (other);
        if (sudoku_fill_search (fill, narrowed))
          return TRUE;
      }
  return FALSE;
}

static gboolean
fill_never (SudokuFill *fill, const SudokuDigits *options)
{
  return FALSE;
}

static const SudokuWhole whole = { fill_between };
static const SudokuWhole impossible = { fill_never };

static void
add_parts (SudokuParts *parts, const SudokuClue *clue)
{
  const guint8 *inner = clue->cells + 1;
  int n_inner = clue->n_cells - 2;
  /* No digit lies strictly between itself and another. */
  gboolean meets_a_circle = clue->cells[0] == inner[n_inner]
                            || memchr (inner, clue->cells[0], n_inner) != NULL
                            || memchr (inner, inner[n_inner], n_inner) != NULL;

  sudoku_parts_add_whole (parts, clue, 0, meets_a_circle ? &impossible : &whole);
}

const SudokuRuleClass sudoku_between_rule = {
  { "between", SUDOKU_SHAPE_LINE, 3, SUDOKU_MAX_PART_CELLS, .needs_numbers = TRUE },
  .add_parts = add_parts,
};
