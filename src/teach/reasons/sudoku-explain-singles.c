/* Steps that place a digit because nothing else fits. */
#include "sudoku-blockers.h"
#include "sudoku-reason.h"

void
sudoku_explain_full_house (const SudokuReason *r)
{
  SudokuCandidate placed = step_placement (r);

  /* Translators: cell; place; digit */
  SAY (r, _ ("%1$s is the last empty cell %2$s, and the only digit missing there is %3$s."),
       a_cell (r, placed.cell), in_unit (r, step_unit (r, 0)), a_digit (r, placed.digit));
}

static SudokuCells
take_wrong_parity (const SudokuReason *r, SudokuCells *cells, int digit)
{
  SudokuCells marked = SUDOKU_NO_CELLS;

  SUDOKU_FOR_EACH_CELL (cell, *cells)
    if (!sudoku_digits_has (sudoku_puzzle_allowed_digits (r->puzzle, cell), digit))
      sudoku_cells_add (&marked, cell);
  *cells = sudoku_cells_minus (*cells, marked);
  return marked;
}

static void
say_marked (const SudokuReason *r, SudokuCells cells, gboolean even)
{
  int count = sudoku_cells_count (cells);

  if (even)
    SAY (r,
         /* Translators: cells */
         ngettext ("The mark at %s calls for an even digit.",
                   "The marks at %s call for even digits.", count),
         all_cells (r, cells));
  else
    SAY (r,
         /* Translators: cells */
         ngettext ("The mark at %s calls for an odd digit.", "The marks at %s call for odd digits.",
                   count),
         all_cells (r, cells));
}

static void
say_why_not_elsewhere (const SudokuReason *r, SudokuCells others, int digit)
{
  SudokuCells unexplained = others;
  SudokuCells blockers = sudoku_take_blocked (r->puzzle, r->values, digit, &unexplained);
  SudokuCells blocked = sudoku_cells_minus (others, unexplained);
  SudokuCells marked = take_wrong_parity (r, &unexplained, digit);
  int n_blockers = sudoku_cells_count (blockers);

  if (n_blockers > 0 && sudoku_cells_equal (blocked, others) && sudoku_cells_count (others) > 2)
    SAY (r,
         /* Translators: digit; the cells that hold it */
         ngettext ("The %1$s at %2$s rules out all the other empty cells.",
                   "The %1$ss at %2$s rule out all the other empty cells.", n_blockers),
         a_digit (r, digit), all_cells (r, blockers));
  else if (n_blockers > 0)
    SAY (r,
         /* Translators: digit; the cells that hold it; other cells */
         ngettext ("The %1$s at %2$s rules out %3$s.", "The %1$ss at %2$s rule out %3$s.",
                   n_blockers),
         a_digit (r, digit), all_cells (r, blockers), all_cells (r, blocked));

  if (sudoku_cells_any (marked))
    say_marked (r, marked, digit % 2 != 0);
  if (sudoku_cells_any (unexplained))
    /* Translators: digit; cells */
    SAY (r, _ ("The digit %1$s was ruled out earlier at %2$s."), a_digit (r, digit),
         all_cells (r, unexplained));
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
  say_why_not_elsewhere (r, others, placed.digit);
}

/* Of @digits, returns those that do not stand in @cells. */
static SudokuDigits
say_already_has (const SudokuReason *r, const char *subject, SudokuCells cells, SudokuDigits digits)
{
  SudokuDigits placed = digits & sudoku_reason_placed_digits (r, cells);

  if (placed != 0)
    /* Translators: subject; digits */
    SAY (r, _ ("%1$s already has %2$s."), subject, all_digits (r, placed));
  return digits & ~placed;
}

/* Finds the unit through @cell that holds most of @digits, if any holds one. */
static gboolean
find_fullest_unit (const SudokuReason *r, int cell, SudokuDigits digits, SudokuUnit *fullest)
{
  int most = 0;

  for (SudokuUnitKind kind = 0; kind < SUDOKU_UNIT_HIDDEN_WINDOW; kind++)
    for (int index = 0; index < sudoku_puzzle_count_units (r->puzzle, kind); index++)
      {
        SudokuCells cells = sudoku_puzzle_unit_cells (r->puzzle, (SudokuUnit){ kind, index });
        int count = sudoku_count_bits (digits & sudoku_reason_placed_digits (r, cells));

        if (sudoku_cells_has (&cells, cell) && count > most)
          {
            most = count;
            *fullest = (SudokuUnit){ kind, index };
          }
      }
  return most > 0;
}

void
sudoku_explain_naked_single (const SudokuReason *r)
{
  SudokuCandidate placed = step_placement (r);
  SudokuDigits rest
      = sudoku_puzzle_allowed_digits (r->puzzle, placed.cell) & ~sudoku_digit_bit (placed.digit);
  int cage = r->puzzle->cage_of[placed.cell];
  SudokuUnit unit;

  /* Translators: cell; digit */
  SAY (r, _ ("%1$s can only be %2$s."), a_cell (r, placed.cell), a_digit (r, placed.digit));
  if (r->puzzle->parity[placed.cell] != SUDOKU_PARITY_ANY)
    say_marked (r, sudoku_cells_of (placed.cell), placed.digit % 2 == 0);

  while (find_fullest_unit (r, placed.cell, rest, &unit))
    rest = say_already_has (r, sudoku_phrase_unit (r->phrases, unit),
                            sudoku_puzzle_unit_cells (r->puzzle, unit), rest);
  if (cage != SUDOKU_NO_CAGE)
    rest = say_already_has (r, sudoku_phrase_cage (r->phrases, cage),
                            sudoku_puzzle_cage_cells (r->puzzle, cage), rest);
  if (rest != 0)
    SAY (r,
         /* Translators: digits */
         ngettext ("The digit %s was ruled out earlier.", "The digits %s were ruled out earlier.",
                   sudoku_count_bits (rest)),
         all_digits (r, rest));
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
