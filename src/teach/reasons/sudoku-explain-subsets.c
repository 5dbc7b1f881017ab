/* Steps in which some cells and some digits are tied to each other. */
#include "sudoku-reason.h"

void
sudoku_explain_locked_candidates (const SudokuReason *r)
{
  const SudokuStep *step = r->step;
  const char *digit = a_digit (r, step->digit);
  const char *shared = NULL;

  if (step->other_units->len > 0)
    shared = in_unit (r, g_array_index (step->other_units, SudokuUnit, 0));
  else if (step->cage != SUDOKU_NO_CAGE)
    shared = in_cage (r);

  if (step->digits != 0)
    {
      SAY (r, _ ("%1$s, the digits %2$s fit only at %3$s."), in_unit (r, step_unit (r, 0)),
           all_digits (r, step->digits), all_cells (r, step->cells));
      /* Translators: place; digits joined by "or" */
      SAY (r, _ ("These cells lie %1$s, so no other cell there can hold %2$s."), shared,
           any_digit (r, step->digits));
      sudoku_conclude (r);
      return;
    }
  SAY (r, _ ("%1$s, %2$s fits only at %3$s."), in_unit (r, step_unit (r, 0)), digit,
       any_cell (r, step->cells));
  if (shared == NULL)
    {
      sudoku_conclude_from_one_of (r, step->cells);
      return;
    }
  /* Translators: place; digit */
  SAY (r, _ ("Whichever it is, it lies %1$s, so no other cell there can hold %2$s."), shared,
       digit);
  /* Translators: digit; cells */
  SAY (r, _ ("This rules out %1$s at %2$s."), digit, all_cells (r, sudoku_reason_targets (r)));
}

void
sudoku_explain_naked_subset (const SudokuReason *r)
{

  const char *place = in_unit (r, step_unit (r, 0));

  /* Translators: place; two or more cells; digits joined by "or" */
  SAY (r, _ ("%1$s, the cells %2$s can only be %3$s."), place, all_cells (r, r->step->cells),
       any_digit (r, r->step->digits));
  /* Translators: place */
  SAY (r, _ ("Between them they use up these digits, and leave none for the other cells %s."),
       place);
  sudoku_conclude (r);
}

void
sudoku_explain_hidden_subset (const SudokuReason *r)
{

  /* Translators: place; two or more digits; as many cells */
  SAY (r, _ ("%1$s, the digits %2$s fit only at %3$s."), in_unit (r, step_unit (r, 0)),
       all_digits (r, r->step->digits), all_cells (r, r->step->cells));
  SAY (r, _ ("They need one cell each, which leaves no room there for any other digit."));
  sudoku_conclude (r);
}

static void
say_side_lacks (const SudokuReason *r, SudokuCells side, SudokuCells other_side)
{
  SudokuDigits lacking = 0;

  SUDOKU_FOR_EACH_CELL (cell, other_side)
    lacking |= sudoku_reason_eliminated_in (r, cell);
  if (lacking != 0)
    /* Translators: digits joined by "or"; cells joined by "or" */
    SAY (r, _ ("There is no room for %1$s at %2$s."), any_digit (r, lacking), any_cell (r, side));
}

void
sudoku_explain_leftovers (const SudokuReason *r)
{
  const SudokuStep *step = r->step;

  /* Translators: place ("in rows 1 and 2"); place ("in regions 1 and 3") */
  SAY (r, _ ("The cells %1$s hold the same digits as the cells %2$s."), in_units (r, step->units),
       in_units (r, step->other_units));
  new_line (r);
  SAY (r,
       /* Translators: cells; as many other cells */
       ngettext ("Take away the cells that they share, and the leftovers must match: %1$s holds "
                 "the same digit as %2$s.",
                 "Take away the cells that they share, and the leftovers must match: %1$s hold the "
                 "same digits as %2$s.",
                 sudoku_cells_count (step->cells)),
       all_cells (r, step->cells), all_cells (r, step->other_cells));
  new_line (r);
  say_side_lacks (r, step->cells, step->other_cells);
  say_side_lacks (r, step->other_cells, step->cells);
  sudoku_conclude (r);
}
