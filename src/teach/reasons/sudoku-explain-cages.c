/* Steps that rest on the ways of filling one cage. */
#include "sudoku-case.h"

static SudokuCells
cage_open_cells (const SudokuReason *r)
{
  return sudoku_reason_open_cells (r, sudoku_puzzle_cage_cells (r->puzzle, r->step->cage));
}

static void
open_case (SudokuCase *c, const SudokuReason *r)
{
  SudokuCells open = cage_open_cells (r);
  int whole = r->puzzle->cage_sums[r->step->cage];
  int sum = r->step->sum;
  const char *cage = sudoku_phrase_cage (r->phrases, r->step->cage);

  sudoku_case_init (c, r, open);
  sudoku_case_set_sum (c, open, sum);
  if (sum == whole && !sudoku_cells_is_one (open))
    /* Translators: subject; a number from two up, as a word */
    SAY (r, _ ("%1$s needs %2$s different digits."), cage,
         sudoku_phrase_count (r->phrases, sudoku_cells_count (open)));
  else
    /* Translators: subject; a subtraction, such as "15 − 4 = 11" */
    SAY (r, _ ("%1$s still needs %2$s."), cage,
         sudoku_phrase (r->phrases, "%d − %d = %d", whole, whole - sum, sum));
}

void
sudoku_explain_cage_last_cell (const SudokuReason *r)
{
  SudokuCandidate placed = step_placement (r);
  int whole = r->puzzle->cage_sums[r->step->cage];

  if (placed.digit == whole)
    /* Translators: cell; digit */
    SAY (r, _ ("%1$s is a cage of its own, so it holds its sum: %2$s."), a_cell (r, placed.cell),
         a_digit (r, placed.digit));
  else
    {
      /* Translators: cell; place; a subtraction, such as "15 − 11 = 4" */
      SAY (r, _ ("%1$s is the last empty cell %2$s, which still lacks %3$s."),
           a_cell (r, placed.cell), in_cage (r),
           sudoku_phrase (r->phrases, "%d − %d = %d", whole, whole - placed.digit, placed.digit));
      sudoku_conclude (r);
    }
}

static void
conclude (SudokuCase *c)
{
  if (c->r->step->digit == 0)
    {
      sudoku_argue_sum (c);
      sudoku_case_close (c);
      return;
    }
  sudoku_case_begin_argument (c);
  sudoku_show_held_by_sets (c, sudoku_reason_held_digits (c->r));
  sudoku_conclude_from_held (c->r);
}

void
sudoku_explain_cage (const SudokuReason *r)
{
  SudokuCase c;

  open_case (&c, r);
  conclude (&c);
}

/* The step's digits whose places in @unit all lie in the cage. */
static SudokuDigits
digits_confined_by (const SudokuReason *r, SudokuUnit unit)
{
  SudokuCells cells = sudoku_puzzle_unit_cells (r->puzzle, unit);

  return r->step->digits & sudoku_reason_candidates_in (r, cells)
         & ~sudoku_reason_candidates_in (r, sudoku_cells_minus (cells, cage_open_cells (r)));
}

void
sudoku_explain_cage_must_use (const SudokuReason *r)
{
  SudokuDigits told = 0;
  SudokuCase c;

  open_case (&c, r);
  for (guint i = 0; i < r->step->units->len; i++)
    {
      SudokuDigits digits = digits_confined_by (r, step_unit (r, i)) & ~told;

      if (digits != 0)
        SAY (r,
             ngettext (
                 /* Translators: place; digits */
                 "%1$s, the digit %2$s fits only inside this cage, so the cage has to hold it.",
                 "%1$s, the digits %2$s fit only inside this cage, so the cage has to hold them.",
                 sudoku_count_bits (digits)),
             in_unit (r, step_unit (r, i)), all_digits (r, digits));
      told |= digits;
    }
  c.required = r->step->digits;
  c.n_arguments = 1;
  conclude (&c);
}
