/* Steps that place a digit because nothing else fits. */
#include "sudoku-reason.h"

void
sudoku_explain_full_house (const SudokuReason *r)
{
  SudokuCandidate placed = step_placement (r);

  /* Translators: cell; place; digit */
  SAY (r, _ ("%1$s is the last empty cell %2$s, and the only digit missing there is %3$s."),
       a_cell (r, placed.cell), in_unit (r, step_unit (r, 0)), a_digit (r, placed.digit));
}

void
sudoku_explain_hidden_single (const SudokuReason *r)
{
  SudokuCandidate placed = step_placement (r);
  SudokuUnit unit = step_unit (r, 0);
  SudokuCells others = sudoku_reason_open_cells (r, sudoku_puzzle_unit_cells (r->puzzle, unit));

  sudoku_cells_remove (&others, placed.cell);
  /* Translators: place; digit; cells joined by "or" */
  SAY (r, _ ("%1$s, %2$s fits only at %3$s."), in_unit (r, unit), a_digit (r, placed.digit),
       a_cell (r, placed.cell));
  sudoku_reason_say_why_not_at (r, others, placed.digit);
}

void
sudoku_explain_naked_single (const SudokuReason *r)
{
  SudokuCandidate placed = step_placement (r);

  /* Translators: cell; digit */
  SAY (r, _ ("%1$s can only be %2$s."), a_cell (r, placed.cell), a_digit (r, placed.digit));
  sudoku_reason_say_why_none_of (
      r, placed.cell, sudoku_digits_up_to (r->puzzle->size) & ~sudoku_digit_bit (placed.digit));
}

static const char *
in_lines_through (const SudokuReason *r, SudokuCells cells, SudokuUnitKind kind)
{
  g_autoptr (GArray) lines = sudoku_units_through (r->puzzle, kind, cells);

  return in_units (r, lines);
}

void
sudoku_reason_define_hidden_window (const SudokuReason *r, int index)
{
  SudokuUnit unit = { SUDOKU_UNIT_HIDDEN_WINDOW, index };
  SudokuCells cells = sudoku_puzzle_unit_cells (r->puzzle, unit);
  SudokuCells area = sudoku_cells_or (line_focus (r)->area, cells);

  SAY (r,
       /* Translators: subject; place ("in rows 2 to 4"); place ("in columns 1, 5 and 9") */
       _ ("%1$s is made of the cells that lie both %2$s and %3$s: the shaded windows force them to "
          "hold each digit once."),
       sudoku_phrase_unit (r->phrases, unit), in_lines_through (r, cells, SUDOKU_UNIT_ROW),
       in_lines_through (r, cells, SUDOKU_UNIT_COLUMN));
  /* The rows and columns only say where it is. */
  line_focus (r)->area = area;
}

void
sudoku_explain_hidden_window (const SudokuReason *r)
{
  SudokuUnit unit = step_unit (r, 0);

  sudoku_reason_define_hidden_window (r, unit.index);
  if (r->step->placements->len > 0)
    sudoku_explain_hidden_single (r);
  else
    {
      /* Translators: cell; digit */
      SAY (r, _ ("One of them, %1$s, is already %2$s."), all_cells (r, r->step->cells),
           a_digit (r, r->step->digit));
      sudoku_conclude (r);
    }
  /* It needs no second definition. */
  *r->hidden_windows &= ~(1U << unit.index);
}

void
sudoku_explain_reveal (const SudokuReason *r)
{
  SudokuCandidate placed = step_placement (r);

  SAY (r,
       /* Translators: cell; digit */
       _ ("No argument short enough to follow was found here, so this step simply reveals a digit "
          "from the solution: %1$s is %2$s."),
       a_cell (r, placed.cell), a_digit (r, placed.digit));
}
