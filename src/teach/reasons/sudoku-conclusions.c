/* The last sentence of a reason. */
#include "sudoku-reason.h"

/* Cells of which the same can be said. */
typedef struct
{
  SudokuCells cells;
  SudokuDigits digits;
} Group;

static GArray *
group_targets (const SudokuReason *r, SudokuCells targets, gboolean by_what_is_left)
{
  GArray *groups = g_array_new (FALSE, TRUE, sizeof (Group));

  SUDOKU_FOR_EACH_CELL (cell, targets)
    {
      SudokuDigits gone = sudoku_reason_eliminated_in (r, cell);
      SudokuDigits digits = by_what_is_left ? r->candidates[cell] & ~gone : gone;
      guint i = 0;

      while (i < groups->len && g_array_index (groups, Group, i).digits != digits)
        i++;
      g_array_set_size (groups, MAX (groups->len, i + 1));
      g_array_index (groups, Group, i).digits = digits;
      sudoku_cells_add (&g_array_index (groups, Group, i).cells, cell);
    }
  return groups;
}

static const char *
add_clause (const SudokuReason *r, const char *clauses, const char *clause)
{
  if (clauses == NULL)
    return clause;
  /* Translators: joins the items of a list whose items have commas of their own */
  return sudoku_phrase (r->phrases, C_ ("list", "%1$s; %2$s"), clauses, clause);
}

static void
say_what_goes (const SudokuReason *r, const GArray *groups)
{
  const Group *group = (gconstpointer)groups->data;
  const char *clauses = NULL;

  if (groups->len == 1)
    {
      SAY (r,
           /* Translators: cells; digits joined by "or". The plural follows the cells. */
           ngettext ("So %1$s can’t be %2$s.", "So %1$s can’t be %2$s.",
                     sudoku_cells_count (group->cells)),
           all_cells (r, group->cells), any_digit (r, group->digits));
      return;
    }
  for (guint i = 0; i < groups->len; i++)
    clauses = add_clause (r, clauses,
                          /* Translators: digits; cells. An item for "This rules out %s." */
                          sudoku_phrase (r->phrases, _ ("%1$s at %2$s"),
                                         all_digits (r, group[i].digits),
                                         all_cells (r, group[i].cells)));
  /* Translators: a list such as "4 and 7 at r1c2; 9 at r1c5" */
  SAY (r, _ ("This rules out %s."), clauses);
}

static gboolean
is_long_run (SudokuDigits digits)
{
  int count = sudoku_count_bits (digits);

  return count > 3 && sudoku_digits_highest (digits) - sudoku_digits_lowest (digits) == count - 1;
}

static void
say_what_is_left (const SudokuReason *r, const GArray *groups)
{
  const Group *group = (gconstpointer)groups->data;
  const char *clauses = NULL;

  for (guint i = 0; i < groups->len; i++)
    clauses = add_clause (r, clauses,
                          /* Translators: digits joined by "or"; cells. An item for "That leaves
                           * only %s." */
                          sudoku_phrase (r->phrases, _ ("%1$s for %2$s"),
                                         is_long_run (group[i].digits)
                                             ? sudoku_phrase_run (r->phrases, group[i].digits)
                                             : any_digit (r, group[i].digits),
                                         all_cells (r, group[i].cells)));
  /* Translators: a list such as "4 or 7 for r1c2; 9 for r1c5" */
  SAY (r, _ ("That leaves only %s."), clauses);
  for (guint i = 0; i < groups->len; i++)
    if (sudoku_is_one_bit (group[i].digits))
      line_focus (r)->settled = sudoku_cells_or (line_focus (r)->settled, group[i].cells);
}

void
sudoku_reason_finish (const SudokuReason *r)
{
  SudokuFocus *focus = line_focus (r);
  g_autoptr (GArray) untold
      = group_targets (r, sudoku_cells_minus (sudoku_reason_settled (r), focus->settled), TRUE);

  if (untold->len > 0)
    say_what_is_left (r, untold);
  focus->settled = sudoku_reason_settled (r);
  SUDOKU_FOR_EACH_CELL (cell, sudoku_reason_targets (r))
    focus->struck[cell] = sudoku_reason_eliminated_in (r, cell);
  focus->n_links = (int)MAX (r->step->links->len, r->step->turns->len);
  focus->concluded = TRUE;
}

void
sudoku_conclude (const SudokuReason *r)
{
  g_autoptr (GArray) groups = group_targets (r, sudoku_reason_targets (r), FALSE);

  if (r->step->placements->len > 0)
    /* Translators: cell; digit */
    SAY (r, _ ("So %1$s must be %2$s."), a_cell (r, step_placement (r).cell),
         a_digit (r, step_placement (r).digit));
  else if (groups->len > 0)
    say_what_goes (r, groups);
}

static int
count_names (const GArray *groups, gboolean with_runs)
{
  int count = 0;

  for (guint i = 0; i < groups->len; i++)
    {
      SudokuDigits digits = g_array_index (groups, Group, i).digits;

      count += 1 + (with_runs && is_long_run (digits) ? 2 : sudoku_count_bits (digits));
    }
  return count;
}

void
sudoku_conclude_about (const SudokuReason *r, SudokuCells targets)
{
  SudokuCells unsettled = sudoku_cells_minus (targets, sudoku_reason_settled (r));
  g_autoptr (GArray) gone = group_targets (r, unsettled, FALSE);
  g_autoptr (GArray) left = group_targets (r, unsettled, TRUE);
  g_autoptr (GArray) all_left = group_targets (r, targets, TRUE);

  /* sudoku_reason_finish() speaks for the settled cells, if this does not. */
  if (count_names (gone, FALSE) < count_names (left, TRUE))
    say_what_goes (r, gone);
  else if (all_left->len > 0)
    say_what_is_left (r, all_left);
}

void
sudoku_conclude_from_one_of (const SudokuReason *r, SudokuCells holders)
{
  SudokuCells targets = sudoku_reason_targets (r);
  int count = sudoku_cells_count (targets);
  const char *cells = all_cells (r, targets);
  const char *digit = a_digit (r, r->step->digit);

  if (sudoku_cells_is_one (holders))
    sudoku_conclude (r);
  else if (sudoku_cells_count (holders) == 2)
    SAY (r,
         /* Translators: cells; digit. Two cells "see" each other if they can't hold the same digit.
          */
         ngettext ("That rules out %2$s at %1$s, which sees both cells.",
                   "That rules out %2$s at %1$s, which see both cells.", count),
         cells, digit);
  else
    SAY (r,
         /* Translators: cells; digit */
         ngettext ("That rules out %2$s at %1$s, which sees all of these cells.",
                   "That rules out %2$s at %1$s, which see all of these cells.", count),
         cells, digit);
  sudoku_reason_say_unusual_sight (r, holders, targets);
}

/* A cell may lose a digit by seeing only those of the step's cells that can take it. */
static void
say_narrower_places (const SudokuReason *r, SudokuCells targets)
{
  SudokuDigits narrower = 0;

  SUDOKU_FOR_EACH_CELL (cell, targets)
    if (!sudoku_cells_within (r->step->cells, sudoku_reason_sight (r, cell)))
      narrower |= sudoku_reason_eliminated_in (r, cell);
  while (narrower != 0)
    {
      SudokuCells places
          = sudoku_reason_places (r, r->step->cells, sudoku_digits_lowest (narrower));
      SudokuDigits alike = 0;

      SUDOKU_FOR_EACH_DIGIT (digit, narrower)
        if (sudoku_cells_equal (places, sudoku_reason_places (r, r->step->cells, digit)))
          alike |= sudoku_digit_bit (digit);
      /* Translators: digits; cells joined by "or". The plural follows the digits. */
      SAY (r,
           ngettext ("The %1$s can only be at %2$s.", "The %1$s can only be at %2$s.",
                     sudoku_count_bits (alike)),
           all_digits (r, alike), any_cell (r, places));
      narrower &= ~alike;
    }
}

void
sudoku_conclude_from_held (const SudokuReason *r)
{
  const SudokuStep *step = r->step;
  SudokuDigits digits = sudoku_reason_held_digits (r);
  SudokuCells others = sudoku_cells_minus (sudoku_reason_targets (r), step->cells);

  new_line (r);
  if (sudoku_is_one_bit (digits))
    {
      SAY (r, _ ("So %1$s must be %2$s."), any_cell (r, step->cells), a_digit (r, step->digit));
      sudoku_conclude_from_one_of (r, step->cells);
      return;
    }
  /* Translators: two or more cells; two or more digits */
  SAY (r, _ ("So %1$s hold %2$s between them."), all_cells (r, step->cells),
       all_digits (r, digits));
  say_narrower_places (r, others);
  sudoku_conclude (r);
  sudoku_reason_say_unusual_sight (r, step->cells, others);
}
