/* Steps that rest on the ways of filling one cage. */
#include "sudoku-reason.h"
#include "sudoku-sums.h"

/* More than these are counted rather than listed. */
#define MOST_COMBINATIONS 8

static SudokuCells
cage_open_cells (const SudokuReason *r)
{
  return sudoku_reason_open_cells (r, sudoku_puzzle_cage_cells (r->puzzle, r->step->cage));
}

static void
say_sum_to_make (const SudokuReason *r)
{
  int whole = r->puzzle->cage_sums[r->step->cage];
  int sum = r->step->sum;
  int count = sudoku_cells_count (cage_open_cells (r));
  const char *cage = sudoku_phrase_cage (r->phrases, r->step->cage);

  if (sum == whole)
    SAY (r,
         /* Translators: subject; number of cells; their sum */
         ngettext ("%1$s needs %2$d digit that makes %3$d.",
                   "%1$s needs %2$d different digits that make %3$d.", count),
         cage, count, sum);
  else
    SAY (r,
         /* Translators: subject; number of cells; a subtraction, such as "15 − 4 = 11" */
         ngettext ("%1$s needs %2$d more digit to make the remaining %3$s.",
                   "%1$s needs %2$d more digits to make the remaining %3$s.", count),
         cage, count, sudoku_phrase (r->phrases, "%d − %d = %d", whole, whole - sum, sum));
}

void
sudoku_explain_cage_last_cell (const SudokuReason *r)
{
  SudokuCandidate placed = step_placement (r);
  int whole = r->puzzle->cage_sums[r->step->cage];

  if (placed.digit == whole)
    /* Translators: cell; digit */
    SAY (r, _ ("%1$s is a cage of its own, so it holds its sum: %2$s."), a_cell (r, placed.cell),
         a_digit (r, placed.digit));
  else
    {
      /* Translators: cell; place; a subtraction, such as "15 − 11 = 4" */
      SAY (r, _ ("%1$s is the last empty cell %2$s, which still lacks %3$s."),
           a_cell (r, placed.cell), in_cage (r),
           sudoku_phrase (r->phrases, "%d − %d = %d", whole, whole - placed.digit, placed.digit));
      sudoku_conclude (r);
    }
}

static GArray *
combinations_with (const SudokuReason *r, const SudokuDigits *candidates, SudokuDigits required)
{
  GArray *all = sudoku_cage_combinations (r->puzzle, r->step->cage, r->values, candidates);

  for (guint i = all->len; i-- > 0;)
    if ((g_array_index (all, SudokuDigits, i) & required) != required)
      g_array_remove_index (all, i);
  return all;
}

/* Whether the cells' candidates allow fewer combinations than the arithmetic alone. */
static gboolean
candidates_matter (const SudokuReason *r, const GArray *combinations)
{
  SudokuDigits unused
      = sudoku_digits_up_to (r->puzzle->size)
        & ~sudoku_reason_placed_digits (r, sudoku_puzzle_cage_cells (r->puzzle, r->step->cage));
  SudokuDigits anything[SUDOKU_MAX_CELLS] = { 0 };
  g_autoptr (GArray) all = NULL;

  SUDOKU_FOR_EACH_CELL (cell, cage_open_cells (r))
    anything[cell] = unused;
  all = combinations_with (r, anything, 0);
  return all->len > combinations->len;
}

static const char *
list_combinations (const SudokuReason *r, const GArray *combinations)
{
  const char *items[MOST_COMBINATIONS];

  for (guint i = 0; i < combinations->len; i++)
    items[i] = sudoku_phrase_addition (r->phrases, g_array_index (combinations, SudokuDigits, i));
  return sudoku_phrase_list (r->phrases, items, combinations->len, SUDOKU_LIST_AND);
}

/* Returns the digits that some combination uses. */
static SudokuDigits
say_combinations (const SudokuReason *r, SudokuDigits required)
{
  g_autoptr (GArray) combinations = combinations_with (r, r->candidates, required);
  guint count = combinations->len;
  SudokuDigits used = 0;

  if (count > MOST_COMBINATIONS)
    SAY (r,
         ngettext ("%u combination is still possible.", "%u combinations are still possible.",
                   count),
         count);
  else if (required != 0)
    SAY (r,
         /* Translators: digits; a list of sums, such as "1+9 and 2+8" */
         ngettext ("The only combination with %1$s that fits is %2$s.",
                   "The combinations with %1$s that fit are %2$s.", count),
         all_digits (r, required), list_combinations (r, combinations));
  else if (candidates_matter (r, combinations))
    SAY (r,
         /* Translators: a list of sums, such as "1+9 and 2+8" */
         ngettext ("The only combination that the candidates still allow is %s.",
                   "The combinations that the candidates still allow are %s.", count),
         list_combinations (r, combinations));
  else
    /* Translators: a list of sums, such as "1+9 and 2+8" */
    SAY (r, ngettext ("The only combination is %s.", "The combinations are %s.", count),
         list_combinations (r, combinations));

  for (guint i = 0; i < count; i++)
    used |= g_array_index (combinations, SudokuDigits, i);
  return used;
}

/* A digit may be in a combination, and still not fit some cell. */
static void
conclude_from_combinations (const SudokuReason *r, SudokuDigits used)
{
  SudokuCells untold = sudoku_reason_targets (r);

  while (sudoku_cells_any (untold))
    {
      SudokuDigits misplaced = sudoku_reason_eliminated_in (r, sudoku_cells_first (untold)) & used;
      SudokuCells alike = SUDOKU_NO_CELLS;

      SUDOKU_FOR_EACH_CELL (cell, untold)
        if ((sudoku_reason_eliminated_in (r, cell) & used) == misplaced)
          sudoku_cells_add (&alike, cell);
      if (misplaced != 0)
        sudoku_reason_say_sum_fails (r, alike, misplaced);
      untold = sudoku_cells_minus (untold, alike);
    }
  sudoku_conclude_with_what_is_left (r);
}

static void
conclude_from_locked_digit (const SudokuReason *r)
{
  /* Translators: digit; cells joined by "or" */
  SAY (r, _ ("So the cage must use %1$s, at %2$s."), a_digit (r, r->step->digit),
       any_cell (r, r->step->cells));
  sudoku_conclude_from_one_of (r, r->step->cells);
}

void
sudoku_explain_cage_combination (const SudokuReason *r)
{
  say_sum_to_make (r);
  conclude_from_combinations (r, say_combinations (r, 0));
}

void
sudoku_explain_cage_locked (const SudokuReason *r)
{
  say_sum_to_make (r);
  say_combinations (r, 0);
  conclude_from_locked_digit (r);
}

/* The step's digits whose places in @unit all lie in the cage. */
static SudokuDigits
digits_confined_by (const SudokuReason *r, SudokuUnit unit)
{
  SudokuCells cells = sudoku_puzzle_unit_cells (r->puzzle, unit);

  return r->step->digits & sudoku_reason_candidates_in (r, cells)
         & ~sudoku_reason_candidates_in (r, sudoku_cells_minus (cells, cage_open_cells (r)));
}

void
sudoku_explain_cage_must_use (const SudokuReason *r)
{
  SudokuDigits told = 0;
  SudokuDigits used;

  say_sum_to_make (r);
  for (guint i = 0; i < r->step->units->len; i++)
    {
      SudokuDigits digits = digits_confined_by (r, step_unit (r, i)) & ~told;

      if (digits != 0)
        SAY (r,
             ngettext (
                 /* Translators: place; digits */
                 "%1$s, the digit %2$s fits only inside this cage, so the cage has to hold it.",
                 "%1$s, the digits %2$s fit only inside this cage, so the cage has to hold them.",
                 sudoku_count_bits (digits)),
             in_unit (r, step_unit (r, i)), all_digits (r, digits));
      told |= digits;
    }
  used = say_combinations (r, r->step->digits);

  if (r->step->digit == 0)
    conclude_from_combinations (r, used);
  else
    conclude_from_locked_digit (r);
}
