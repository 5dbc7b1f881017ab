/* Steps that compare an area's total with the cages on it. */
#include "sudoku-case.h"
#include "sudoku-sums.h"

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
      new_line (r);
      SAY (r,
           /* Translators: a subtraction; cells */
           ngettext ("The cell that sticks out, %2$s, holds the excess: %1$s.",
                     "The cells that stick out, %2$s, hold the excess: %1$s.", count),
           subtraction (r, cages_total, area_total), all_cells (r, step->other_cells));
    }
  else if (cages_total > 0)
    {
      /* Translators: an addition, such as "15+12+11 = 38" */
      SAY (r, _ ("Cages that lie wholly inside this area make %s."), cages);
      new_line (r);
      SAY (r,
           /* Translators: a subtraction; cells */
           ngettext ("The cell outside them, %2$s, holds the rest: %1$s.",
                     "The cells outside them, %2$s, hold the rest: %1$s.", count),
           subtraction (r, area_total, cages_total), all_cells (r, step->other_cells));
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

void
sudoku_explain_rule_45 (const SudokuReason *r)
{
  SudokuCase c;

  say_area_and_cages (r);
  say_open_sum (r);
  if (r->step->placements->len > 0)
    {
      sudoku_conclude (r);
      return;
    }
  new_line (r);
  sudoku_case_init (&c, r, r->step->cells);
  sudoku_case_set_sum (&c, r->step->cells, r->step->sum);
  sudoku_argue_sum (&c);
  sudoku_case_close (&c);
}
