/* Steps that compare an area's total with the cages on it. */
#include "sudoku-reason.h"
#include "sudoku-sums.h"

#define MOST_OPEN_CELLS 4
/* With more terms than these, an addition is given by its result alone. */
#define MOST_TERMS 8

/* "15+12+11 = 38", or just "38". */
static const char *
add_up_cages (const SudokuReason *r, SudokuCells area, int *total)
{
  const char *terms = "";
  int count = 0;

  *total = 0;
  for (int cage = 0; cage < r->puzzle->n_cages; cage++)
    {
      SudokuCells cells = sudoku_puzzle_cage_cells (r->puzzle, cage);
      int sum = r->puzzle->cage_sums[cage];

      if (sum == 0
          || !(r->step->outies ? sudoku_cells_overlap (cells, area)
                               : sudoku_cells_within (cells, area)))
        continue;
      terms = sudoku_phrase (r->phrases, "%s%s%d", terms, count++ > 0 ? "+" : "", sum);
      *total += sum;
    }
  if (count <= 1 || count > MOST_TERMS)
    return sudoku_phrase (r->phrases, "%d", *total);
  return sudoku_phrase (r->phrases, "%s = %d", terms, *total);
}

static const char *
subtraction (const SudokuReason *r, int from, int taken)
{
  return sudoku_phrase (r->phrases, "%d − %d = %d", from, taken, from - taken);
}

static void
say_area_and_cages (const SudokuReason *r)
{
  const SudokuStep *step = r->step;
  int n_units = step->units->len;
  int unit_total = sudoku_unit_total (r->puzzle->size);
  int area_total = n_units * unit_total;
  int count = sudoku_cells_count (step->other_cells);
  const char *cells = all_cells (r, step->other_cells);
  SudokuCells area = SUDOKU_NO_CELLS;
  const char *cages;
  int cages_total;

  for (int i = 0; i < n_units; i++)
    area = sudoku_cells_or (area, sudoku_puzzle_unit_cells (r->puzzle, step_unit (r, i)));
  cages = add_up_cages (r, area, &cages_total);

  /* Translators: place; "45", or a product such as "2 × 45 = 90" */
  SAY (r, _ ("The digits %1$s add up to %2$s."), in_units (r, step->units),
       n_units == 1 ? sudoku_phrase (r->phrases, "%d", unit_total)
                    : sudoku_phrase (r->phrases, "%d × %d = %d", n_units, unit_total, area_total));

  if (step->outies)
    {
      /* Translators: an addition, such as "15+12+25 = 52" */
      SAY (r, _ ("The cages that cover this area make %s."), cages);
      /* Translators: cells; a subtraction */
      SAY (r,
           ngettext ("The excess is in the cell that sticks out, %1$s: %2$s.",
                     "The excess is in the cells that stick out, %1$s: %2$s.", count),
           cells, subtraction (r, cages_total, area_total));
    }
  else if (cages_total > 0)
    {
      /* Translators: an addition, such as "15+12+11 = 38" */
      SAY (r, _ ("Cages that lie wholly inside this area make %s."), cages);
      /* Translators: cells; a subtraction */
      SAY (r,
           ngettext ("The rest is in the remaining cell, %1$s: %2$s.",
                     "The rest is in the remaining cells, %1$s: %2$s.", count),
           cells, subtraction (r, area_total, cages_total));
    }
}

static void
say_open_sum (const SudokuReason *r)
{
  const SudokuStep *step = r->step;
  int count = sudoku_cells_count (step->cells);

  if (step->sum != step->total)
    /* Translators: the sum of some digits; cells; a subtraction */
    SAY (r,
         ngettext ("The filled ones make %1$d, so %2$s is left with %3$s.",
                   "The filled ones make %1$d, so %2$s are left with %3$s.", count),
         step->total - step->sum, all_cells (r, step->cells),
         subtraction (r, step->total, step->total - step->sum));
}

typedef struct
{
  int least;
  int most;
} Range;

/* Widens @range to take in the sum of each way of filling @open, beside what is in @values. */
static void
widen_range (const SudokuReason *r, SudokuCells open, guint8 *values, int sum, Range *range)
{
  int cell = sudoku_cells_first (open);
  SudokuDigits digits;

  if (cell < 0)
    {
      *range = (Range){ MIN (range->least, sum), MAX (range->most, sum) };
      return;
    }
  sudoku_cells_remove (&open, cell);
  digits = r->candidates[cell];
  SUDOKU_FOR_EACH_CELL (other, r->step->cells)
    if (values[other] != 0 && sudoku_reason_sees (r, cell, other))
      digits &= ~sudoku_digit_bit (values[other]);

  SUDOKU_FOR_EACH_DIGIT (digit, digits)
    {
      values[cell] = digit;
      widen_range (r, open, values, sum + digit, range);
    }
  values[cell] = 0;
}

/* Returns the eliminations in @cell that are not simply too low or too high. */
static SudokuDigits
say_bounds (const SudokuReason *r, int cell)
{
  SudokuCells others = sudoku_cells_minus (r->step->cells, sudoku_cells_of (cell));
  SudokuDigits gone = sudoku_reason_eliminated_in (r, cell);
  int count = sudoku_cells_count (others);
  guint8 values[SUDOKU_MAX_CELLS] = { 0 };
  Range range = { G_MAXINT, 0 };
  SudokuDigits too_low;
  SudokuDigits too_high;
  int lowest;
  int highest;

  if (count >= MOST_OPEN_CELLS)
    return gone;
  widen_range (r, others, values, 0, &range);
  lowest = r->step->sum - range.most;
  highest = r->step->sum - range.least;
  too_low = gone & sudoku_digits_up_to (CLAMP (lowest - 1, 0, SUDOKU_MAX_SIZE));
  too_high = gone & ~sudoku_digits_up_to (CLAMP (highest, 0, SUDOKU_MAX_SIZE));

  if (too_low != 0)
    /* Translators: cells; their sum; another cell; its value */
    SAY (r,
         ngettext ("%1$s is at most %2$d, so %3$s is at least %4$d.",
                   "%1$s make at most %2$d, so %3$s is at least %4$d.", count),
         all_cells (r, others), range.most, a_cell (r, cell), lowest);
  if (too_high != 0)
    /* Translators: cells; their sum; another cell; its value */
    SAY (r,
         ngettext ("%1$s is at least %2$d, so %3$s is at most %4$d.",
                   "%1$s make at least %2$d, so %3$s is at most %4$d.", count),
         all_cells (r, others), range.least, a_cell (r, cell), highest);
  return gone & ~(too_low | too_high);
}

void
sudoku_reason_say_sum_fails (const SudokuReason *r, int cell, SudokuDigits digits)
{
  SudokuCells others = sudoku_cells_minus (r->step->cells, sudoku_cells_of (cell));
  const char *rests[SUDOKU_MAX_SIZE];
  int n_rests = 0;
  const char *rest;

  SUDOKU_FOR_EACH_DIGIT (digit, digits)
    rests[n_rests++] = sudoku_phrase (r->phrases, "%d", r->step->sum - digit);
  rest = sudoku_phrase_list (r->phrases, rests, n_rests, SUDOKU_LIST_OR);

  if (sudoku_cells_count (others) == 1)
    /* Translators: digits joined by "or"; cell; another cell; numbers joined by "or" */
    SAY (r, _ ("With %1$s at %2$s, %3$s would have to be %4$s, which doesn’t fit."),
         any_digit (r, digits), a_cell (r, cell), all_cells (r, others), rest);
  else
    /* Translators: digits joined by "or"; cell; numbers joined by "or" */
    SAY (r, _ ("With %1$s at %2$s, the other cells would have no way to make up %3$s."),
         any_digit (r, digits), a_cell (r, cell), rest);
}

void
sudoku_explain_rule_45 (const SudokuReason *r)
{
  say_area_and_cages (r);
  say_open_sum (r);

  if (r->step->placements->len == 0 && sudoku_cells_count (r->step->cells) > 1)
    SUDOKU_FOR_EACH_CELL (cell, sudoku_reason_targets (r))
      {
        SudokuDigits unexplained = say_bounds (r, cell);

        if (unexplained != 0)
          sudoku_reason_say_sum_fails (r, cell, unexplained);
      }
  sudoku_conclude_with_what_is_left (r);
}
