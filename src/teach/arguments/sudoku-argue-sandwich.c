/* A sum between two crusts, the lowest and the highest digit, whose places may not be known. */
#include "sudoku-case.h"

/* More places for the crusts than these are not gone through one by one. */
#define MOST_SPANS 4
#define MOST_LISTED 6

/* The places of the crusts along the line, in either order. */
typedef struct
{
  int first;
  int last;
} Span;

static SudokuDigits
crusts (const SudokuCase *c)
{
  return sudoku_digit_bit (1) | sudoku_digit_bit (c->r->puzzle->size);
}

static SudokuCells
ends_of (const SudokuCase *c, Span span)
{
  return two_cells (c->clue->cells[span.first], c->clue->cells[span.last]);
}

static SudokuCells
inside (const SudokuCase *c, Span span)
{
  SudokuCells cells = SUDOKU_NO_CELLS;

  for (int i = MIN (span.first, span.last) + 1; i < MAX (span.first, span.last); i++)
    sudoku_cells_add (&cells, c->clue->cells[i]);
  return cells;
}

/* Makes @filling the sum between the ends of @span. Returns FALSE if a cell there is a crust. */
static gboolean
fill_span (const SudokuCase *c, Span span, SudokuCase *filling)
{
  *filling = *c;
  sudoku_case_set_sum (filling, inside (c, span), c->clue->sum);
  filling->pool = sudoku_digits_up_to (c->r->puzzle->size) & ~crusts (c);
  SUDOKU_FOR_EACH_CELL (cell, filling->plus)
    if ((filling->options[cell] &= filling->pool) == 0)
      return FALSE;
  return TRUE;
}

/* With no @fitting, as on an empty line. */
static GArray *
sets_in (const SudokuCase *c, Span span, gboolean fitting)
{
  SudokuCase filling;

  fill_span (c, span, &filling);
  return sudoku_case_find_sets (&filling, fitting);
}

static gboolean
makes_sum (const SudokuCase *c, Span span, gboolean fitting)
{
  g_autoptr (GArray) sets = sets_in (c, span, fitting);

  return sets->len > 0;
}

/* A bit for each number of cells that can make the sum. */
static guint
lengths (const SudokuCase *c)
{
  guint mask = 0;

  for (int length = 0; length <= c->clue->n_cells - 2; length++)
    mask |= (guint)makes_sum (c, (Span){ 0, length + 1 }, FALSE) << length;
  return mask;
}

/* The places along the line, as bits, that are at a fitting distance from @at and have @digit. */
static guint
mates (const SudokuCase *c, guint length_mask, int at, int digit)
{
  guint mask = 0;

  for (int i = 0; i < c->clue->n_cells; i++)
    if (i != at && sudoku_digits_has (c->options[c->clue->cells[i]], digit)
        && (length_mask >> (ABS (i - at) - 1) & 1) != 0)
      mask |= 1U << i;
  return mask;
}

static void
say_lengths (const SudokuReason *r, guint mask)
{
  const char *items[SUDOKU_MAX_SIZE];
  int n_items = 0;

  SUDOKU_FOR_EACH_BIT (length, mask)
    items[n_items++] = sudoku_phrase (r->phrases, "%d", length);
  if (mask == 1)
    sudoku_phrases_say_once (r->phrases, _ ("So they stand side by side."));
  else
    /* Translators: numbers joined by "or" */
    sudoku_phrases_say_once (
        r->phrases,
        sudoku_phrase (r->phrases,
                       ngettext ("That takes %s cell.", "That takes %s cells.",
                                 sudoku_digits_highest (mask) - 1),
                       sudoku_phrase_list (r->phrases, items, n_items, SUDOKU_LIST_OR)));
}

static void
argue_distance (SudokuCase *c, int digit, int other)
{
  const SudokuReason *r = c->r;
  SudokuCells places = sudoku_case_places (c, c->cells, sudoku_digit_bit (other));
  SudokuCells lonely = SUDOKU_NO_CELLS;
  guint length_mask = lengths (c);

  for (int at = 0; at < c->clue->n_cells; at++)
    if (sudoku_digits_has (c->untold[c->clue->cells[at]], digit)
        && mates (c, length_mask, at, other) == 0)
      sudoku_cells_add (&lonely, c->clue->cells[at]);
  if (!sudoku_cells_any (lonely))
    return;

  sudoku_case_begin_argument (c);
  say_lengths (r, length_mask);
  if (sudoku_cells_is_one (places))
    /* Translators: digit; cell; another digit; cells joined by "or" */
    SAY (r, _ ("With the %1$s at %2$s, the %3$s can’t be at %4$s: that is the wrong distance."),
         a_digit (r, other), all_cells (r, places), a_digit (r, digit), any_cell (r, lonely));
  else
    /* Translators: digit; cells joined by "or"; another digit */
    SAY (r, _ ("With the %1$s at %2$s, no cell at that distance could take the %3$s."),
         a_digit (r, digit), any_cell (r, lonely), a_digit (r, other));
  line_focus (r)->notes = sudoku_cells_or (line_focus (r)->notes, places);
  sudoku_case_rule_out (c, lonely, sudoku_digit_bit (digit));
  if (sudoku_cells_is_one (places))
    c->concluded = sudoku_cells_or (c->concluded, lonely);
}

static void
argue_distances (SudokuCase *c)
{
  argue_distance (c, 1, c->r->puzzle->size);
  argue_distance (c, c->r->puzzle->size, 1);
}

/* Returns FALSE where the cells between make neither too much nor too little. */
static gboolean
say_span_misses (const SudokuCase *c, Span span)
{
  SudokuCase filling;

  if (!fill_span (c, span, &filling))
    return FALSE;
  for (int least = 0; least <= 1; least++)
    if ((sudoku_case_bound (&filling, filling.plus, least) - filling.sum) * (least ? 1 : -1) > 0)
      {
        sudoku_case_say_bound (&filling, filling.plus, least);
        return TRUE;
      }
  return FALSE;
}

static gboolean
argue_crust (SudokuCase *c, guint length_mask, int at, int digit)
{
  const SudokuReason *r = c->r;
  int other = r->puzzle->size + 1 - digit;
  guint mask = mates (c, length_mask, at, other);
  SudokuCells places = SUDOKU_NO_CELLS;

  SUDOKU_FOR_EACH_BIT (mate, mask)
    {
      if (makes_sum (c, (Span){ at, mate }, TRUE))
        return FALSE;
      sudoku_cells_add (&places, c->clue->cells[mate]);
    }
  if (mask == 0)
    return FALSE;

  sudoku_case_begin_argument (c);
  say_lengths (r, length_mask);
  /* Translators: digit; cell; another digit; cells joined by "or"; the sum */
  SAY (r, _ ("With the %1$s at %2$s and the %3$s at %4$s, the cells between can’t make %5$d."),
       a_digit (r, digit), a_cell (r, c->clue->cells[at]), a_digit (r, other), any_cell (r, places),
       c->clue->sum);
  if (!sudoku_is_one_bit (mask) || !say_span_misses (c, (Span){ at, __builtin_ctz (mask) }))
    line_focus (r)->notes = c->cells;
  sudoku_case_rule_out (c, sudoku_cells_of (c->clue->cells[at]), sudoku_digit_bit (digit));
  return TRUE;
}

static void
argue_crusts (SudokuCase *c)
{
  guint length_mask = lengths (c);

  for (int at = 0; at < c->clue->n_cells; at++)
    SUDOKU_FOR_EACH_DIGIT (digit, c->untold[c->clue->cells[at]] & crusts (c))
      if (argue_crust (c, length_mask, at, digit))
        return;
}

static GArray *
find_spans (const SudokuCase *c)
{
  GArray *spans = g_array_new (FALSE, FALSE, sizeof (Span));

  for (Span span = { 0, 0 }; span.first < c->clue->n_cells; span.first++)
    for (span.last = span.first + 1; span.last < c->clue->n_cells; span.last++)
      {
        SudokuDigits first = c->options[c->clue->cells[span.first]] & crusts (c);
        SudokuDigits last = c->options[c->clue->cells[span.last]] & crusts (c);

        if (first != 0 && last != 0 && (first | last) == crusts (c) && makes_sum (c, span, TRUE))
          g_array_append_val (spans, span);
      }
  return spans;
}

static void
say_crusts_at (const SudokuCase *c, const GArray *spans)
{
  const SudokuReason *r = c->r;
  const char *items[MOST_SPANS];

  for (guint i = 0; i < spans->len; i++)
    /* Translators: two cells. An item for "The 1 and the 9 can only be %s." */
    items[i] = sudoku_phrase (r->phrases, C_ ("sandwich", "at %s"),
                              all_cells (r, ends_of (c, g_array_index (spans, Span, i))));
  /* Translators: the lowest digit; the highest; a list such as "at r1c1 and r1c4 or at r1c2 and
   * r1c5" */
  SAY (r, _ ("The %1$s and the %2$s can only be %3$s."), a_digit (r, 1),
       a_digit (r, r->puzzle->size),
       sudoku_phrase_list (r->phrases, items, (int)spans->len, SUDOKU_LIST_OR));
}

/* Lists the ways of filling the cells between alone. */
static void
argue_as_a_cage (SudokuCase *c)
{
  SudokuCase whole = *c;

  c->cells = c->plus;
  c->part = NULL;
  c->unlisted = FALSE;
  sudoku_argue_by_ways (c);
  c->cells = whole.cells;
  c->part = whole.part;
  c->unlisted = TRUE;
}

/* With the crusts in place, the rest is a cage. */
static void
argue_one_span (SudokuCase *c, const GArray *spans)
{
  const SudokuReason *r = c->r;
  Span span = g_array_index (spans, Span, 0);
  SudokuCells outside
      = sudoku_cells_minus (c->cells, sudoku_cells_or (inside (c, span), ends_of (c, span)));
  SudokuDigits taken;

  if (sudoku_cells_any (sudoku_reason_open_cells (r, ends_of (c, span))))
    {
      sudoku_case_begin_argument (c);
      say_lengths (r, lengths (c));
      say_crusts_at (c, spans);
      sudoku_case_rule_out (c, ends_of (c, span), ~crusts (c));
      sudoku_case_rule_out (c, sudoku_cells_minus (c->cells, ends_of (c, span)), crusts (c));
    }
  line_focus (r)->cells = sudoku_cells_or (line_focus (r)->cells, ends_of (c, span));
  if (!sudoku_cells_any (sudoku_case_targets (c)) && r->step->placements->len == 0)
    return;

  sudoku_case_set_sum (c, inside (c, span), c->clue->sum);
  if (sudoku_cells_equal (c->plus, sudoku_reason_open_cells (r, c->plus))
      && sudoku_cells_any (c->plus))
    {
      /* Translators: cells */
      SAY (r,
           ngettext ("Between them lies %s.", "Between them lie %s.", sudoku_cells_count (c->plus)),
           all_cells (r, c->plus));
    }
  sudoku_case_reduce_sum (c);
  c->pool &= ~crusts (c);
  sudoku_argue_sum (c);
  if (sudoku_cells_overlap (sudoku_case_targets (c), c->plus))
    argue_as_a_cage (c);

  taken = sudoku_case_untold_in (c, outside);
  if (taken == 0)
    return;
  sudoku_case_begin_argument (c);
  if (!sudoku_show_held_by_sets (c, taken))
    return;
  /* Translators: digits */
  SAY (r, _ ("The sum uses the %s, so the cells outside it can’t."), all_digits (r, taken));
  sudoku_case_rule_out (c, outside, taken);
}

/* What the cells can be if the crusts are at @span. */
static void
add_possible (const SudokuCase *c, Span span, SudokuDigits *possible)
{
  g_autoptr (GArray) sets = sets_in (c, span, TRUE);
  SudokuCells within = inside (c, span);
  SudokuCells ends = ends_of (c, span);

  for (guint i = 0; i < sets->len; i++)
    SUDOKU_FOR_EACH_CELL (cell, c->cells)
      {
        SudokuDigits set = g_array_index (sets, SudokuDigits, i);

        if (sudoku_cells_has (&ends, cell))
          possible[cell] |= crusts (c);
        else
          possible[cell] |= sudoku_cells_has (&within, cell) ? set : ~(set | crusts (c));
      }
}

static void
say_span (const SudokuCase *c, Span span)
{
  const SudokuReason *r = c->r;
  g_autoptr (GArray) sets = sets_in (c, span, TRUE);

  if (sets->len > MOST_LISTED || c->clue->sum == 0)
    return;
  new_line (r);
  line_focus (r)->notes = inside (c, span);
  /* Translators: two cells; sums joined by "or", such as "2+5 or 3+4" */
  SAY (r,
       ngettext ("With them at %1$s, the cell between is %2$s.",
                 "With them at %1$s, the cells between are %2$s.",
                 sudoku_cells_count (inside (c, span))),
       all_cells (r, ends_of (c, span)), sudoku_case_phrase_sets (c, sets));
}

/* Goes through the places of the crusts, and says what holds in them all. */
static void
argue_spans (SudokuCase *c, const GArray *spans)
{
  const SudokuReason *r = c->r;
  SudokuDigits possible[SUDOKU_MAX_CELLS] = { 0 };
  SudokuDigits gone = 0;
  gboolean always_crust = TRUE;

  for (guint i = 0; i < spans->len; i++)
    add_possible (c, g_array_index (spans, Span, i), possible);
  SUDOKU_FOR_EACH_CELL (cell, sudoku_case_targets (c))
    {
      gone |= c->untold[cell] & ~possible[cell];
      always_crust &= possible[cell] == crusts (c);
    }
  if (gone == 0)
    return;

  sudoku_case_begin_argument (c);
  say_lengths (r, lengths (c));
  if (spans->len > MOST_SPANS)
    /* Translators: the lowest digit; the highest */
    SAY (r,
         _ ("Try each place for the %1$s and the %2$s: a cell between them holds a digit of the "
            "sum, "
            "and a cell outside them does not."),
         a_digit (r, 1), a_digit (r, r->puzzle->size));
  else
    say_crusts_at (c, spans);
  for (guint i = 0; i < spans->len && spans->len <= MOST_SPANS && !always_crust; i++)
    say_span (c, g_array_index (spans, Span, i));
  SUDOKU_FOR_EACH_CELL (cell, c->cells)
    sudoku_case_rule_out (c, sudoku_cells_of (cell), ~possible[cell]);
}

void
sudoku_argue_sandwich (SudokuCase *c)
{
  g_autoptr (GArray) spans = NULL;

  c->unlisted = TRUE;
  sudoku_case_argue (c, (SudokuArgument *[]){ argue_distances, argue_crusts, NULL });
  spans = find_spans (c);
  if (spans->len == 1 && (sudoku_cells_any (sudoku_case_targets (c)) || c->n_arguments == 0))
    argue_one_span (c, spans);
  else
    argue_spans (c, spans);
}
