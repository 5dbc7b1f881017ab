/* The least and the most that some cells of a sum can make. */
#include "sudoku-case.h"

/* With more cells than these, nobody tries out their candidates. */
#define MOST_TRIED 4

typedef struct
{
  int n_terms;
  int terms[SUDOKU_MAX_PART_CELLS];
  int total;
} Addition;

static void
add_term (Addition *addition, int term)
{
  addition->terms[addition->n_terms++] = term;
  addition->total += term;
}

static int
extreme (SudokuDigits digits, gboolean least)
{
  return least ? sudoku_digits_lowest (digits) : sudoku_digits_highest (digits);
}

static void
try_fillings (const SudokuCase *c, SudokuCells cells, guint8 *values, Addition so_far,
              gboolean least, Addition *best)
{
  int cell = sudoku_cells_first (cells);
  SudokuDigits digits;

  if (cell < 0)
    {
      if (best->n_terms == 0 || (least ? so_far.total < best->total : so_far.total > best->total))
        *best = so_far;
      return;
    }
  digits = c->options[cell];
  SUDOKU_FOR_EACH_CELL (other, sudoku_cells_and (c->cells, c->sight[cell]))
    digits &= ~sudoku_digit_bit (values[other]);
  /* A later option could always be swapped for one of the first few. */
  for (int tried = 0; digits != 0 && tried < MOST_TRIED; tried++)
    {
      Addition longer = so_far;

      values[cell] = extreme (digits, least);
      digits &= ~sudoku_digit_bit (values[cell]);
      add_term (&longer, values[cell]);
      try_fillings (c, cells_but (cells, cell), values, longer, least, best);
    }
  values[cell] = 0;
}

/* @cells are few, or all differ. */
static void
add_group (const SudokuCase *c, SudokuCells cells, gboolean least, Addition *addition)
{
  SudokuDigits digits = sudoku_case_options_in (c, cells);
  guint8 values[SUDOKU_MAX_CELLS] = { 0 };
  Addition best = { 0 };

  if (sudoku_cells_count (cells) <= MOST_TRIED)
    try_fillings (c, cells, values, (Addition){ 0 }, least, &best);
  else
    while (best.n_terms < sudoku_cells_count (cells) && digits != 0)
      {
        add_term (&best, extreme (digits, least));
        digits &= ~sudoku_digit_bit (extreme (digits, least));
      }
  for (int i = 0; i < best.n_terms; i++)
    add_term (addition, best.terms[i]);
}

/* Many cells are taken in groups that see each other, such as those of one box. */
static Addition
find_bound (const SudokuCase *c, SudokuCells cells, gboolean least)
{
  Addition addition = { 0 };

  while (sudoku_cells_count (cells) > MOST_TRIED)
    {
      SudokuCells group = SUDOKU_NO_CELLS;

      SUDOKU_FOR_EACH_CELL (cell, cells)
        if (sudoku_cells_within (group, c->sight[cell]))
          sudoku_cells_add (&group, cell);
      add_group (c, group, least, &addition);
      cells = sudoku_cells_minus (cells, group);
    }
  add_group (c, cells, least, &addition);
  return addition;
}

int
sudoku_case_bound (const SudokuCase *c, SudokuCells cells, gboolean least)
{
  return find_bound (c, cells, least).total;
}

/* As if the cells did not see each other. */
static Addition
add_extremes (const SudokuCase *c, SudokuCells cells, gboolean least)
{
  Addition addition = { 0 };

  SUDOKU_FOR_EACH_CELL (cell, cells)
    add_term (&addition, extreme (c->options[cell], least));
  return addition;
}

static const char *
phrase_addition (const SudokuReason *r, const Addition *addition)
{
  return sudoku_phrase (r->phrases, "%s = %d",
                        sudoku_phrase_terms (r->phrases, addition->terms, addition->n_terms),
                        addition->total);
}

void
sudoku_case_say_bound (const SudokuCase *c, SudokuCells cells, gboolean least)
{
  const SudokuReason *r = c->r;
  Addition bound = find_bound (c, cells, least);
  gboolean filled = !sudoku_cells_any (sudoku_reason_open_cells (r, cells));

  if (bound.n_terms == 0)
    return;
  if (bound.n_terms == 1 && sudoku_is_one_bit (sudoku_case_options_in (c, cells)))
    sudoku_case_say_options (c, sudoku_cells_first (cells));
  else if (bound.n_terms == 1)
    /* Translators: cell; digit */
    SAY (r,
         least ? _ ("%1$s is at least %2$s.")
               /* Translators: cell; digit */
               : _ ("%1$s is at most %2$s."),
         all_cells (r, cells), a_digit (r, bound.total));
  else if (filled)
    /* Translators: two or more cells; an addition, such as "1+2 = 3" */
    SAY (r, _ ("%1$s add up to %2$s."), all_cells (r, cells), phrase_addition (r, &bound));
  else
    /* Translators: two or more cells; an addition, such as "1+2 = 3" */
    SAY (r,
         least ? _ ("%1$s add up to at least %2$s.")
               /* Translators: two or more cells; an addition, such as "8+9 = 17" */
               : _ ("%1$s add up to at most %2$s."),
         all_cells (r, cells), phrase_addition (r, &bound));
  if (bound.total != add_extremes (c, cells, least).total && r->step->cage == SUDOKU_NO_CAGE)
    sudoku_reason_say_unusual_sight (r, cells, cells);
}

/* The most that @cell can be, or with @least the least, for the two sides to balance. */
static int
limit_of (const SudokuCase *c, int cell, gboolean least)
{
  gboolean plus = sudoku_cells_has (&c->plus, cell);

  return (plus ? c->sum : -c->sum) + sudoku_case_bound (c, plus ? c->minus : c->plus, least)
         - sudoku_case_bound (c, cells_but (plus ? c->plus : c->minus, cell), !least);
}

static void
argue_limit (SudokuCase *c, int cell, gboolean least)
{
  const SudokuReason *r = c->r;
  gboolean plus = sudoku_cells_has (&c->plus, cell);
  SudokuCells others = cells_but (plus ? c->plus : c->minus, cell);
  int limit = limit_of (c, cell, least);
  SudokuDigits beyond = least ? digits_below (limit) : digits_above (limit);
  SudokuCells alike = SUDOKU_NO_CELLS;

  if ((c->untold[cell] & beyond) == 0)
    return;
  SUDOKU_FOR_EACH_CELL (other, others)
    if ((c->untold[other] & beyond) != 0 && limit_of (c, other, least) == limit)
      sudoku_cells_add (&alike, other);

  sudoku_case_begin_argument (c);
  sudoku_case_say_bound (c, plus ? c->minus : c->plus, least);
  sudoku_case_say_bound (c, others, !least);
  /* Translators: cell; digit */
  SAY (r,
       least ? _ ("So %1$s is at least %2$s.")
             /* Translators: cell; digit */
             : _ ("So %1$s is at most %2$s."),
       a_cell (r, cell), a_digit (r, limit));
  if (sudoku_cells_is_one (others) && sudoku_cells_any (alike))
    SAY (r, _ ("The same holds the other way round."));
  else if (sudoku_cells_any (alike))
    /* Translators: cells */
    SAY (r, _ ("The same goes for %s."), all_cells (r, alike));
  sudoku_cells_add (&alike, cell);
  sudoku_case_rule_out (c, alike, beyond);
  c->concluded = sudoku_cells_or (c->concluded, alike);
}

void
sudoku_argue_by_bounds (SudokuCase *c)
{
  SudokuCells cells
      = sudoku_cells_and (sudoku_cells_or (c->plus, c->minus), sudoku_case_targets (c));
  int before = c->n_arguments;

  SUDOKU_FOR_EACH_CELL (cell, cells)
    for (int least = 0; least <= 1 && before == c->n_arguments; least++)
      argue_limit (c, cell, least);
}

static void
argue_slack (SudokuCase *c, gboolean least)
{
  const SudokuReason *r = c->r;
  Addition extremes = add_extremes (c, c->plus, least);
  int slack = ABS (c->sum - extremes.total);
  SudokuDigits beyond[SUDOKU_MAX_CELLS];
  int n_cells = 0;

  SUDOKU_FOR_EACH_CELL (cell, c->plus)
    {
      int from = extreme (c->options[cell], least);

      beyond[cell] = least ? digits_above (from + slack) : digits_below (from - slack);
      n_cells += (c->untold[cell] & beyond[cell]) != 0;
    }
  if (n_cells < 2)
    return;

  sudoku_case_begin_argument (c);
  /* Translators: an addition, such as "1+1+2 = 4"; a number */
  SAY (r,
       least ? _ ("Their smallest candidates already make %1$s, which leaves %2$d to spare.")
             /* Translators: an addition, such as "9+9+8 = 26"; a number */
             : _ ("Their largest candidates make only %1$s, which leaves %2$d to spare."),
       phrase_addition (r, &extremes), slack);
  SUDOKU_FOR_EACH_CELL (cell, c->plus)
    sudoku_case_rule_out (c, sudoku_cells_of (cell), beyond[cell]);
}

/* One sentence in place of a bound for each cell. */
void
sudoku_argue_by_slack (SudokuCase *c)
{
  for (int least = 0; least <= 1; least++)
    if (!sudoku_cells_any (c->minus) && sudoku_cells_count (c->plus) > 2)
      argue_slack (c, least);
}

/* Cells with too few digits between them have no least or most. */
static gboolean
has_bound (const SudokuCase *c, SudokuCells cells)
{
  return find_bound (c, cells, TRUE).n_terms == sudoku_cells_count (cells);
}

/* Whether the cells at `plus` make too much at their @least, or too little at their most. */
static gboolean
misses (const SudokuCase *c, gboolean least)
{
  int excess;

  if (!sudoku_cells_any (c->plus) || c->consecutive || !has_bound (c, c->plus)
      || !has_bound (c, c->minus))
    return FALSE;
  excess = sudoku_case_bound (c, c->plus, least) - sudoku_case_bound (c, c->minus, !least) - c->sum;
  return least ? excess > 0 : excess < 0;
}

static void
say_miss (const SudokuCase *c)
{
  gboolean least = misses (c, TRUE);

  sudoku_case_say_bound (c, c->minus, !least);
  sudoku_case_say_bound (c, c->plus, least);
  SAY (c->r, "%s", least ? _ ("That is too much.") : _ ("That is too little."));
}

gboolean
sudoku_show_held_by_bounds (SudokuCase *c, int digit, SudokuCells places)
{
  const SudokuReason *r = c->r;
  SudokuCase without = *c;

  SUDOKU_FOR_EACH_CELL (cell, places)
    if ((without.options[cell] &= ~sudoku_digit_bit (digit)) == 0)
      return FALSE;
  if (!misses (&without, TRUE) && !misses (&without, FALSE))
    return FALSE;
  /* Translators: digit; cells joined by "or" */
  SAY (r, _ ("Suppose that there is no %1$s at %2$s."), a_digit (r, digit), any_cell (r, places));
  say_miss (&without);
  return TRUE;
}

static void
argue_supposition (SudokuCase *c, int cell, int digit)
{
  const SudokuReason *r = c->r;
  SudokuCase with = *c;

  with.options[cell] = sudoku_digit_bit (digit);
  SUDOKU_FOR_EACH_CELL (other, sudoku_cells_and (c->cells, c->sight[cell]))
    if ((with.options[other] &= ~sudoku_digit_bit (digit)) == 0)
      return;
  if (!misses (&with, TRUE) && !misses (&with, FALSE))
    return;
  sudoku_case_begin_argument (c);
  /* Translators: cell; digit */
  SAY (r, _ ("Suppose that %1$s is %2$s."), a_cell (r, cell), a_digit (r, digit));
  say_miss (&with);
  sudoku_case_rule_out (c, sudoku_cells_of (cell), sudoku_digit_bit (digit));
}

/* A digit is no longer there for the cells that see it, which a plain bound overlooks. */
void
sudoku_argue_by_supposition (SudokuCase *c)
{
  SUDOKU_FOR_EACH_CELL (
      cell, sudoku_cells_and (sudoku_cells_or (c->plus, c->minus), sudoku_case_targets (c)))
    SUDOKU_FOR_EACH_DIGIT (digit, c->untold[cell])
      argue_supposition (c, cell, digit);
}
