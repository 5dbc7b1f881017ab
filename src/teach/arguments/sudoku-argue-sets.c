/* Cells that hold one of a few sets of different digits: the combinations of a sum, or the runs of
 * a renban line. */
#include "sudoku-case.h"

/* Nobody has more than these in their head. */
#define MOST_KNOWN 3
#define MOST_LISTED 6
#define MOST_FACTS 3

static SudokuDigits
set_at (const GArray *sets, guint i)
{
  return g_array_index (sets, SudokuDigits, i);
}

static SudokuDigits
digits_in_any (const GArray *sets)
{
  SudokuDigits digits = 0;

  for (guint i = 0; i < sets->len; i++)
    digits |= set_at (sets, i);
  return digits;
}

/* Of the sets that have all of @with. */
static SudokuDigits
digits_in_all (const GArray *sets, SudokuDigits with, SudokuDigits *in_any)
{
  SudokuDigits digits = G_MAXUINT16;

  *in_any = 0;
  for (guint i = 0; i < sets->len; i++)
    if ((set_at (sets, i) & with) == with)
      {
        digits &= set_at (sets, i);
        *in_any |= set_at (sets, i);
      }
  return *in_any != 0 ? digits : 0;
}

/* An augmenting path, as in any bipartite matching. */
static gboolean
find_digit_for (const SudokuCase *c, int cell, SudokuDigits *untried, int *holders)
{
  SUDOKU_FOR_EACH_DIGIT (digit, c->options[cell])
    if (sudoku_digits_has (*untried, digit))
      {
        *untried &= ~sudoku_digit_bit (digit);
        if (holders[digit] < 0 || find_digit_for (c, holders[digit], untried, holders))
          {
            holders[digit] = cell;
            return TRUE;
          }
      }
  return FALSE;
}

static gboolean
fits (const SudokuCase *c, SudokuDigits set)
{
  int holders[SUDOKU_MAX_SIZE + 1];

  memset (holders, -1, sizeof holders);
  SUDOKU_FOR_EACH_CELL (cell, c->plus)
    if (!find_digit_for (c, cell, &(SudokuDigits){ set }, holders))
      return FALSE;
  return TRUE;
}

static void
add_combinations (GArray *sets, SudokuDigits pool, int count, int sum, SudokuDigits chosen)
{
  if (count == 0 && sum == 0)
    g_array_append_val (sets, chosen);
  SUDOKU_FOR_EACH_DIGIT (digit, count > 0 ? pool & digits_below (sum / count + 1) : 0)
    add_combinations (sets, pool & digits_above (digit), count - 1, sum - digit,
                      chosen | sudoku_digit_bit (digit));
}

GArray *
sudoku_case_find_sets (const SudokuCase *c, gboolean fitting)
{
  GArray *sets = g_array_new (FALSE, FALSE, sizeof (SudokuDigits));
  int count = sudoku_cells_count (c->plus);

  for (guint run = sudoku_digits_up_to (count); c->consecutive && (run & ~c->pool) == 0; run <<= 1)
    g_array_append_vals (sets, &(SudokuDigits){ run }, 1);
  if (!c->consecutive && c->pool != 0)
    add_combinations (sets, c->pool, count, c->sum, 0);

  for (guint i = sets->len; i-- > 0;)
    if ((set_at (sets, i) & c->required) != c->required || (fitting && !fits (c, set_at (sets, i))))
      g_array_remove_index (sets, i);
  return sets;
}

const char *
sudoku_case_phrase_sets (const SudokuCase *c, const GArray *sets)
{
  g_autofree const char **items = g_new (const char *, sets->len);

  for (guint i = 0; i < sets->len; i++)
    items[i] = c->consecutive ? sudoku_phrase_run (c->r->phrases, set_at (sets, i))
                              : sudoku_phrase_addition (c->r->phrases, set_at (sets, i));
  return sudoku_phrase_list (c->r->phrases, items, (int)sets->len, SUDOKU_LIST_OR);
}

static void
say_sets_left (const SudokuCase *c, const GArray *sets)
{
  if (sudoku_cells_is_one (c->plus))
    {
      if (!sudoku_cells_within (c->plus, c->concluded))
        SAY (c->r, _ ("So %1$s must be %2$s."), all_cells (c->r, c->plus),
             any_digit (c->r, digits_in_any (sets)));
      line_focus (c->r)->settled = sudoku_cells_or (
          line_focus (c->r)->settled, sudoku_cells_and (c->plus, sudoku_reason_settled (c->r)));
      return;
    }
  /* Translators: sums or runs joined by "or", such as "1+4 or 2+3" */
  sudoku_phrases_say_once (c->r->phrases,
                           sudoku_phrase (c->r->phrases, _ ("The digits can only be %s."),
                                          sudoku_case_phrase_sets (c, sets)));
}

static void
say_known_sets (const SudokuCase *c, const GArray *sets)
{
  const SudokuReason *r = c->r;
  const char *count = sudoku_phrase_count (r->phrases, sudoku_cells_count (c->plus));
  const char *list = sets->len == 1 && !c->consecutive ? all_digits (r, set_at (sets, 0))
                                                       : sudoku_case_phrase_sets (c, sets);

  if (c->consecutive || c->required != 0 || sudoku_cells_is_one (c->plus)
      || c->pool != sudoku_digits_up_to (r->puzzle->size))
    say_sets_left (c, sets);
  else
    /* Translators: a number from two up, as a word; their sum; "8 and 9", or "1+4 or 2+3" */
    sudoku_phrases_say_once (
        r->phrases,
        sudoku_phrase (r->phrases, _ ("%1$s cells that make %2$d are %3$s."), count, c->sum, list));
}

/* What is true of such cells on any board. */
void
sudoku_argue_by_arithmetic (SudokuCase *c)
{
  g_autoptr (GArray) sets = sudoku_case_find_sets (c, FALSE);
  SudokuDigits gone = sudoku_case_untold_in (c, c->plus) & ~digits_in_any (sets);

  /* A single digit is quicker to refute by itself than with a long list. */
  if (gone == 0 || sets->len == 0
      || (int)sets->len > MIN (MOST_KNOWN, 1 + sudoku_count_bits (gone)))
    return;
  sudoku_case_begin_argument (c);
  say_known_sets (c, sets);
  sudoku_case_rule_out (c, c->plus, gone);
}

/* The sets to be rid of: those with any of `unwanted`, or without all of `wanted`. */
typedef struct
{
  SudokuDigits unwanted;
  SudokuDigits wanted;
} Aim;

/* Either no cell can be `digit`, or a set needs one of the options of `cell`. */
typedef struct
{
  int digit;
  int cell;
} Fact;

static gboolean
offends (Aim aim, SudokuDigits set)
{
  return (set & aim.unwanted) != 0 || (set & aim.wanted) != aim.wanted;
}

static gboolean
refutes (const SudokuCase *c, Fact fact, SudokuDigits set)
{
  return fact.digit != 0 ? sudoku_digits_has (set, fact.digit) : (set & c->options[fact.cell]) == 0;
}

static void
weigh_fact (const SudokuCase *c, const GArray *sets, Aim aim, Fact fact, Fact *best, int *most)
{
  int count = 0;

  for (guint i = 0; i < sets->len; i++)
    count += offends (aim, set_at (sets, i)) && refutes (c, fact, set_at (sets, i));
  if (count > *most)
    {
      *most = count;
      *best = fact;
    }
}

/* Takes from @sets those that the most telling fact refutes. Returns FALSE if none helps. */
static gboolean
use_best_fact (const SudokuCase *c, GArray *sets, Aim aim, SudokuDigits *absent, SudokuCells *cells)
{
  Fact best = { 0 };
  int most = 0;

  SUDOKU_FOR_EACH_DIGIT (digit, c->pool & ~sudoku_case_options_in (c, c->plus))
    weigh_fact (c, sets, aim, (Fact){ .digit = digit }, &best, &most);
  SUDOKU_FOR_EACH_CELL (cell, c->plus)
    if (sudoku_cells_count (*cells) < MOST_FACTS)
      weigh_fact (c, sets, aim, (Fact){ .cell = cell }, &best, &most);
  if (most == 0)
    return FALSE;

  *absent |= sudoku_digit_bit (best.digit);
  if (best.digit == 0)
    sudoku_cells_add (cells, best.cell);
  for (guint i = sets->len; i-- > 0;)
    if (refutes (c, best, set_at (sets, i)))
      g_array_remove_index (sets, i);
  return TRUE;
}

static void
say_absent (const SudokuCase *c, SudokuDigits digits)
{
  const SudokuReason *r = c->r;
  SudokuCells open = sudoku_reason_open_cells (r, c->plus);

  /* Translators: digits joined by "or" */
  sudoku_phrases_say_once (
      r->phrases,
      sudoku_phrase (r->phrases, _ ("No empty cell here can be %s."), any_digit (r, digits)));
  SUDOKU_FOR_EACH_DIGIT (digit, digits)
    sudoku_reason_show_why_not (r, open, digit);
}

/* What an earlier line has excluded does not come back. */
static void
drop_refuted (const SudokuCase *c, GArray *sets)
{
  for (guint i = sets->len; i-- > 0;)
    {
      gboolean refuted = (set_at (sets, i) & c->told_absent) != 0;

      SUDOKU_FOR_EACH_CELL (cell, c->told_cells)
        refuted |= refutes (c, (Fact){ .cell = cell }, set_at (sets, i));
      if (refuted)
        g_array_remove_index (sets, i);
    }
}

/* Cuts the sets down to some that keep @aim, by a few facts that can be seen on the board. The
 * fitting sets must keep it. */
static void
narrow (SudokuCase *c, Aim aim)
{
  const SudokuReason *r = c->r;
  g_autoptr (GArray) sets = sudoku_case_find_sets (c, FALSE);
  g_autoptr (GArray) fitting = sudoku_case_find_sets (c, TRUE);
  SudokuCells cells = SUDOKU_NO_CELLS;
  SudokuDigits absent = 0;
  gboolean enough = TRUE;
  guint n_listed;

  drop_refuted (c, sets);
  while (use_best_fact (c, sets, aim, &absent, &cells))
    ;
  for (guint i = 0; i < sets->len; i++)
    enough &= !offends (aim, set_at (sets, i));

  /* A list that is cut down at all should not keep a digit that no cell can be. */
  if (!c->consecutive && (absent != 0 || sudoku_cells_any (cells)))
    absent |= digits_in_any (sets) & ~sudoku_case_options_in (c, c->plus);
  if (enough)
    {
      c->told_absent |= absent;
      c->told_cells = sudoku_cells_or (c->told_cells, cells);
      drop_refuted (c, sets);
    }

  if (enough && absent != 0)
    say_absent (c, absent);
  SUDOKU_FOR_EACH_CELL (cell, enough ? cells : SUDOKU_NO_CELLS)
    sudoku_case_say_options (c, cell);
  line_focus (r)->notes = sudoku_cells_or (line_focus (r)->notes, c->plus);

  if (enough && sets->len <= MOST_LISTED && c->told_absent == 0
      && !sudoku_cells_any (c->told_cells))
    say_known_sets (c, sets);
  else if (enough && sets->len <= MOST_LISTED)
    say_sets_left (c, sets);
  else if (fitting->len <= MOST_LISTED)
    /* Translators: additions joined by "or" */
    SAY (r, _ ("Their candidates allow only %s."), sudoku_case_phrase_sets (c, fitting));
  else if (aim.wanted != 0)
    /* Translators: digits */
    SAY (r, _ ("Every combination that is left has %s."), all_digits (r, aim.wanted));
  else
    /* Translators: digits joined by "or" */
    SAY (r, _ ("No combination that is left has %s."), any_digit (r, aim.unwanted));

  n_listed = enough && sets->len <= MOST_LISTED ? sets->len : fitting->len;
  if (aim.wanted != 0 && n_listed > 1 && n_listed <= MOST_LISTED)
    /* Translators: digits. This follows a list of sums or runs. */
    SAY (r, _ ("Each of these has %s."), all_digits (r, aim.wanted));
}

void
sudoku_argue_by_sets (SudokuCase *c)
{
  g_autoptr (GArray) sets = sudoku_case_find_sets (c, TRUE);
  SudokuDigits gone = sudoku_case_untold_in (c, c->plus) & ~digits_in_any (sets);

  if (gone == 0 || sets->len == 0)
    return;
  sudoku_case_begin_argument (c);
  narrow (c, (Aim){ .unwanted = gone });
  sudoku_case_rule_out (c, c->plus, gone);
}

gboolean
sudoku_show_held_by_sets (SudokuCase *c, SudokuDigits digits)
{
  g_autoptr (GArray) sets = sudoku_case_find_sets (c, TRUE);
  SudokuDigits in_any;

  if ((digits_in_all (sets, 0, &in_any) & digits) != digits)
    return FALSE;
  narrow (c, (Aim){ .wanted = digits });
  return TRUE;
}

static void
say_sets_with (const SudokuCase *c, int digit, SudokuDigits in_all)
{
  const SudokuReason *r = c->r;
  SudokuCase with = *c;
  g_autoptr (GArray) sets = NULL;

  with.required |= sudoku_digit_bit (digit);
  sets = sudoku_case_find_sets (&with, TRUE);
  if (sets->len <= MOST_LISTED)
    /* Translators: digit; sums or runs joined by "or" */
    SAY (r, _ ("%1$s fits only as part of %2$s."), a_digit (r, digit),
         sudoku_case_phrase_sets (c, sets));
  else if (in_all != 0)
    /* Translators: digit; digits */
    SAY (r, _ ("Every combination with %1$s also has %2$s."), a_digit (r, digit),
         all_digits (r, in_all));
}

/* Some digits that the set needs have only as many cells as they are. Returns the fewest such. */
static SudokuDigits
find_crowded (const SudokuCase *c, SudokuDigits needed, int cell)
{
  SudokuDigits best = 0;

  for (SudokuDigits some = needed; some != 0; some = (some - 1) & needed)
    {
      SudokuCells places = sudoku_case_places (c, c->plus, some);

      if (sudoku_cells_has (&places, cell)
          && sudoku_cells_count (places) == sudoku_count_bits (some)
          && (best == 0 || sudoku_count_bits (some) < sudoku_count_bits (best)))
        best = some;
    }
  return best;
}

static gboolean
argue_crowded (SudokuCase *c, const GArray *sets, int cell, int digit)
{
  SudokuDigits in_any;
  SudokuDigits needed
      = digits_in_all (sets, sudoku_digit_bit (digit), &in_any) & ~sudoku_digit_bit (digit);
  SudokuDigits crowded = find_crowded (c, needed, cell);
  SudokuCells places = sudoku_case_places (c, c->plus, crowded);

  if (crowded == 0 || (c->untold[cell] & ~crowded) == 0)
    return FALSE;
  sudoku_case_begin_argument (c);
  if (digit != 0)
    say_sets_with (c, digit, crowded);
  else
    narrow (c, (Aim){ .wanted = crowded });
  sudoku_case_say_takers (c, places, crowded);
  sudoku_case_rule_out (c, places, digit != 0 ? sudoku_digit_bit (digit) : ~crowded);
  return TRUE;
}

/* A cell is wanted for another digit: by every set, or by every set with the digit in question. */
void
sudoku_argue_by_sole_place (SudokuCase *c)
{
  g_autoptr (GArray) sets = sudoku_case_find_sets (c, TRUE);
  SudokuCells targets = sudoku_cells_and (c->plus, sudoku_case_targets (c));

  SUDOKU_FOR_EACH_CELL (cell, targets)
    if (argue_crowded (c, sets, cell, 0))
      return;
  SUDOKU_FOR_EACH_CELL (cell, targets)
    SUDOKU_FOR_EACH_DIGIT (digit, c->untold[cell])
      if (argue_crowded (c, sets, cell, digit))
        return;
}

/* Another cell can take no other digit of the sets that have this one. */
void
sudoku_argue_by_starved_cell (SudokuCase *c)
{
  const SudokuReason *r = c->r;
  g_autoptr (GArray) sets = sudoku_case_find_sets (c, TRUE);

  SUDOKU_FOR_EACH_DIGIT (digit, sudoku_case_untold_in (c, c->plus))
    SUDOKU_FOR_EACH_CELL (cell, c->plus)
      {
        SudokuCells others = cells_but (c->plus, cell);
        SudokuDigits in_any;

        digits_in_all (sets, sudoku_digit_bit (digit), &in_any);
        if ((c->options[cell] & in_any) != sudoku_digit_bit (digit)
            || !sudoku_digits_has (sudoku_case_untold_in (c, others), digit))
          continue;
        sudoku_case_begin_argument (c);
        say_sets_with (c, digit, 0);
        /* Translators: cell; digit */
        SAY (r, _ ("%1$s can’t be any other of these digits, so the %2$s could only go there."),
             a_cell (r, cell), a_digit (r, digit));
        sudoku_case_rule_out (c, others, sudoku_digit_bit (digit));
        return;
      }
}

/* Returns whether @holders, which all differ, use up digits that another cell is to lose. */
static gboolean
argue_holders (SudokuCase *c, SudokuCells holders)
{
  const SudokuReason *r = c->r;
  SudokuDigits digits = sudoku_case_options_in (c, holders);
  SudokuCells targets = sudoku_cells_minus (sudoku_case_targets (c), holders);

  SUDOKU_FOR_EACH_CELL (cell, holders)
    targets = sudoku_cells_and (targets, c->sight[cell]);
  if (sudoku_count_bits (digits) != sudoku_cells_count (holders)
      || (sudoku_case_untold_in (c, targets) & digits) == 0 || !sudoku_case_all_differ (c, holders))
    return FALSE;

  sudoku_case_begin_argument (c);
  /* Translators: two or more cells; as many digits */
  SAY (r, _ ("%1$s have only %2$s between them, so they use these up."), all_cells (r, holders),
       all_digits (r, digits));
  if (r->step->cage == SUDOKU_NO_CAGE)
    sudoku_reason_say_unusual_sight (r, holders, targets);
  line_focus (r)->notes = sudoku_cells_or (line_focus (r)->notes, holders);
  sudoku_case_rule_out (c, targets, digits);
  return TRUE;
}

/* A naked subset among the case's own cells. */
void
sudoku_argue_by_subset (SudokuCase *c)
{
  SudokuCells open = sudoku_reason_open_cells (c->r, c->cells);

  SUDOKU_FOR_EACH_CELL (one, open)
    SUDOKU_FOR_EACH_CELL (other, cells_but (open, one))
      {
        SudokuDigits digits = c->options[one] | c->options[other];

        if (argue_holders (c, sudoku_cells_minus (open, sudoku_case_places (c, open, ~digits))))
          return;
      }
}
