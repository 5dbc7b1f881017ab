/* Cells whose digits rise: each one limits those before it from above, and those after it from
 * below. */
#include "sudoku-case.h"

/* The cells in the order in which a limit travels: down from the last, or up from the first. */
typedef struct
{
  const guint8 *cells;
  int n_cells;
  gboolean upwards;
} Sweep;

static int
cell_at (const Sweep *sweep, int i)
{
  return sweep->cells[sweep->upwards ? i : sweep->n_cells - 1 - i];
}

static int
limit_from (const SudokuCase *c, const Sweep *sweep, int anchor, int distance)
{
  SudokuDigits options = c->options[cell_at (sweep, anchor)];

  return sweep->upwards ? sudoku_digits_lowest (options) + distance
                        : sudoku_digits_highest (options) - distance;
}

static SudokuDigits
beyond (const Sweep *sweep, int limit)
{
  return sweep->upwards ? digits_below (limit) : digits_above (limit);
}

static void
say_room_needed (const SudokuReason *r, const Sweep *sweep, int far, int count, const char *limit)
{
  const char *number = sudoku_phrase_count (r->phrases, count);
  const char *cell = a_cell (r, cell_at (sweep, far));

  if (count == 1)
    /* Translators: cell; another cell; digit */
    SAY (r,
         sweep->upwards ? _ ("%1$s must leave a smaller digit for %2$s, so it is at least %3$s.")
                        /* Translators: cell; another cell; digit */
                        : _ ("%1$s must leave a larger digit for %2$s, so it is at most %3$s."),
         cell, a_cell (r, cell_at (sweep, far - 1)), limit);
  else if (sweep->upwards)
    /* Translators: cell; a number from two up, as a word; digit */
    SAY (r, _ ("%1$s needs %2$s smaller digits before it, so it is at least %3$s."), cell, number,
         limit);
  else if (far == sweep->n_cells - 1
           && sudoku_rule_info (r->step->rule)->shape == SUDOKU_SHAPE_LINE)
    /* Translators: cell; a number from two up, as a word; digit */
    SAY (r, _ ("The bulb, %1$s, needs %2$s larger digits after it, so it is at most %3$s."), cell,
         number, limit);
  else
    /* Translators: cell; a number from two up, as a word; digit */
    SAY (r, _ ("%1$s needs %2$s larger digits after it, so it is at most %3$s."), cell, number,
         limit);
}

static void
say_anchor (const SudokuCase *c, const Sweep *sweep, int anchor)
{
  const SudokuReason *r = c->r;
  int cell = cell_at (sweep, anchor);

  if (sudoku_is_one_bit (c->options[cell]))
    sudoku_case_say_options (c, cell);
  else
    /* Translators: cell; digit */
    SAY (r,
         sweep->upwards ? _ ("The lowest candidate left at %1$s is %2$s.")
                        /* Translators: cell; digit */
                        : _ ("The highest candidate left at %1$s is %2$s."),
         a_cell (r, cell), a_digit (r, limit_from (c, sweep, anchor, 0)));
}

static void
say_limit (const SudokuCase *c, const Sweep *sweep, int anchor, int far)
{
  const SudokuReason *r = c->r;
  int count = far - anchor;
  const char *limit = a_digit (r, limit_from (c, sweep, anchor, count));
  const char *number = sudoku_phrase_count (r->phrases, count);
  const char *cell = a_cell (r, cell_at (sweep, far));

  if (limit_from (c, sweep, anchor, 0) == (sweep->upwards ? 1 : r->puzzle->size)
      && r->values[cell_at (sweep, anchor)] == 0)
    {
      say_room_needed (r, sweep, far, count, limit);
      return;
    }
  say_anchor (c, sweep, anchor);
  if (count == 1)
    /* Translators: cell; digit */
    SAY (r,
         sweep->upwards ? _ ("%1$s must be larger, so it is at least %2$s.")
                        /* Translators: cell; digit */
                        : _ ("%1$s must be smaller, so it is at most %2$s."),
         cell, limit);
  else
    /* Translators: cell; a number from two up, as a word; digit */
    SAY (r,
         sweep->upwards ? _ ("%1$s comes %2$s cells after it, so it is at least %3$s.")
                        /* Translators: cell; a number from two up, as a word; digit */
                        : _ ("%1$s comes %2$s cells before it, so it is at most %3$s."),
         cell, number, limit);
}

/* For those of @limited that lie between @anchor and @far. */
static void
say_limits_between (const SudokuCase *c, const Sweep *sweep, int anchor, int far,
                    SudokuCells limited)
{
  const SudokuReason *r = c->r;
  const char *items[SUDOKU_MAX_CLUE_CELLS];
  int n_items = 0;

  for (int at = far - 1; at > anchor; at--)
    if (sudoku_cells_has (&limited, cell_at (sweep, at)))
      items[n_items++] = sudoku_phrase (r->phrases, _ ("%1$s for %2$s"),
                                        a_digit (r, limit_from (c, sweep, anchor, at - anchor)),
                                        a_cell (r, cell_at (sweep, at)));
  if (n_items > 0)
    /* Translators: a list such as "4 for r1c2 and 5 for r1c3" */
    SAY (r,
         sweep->upwards ? _ ("Likewise, the least is %s.")
                        /* Translators: a list such as "4 for r1c2 and 5 for r1c3" */
                        : _ ("Likewise, the most is %s."),
         sudoku_phrase_list (r->phrases, items, n_items, SUDOKU_LIST_AND));
}

/* Carries the limit of @anchor on for as long as it is the tightest. Returns the next anchor. */
static int
carry_limit (SudokuCase *c, const Sweep *sweep, int anchor)
{
  SudokuCells limited = SUDOKU_NO_CELLS;
  int far = anchor;
  int i = anchor + 1;

  for (; i < sweep->n_cells; i++)
    {
      int cell = cell_at (sweep, i);
      int limit = limit_from (c, sweep, anchor, i - anchor);

      if ((c->untold[cell] & beyond (sweep, limit)) != 0)
        {
          sudoku_cells_add (&limited, cell);
          far = i;
        }
      if (!sudoku_digits_has (c->options[cell], limit))
        break;
    }
  if (far == anchor)
    return i;

  sudoku_case_begin_argument (c);
  say_limit (c, sweep, anchor, far);
  say_limits_between (c, sweep, anchor, far, limited);
  for (int at = anchor + 1; at <= far; at++)
    sudoku_case_rule_out (c, sudoku_cells_of (cell_at (sweep, at)),
                          beyond (sweep, limit_from (c, sweep, anchor, at - anchor)));
  c->concluded = sudoku_cells_or (c->concluded, limited);
  return i;
}

void
sudoku_argue_order (SudokuCase *c, const guint8 *cells, int n_cells)
{
  for (int upwards = 0; upwards <= 1; upwards++)
    for (int anchor = 0; anchor < n_cells - 1;)
      anchor = carry_limit (c, &(Sweep){ cells, n_cells, upwards }, anchor);
}

void
sudoku_argue_ordered_pair (SudokuCase *c, int smaller, int larger)
{
  const SudokuReason *r = c->r;
  SudokuCandidate placed;
  SudokuDigits side;

  sudoku_argue_order (c, (const guint8[]){ smaller, larger }, 2);
  if (r->step->placements->len == 0)
    return;

  placed = step_placement (r);
  side = placed.cell == larger ? digits_above (r->values[smaller])
                               : digits_below (r->values[larger]);
  /* With one candidate left, there was nothing to rule out. */
  if (c->n_arguments++ == 0)
    say_limit (c, &(Sweep){ (const guint8[]){ smaller, larger }, 2, placed.cell == larger }, 0, 1);
  c->concluded = SUDOKU_NO_CELLS;
  sudoku_reason_say_why_none_of (
      r, placed.cell, side & sudoku_digits_up_to (r->puzzle->size) & ~r->candidates[placed.cell]);
}
