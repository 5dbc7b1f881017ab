/* Short patterns in the places of one digit. */
#include "sudoku-reason.h"

void
sudoku_explain_fish (const SudokuReason *r)
{
  const SudokuStep *step = r->step;
  const char *crossing = in_units (r, step->other_units);
  const char *digit = a_digit (r, step->digit);

  /* Translators: place ("in rows 2 and 5"); digit; place ("in columns 1 and 8") */
  SAY (r, _ ("%1$s, the digit %2$s fits only %3$s."), in_units (r, step->units), digit, crossing);
  line_focus (r)->notes = step->cells;
  new_line (r);
  if (step_unit (r, 0).kind == SUDOKU_UNIT_ROW)
    SAY (r,
         /* Translators: digit; place ("in columns 1 and 8") */
         _ ("Each of these rows needs its %1$s in a column of its own, so between them they supply "
            "every %1$s %2$s."),
         digit, crossing);
  else
    SAY (r,
         /* Translators: digit; place ("in rows 1 and 8") */
         _ ("Each of these columns needs its %1$s in a row of its own, so between them they supply "
            "every %1$s %2$s."),
         digit, crossing);
  sudoku_conclude (r);
}

static void
say_one_of (const SudokuReason *r, SudokuCells holders)
{
  new_line (r);
  /* Translators: cells joined by "or"; digit */
  SAY (r, _ ("So %1$s must be %2$s."), any_cell (r, holders), a_digit (r, r->step->digit));
  sudoku_conclude_from_one_of (r, holders);
}

void
sudoku_explain_finned_fish (const SudokuReason *r)
{
  const SudokuStep *step = r->step;
  const char *digit = a_digit (r, step->digit);

  /* Translators: place ("in rows 2 and 5"); digit; place ("in column 1"); cells */
  SAY (r, _ ("%1$s, the digit %2$s fits only %3$s and at %4$s."), in_units (r, step->units), digit,
       in_units (r, step->other_units), all_cells (r, step->other_cells));
  /* Translators: digit; place ("in column 1") */
  SAY (r, _ ("Each of these lines needs its own %1$s, and there is not room for all of them %2$s."),
       digit, in_units (r, step->other_units));
  say_one_of (r, step->other_cells);
}

static void
say_two_links (const SudokuReason *r)
{
  SudokuLink first = step_link (r, 0);
  SudokuLink last = step_link (r, 2);
  const char *digit = a_digit (r, r->step->digit);

  SAY (r, _ ("%1$s, %2$s fits only at %3$s."), in_unit (r, step_unit (r, 1)), digit,
       any_cell (r, r->step->other_cells));
  new_line (r);
  /* Translators: cell; cell; "both in row 1" or "a knight’s move apart"; digit */
  SAY (r, _ ("As %1$s and %2$s are %3$s, they can’t both be %4$s."), a_cell (r, first.to.cell),
       a_cell (r, last.from.cell), sudoku_reason_lie_together (r, first.to.cell, last.from.cell),
       digit);
  line_focus (r)->n_links = 3;
  say_one_of (r, two_cells (first.from.cell, last.to.cell));
}

static void
say_link_and_region (const SudokuReason *r)
{
  SudokuLink link = step_link (r, 0);
  SudokuCells left = r->step->other_cells;
  const char *digit = a_digit (r, r->step->digit);

  SUDOKU_FOR_EACH_CELL (cell, left)
    if (sudoku_reason_sees (r, cell, link.to.cell))
      sudoku_cells_remove (&left, cell);

  new_line (r);
  line_focus (r)->n_links = 1;
  if (sudoku_cells_any (left))
    /* Translators: cell; digit; place; cells joined by "or" */
    SAY (r, _ ("If %1$s is %2$s, then the %2$s %3$s has to go at %4$s."), a_cell (r, link.to.cell),
         digit, in_unit (r, step_unit (r, 1)), any_cell (r, left));
  else
    /* Translators: cell; digit; place */
    SAY (r, _ ("If %1$s were %2$s, there would be no place for %2$s %3$s."),
         a_cell (r, link.to.cell), digit, in_unit (r, step_unit (r, 1)));
  sudoku_reason_say_unusual_sight (r, sudoku_cells_of (link.to.cell), r->step->other_cells);
  sudoku_cells_add (&left, link.from.cell);
  say_one_of (r, left);
}

void
sudoku_explain_digit_pattern (const SudokuReason *r)
{
  SAY (r, _ ("%1$s, %2$s fits only at %3$s."), in_unit (r, step_unit (r, 0)),
       a_digit (r, r->step->digit), any_cell (r, r->step->cells));
  if (r->step->links->len == 3)
    say_two_links (r);
  else
    say_link_and_region (r);
}
