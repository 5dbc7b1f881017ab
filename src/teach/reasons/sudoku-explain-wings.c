/* Small groups of cells that hold some digit whichever way they go. */
#include "sudoku-reason.h"

static void
conclude_either_way (const SudokuReason *r)
{
  int digit = r->step->digit;
  SudokuCells holders
      = sudoku_reason_places (r, sudoku_cells_or (r->step->cells, r->step->other_cells), digit);

  new_line (r);
  /* Translators: cells joined by "or"; digit */
  SAY (r, _ ("In every case, %1$s is %2$s."), any_cell (r, holders), a_digit (r, digit));
  sudoku_conclude_from_one_of (r, holders);
}

void
sudoku_explain_wing (const SudokuReason *r)
{
  int pivot = sudoku_cells_first (r->step->cells);
  int digit = r->step->digit;

  /* Translators: cell; digits joined by "or" */
  SAY (r, _ ("The pivot, %1$s, can only be %2$s."), a_cell (r, pivot),
       any_digit (r, r->candidates[pivot]));
  SUDOKU_FOR_EACH_CELL (pincer, r->step->other_cells)
    {
      new_line (r);
      /* Translators: digit; cell; "also in row 1"; digit. "It" is the pivot. */
      SAY (r, _ ("If it is %1$s, then %2$s, %3$s, has only %4$s left."),
           any_digit (r, r->candidates[pincer] & ~sudoku_digit_bit (digit)), a_cell (r, pincer),
           sudoku_reason_seen_from (r, pivot, pincer), a_digit (r, digit));
    }
  if (sudoku_digits_has (r->candidates[pivot], digit))
    /* Translators: digit */
    SAY (r, _ ("Otherwise the pivot itself is %s."), a_digit (r, digit));
  conclude_either_way (r);
}

void
sudoku_explain_w_wing (const SudokuReason *r)
{
  const SudokuStep *step = r->step;
  const char *linking = any_digit (r, step->digits & ~sudoku_digit_bit (step->digit));

  /* Translators: two cells; two digits joined by "or" */
  SAY (r, _ ("%1$s can each only be %2$s."), all_cells (r, step->cells),
       any_digit (r, step->digits));
  new_line (r);
  /* Translators: digit; two cells; place */
  SAY (r, _ ("If both were %1$s, they would rule out %2$s, the only places for %1$s %3$s."),
       linking, all_cells (r, step->other_cells), in_unit (r, step_unit (r, 0)));
  sudoku_reason_say_unusual_sight (r, step->cells, step->other_cells);
  line_focus (r)->n_links = (int)step->links->len;
  new_line (r);
  SAY (r, _ ("So %1$s must be %2$s."), any_cell (r, step->cells), a_digit (r, step->digit));
  sudoku_conclude_from_one_of (r, step->cells);
}

void
sudoku_reason_say_set (const SudokuReason *r, SudokuCells cells, SudokuUnit unit)
{
  SudokuDigits digits = sudoku_reason_candidates_in (r, cells);

  if (sudoku_cells_is_one (cells))
    /* Translators: cell; digits joined by "or" */
    SAY (r, _ ("%1$s can only be %2$s."), all_cells (r, cells), any_digit (r, digits));
  else
    SAY (r,
         /* Translators: place; two or more cells; digits, one more than there are cells */
         _ ("%1$s, the cells %2$s have only %3$s between them, so they use all but one of these "
            "digits."),
         in_unit (r, unit), all_cells (r, cells), all_digits (r, digits));
}

void
sudoku_explain_almost_locked_sets (const SudokuReason *r)
{
  const SudokuStep *step = r->step;
  int shared = sudoku_digits_lowest (step->digits);
  SudokuCells here = sudoku_reason_places (r, step->cells, shared);
  SudokuCells there = sudoku_reason_places (r, step->other_cells, shared);

  sudoku_reason_say_set (r, step->cells, step_unit (r, 0));
  new_line (r);
  sudoku_reason_say_set (r, step->other_cells, step_unit (r, 1));
  new_line (r);
  /* Translators: digit; cells joined by "or"; other cells */
  SAY (r, _ ("The two sets can’t both use %1$s: having it at %2$s would rule it out at %3$s."),
       a_digit (r, shared), any_cell (r, here), all_cells (r, there));
  sudoku_reason_say_unusual_sight (r, here, there);
  /* Translators: digit; another digit */
  SAY (r, _ ("The set that goes without %1$s has to use %2$s."), a_digit (r, shared),
       a_digit (r, step->digit));
  conclude_either_way (r);
}

void
sudoku_explain_sue_de_coq (const SudokuReason *r)
{
  const SudokuStep *step = r->step;
  SudokuDigits twice = sudoku_reason_candidates_in (r, step->sets[0])
                       & sudoku_reason_candidates_in (r, step->sets[1]);

  /* Translators: two or more cells; a place; another place; digits */
  SAY (r, _ ("%1$s lie both %2$s and %3$s, and have only %4$s between them."),
       all_cells (r, step->cells), in_unit (r, step_unit (r, 0)), in_unit (r, step_unit (r, 1)),
       all_digits (r, step->digits));
  for (guint side = 0; side < 2; side++)
    {
      new_line (r);
      /* Translators: place; digits; one cell or several */
      SAY (r, _ ("%1$s, only %2$s are left for %3$s."), in_unit (r, step_unit (r, side)),
           all_digits (r, sudoku_reason_candidates_in (r, step->sets[side])),
           all_cells (r, step->sets[side]));
    }
  new_line (r);
  if (twice != 0)
    /* Translators: digits joined by "or" */
    SAY (r, _ ("Only %s can come twice in all these cells, once on each side."),
         any_digit (r, twice));
  else
    SAY (r, _ ("No digit can come twice in all these cells."));
  SAY (r, _ ("There are just enough digits to fill them, so each one is used here."));
  sudoku_conclude (r);
}
