/* Cells that add up to a number, or to the same as other cells. */
#include "sudoku-case.h"

void
sudoku_case_take_weights (SudokuCase *c)
{
  for (int i = 0; i < c->part->n_cells; i++)
    if (ABS (c->part->weights[i]) > 1)
      return;
  for (int i = 0; i < c->part->n_cells; i++)
    if (c->part->weights[i] != 0)
      sudoku_cells_add (c->part->weights[i] > 0 ? &c->plus : &c->minus, c->part->cells[i]);
  c->sum = c->part->total;
  sudoku_case_reduce_sum (c);
}

void
sudoku_case_set_sum (SudokuCase *c, SudokuCells cells, int sum)
{
  c->plus = cells;
  c->minus = SUDOKU_NO_CELLS;
  c->sum = sum;
  c->pool = sudoku_case_all_differ (c, cells) ? sudoku_digits_up_to (c->r->puzzle->size) : 0;
}

/* Returns the sum of the digits placed at @cells, which the reason then rests on. */
static int
add_placed (const SudokuReason *r, SudokuCells cells, const char **addition)
{
  int terms[SUDOKU_MAX_PART_CELLS];
  int n_terms = 0;
  int total = 0;

  SUDOKU_FOR_EACH_CELL (cell, cells)
    if (r->values[cell] != 0)
      {
        total += terms[n_terms++] = r->values[cell];
        sudoku_cells_add (&line_focus (r)->witnesses, cell);
      }
  *addition = sudoku_phrase_terms (r->phrases, terms, n_terms);
  return total;
}

static gboolean
is_written_as_a_number (const SudokuReason *r, int digit)
{
  return digit >= 1 && digit <= r->puzzle->size && g_ascii_isdigit (*a_digit (r, digit));
}

void
sudoku_case_reduce_sum (SudokuCase *c)
{
  const SudokuReason *r = c->r;
  gboolean flip = sudoku_cells_any (sudoku_reason_open_cells (r, c->minus));
  SudokuCells side = flip ? c->minus : c->plus;
  SudokuCells other_side = flip ? c->plus : c->minus;
  SudokuCells open = sudoku_reason_open_cells (r, side);
  const char *working;
  const char *terms;
  int whole;
  int placed;

  if (!sudoku_cells_any (open) || sudoku_cells_any (sudoku_reason_open_cells (r, other_side)))
    return;
  whole = add_placed (r, other_side, &working) + (flip ? -c->sum : c->sum);
  placed = add_placed (r, side, &terms);
  sudoku_case_set_sum (c, open, whole - placed);
  if (placed == 0 && !sudoku_cells_any (other_side))
    return;

  if (placed > 0)
    working = sudoku_phrase (
        r->phrases,
        sudoku_cells_is_one (sudoku_cells_minus (side, open)) ? "%d − %s = %d" : "%d − (%s) = %d",
        whole, terms, c->sum);
  else if (!sudoku_cells_is_one (other_side))
    working = sudoku_phrase (r->phrases, "%s = %d", working, c->sum);
  if (sudoku_cells_is_one (open))
    SAY (r, _ ("So %1$s must be %2$s."), all_cells (r, open), working);
  else
    /* Translators: two or more cells; a number, or a calculation such as "15 − 4 = 11" */
    SAY (r, _ ("So %1$s must add up to %2$s."), all_cells (r, open), working);
  c->n_arguments += sudoku_cells_is_one (open);
  /* The calculation is in numbers, where the board may have a letter. */
  if (sudoku_cells_is_one (open) && is_written_as_a_number (r, c->sum))
    {
      sudoku_case_rule_out (c, open, ~sudoku_digit_bit (c->sum));
      c->concluded = open;
      line_focus (r)->settled = open;
    }
}

static int
weight_of (const SudokuCase *c, int cell)
{
  return sudoku_cells_has (&c->plus, cell) - sudoku_cells_has (&c->minus, cell);
}

/* What the open cells but @cell make, signs included, if @cell is @digit. */
static int
rest_after (const SudokuCase *c, int cell, int digit)
{
  int rest = c->sum - weight_of (c, cell) * digit;

  SUDOKU_FOR_EACH_CELL (other, cells_but (c->cells, cell))
    rest -= weight_of (c, other) * c->r->values[other];
  return rest;
}

static SudokuCells
open_terms (const SudokuCase *c)
{
  return sudoku_reason_open_cells (c->r, sudoku_cells_or (c->plus, c->minus));
}

/* The last open cell holds what is left, which has been said. */
static void
argue_last_term (SudokuCase *c)
{
  SudokuCells open = open_terms (c);

  if (!sudoku_cells_is_one (open)
      || (sudoku_case_untold_in (c, open) & ~sudoku_digit_bit (c->sum)) == 0)
    return;
  c->n_arguments++;
  sudoku_case_rule_out (c, open, ~sudoku_digit_bit (c->sum));
}

/* Of two open cells, one has a single candidate. */
static void
argue_known_term (SudokuCase *c)
{
  const SudokuReason *r = c->r;
  SudokuCells open = open_terms (c);

  SUDOKU_FOR_EACH_CELL (cell, sudoku_cells_count (open) == 2 ? open : SUDOKU_NO_CELLS)
    {
      int other = sudoku_cells_first (cells_but (open, cell));
      int partner
          = rest_after (c, cell, sudoku_digits_lowest (c->options[cell])) * weight_of (c, other);

      if (!sudoku_is_one_bit (c->options[cell]) || c->untold[other] == 0)
        continue;
      sudoku_case_begin_argument (c);
      sudoku_case_say_options (c, cell);
      SAY (r, _ ("So %1$s must be %2$s."), a_cell (r, other), a_digit (r, partner));
      sudoku_case_rule_out (c, sudoku_cells_of (other), ~sudoku_digit_bit (partner));
      sudoku_cells_add (&c->concluded, other);
      sudoku_cells_add (&line_focus (r)->settled, other);
    }
}

static void
argue_twins (SudokuCase *c)
{
  const SudokuReason *r = c->r;
  SudokuCells open = open_terms (c);
  int cell = sudoku_cells_first (open);
  int other = sudoku_cells_first (cells_but (open, MAX (cell, 0)));

  if (sudoku_cells_count (open) != 2 || !sudoku_case_all_differ (c, open))
    return;
  SUDOKU_FOR_EACH_DIGIT (digit, sudoku_case_untold_in (c, open))
    if (rest_after (c, cell, digit) == weight_of (c, other) * digit)
      {
        sudoku_case_begin_argument (c);
        /* Translators: digit */
        SAY (r, _ ("One %1$s would need a second %1$s."), a_digit (r, digit));
        if (r->step->cage == SUDOKU_NO_CAGE)
          sudoku_reason_say_they_differ (r, cell, other);
        sudoku_case_rule_out (c, open, sudoku_digit_bit (digit));
      }
}

static void
argue_partner (SudokuCase *c)
{
  SudokuCells open = open_terms (c);

  if (sudoku_cells_count (open) != 2)
    return;
  SUDOKU_FOR_EACH_CELL (cell, open)
    {
      int other = sudoku_cells_first (cells_but (open, cell));
      SudokuDigits gone = 0;
      SudokuDigits needed = 0;

      SUDOKU_FOR_EACH_DIGIT (digit, c->untold[cell])
        {
          int partner = rest_after (c, cell, digit) * weight_of (c, other);

          if (partner < 1 || partner > c->r->puzzle->size
              || sudoku_digits_has (c->options[other], partner))
            continue;
          gone |= sudoku_digit_bit (digit);
          needed |= sudoku_digit_bit (partner);
        }
      if (gone == 0)
        continue;
      sudoku_case_begin_argument (c);
      sudoku_reason_say_would_need (c->r, cell, gone, other, needed);
      sudoku_case_rule_out (c, sudoku_cells_of (cell), gone);
    }
}

void
sudoku_argue_sum (SudokuCase *c)
{
  if (sudoku_cells_count (open_terms (c)) <= 2)
    sudoku_case_argue (c, (SudokuArgument *[]){ argue_last_term, argue_known_term,
                                                sudoku_argue_by_arithmetic, argue_twins,
                                                sudoku_argue_by_bounds, argue_partner,
                                                sudoku_argue_by_sets, NULL });
  else
    sudoku_case_argue (c, (SudokuArgument *[]){ sudoku_argue_by_arithmetic, sudoku_argue_by_bounds,
                                                sudoku_argue_by_slack, sudoku_argue_by_sets,
                                                sudoku_argue_by_sole_place,
                                                sudoku_argue_by_starved_cell, NULL });
}
