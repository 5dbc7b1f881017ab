#include "sudoku-moment-text.h"

#include <glib/gi18n.h>

#include "sudoku-phrases.h"
#include "sudoku-step-text.h"

static void
say_counts (SudokuPhrases *phrases, const int *counts)
{
  int n_mistakes = counts[SUDOKU_MOMENT_MISTAKE];
  int n_guesses = counts[SUDOKU_MOMENT_GUESS];
  int n_helps = counts[SUDOKU_MOMENT_HINT] + counts[SUDOKU_MOMENT_REVEAL];

  if (n_mistakes > 0)
    sudoku_phrases_say (phrases,
                        ngettext ("You made %d mistake.", "You made %d mistakes.", n_mistakes),
                        n_mistakes);
  else
    sudoku_phrases_say (phrases, _ ("You made no mistake."));
  if (n_guesses > 0)
    sudoku_phrases_say (phrases,
                        ngettext ("%d digit went in before it could be known.",
                                  "%d digits went in before they could be known.", n_guesses),
                        n_guesses);
  if (n_helps == 1)
    sudoku_phrases_say (phrases, _ ("You took help once."));
  else if (n_helps > 1)
    sudoku_phrases_say (
        phrases, ngettext ("You took help %d time.", "You took help %d times.", n_helps), n_helps);
}

char *
sudoku_review_summary (const SudokuReview *review)
{
  g_autoptr (SudokuPhrases) phrases = sudoku_phrases_new (NULL, SUDOKU_NOTATION_NUMBERS);
  g_autofree char *whole = sudoku_duration_clock (sudoku_review_length (review) / 1000);
  g_autofree char *paused = NULL;
  int counts[SUDOKU_N_MOMENT_KINDS] = { 0 };
  gint64 pauses = 0;

  for (guint i = 0; i < review->moments->len; i++)
    {
      const SudokuMoment *moment = sudoku_review_moment (review, i);

      counts[moment->kind]
          += moment->kind == SUDOKU_MOMENT_GUESS ? sudoku_cells_count (moment->cells) : 1;
      pauses += moment->kind == SUDOKU_MOMENT_PAUSE ? moment->length : 0;
    }

  paused = sudoku_duration_clock (pauses / 1000);
  if (pauses > 0)
    /* Translators: each %s is a time, such as "4:07". */
    sudoku_phrases_say (phrases,
                        ngettext ("%d long pause took %s of your %s.",
                                  "%d long pauses took %s of your %s.",
                                  counts[SUDOKU_MOMENT_PAUSE]),
                        counts[SUDOKU_MOMENT_PAUSE], paused, whole);
  say_counts (phrases, counts);
  if (review->frames->len > 1 && !sudoku_review_frame (review, 1)->timed)
    sudoku_phrases_say (
        phrases,
        _ ("This game began in an earlier version, which kept no times, hints or undone moves."));
  return sudoku_phrases_take_text (phrases);
}

static gboolean
changes_any (const GArray *candidates, SudokuCells cells)
{
  for (guint i = 0; i < candidates->len; i++)
    if (sudoku_cells_has (&cells, g_array_index (candidates, SudokuCandidate, i).cell))
      return TRUE;
  return FALSE;
}

/* The log doesn't keep which step a hint showed, and the player may have chosen another than the
 * simplest. So it is named only where the board shows that it was applied. */
static char *
name_hint (const SudokuMoment *hint)
{
  if (hint->step == NULL
      || !(changes_any (hint->step->placements, hint->cells)
           || changes_any (hint->step->eliminations, hint->cells)))
    return g_strdup (_ ("Hint"));
  /* Translators: %s is a technique, such as "X-Wing". */
  return g_strdup_printf (_ ("Hint: %s"), sudoku_technique_name (hint->step->technique));
}

char *
sudoku_moment_title (const SudokuReview *review, const SudokuMoment *moment)
{
  g_autofree char *length = sudoku_duration_clock (MAX (moment->length, 0) / 1000);
  g_autofree char *cell
      = sudoku_cell_name (review->game->puzzle, MAX (sudoku_cells_first (moment->cells), 0));

  switch (moment->kind)
    {
    case SUDOKU_MOMENT_PAUSE:
      /* Translators: %s is a time, such as "1:05". */
      return g_strdup_printf (_ ("Pause of %s"), length);
    case SUDOKU_MOMENT_MISTAKE:
      /* Translators: in these two, %s is a cell, such as "r4c7". */
      return g_strdup_printf (_ ("Mistake at %s"), cell);
    case SUDOKU_MOMENT_GUESS:
      return g_strdup_printf (_ ("Early Digit at %s"), cell);
    case SUDOKU_MOMENT_HINT:
      return name_hint (moment);
    default:
      return g_strdup (sudoku_cells_any (moment->cells) ? C_ ("review", "Revealed")
                                                        : _ ("Walkthrough"));
    }
}

static void
say_step (SudokuPhrases *phrases, const SudokuMoment *moment, SudokuNotation notation)
{
  g_autofree char *reason = sudoku_step_text (moment->step, moment->position, notation);

  /* Translators: %s is a technique, such as "X-Wing". */
  sudoku_phrases_say (phrases, _ ("The simplest step here: %s."),
                      sudoku_technique_name (moment->step->technique));
  sudoku_phrases_break_line (phrases);
  sudoku_phrases_say (phrases, "%s", reason);
}

static void
say_mistake (SudokuPhrases *phrases, const SudokuReview *review, const SudokuMoment *mistake)
{
  g_autofree char *length = sudoku_duration_clock (MAX (mistake->length, 0) / 1000);
  int cell = sudoku_cells_first (mistake->cells);
  SudokuBoard board;

  sudoku_review_get_board (review, mistake->frame, &board);
  /* Translators: a digit, a cell and another digit */
  sudoku_phrases_say (phrases, _ ("You put %1$s in %2$s, where %3$s belongs."),
                      sudoku_phrase_digit (phrases, board.values[cell]),
                      sudoku_phrase_cell (phrases, cell),
                      sudoku_phrase_digit (phrases, review->game->solution[cell]));
  if (mistake->length >= 1000 && sudoku_review_frame (review, mistake->frame)->timed)
    /* Translators: %s is a time, such as "1:05". */
    sudoku_phrases_say (phrases, _ ("It stayed there for %s."), length);
}

char *
sudoku_moment_text (const SudokuReview *review, const SudokuMoment *moment, SudokuNotation notation)
{
  g_autoptr (SudokuPhrases) phrases = sudoku_phrases_new (review->game->puzzle, notation);

  if (moment->step != NULL)
    say_step (phrases, moment, notation);
  else if (moment->kind == SUDOKU_MOMENT_PAUSE)
    sudoku_phrases_say (phrases,
                        /* Translators: cells */
                        ngettext ("The wrong digit at %s was in your way.",
                                  "The wrong digits at %s were in your way.",
                                  sudoku_cells_count (moment->cells)),
                        sudoku_phrase_cells (phrases, moment->cells, SUDOKU_LIST_AND));
  else if (moment->kind == SUDOKU_MOMENT_MISTAKE)
    say_mistake (phrases, review, moment);
  else if (moment->kind == SUDOKU_MOMENT_GUESS)
    sudoku_phrases_say (phrases, _ ("This was right, but no technique of this level gave it yet: "
                                    "other digits had to come first."));
  else if (sudoku_cells_any (moment->cells))
    sudoku_phrases_say (phrases, _ ("The marked cells changed with this help."));
  else
    sudoku_phrases_say (phrases, _ ("You looked at this help, and went on by yourself."));
  return sudoku_phrases_take_text (phrases);
}
