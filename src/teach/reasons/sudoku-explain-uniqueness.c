/* Steps that trust the puzzle to have only one solution. */
#include "sudoku-reason.h"

static void
say_locked_pair (const SudokuReason *r)
{
  const SudokuStep *step = r->step;

  SAY (r, _ ("%1$s, %2$s fits only at %3$s."), in_unit (r, step_unit (r, 0)),
       a_digit (r, step->digit), any_cell (r, step->other_cells));
  /* Translators: digit */
  SAY (r, _ ("If the other of the two were %s, the rectangle would be complete."),
       any_digit (r, step->digits & ~sudoku_digit_bit (step->digit)));
  sudoku_conclude (r);
}

static void
say_hidden (const SudokuReason *r)
{
  const SudokuStep *step = r->step;

  /* Translators: a place; another place; digit */
  SAY (r, _ ("Both %1$s and %2$s, %3$s fits only in the rectangle."), in_unit (r, step_unit (r, 0)),
       in_unit (r, step_unit (r, 1)), a_digit (r, step->digit));
  new_line (r);
  /* Translators: cell; digit; the other digit */
  SAY (r,
       _ ("If %1$s were %2$s, both corners beside it would be %3$s, and the rectangle would be "
          "complete."),
       all_cells (r, sudoku_reason_targets (r)),
       any_digit (r, step->digits & ~sudoku_digit_bit (step->digit)), a_digit (r, step->digit));
  sudoku_conclude (r);
}

void
sudoku_explain_rectangle (const SudokuReason *r)
{
  const SudokuStep *step = r->step;

  SAY (r,
       /* Translators: four cells; two digits */
       _ ("If the corners %1$s held nothing but %2$s, the two digits could swap, and the puzzle "
          "would have two solutions."),
       all_cells (r, sudoku_cells_or (step->cells, step->other_cells)),
       all_digits (r, step->digits));
  if (sudoku_cells_is_one (step->cells))
    /* Translators: a cell */
    SAY (r, _ ("%s has no other candidates."), all_cells (r, step->cells));
  else
    /* Translators: two or three cells */
    SAY (r, _ ("%s have no other candidates."), all_cells (r, step->cells));

  new_line (r);
  switch (step->form)
    {
    case SUDOKU_RECTANGLE_ONE_EXTRA:
      sudoku_conclude (r);
      break;
    case SUDOKU_RECTANGLE_SAME_EXTRA:
      /* Translators: digit; two cells joined by "or" */
      SAY (r, _ ("The only way out is %1$s at %2$s."), a_digit (r, step->digit),
           any_cell (r, step->other_cells));
      sudoku_conclude_from_one_of (r, step->other_cells);
      break;
    case SUDOKU_RECTANGLE_LOCKED_PAIR:
      say_locked_pair (r);
      break;
    case SUDOKU_RECTANGLE_HIDDEN:
      say_hidden (r);
      break;
    }
}

void
sudoku_explain_bug (const SudokuReason *r)
{
  SudokuCandidate placed = step_placement (r);

  SAY (r,
       /* Translators: cell; digit; place */
       _ ("Every empty cell but %1$s has exactly two candidates, and %2$s has three places %3$s."),
       a_cell (r, placed.cell), a_digit (r, placed.digit), in_unit (r, step_unit (r, 0)));
  SAY (r,
       /* Translators: digit; cell */
       _ ("Without the %1$s at %2$s, all the candidates would come in pairs, and such a board has "
          "two solutions or none."),
       a_digit (r, placed.digit), a_cell (r, placed.cell));
  sudoku_conclude (r);
}
