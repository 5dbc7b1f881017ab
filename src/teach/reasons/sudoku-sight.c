/* How cells see each other, in words. */
#include "sudoku-reason.h"

SudokuCells
sudoku_reason_sight (const SudokuReason *r, int cell)
{
  SudokuUnit window = { SUDOKU_UNIT_HIDDEN_WINDOW,
                        sudoku_puzzle_unit_at (r->puzzle, SUDOKU_UNIT_HIDDEN_WINDOW, cell) };
  SudokuCells seen = sudoku_puzzle_peers (r->puzzle, cell);

  if (window.index >= 0)
    seen = sudoku_cells_or (seen, sudoku_puzzle_unit_cells (r->puzzle, window));
  sudoku_cells_remove (&seen, cell);
  return seen;
}

gboolean
sudoku_reason_sees (const SudokuReason *r, int cell, int other)
{
  SudokuCells seen = sudoku_reason_sight (r, cell);

  return sudoku_cells_has (&seen, other);
}

gboolean
sudoku_reason_sees_plainly (const SudokuReason *r, int cell, int other)
{
  int size = r->puzzle->size;

  return cell / size == other / size || cell % size == other % size
         || r->puzzle->regions[cell] == r->puzzle->regions[other];
}

/* Returns NULL if the cells don't see each other. For a rule that goes by the move between them,
 * @away receives its words. */
static const char *
find_place (const SudokuReason *r, int cell, int other, const char **away)
{
  int cage = r->puzzle->cage_of[cell];
  SudokuUnit unit;
  gboolean shared = sudoku_puzzle_find_shared_unit (r->puzzle, two_cells (cell, other), &unit);
  SudokuRule rule;
  int clue;

  *away = NULL;
  if (shared && unit.kind != SUDOKU_UNIT_HIDDEN_WINDOW)
    return in_unit (r, unit);
  if (cage != SUDOKU_NO_CAGE && cage == r->puzzle->cage_of[other])
    return sudoku_phrase_in_cage (r->phrases, cage);
  if (sudoku_puzzle_find_sight_rule (r->puzzle, cell, other, &rule, &clue))
    {
      *away = sudoku_rule_words (rule)->away;
      return sudoku_phrase_sight (r->phrases, r->puzzle, rule, clue);
    }
  return shared ? in_unit (r, unit) : NULL;
}

const char *
sudoku_reason_seen_from (const SudokuReason *r, int cell, int other)
{
  const char *away;
  const char *place = find_place (r, cell, other, &away);

  /* Translators: place. This follows a cell: "r1c5, also in row 1, is not 2". */
  return away != NULL ? _ (away) : sudoku_phrase (r->phrases, _ ("also %s"), place);
}

const char *
sudoku_reason_lie_together (const SudokuReason *r, int cell, int other)
{
  const char *away;
  const char *place = find_place (r, cell, other, &away);

  /* Translators: place. This follows two cells: "r1c1 and r1c5 are both in row 1". */
  return away != NULL ? place : sudoku_phrase (r->phrases, _ ("both %s"), place);
}

void
sudoku_reason_say_they_differ (const SudokuReason *r, int cell, int other)
{
  /* Translators: two cells; "both in row 1" or "a knight’s move apart" */
  sudoku_phrases_say_once (r->phrases, sudoku_phrase (r->phrases, _ ("But %1$s are %2$s."),
                                                      all_cells (r, two_cells (cell, other)),
                                                      sudoku_reason_lie_together (r, cell, other)));
}

void
sudoku_reason_say_unusual_sight (const SudokuReason *r, SudokuCells holders, SudokuCells targets)
{
  g_autoptr (GPtrArray) places = g_ptr_array_new ();
  const char *list;

  SUDOKU_FOR_EACH_CELL (holder, holders)
    SUDOKU_FOR_EACH_CELL (target, targets)
      {
        const char *away;
        const char *place = sudoku_reason_sees_plainly (r, holder, target)
                                ? NULL
                                : find_place (r, holder, target, &away);

        if (place != NULL && !g_ptr_array_find_with_equal_func (places, place, g_str_equal, NULL))
          g_ptr_array_add (places, (gpointer)place);
      }
  if (places->len == 0)
    return;

  list = sudoku_phrase_list (r->phrases, (const char *const *)places->pdata, (int)places->len,
                             SUDOKU_LIST_AND);
  sudoku_phrases_say_once (r->phrases,
                           /* Translators: one or more places, or "a knight’s move apart" */
                           sudoku_phrase (r->phrases, _ ("Cells %s see each other too."), list));
}
