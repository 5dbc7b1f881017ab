/* Where no better reason is known: the few ways that are left, or what a digit would lead to. */
#include "sudoku-case.h"

#define MOST_WAYS 6
/* A list of ways is no help for more cells than these. */
#define MOST_CELLS 5

typedef struct
{
  const SudokuCase *c;
  SudokuCells open;
  SudokuDigits options[SUDOKU_MAX_CELLS];
  SudokuDigits used[SUDOKU_MAX_CELLS];
  int count; /* past MOST_WAYS it only says that there are too many */
  const char *items[MOST_WAYS];
} Ways;

static gboolean
can_go_on (const SudokuCase *c, const SudokuDigits *options)
{
  const GArray *needs = c->r->step->needs;
  SudokuDigits all = 0;
  int least = 0;
  int most = 0;

  for (guint i = 0; i < needs->len; i++)
    {
      SudokuDigits there = 0;

      SUDOKU_FOR_EACH_CELL (cell, g_array_index (needs, SudokuNeed, i).cells)
        there |= options[cell];
      if (!sudoku_digits_has (there, g_array_index (needs, SudokuNeed, i).digit))
        return FALSE;
    }
  if (c->part != NULL)
    return sudoku_position_fill_part (c->r->position, c->part_index, options, NULL);

  SUDOKU_FOR_EACH_CELL (cell, c->plus)
    {
      if (options[cell] == 0)
        return FALSE;
      all |= options[cell];
      least += sudoku_digits_lowest (options[cell]);
      most += sudoku_digits_highest (options[cell]);
    }
  return least <= c->sum && c->sum <= most && (all & c->required) == c->required;
}

static const char *
join_digits (const SudokuCase *c, SudokuCells cells, const SudokuDigits *options,
             const char *separator)
{
  const char *text = NULL;

  SUDOKU_FOR_EACH_CELL (cell, cells)
    text = sudoku_phrase (c->r->phrases, "%s%s%s", text != NULL ? text : "",
                          text != NULL ? separator : "", any_digit (c->r, options[cell]));
  return text;
}

/* "1+2 = 3", "1+2" or "(1, 2)" */
static const char *
phrase_way (const Ways *ways, const SudokuDigits *options)
{
  const SudokuCase *c = ways->c;

  if (sudoku_cells_is_one (ways->open))
    return join_digits (c, ways->open, options, "");
  if (sudoku_cells_any (c->minus))
    return sudoku_phrase (c->r->phrases, "%s = %s", join_digits (c, c->plus, options, "+"),
                          join_digits (c, c->minus, options, "+"));
  if (sudoku_cells_equal (c->plus, ways->open) && !c->consecutive)
    return join_digits (c, ways->open, options, "+");
  return sudoku_phrase (c->r->phrases, "(%s)", join_digits (c, ways->open, options, ", "));
}

static const char *
phrase_cells (const Ways *ways)
{
  const SudokuCase *c = ways->c;
  const char *items[SUDOKU_MAX_PART_CELLS];
  int n_items = 0;

  SUDOKU_FOR_EACH_CELL (cell, sudoku_cells_any (c->minus) ? c->plus : ways->open)
    items[n_items++] = a_cell (c->r, cell);
  SUDOKU_FOR_EACH_CELL (cell, c->minus)
    items[n_items++] = a_cell (c->r, cell);
  return sudoku_phrase_list (c->r->phrases, items, n_items, SUDOKU_LIST_AND);
}

static void
note_way (Ways *ways, const SudokuDigits *options)
{
  SUDOKU_FOR_EACH_CELL (cell, ways->open)
    ways->used[cell] |= options[cell];
  if (ways->count < MOST_WAYS)
    ways->items[ways->count] = phrase_way (ways, options);
  ways->count++;
}

static void
find_ways (Ways *ways, SudokuCells open, const SudokuDigits *options)
{
  int cell = sudoku_cells_first (open);

  if (ways->count > MOST_WAYS || !can_go_on (ways->c, options))
    return;
  if (cell < 0)
    {
      note_way (ways, options);
      return;
    }
  SUDOKU_FOR_EACH_DIGIT (digit, options[cell])
    {
      SudokuDigits fewer[SUDOKU_MAX_CELLS];

      memcpy (fewer, options, sizeof fewer);
      fewer[cell] = sudoku_digit_bit (digit);
      SUDOKU_FOR_EACH_CELL (other, sudoku_cells_and (open, ways->c->sight[cell]))
        fewer[other] &= ~fewer[cell];
      find_ways (ways, cells_but (open, cell), fewer);
    }
}

static gboolean
list_ways (const SudokuCase *c, Ways *ways)
{
  *ways = (Ways){ .c = c, .open = sudoku_reason_open_cells (c->r, c->cells) };
  if (sudoku_cells_count (ways->open) <= MOST_CELLS && !c->unlisted)
    find_ways (ways, ways->open, c->options);
  return ways->count > 0 && ways->count <= MOST_WAYS;
}

static void
say_ways (const SudokuReason *r, const Ways *ways)
{
  const char *list = sudoku_phrase_list (r->phrases, ways->items, ways->count, SUDOKU_LIST_OR);

  if (sudoku_cells_is_one (ways->open))
    /* Translators: digits joined by "or"; cell */
    SAY (r, _ ("Only %1$s fits at %2$s."), list, all_cells (r, ways->open));
  else
    /* Translators: two or more cells; their digits, such as "1+5+8 or 1+8+5" or "(2, 4) or (4, 8)"
     */
    SAY (r, _ ("In this order, %1$s can only be %2$s."), phrase_cells (ways), list);
  if (r->step->cage == SUDOKU_NO_CAGE && !ways->c->consecutive)
    sudoku_reason_say_unusual_sight (r, ways->open, ways->open);
}

void
sudoku_argue_by_ways (SudokuCase *c)
{
  SudokuDigits gone = 0;
  Ways ways;

  if (!list_ways (c, &ways))
    return;
  SUDOKU_FOR_EACH_CELL (cell, ways.open)
    gone |= c->untold[cell] & ~ways.used[cell];
  if (gone == 0)
    return;
  sudoku_case_begin_argument (c);
  sudoku_case_say_filled_links (c);
  say_ways (c->r, &ways);
  SUDOKU_FOR_EACH_CELL (cell, ways.open)
    sudoku_case_rule_out (c, sudoku_cells_of (cell), ~ways.used[cell]);
}

void
sudoku_argue_last_cell (SudokuCase *c)
{
  const SudokuReason *r = c->r;
  int cell = step_placement (r).cell;
  SudokuDigits all = sudoku_digits_up_to (r->puzzle->size);
  SudokuDigits options[SUDOKU_MAX_CELLS];
  SudokuDigits possible[SUDOKU_MAX_CELLS] = { 0 };

  memcpy (options, c->options, sizeof options);
  options[cell] = all;
  sudoku_position_fill_part (r->position, c->part_index, options, possible);
  sudoku_case_begin_argument (c);
  line_focus (r)->witnesses = sudoku_cells_minus (c->cells, sudoku_reason_open_cells (r, c->cells));
  /* Translators: cell; digits joined by "or" */
  SAY (r, _ ("With the digits that are there, %1$s must be %2$s."), a_cell (r, cell),
       any_digit (r, possible[cell]));
  sudoku_reason_say_why_none_of (r, cell, possible[cell] & ~r->candidates[cell]);
  sudoku_case_rule_out (c, sudoku_cells_of (cell), all);
  if (sudoku_is_one_bit (possible[cell]))
    sudoku_cells_add (&c->concluded, cell);
}

/* What the part leaves for @target if @cell is @digit. */
static SudokuDigits
suppose (const SudokuCase *c, int cell, int digit, int target)
{
  SudokuDigits options[SUDOKU_MAX_CELLS];
  SudokuDigits possible[SUDOKU_MAX_CELLS] = { 0 };

  memcpy (options, c->options, sizeof options);
  options[cell] &= sudoku_digit_bit (digit);
  return options[cell] != 0
                 && sudoku_position_fill_part (c->r->position, c->part_index, options, possible)
             ? possible[target]
             : 0;
}

static gboolean
argue_need (SudokuCase *c, const SudokuNeed *need, int target)
{
  const SudokuReason *r = c->r;
  SudokuDigits left = 0;

  SUDOKU_FOR_EACH_CELL (place, need->cells)
    left |= suppose (c, place, need->digit, target);
  if ((c->untold[target] & ~left) == 0)
    return FALSE;

  sudoku_case_begin_argument (c);
  sudoku_case_say_filled_links (c);
  SUDOKU_FOR_EACH_CELL (place, cells_but (need->cells, target))
    if (suppose (c, place, need->digit, target) != 0)
      /* Translators: digit; cell; another cell; digits joined by "or" */
      SAY (r, _ ("With the %1$s at %2$s, %3$s can only be %4$s."), a_digit (r, need->digit),
           a_cell (r, place), a_cell (r, target),
           any_digit (r, suppose (c, place, need->digit, target)));
  if (sudoku_cells_has (&need->cells, target))
    /* Translators: cell; digit */
    SAY (r, _ ("Otherwise %1$s is the %2$s itself."), a_cell (r, target), a_digit (r, need->digit));
  sudoku_case_rule_out (c, sudoku_cells_of (target), ~left);
  return TRUE;
}

/* A digit has to be somewhere in the part: each of its places is tried in turn. */
void
sudoku_argue_by_needs (SudokuCase *c)
{
  const GArray *needs = c->r->step->needs;

  for (guint i = 0; i < needs->len; i++)
    SUDOKU_FOR_EACH_CELL (target, sudoku_case_targets (c))
      if (argue_need (c, &g_array_index (needs, SudokuNeed, i), target))
        return;
}

static void
say_trial (const SudokuCase *c, int cell)
{
  const SudokuReason *r = c->r;
  const char *digits = any_digit (r, c->untold[cell]);
  const char *rests[SUDOKU_MAX_SIZE];
  int n_rests = 0;

  SUDOKU_FOR_EACH_DIGIT (digit, c->untold[cell])
    rests[n_rests++] = sudoku_phrase (r->phrases, "%d", c->sum - digit);

  if (r->step->digits != 0)
    /* Translators: digits joined by "or"; cell; digits */
    SAY (r, _ ("With %1$s at %2$s, the other cells could not include the %3$s."), digits,
         a_cell (r, cell), all_digits (r, r->step->digits));
  else if (sudoku_cells_has (&c->plus, cell) && !sudoku_cells_any (c->minus) && !c->consecutive)
    /* Translators: digits joined by "or"; cell; numbers joined by "or" */
    SAY (r,
         _ ("With %1$s at %2$s, the other cells would have to make %3$s, which their candidates "
            "can’t."),
         digits, a_cell (r, cell), sudoku_phrase_list (r->phrases, rests, n_rests, SUDOKU_LIST_OR));
  else if (sudoku_cells_any (c->minus)
           || (c->part != NULL && c->part->weights[0] * c->part->weights[c->part->n_cells - 1] < 0))
    /* Translators: digits joined by "or"; cell */
    SAY (r, _ ("With %1$s at %2$s, no candidates of the other cells make the sums equal."), digits,
         a_cell (r, cell));
  else
    /* Translators: digits joined by "or"; cell */
    SAY (r, _ ("With %1$s at %2$s, the other cells could not be filled."), digits,
         a_cell (r, cell));
}

void
sudoku_argue_by_trial (SudokuCase *c)
{
  SUDOKU_FOR_EACH_CELL (cell, sudoku_case_targets (c))
    {
      sudoku_case_begin_argument (c);
      sudoku_case_say_filled_links (c);
      say_trial (c, cell);
      line_focus (c->r)->notes = sudoku_cells_or (line_focus (c->r)->notes, c->cells);
      sudoku_case_rule_out (c, sudoku_cells_of (cell), c->untold[cell]);
    }
}

void
sudoku_show_held_by_ways (SudokuCase *c, SudokuDigits digits, SudokuCells places)
{
  const SudokuReason *r = c->r;
  int digit = sudoku_digits_lowest (digits);
  int first = sudoku_cells_first (places);
  SudokuDigits others = c->options[first] & ~sudoku_digit_bit (digit);
  Ways ways;

  if (sudoku_is_one_bit (digits) && sudoku_cells_count (places) == 2 && c->part->n_cells == 2
      && r->step->needs->len == 0 && others != 0)
    /* Translators: cell; digit; digits joined by "or"; another cell */
    SAY (r, _ ("If %1$s is not %2$s, it is %3$s, and then %4$s has to be %2$s."), a_cell (r, first),
         a_digit (r, digit), any_digit (r, others), all_cells (r, cells_but (places, first)));
  else if (list_ways (c, &ways))
    say_ways (r, &ways);
  else
    /* Translators: digit; cells joined by "or" */
    SAY (r, _ ("Try the candidates: every way that works has %1$s at %2$s."), any_digit (r, digits),
         any_cell (r, places));
  line_focus (r)->notes = sudoku_cells_or (line_focus (r)->notes, c->cells);
}
