/* Steps that compare an area's total with the cages on it. */
#include "sudoku-reason.h"
#include "sudoku-sums.h"

#include <stdlib.h>

/* With more ways than these to make the sum, each elimination gets a reason instead. */
#define MOST_WAYS 8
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
      SAY (r,
           /* Translators: a subtraction; cells */
           ngettext ("The cell that sticks out, %2$s, holds the excess: %1$s.",
                     "The cells that stick out, %2$s, hold the excess: %1$s.", count),
           subtraction (r, cages_total, area_total), cells);
    }
  else if (cages_total > 0)
    {
      /* Translators: an addition, such as "15+12+11 = 38" */
      SAY (r, _ ("Cages that lie wholly inside this area make %s."), cages);
      SAY (r,
           /* Translators: a subtraction; cells */
           ngettext ("The cell outside them, %2$s, holds the rest: %1$s.",
                     "The cells outside them, %2$s, hold the rest: %1$s.", count),
           subtraction (r, area_total, cages_total), cells);
    }
}

static void
say_open_sum (const SudokuReason *r)
{
  const SudokuStep *step = r->step;
  int count = sudoku_cells_count (step->cells);

  if (step->sum != step->total)
    SAY (r,
         /* Translators: the sum of some digits; cells; a subtraction */
         ngettext ("Of that, %1$d is already placed, so %2$s makes %3$s.",
                   "Of that, %1$d is already placed, so %2$s make %3$s.", count),
         step->total - step->sum, all_cells (r, step->cells),
         subtraction (r, step->total, step->total - step->sum));
}

/* Different additions. Past MOST_WAYS, the count only says that there are too many. */
typedef struct
{
  int count;
  const char *items[MOST_WAYS];
} Additions;

/* The ways of filling some of the step's open cells. */
typedef struct
{
  int least; /* sum */
  int most;
  /* Of those that make the step's sum: */
  SudokuDigits used;
  Additions in_order; /* of the cells */
  Additions sorted;
} Ways;

static void
note_addition (const SudokuReason *r, Additions *additions, const int *terms, int n_terms)
{
  const char *addition = "";

  if (additions->count > MOST_WAYS)
    return;
  for (int i = 0; i < n_terms; i++)
    addition = sudoku_phrase (r->phrases, "%s%s%d", addition, i > 0 ? "+" : "", terms[i]);
  for (int i = 0; i < additions->count; i++)
    if (g_str_equal (additions->items[i], addition))
      return;
  if (additions->count < MOST_WAYS)
    additions->items[additions->count] = addition;
  additions->count++;
}

static int
compare_terms (const void *a, const void *b)
{
  return *(const int *)a - *(const int *)b;
}

static void
count_way (const SudokuReason *r, const guint8 *values, int sum, Ways *ways)
{
  int terms[SUDOKU_MAX_SIZE];
  int n_terms = 0;

  ways->least = MIN (ways->least, sum);
  ways->most = MAX (ways->most, sum);
  if (sum != r->step->sum)
    return;

  SUDOKU_FOR_EACH_CELL (cell, r->step->cells)
    {
      terms[n_terms++] = values[cell];
      ways->used |= sudoku_digit_bit (values[cell]);
    }
  note_addition (r, &ways->in_order, terms, n_terms);
  qsort (terms, n_terms, sizeof *terms, compare_terms);
  note_addition (r, &ways->sorted, terms, n_terms);
}

static void
fill (const SudokuReason *r, SudokuCells open, guint8 *values, int sum, Ways *ways)
{
  int cell = sudoku_cells_first (open);
  SudokuDigits digits;

  if (cell < 0)
    {
      count_way (r, values, sum, ways);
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
      fill (r, open, values, sum + digit, ways);
    }
  values[cell] = 0;
}

/* The 45 rule leaves at most four cells, so trying everything is cheap. */
static Ways
find_ways (const SudokuReason *r, SudokuCells cells)
{
  guint8 values[SUDOKU_MAX_CELLS] = { 0 };
  Ways ways = { .least = G_MAXINT };

  fill (r, cells, values, 0, &ways);
  return ways;
}

/* Returns the eliminations in @cell that are not simply too low or too high. */
static SudokuDigits
say_bounds (const SudokuReason *r, int cell)
{
  SudokuCells others = sudoku_cells_minus (r->step->cells, sudoku_cells_of (cell));
  SudokuDigits gone = sudoku_reason_eliminated_in (r, cell);

  Ways range = find_ways (r, others);
  int lowest = r->step->sum - range.most;
  int highest = r->step->sum - range.least;
  SudokuDigits too_low = gone & sudoku_digits_up_to (CLAMP (lowest - 1, 0, SUDOKU_MAX_SIZE));
  SudokuDigits too_high = gone & ~sudoku_digits_up_to (CLAMP (highest, 0, SUDOKU_MAX_SIZE));

  if (too_low != 0)
    /* Translators: two or three cells; their sum; another cell; its value */
    SAY (r, _ ("As %1$s make at most %2$d, the digit at %3$s is at least %4$d."),
         all_cells (r, others), range.most, a_cell (r, cell), lowest);
  if (too_high != 0)
    /* Translators: two or three cells; their sum; another cell; its value */
    SAY (r, _ ("As %1$s make at least %2$d, the digit at %3$s is at most %4$d."),
         all_cells (r, others), range.least, a_cell (r, cell), highest);
  return gone & ~(too_low | too_high);
}

static const char *
any_remainder (const SudokuReason *r, SudokuDigits digits)
{
  const char *rests[SUDOKU_MAX_SIZE];
  int n_rests = 0;

  SUDOKU_FOR_EACH_DIGIT (digit, digits)
    rests[n_rests++] = sudoku_phrase (r->phrases, "%d", r->step->sum - digit);
  return sudoku_phrase_list (r->phrases, rests, n_rests, SUDOKU_LIST_OR);
}

void
sudoku_reason_say_sum_fails (const SudokuReason *r, SudokuCells cells, SudokuDigits digits)
{
  if (sudoku_cells_count (r->step->cells) == 2 && sudoku_cells_is_one (cells))
    /* Translators: digits joined by "or"; cell; another cell; numbers joined by "or" */
    SAY (r, _ ("With %1$s at %2$s, %3$s would have to be %4$s, which doesn’t fit."),
         any_digit (r, digits), any_cell (r, cells),
         all_cells (r, sudoku_cells_minus (r->step->cells, cells)), any_remainder (r, digits));
  else
    /* Translators: digits joined by "or"; cells joined by "or" */
    SAY (r, _ ("With %1$s at %2$s, the other cells could not complete the sum."),
         any_digit (r, digits), any_cell (r, cells));
}

/* Returns FALSE where no short list shows why the eliminations hold. */
static gboolean
say_ways (const SudokuReason *r)
{
  Ways ways = find_ways (r, r->step->cells);
  SudokuDigits gone = 0;

  SUDOKU_FOR_EACH_CELL (cell, r->step->cells)
    gone |= sudoku_reason_eliminated_in (r, cell);

  if ((gone & ways.used) == 0 && ways.sorted.count <= MOST_WAYS)
    /* Translators: additions joined by "or" */
    SAY (r, _ ("Their candidates allow only %s."),
         sudoku_phrase_list (r->phrases, ways.sorted.items, ways.sorted.count, SUDOKU_LIST_OR));
  else if (ways.in_order.count <= MOST_WAYS)
    /* Translators: additions joined by "or", whose terms are in the order of the cells named */
    SAY (r, _ ("In that order, their candidates allow only %s."),
         sudoku_phrase_list (r->phrases, ways.in_order.items, ways.in_order.count, SUDOKU_LIST_OR));
  else
    return FALSE;
  return TRUE;
}

static void
say_what_fails (const SudokuReason *r)
{
  SUDOKU_FOR_EACH_CELL (cell, sudoku_reason_targets (r))
    {
      SudokuDigits unexplained = sudoku_cells_count (r->step->cells) > 2
                                     ? say_bounds (r, cell)
                                     : sudoku_reason_eliminated_in (r, cell);

      if (unexplained != 0)
        sudoku_reason_say_sum_fails (r, sudoku_cells_of (cell), unexplained);
    }
}

void
sudoku_explain_rule_45 (const SudokuReason *r)
{
  say_area_and_cages (r);
  say_open_sum (r);
  if (r->step->placements->len == 0 && !say_ways (r))
    say_what_fails (r);
  sudoku_conclude_with_what_is_left (r);
}
