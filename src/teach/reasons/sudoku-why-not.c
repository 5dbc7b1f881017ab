/* Why a digit is not a candidate of a cell: a digit that the cell sees, a mark, a cage or a clue.
 * What is left was crossed out by an earlier step, and the board shows it so. */
#include "sudoku-blockers.h"
#include "sudoku-reason.h"
#include "sudoku-sums.h"

/* A longer list of cages and clues is no help. */
#define MOST_OBJECTORS 2

gboolean
sudoku_reason_try_in_cage (const SudokuReason *r, SudokuCandidate candidate,
                           SudokuDigits *combination)
{
  int cage = r->puzzle->cage_of[candidate.cell];
  SudokuDigits candidates[SUDOKU_MAX_CELLS];
  g_autoptr (GArray) combinations = NULL;

  if (cage == SUDOKU_NO_CAGE || r->puzzle->cage_sums[cage] == 0)
    return FALSE;
  memcpy (candidates, r->candidates, sizeof *candidates * sudoku_puzzle_n_cells (r->puzzle));
  candidates[candidate.cell] = sudoku_digit_bit (candidate.digit);
  combinations = sudoku_cage_combinations (r->puzzle, cage, r->values, candidates);
  *combination = combinations->len > 0 ? g_array_index (combinations, SudokuDigits, 0) : 0;
  return TRUE;
}

/* The subject for a cage or clue that has no room for @candidate, or NULL. */
static const char *
find_objector (const SudokuReason *r, SudokuCandidate candidate)
{
  SudokuDigits options[SUDOKU_MAX_CELLS];
  SudokuDigits combination;

  if (sudoku_reason_try_in_cage (r, candidate, &combination) && combination == 0)
    return sudoku_phrase_cage (r->phrases, r->puzzle->cage_of[candidate.cell]);

  for (int cell = 0; cell < sudoku_puzzle_n_cells (r->puzzle); cell++)
    options[cell] = r->candidates[cell] | sudoku_digit_bit (r->values[cell]);
  options[candidate.cell] = sudoku_digit_bit (candidate.digit);
  for (int i = 0; i < sudoku_position_count_parts (r->position); i++)
    {
      const SudokuPart *part = sudoku_position_get_part (r->position, i);

      if (part->kind == SUDOKU_PART_TRIPLE || !sudoku_cells_has (&part->set, candidate.cell)
          || sudoku_position_fill_part (r->position, i, options, NULL))
        continue;
      if (part->clue != SUDOKU_NO_CLUE)
        return sudoku_phrase_clue (r->phrases, r->puzzle, part->clue);
      /* Translators: cell */
      return sudoku_phrase (
          r->phrases, C_ ("subject", "the neighbour at %s"),
          sudoku_phrase_cell (r->phrases, part->cells[part->cells[0] == candidate.cell]));
    }
  return NULL;
}

/* Returns FALSE if there is none. */
static gboolean
add_objector (const SudokuReason *r, SudokuCandidate candidate, GPtrArray *subjects)
{
  const char *subject = find_objector (r, candidate);

  if (subject != NULL && !g_ptr_array_find_with_equal_func (subjects, subject, g_str_equal, NULL))
    g_ptr_array_add (subjects, (gpointer)subject);
  return subject != NULL;
}

static const char *
name_objectors (const SudokuReason *r, const GPtrArray *subjects)
{
  if (subjects->len <= MOST_OBJECTORS)
    return sudoku_phrase_list (r->phrases, (const char *const *)subjects->pdata, (int)subjects->len,
                               SUDOKU_LIST_AND);
  if (sudoku_position_count_parts (r->position) == 0)
    return C_ ("subject", "the cages");
  return sudoku_puzzle_n_clues (r->puzzle) > 0 ? C_ ("subject", "the clues")
                                               : C_ ("subject", "the neighbours");
}

/* Either @cells is one cell, or @digits is one digit. */
static void
say_gone_earlier (const SudokuReason *r, SudokuCells cells, SudokuDigits digits)
{
  g_autoptr (GPtrArray) subjects = g_ptr_array_new ();
  SudokuCells cells_of[2] = { 0 };
  SudokuDigits digits_of[2] = { 0 };

  SUDOKU_FOR_EACH_CELL (cell, cells)
    SUDOKU_FOR_EACH_DIGIT (digit, digits)
      {
        gboolean objected = add_objector (r, (SudokuCandidate){ cell, digit }, subjects);

        sudoku_cells_add (&cells_of[objected], cell);
        digits_of[objected] |= sudoku_digit_bit (digit);
        line_focus (r)->earlier[cell] |= sudoku_digit_bit (digit);
      }

  if (subjects->len > 0)
    /* Translators: one or more subjects; digits joined by "or"; cells joined by "or" */
    SAY (r,
         ngettext ("%1$s leaves no room for %2$s at %3$s.", "%1$s leave no room for %2$s at %3$s.",
                   subjects->len),
         name_objectors (r, subjects), any_digit (r, digits_of[TRUE]),
         any_cell (r, cells_of[TRUE]));
  if (digits_of[FALSE] != 0)
    /* Translators: digits; cells. The plural follows the digits. */
    SAY (r,
         ngettext ("The %1$s is already crossed out at %2$s.",
                   "The %1$s are already crossed out at %2$s.",
                   sudoku_count_bits (digits_of[FALSE])),
         all_digits (r, digits_of[FALSE]), all_cells (r, cells_of[FALSE]));
}

static SudokuCells
take_wrong_parity (const SudokuReason *r, SudokuCells *cells, int digit)
{
  SudokuCells marked = SUDOKU_NO_CELLS;

  SUDOKU_FOR_EACH_CELL (cell, *cells)
    if (!sudoku_digits_has (sudoku_puzzle_allowed_digits (r->puzzle, cell), digit))
      sudoku_cells_add (&marked, cell);
  *cells = sudoku_cells_minus (*cells, marked);
  return marked;
}

static void
say_marked (const SudokuReason *r, SudokuCells cells, gboolean even)
{
  int count = sudoku_cells_count (cells);

  if (even)
    SAY (r,
         /* Translators: cells */
         ngettext ("The mark at %s calls for an even digit.",
                   "The marks at %s call for even digits.", count),
         all_cells (r, cells));
  else
    SAY (r,
         /* Translators: cells */
         ngettext ("The mark at %s calls for an odd digit.", "The marks at %s call for odd digits.",
                   count),
         all_cells (r, cells));
}

static SudokuCells
not_seen_plainly (const SudokuReason *r, SudokuCells holders, SudokuCells cells)
{
  SUDOKU_FOR_EACH_CELL (holder, holders)
    SUDOKU_FOR_EACH_CELL (cell, cells)
      if (sudoku_reason_sees_plainly (r, holder, cell))
        sudoku_cells_remove (&cells, cell);
  return cells;
}

void
sudoku_reason_say_why_not_at (const SudokuReason *r, SudokuCells others, int digit)
{
  SudokuCells unexplained = others;
  SudokuCells blockers = sudoku_take_blocked (r->puzzle, r->values, digit, &unexplained);
  SudokuCells blocked = sudoku_cells_minus (others, unexplained);
  SudokuCells marked = take_wrong_parity (r, &unexplained, digit);
  int n_blockers = sudoku_cells_count (blockers);

  if (n_blockers > 0 && sudoku_cells_equal (blocked, others) && sudoku_cells_count (others) > 2)
    SAY (r,
         /* Translators: digit; the cells that hold it */
         ngettext ("The %1$s at %2$s rules out all the other empty cells.",
                   "The %1$ss at %2$s rule out all the other empty cells.", n_blockers),
         a_digit (r, digit), all_cells (r, blockers));
  else if (n_blockers > 0)
    SAY (r,
         /* Translators: digit; the cells that hold it; other cells */
         ngettext ("The %1$s at %2$s rules out %3$s.", "The %1$ss at %2$s rule out %3$s.",
                   n_blockers),
         a_digit (r, digit), all_cells (r, blockers), all_cells (r, blocked));
  sudoku_reason_say_unusual_sight (r, blockers, not_seen_plainly (r, blockers, blocked));

  if (sudoku_cells_any (marked))
    say_marked (r, marked, digit % 2 != 0);
  say_gone_earlier (r, unexplained, sudoku_digit_bit (digit));
}

void
sudoku_reason_show_why_not (const SudokuReason *r, SudokuCells cells, int digit)
{
  SudokuFocus *focus = line_focus (r);

  focus->witnesses = sudoku_cells_or (focus->witnesses,
                                      sudoku_take_blocked (r->puzzle, r->values, digit, &cells));
  take_wrong_parity (r, &cells, digit);
  SUDOKU_FOR_EACH_CELL (cell, cells)
    if (!sudoku_digits_has (r->candidates[cell], digit))
      focus->earlier[cell] |= sudoku_digit_bit (digit);
}

/* Of @digits, returns those that do not stand in @cells. */
static SudokuDigits
say_already_has (const SudokuReason *r, const char *subject, SudokuCells cells, SudokuDigits digits)
{
  SudokuDigits placed = digits & sudoku_reason_placed_digits (r, cells);

  SUDOKU_FOR_EACH_CELL (cell, cells)
    if (sudoku_digits_has (placed, r->values[cell]))
      sudoku_cells_add (&line_focus (r)->witnesses, cell);
  /* Translators: subject; digits */
  SAY (r, _ ("%1$s already has %2$s."), subject, all_digits (r, placed));
  return digits & ~placed;
}

/* Finds the unit through @cell that holds most of @digits, if any holds one. */
static gboolean
find_fullest_unit (const SudokuReason *r, int cell, SudokuDigits digits, SudokuUnit *fullest)
{
  int most = 0;

  for (SudokuUnitKind kind = 0; kind < SUDOKU_UNIT_HIDDEN_WINDOW; kind++)
    for (int index = 0; index < sudoku_puzzle_count_units (r->puzzle, kind); index++)
      {
        SudokuCells cells = sudoku_puzzle_unit_cells (r->puzzle, (SudokuUnit){ kind, index });
        int count = sudoku_count_bits (digits & sudoku_reason_placed_digits (r, cells));

        if (sudoku_cells_has (&cells, cell) && count > most)
          {
            most = count;
            *fullest = (SudokuUnit){ kind, index };
          }
      }
  return most > 0;
}

void
sudoku_reason_say_why_none_of (const SudokuReason *r, int cell, SudokuDigits digits)
{
  SudokuDigits rest = digits & sudoku_puzzle_allowed_digits (r->puzzle, cell);
  int cage = r->puzzle->cage_of[cell];
  SudokuUnit unit;

  if (rest != digits)
    say_marked (r, sudoku_cells_of (cell), r->puzzle->parity[cell] == SUDOKU_PARITY_EVEN);
  while (find_fullest_unit (r, cell, rest, &unit))
    rest = say_already_has (r, sudoku_phrase_unit (r->phrases, unit),
                            sudoku_puzzle_unit_cells (r->puzzle, unit), rest);
  if (cage != SUDOKU_NO_CAGE
      && (rest & sudoku_reason_placed_digits (r, sudoku_puzzle_cage_cells (r->puzzle, cage))) != 0)
    rest = say_already_has (r, sudoku_phrase_cage (r->phrases, cage),
                            sudoku_puzzle_cage_cells (r->puzzle, cage), rest);

  SUDOKU_FOR_EACH_CELL (peer, sudoku_puzzle_peers (r->puzzle, cell))
    if (sudoku_digits_has (rest, r->values[peer]))
      {
        /* Translators: cell; "also in row 1" or "a knight’s move away"; digit */
        SAY (r, _ ("%1$s, %2$s, is %3$s."), a_cell (r, peer),
             sudoku_reason_seen_from (r, cell, peer), a_digit (r, r->values[peer]));
        rest &= ~sudoku_digit_bit (r->values[peer]);
      }
  say_gone_earlier (r, sudoku_cells_of (cell), rest);
}

void
sudoku_reason_say_would_need (const SudokuReason *r, int cell, SudokuDigits digits, int other,
                              SudokuDigits needed)
{
  SudokuCells unseen = sudoku_cells_of (other);
  SudokuCells blockers
      = sudoku_take_blocked (r->puzzle, r->values, sudoku_digits_lowest (needed), &unseen);

  if (sudoku_is_one_bit (needed) && sudoku_cells_any (blockers))
    {
      /* Translators: digits joined by "or"; cell; digit; another cell; a filled cell */
      SAY (r, _ ("%1$s at %2$s would need %3$s at %4$s, which the %3$s at %5$s rules out."),
           any_digit (r, digits), a_cell (r, cell), any_digit (r, needed), a_cell (r, other),
           all_cells (r, blockers));
      sudoku_reason_say_unusual_sight (r, blockers, sudoku_cells_of (other));
      return;
    }
  /* Translators: digits joined by "or"; cell; digits joined by "or"; another cell */
  SAY (r, _ ("%1$s at %2$s would need %3$s at %4$s, which has no such candidate."),
       any_digit (r, digits), a_cell (r, cell), any_digit (r, needed), a_cell (r, other));
  SUDOKU_FOR_EACH_DIGIT (digit, needed)
    sudoku_reason_show_why_not (r, sudoku_cells_of (other), digit);
}
