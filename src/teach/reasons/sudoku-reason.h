/* What the explanations of the techniques share. Private to this layer.
 *
 * Comments for translators list a sentence's arguments in order. A "subject" and a "place" are the
 * two forms of sudoku-phrases.h. */
#pragma once

#include "sudoku-position.h"
#include "sudoku-rule-words.h"

typedef struct _SudokuReason
{
  SudokuPhrases *phrases;
  const SudokuStep *step;
  const SudokuPuzzle *puzzle;
  /* The rest are NULL while saying where to look. */
  const SudokuPosition *position;
  const guint8 *values;
  const SudokuDigits *candidates;
  /* Gets a bit for each hidden window that is named, as the board does not show them. */
  guint *hidden_windows;
} SudokuReason;

typedef void SudokuReasonFunc (const SudokuReason *r);

SudokuReasonFunc sudoku_look_in_unit, sudoku_look_for_single, sudoku_look_for_cell,
    sudoku_look_in_hidden_window, sudoku_look_for_digit, sudoku_look_at_cage, sudoku_look_at_clue,
    sudoku_look_at_area, sudoku_look_at_candidates, sudoku_look_at_places, sudoku_look_at_leftovers,
    sudoku_look_at_cells, sudoku_look_at_chain, sudoku_look_at_assumption, sudoku_look_at_odd_cell,
    sudoku_look_nowhere;

SudokuReasonFunc sudoku_explain_full_house, sudoku_explain_hidden_single,
    sudoku_explain_naked_single, sudoku_explain_hidden_window, sudoku_explain_reveal;
SudokuReasonFunc sudoku_explain_locked_candidates, sudoku_explain_naked_subset,
    sudoku_explain_hidden_subset, sudoku_explain_leftovers;
SudokuReasonFunc sudoku_explain_cage_last_cell, sudoku_explain_cage, sudoku_explain_cage_must_use,
    sudoku_explain_rule_45;
SudokuReasonFunc sudoku_explain_clue, sudoku_explain_clue_pointing;
SudokuReasonFunc sudoku_explain_fish, sudoku_explain_finned_fish, sudoku_explain_digit_pattern;
SudokuReasonFunc sudoku_explain_wing, sudoku_explain_w_wing, sudoku_explain_almost_locked_sets;
SudokuReasonFunc sudoku_explain_chain, sudoku_explain_forcing_chain;
SudokuReasonFunc sudoku_explain_sue_de_coq;
SudokuReasonFunc sudoku_explain_rectangle, sudoku_explain_bug;

/* What chains of every kind share: the two singles, and a set that uses all its digits but one. */
void sudoku_reason_say_last_candidate (const SudokuReason *r, SudokuCandidate forced);
void sudoku_reason_say_last_place (const SudokuReason *r, SudokuCandidate forced, SudokuUnit unit);
void sudoku_reason_say_set (const SudokuReason *r, SudokuCells cells, SudokuUnit unit);

/* The last sentence of a reason: the digit placed, or the candidates that go. */
SudokuReasonFunc sudoku_conclude;
/* What goes from @targets, or what stays where that is shorter. */
void sudoku_conclude_about (const SudokuReason *r, SudokuCells targets);
/* Concludes from the fact that one of @holders is the step's digit. */
void sudoku_conclude_from_one_of (const SudokuReason *r, SudokuCells holders);
/* The same where the step's `cells` hold each digit that it rules out elsewhere. */
SudokuReasonFunc sudoku_conclude_from_held;
/* Follows every reason: names the cells that are left with one candidate, if it has not. */
SudokuReasonFunc sudoku_reason_finish;

/* Hidden windows count. */
SudokuCells sudoku_reason_sight (const SudokuReason *r, int cell);
gboolean sudoku_reason_sees (const SudokuReason *r, int cell, int other);
/* By a row, a column or a region, which anyone spots. */
gboolean sudoku_reason_sees_plainly (const SudokuReason *r, int cell, int other);
/* Names the other ways in which @holders see @targets, if there are any. */
void sudoku_reason_say_unusual_sight (const SudokuReason *r, SudokuCells holders,
                                      SudokuCells targets);
/* These three are for cells that see each other. "also in row 1", or "a knight’s move away" */
const char *sudoku_reason_seen_from (const SudokuReason *r, int cell, int other);
/* "both in row 1", or "a knight’s move apart" */
const char *sudoku_reason_lie_together (const SudokuReason *r, int cell, int other);
void sudoku_reason_say_they_differ (const SudokuReason *r, int cell, int other);
/* If it takes a clue to set two candidates at odds, says what the clue asks, and returns TRUE. */
gboolean sudoku_reason_say_bond (const SudokuReason *r, SudokuCandidate one, SudokuCandidate other);
void sudoku_reason_define_hidden_window (const SudokuReason *r, int index);

/* Why some digits are not candidates. The third only has the board show it. */
void sudoku_reason_say_why_not_at (const SudokuReason *r, SudokuCells others, int digit);
void sudoku_reason_say_why_none_of (const SudokuReason *r, int cell, SudokuDigits digits);
void sudoku_reason_show_why_not (const SudokuReason *r, SudokuCells cells, int digit);
/* Finds the first combination of its cage that has room for @candidate, or 0. Returns FALSE if the
 * cell is in no cage with a sum. */
gboolean sudoku_reason_try_in_cage (const SudokuReason *r, SudokuCandidate candidate,
                                    SudokuDigits *combination);
/* Any of @digits at @cell would need one of @needed at @other, which has none of them. */
void sudoku_reason_say_would_need (const SudokuReason *r, int cell, SudokuDigits digits, int other,
                                   SudokuDigits needed);

SudokuCells sudoku_reason_targets (const SudokuReason *r);
/* The targets that are left with one candidate. */
SudokuCells sudoku_reason_settled (const SudokuReason *r);
SudokuDigits sudoku_reason_eliminated_in (const SudokuReason *r, int cell);
SudokuCells sudoku_reason_places (const SudokuReason *r, SudokuCells cells, int digit);
SudokuCells sudoku_reason_open_cells (const SudokuReason *r, SudokuCells cells);
SudokuDigits sudoku_reason_placed_digits (const SudokuReason *r, SudokuCells cells);
SudokuDigits sudoku_reason_candidates_in (const SudokuReason *r, SudokuCells cells);
/* What the step's `cells` take from other cells. */
SudokuDigits sudoku_reason_held_digits (const SudokuReason *r);

/* Short forms, which keep a sentence and its arguments readable. */

#define SAY(r, ...) sudoku_phrases_say ((r)->phrases, __VA_ARGS__)

static inline SudokuFocus *
line_focus (const SudokuReason *r)
{
  return sudoku_phrases_get_focus (r->phrases);
}

/* A reason unfolds a line at a time. Name nothing for a line before it has begun. */
static inline void
new_line (const SudokuReason *r)
{
  sudoku_phrases_break_line (r->phrases);
}

static inline const char *
a_digit (const SudokuReason *r, int digit)
{
  return sudoku_phrase_digit (r->phrases, digit);
}

static inline const char *
all_digits (const SudokuReason *r, SudokuDigits digits)
{
  return sudoku_phrase_digits (r->phrases, digits, SUDOKU_LIST_AND);
}

static inline const char *
any_digit (const SudokuReason *r, SudokuDigits digits)
{
  return sudoku_phrase_digits (r->phrases, digits, SUDOKU_LIST_OR);
}

static inline const char *
a_cell (const SudokuReason *r, int cell)
{
  return sudoku_phrase_cell (r->phrases, cell);
}

static inline const char *
all_cells (const SudokuReason *r, SudokuCells cells)
{
  return sudoku_phrase_cells (r->phrases, cells, SUDOKU_LIST_AND);
}

static inline const char *
any_cell (const SudokuReason *r, SudokuCells cells)
{
  return sudoku_phrase_cells (r->phrases, cells, SUDOKU_LIST_OR);
}

static inline const char *
in_unit (const SudokuReason *r, SudokuUnit unit)
{
  if (unit.kind == SUDOKU_UNIT_HIDDEN_WINDOW && r->hidden_windows != NULL)
    *r->hidden_windows |= 1U << unit.index;
  return sudoku_phrase_in_unit (r->phrases, unit);
}

static inline const char *
in_units (const SudokuReason *r, const GArray *units)
{
  return sudoku_phrase_in_units (r->phrases, units);
}

static inline const char *
in_cage (const SudokuReason *r)
{
  return sudoku_phrase_in_cage (r->phrases, r->step->cage);
}

static inline SudokuUnit
step_unit (const SudokuReason *r, guint index)
{
  g_assert (index < r->step->units->len);
  return g_array_index (r->step->units, SudokuUnit, index);
}

static inline SudokuLink
step_link (const SudokuReason *r, guint index)
{
  g_assert (index < r->step->links->len);
  return g_array_index (r->step->links, SudokuLink, index);
}

static inline SudokuCandidate
step_placement (const SudokuReason *r)
{
  g_assert (r->step->placements->len > 0);
  return g_array_index (r->step->placements, SudokuCandidate, 0);
}

static inline SudokuCells
two_cells (int cell, int other)
{
  return sudoku_cells_or (sudoku_cells_of (cell), sudoku_cells_of (other));
}

/* All that @by_cell has for any of @cells. */
static inline SudokuDigits
digits_at (const SudokuDigits *by_cell, SudokuCells cells)
{
  SudokuDigits digits = 0;

  SUDOKU_FOR_EACH_CELL (cell, cells)
    digits |= by_cell[cell];
  return digits;
}
