#include "sudoku-hint.h"

#include "sudoku-ideas.h"
#include "sudoku-phrases.h"
#include "sudoku-step-text.h"

#include <glib/gi18n.h>

/* A board can break many rules at once; the first few make the point. */
#define MOST_CLASHES 3

static gboolean
find_mistakes (SudokuHint *hint, const guint8 *solution)
{
  g_autoptr (GArray) regions = NULL;

  hint->kind = SUDOKU_HINT_WRONG_DIGITS;
  hint->mistakes = sudoku_board_wrong_digits (&hint->board, hint->puzzle, solution);
  if (!sudoku_cells_any (hint->mistakes))
    {
      hint->kind = SUDOKU_HINT_WRONG_NOTES;
      hint->mistakes = sudoku_board_wrong_notes (&hint->board, hint->puzzle, solution);
    }

  regions = sudoku_units_through (hint->puzzle, SUDOKU_UNIT_REGION, hint->mistakes);
  for (guint i = 0; i < regions->len; i++)
    hint->area = sudoku_cells_or (
        hint->area,
        sudoku_puzzle_unit_cells (hint->puzzle, g_array_index (regions, SudokuUnit, i)));
  return regions->len > 0;
}

static void
set_step (SudokuHint *hint, SudokuStep *step)
{
  hint->kind = SUDOKU_HINT_STEP;
  hint->step = sudoku_step_widen (step, hint->position);
  hint->settled = sudoku_step_settled_cells (hint->step, hint->position);
}

static gboolean
does_something (const SudokuStep *step, const SudokuPosition *position)
{
  for (guint i = 0; i < step->eliminations->len; i++)
    {
      SudokuCandidate gone = g_array_index (step->eliminations, SudokuCandidate, i);

      if (sudoku_digits_has (sudoku_position_get_candidates (position)[gone.cell], gone.digit))
        return TRUE;
    }
  return step->placements->len > 0;
}

/* Steps that an earlier idea takes in don't count, and a settled cell ends the way. */
static int
count_hints_after (const SudokuHint *hint, const GPtrArray *steps)
{
  g_autoptr (SudokuPosition) position = sudoku_position_copy (hint->position);
  int count = -1;

  for (guint i = 0; i < steps->len; i++)
    while (does_something (steps->pdata[i], position))
      {
        g_autoptr (SudokuStep) first = sudoku_step_lead_up (steps->pdata[i], position);
        g_autoptr (SudokuStep) idea = sudoku_step_widen (first, position);

        count++;
        if (idea->placements->len > 0
            || sudoku_cells_any (sudoku_step_settled_cells (idea, position)))
          return count;
        sudoku_position_apply (position, idea);
        if (first == steps->pdata[i])
          break;
      }
  return -1;
}

static gboolean
find_step (SudokuHint *hint, const guint8 *solution, SudokuStepFlags flags,
           const SudokuWatch *watch)
{
  g_autoptr (GPtrArray) steps = NULL;
  g_autoptr (SudokuStep) first = NULL;

  hint->position = sudoku_board_to_position (&hint->board, hint->puzzle, solution);
  steps = sudoku_position_steps_to_placement (hint->position, flags, watch);
  if (steps->len == 0)
    return FALSE;

  first = sudoku_step_lead_up (g_ptr_array_index (steps, 0), hint->position);
  set_step (hint, first);
  hint->steps_after = count_hints_after (hint, steps);
  return TRUE;
}

SudokuHint *
sudoku_hint_find (const SudokuPuzzle *puzzle, const guint8 *solution, const SudokuBoard *board,
                  SudokuStepFlags flags, const SudokuWatch *watch)
{
  g_autoptr (SudokuHint) hint = NULL;

  g_return_val_if_fail (puzzle != NULL && solution != NULL && board != NULL, NULL);

  hint = g_new0 (SudokuHint, 1);
  hint->puzzle = sudoku_puzzle_copy (puzzle);
  hint->board = *board;
  if (find_mistakes (hint, solution) || find_step (hint, solution, flags, watch))
    return g_steal_pointer (&hint);
  return NULL;
}

SudokuHint *
sudoku_hint_new_for_step (const SudokuHint *base, SudokuStep *step)
{
  SudokuHint *hint;

  g_return_val_if_fail (base != NULL && base->position != NULL && step != NULL, NULL);

  hint = g_new0 (SudokuHint, 1);
  hint->puzzle = sudoku_puzzle_copy (base->puzzle);
  hint->board = base->board;
  hint->position = sudoku_position_copy (base->position);
  set_step (hint, step);
  return hint;
}

void
sudoku_hint_free (SudokuHint *hint)
{
  g_clear_pointer (&hint->step, sudoku_step_unref);
  g_clear_pointer (&hint->position, sudoku_position_free);
  sudoku_puzzle_free (hint->puzzle);
  g_free (hint);
}

SudokuExplanation *
sudoku_hint_point_out (const SudokuHint *hint, SudokuNotation notation)
{
  g_autoptr (SudokuPhrases) phrases = sudoku_phrases_new (hint->puzzle, notation);
  g_autoptr (GArray) regions
      = sudoku_units_through (hint->puzzle, SUDOKU_UNIT_REGION, hint->mistakes);
  const char *place = sudoku_phrase_in_units (phrases, regions);
  int count = sudoku_cells_count (hint->mistakes);

  switch (hint->kind)
    {
    case SUDOKU_HINT_STEP:
      return sudoku_step_point_out (hint->step, hint->puzzle, notation);
    case SUDOKU_HINT_WRONG_DIGITS:
      sudoku_phrases_say (
          phrases,
          /* Translators: a place, such as "in boxes 3 and 5" */
          ngettext ("One of your digits %s is wrong.", "Some of your digits %s are wrong.", count),
          place);
      break;
    case SUDOKU_HINT_WRONG_NOTES:
      sudoku_phrases_say (phrases,
                          /* Translators: a place, such as "in boxes 3 and 5" */
                          ngettext ("The centre notes of one cell %s leave out the right digit.",
                                    "The centre notes of some cells %s leave out the right digit.",
                                    count),
                          place);
      break;
    }
  return sudoku_phrases_take_explanation (phrases);
}

const char *
sudoku_hint_title (const SudokuHint *hint)
{
  int count = sudoku_cells_count (hint->mistakes);

  switch (hint->kind)
    {
    case SUDOKU_HINT_WRONG_DIGITS:
      return ngettext ("Wrong Digit", "Wrong Digits", count);
    case SUDOKU_HINT_WRONG_NOTES:
      return ngettext ("Missing Note", "Missing Notes", count);
    default:
      return sudoku_technique_name (hint->step->technique);
    }
}

static void
say_wrong_digits (SudokuPhrases *phrases, const SudokuHint *hint, SudokuNotation notation)
{
  g_autoptr (GArray) clashes = sudoku_find_clashes (hint->puzzle, hint->board.values);
  int count = sudoku_cells_count (hint->mistakes);

  sudoku_phrases_say (phrases,
                      /* Translators: cells */
                      ngettext ("The digit at %s is wrong.", "The digits at %s are wrong.", count),
                      sudoku_phrase_cells (phrases, hint->mistakes, SUDOKU_LIST_AND));
  for (guint i = 0; i < MIN (clashes->len, MOST_CLASHES); i++)
    {
      g_autofree char *clash
          = sudoku_clash_text (hint->puzzle, &g_array_index (clashes, SudokuClash, i), notation);

      sudoku_phrases_break_line (phrases);
      sudoku_phrases_say (phrases, "%s", clash);
    }
  if (clashes->len == 0)
    sudoku_phrases_say (phrases,
                        _ ("No rule is broken yet, but the puzzle can’t be finished from here."));
}

SudokuExplanation *
sudoku_hint_explain (const SudokuHint *hint, SudokuNotation notation)
{
  g_autoptr (SudokuPhrases) phrases = sudoku_phrases_new (hint->puzzle, notation);

  switch (hint->kind)
    {
    case SUDOKU_HINT_STEP:
      return sudoku_step_explain (hint->step, hint->position, notation);
    case SUDOKU_HINT_WRONG_DIGITS:
      say_wrong_digits (phrases, hint, notation);
      break;
    case SUDOKU_HINT_WRONG_NOTES:
      sudoku_phrases_say (
          phrases,
          /* Translators: cells */
          _ ("The centre notes at %s leave out the digit that belongs there. Centre notes stand "
             "for all that a cell can be, so anything built on these would go wrong."),
          sudoku_phrase_cells (phrases, hint->mistakes, SUDOKU_LIST_AND));
      break;
    }
  return sudoku_phrases_take_explanation (phrases);
}

char *
sudoku_hint_where (const SudokuHint *hint, SudokuNotation notation)
{
  g_autoptr (SudokuExplanation) explanation = sudoku_hint_point_out (hint, notation);

  return sudoku_explanation_text (explanation, -1);
}

char *
sudoku_hint_text (const SudokuHint *hint, SudokuNotation notation)
{
  g_autoptr (SudokuExplanation) explanation = sudoku_hint_explain (hint, notation);

  return sudoku_explanation_text (explanation, -1);
}

gboolean
sudoku_boards_hint_alike (const SudokuBoard *a, const SudokuBoard *b)
{
  return memcmp (a->values, b->values, sizeof a->values) == 0
         && memcmp (a->centre, b->centre, sizeof a->centre) == 0
         && memcmp (a->ruled_out, b->ruled_out, sizeof a->ruled_out) == 0;
}

static void
add_settled_digits (const SudokuHint *hint, GPtrArray *steps)
{
  g_autoptr (SudokuPosition) after = sudoku_position_copy (hint->position);

  sudoku_position_apply (after, hint->step);
  SUDOKU_FOR_EACH_CELL (cell, hint->settled)
    {
      SudokuStep *single = sudoku_step_new (SUDOKU_TECHNIQUE_NAKED_SINGLE);
      SudokuCandidate placed
          = { cell, sudoku_digits_lowest (sudoku_position_get_candidates (after)[cell]) };

      g_array_append_val (single->placements, placed);
      g_ptr_array_add (steps, single);
    }
}

gboolean
sudoku_hint_apply (const SudokuHint *hint, SudokuGame *game)
{
  g_autoptr (GPtrArray) steps = g_ptr_array_new_with_free_func ((GDestroyNotify)sudoku_step_unref);

  g_return_val_if_fail (hint != NULL && SUDOKU_IS_GAME (game), FALSE);

  if (!sudoku_puzzle_equal (hint->puzzle, sudoku_game_get_puzzle (game))
      || !sudoku_boards_hint_alike (&hint->board, sudoku_game_get_board (game)))
    return FALSE;
  if (hint->kind != SUDOKU_HINT_STEP)
    return sudoku_game_mend (game, hint->mistakes);

  g_ptr_array_add (steps, sudoku_step_ref (hint->step));
  add_settled_digits (hint, steps);
  return sudoku_game_apply_steps (game, steps);
}
