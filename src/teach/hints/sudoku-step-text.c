#include "sudoku-step-text.h"

#include "sudoku-reason.h"

static void
look_in_unit (const SudokuReason *r)
{
  /* Translators: place */
  SAY (r, _ ("Which digit is missing %s?"), in_unit (r, step_unit (r, 0)));
}

static void
look_for_digit (const SudokuReason *r)
{
  /* Translators: digit; place */
  SAY (r, _ ("Where can %1$s go %2$s?"), a_digit (r, r->step->digit), in_units (r, r->step->units));
}

static void
look_at_placed_cell (const SudokuReason *r)
{
  /* Translators: cell */
  SAY (r, _ ("Which digits can still go at %s?"), a_cell (r, step_placement (r).cell));
}

static void
look_at_cage (const SudokuReason *r)
{
  /* Translators: subject */
  SAY (r, _ ("How can %s make its sum?"), sudoku_phrase_cage (r->phrases, r->step->cage));
}

static void
look_at_area (const SudokuReason *r)
{
  /* Translators: place */
  SAY (r, _ ("Add up the cages %s. What is left over?"), in_units (r, r->step->units));
}

static void
look_at_candidates (const SudokuReason *r)
{
  /* Translators: place */
  SAY (r, _ ("Compare the candidates of the empty cells %s."), in_unit (r, step_unit (r, 0)));
}

static void
look_at_places (const SudokuReason *r)
{
  /* Translators: place */
  SAY (r, _ ("Which digits have only a few places left %s?"), in_unit (r, step_unit (r, 0)));
}

static void
look_at_leftovers (const SudokuReason *r)
{
  /* Translators: place ("in rows 1 and 2"); place ("in regions 1 and 3") */
  SAY (r, _ ("Compare the cells %1$s with the cells %2$s."), in_units (r, r->step->units),
       in_units (r, r->step->other_units));
}

static void
look_at_cells (const SudokuReason *r)
{
  /* Translators: cells */
  SAY (r, _ ("Compare the candidates at %s."),
       all_cells (r, sudoku_cells_or (r->step->cells, r->step->other_cells)));
}

static void
look_at_chain (const SudokuReason *r)
{
  SudokuCandidate first = step_link (r, 0).from;

  /* Translators: cell; digit */
  SAY (r, _ ("What would follow if %1$s were not %2$s?"), a_cell (r, first.cell),
       a_digit (r, first.digit));
}

static void
look_at_assumption (const SudokuReason *r)
{
  SudokuCandidate assumed = g_array_index (r->step->eliminations, SudokuCandidate, 0);

  /* Translators: cell; digit */
  SAY (r, _ ("What would follow if %1$s were %2$s?"), a_cell (r, assumed.cell),
       a_digit (r, assumed.digit));
}

static void
look_at_odd_cell (const SudokuReason *r)
{
  SAY (r, _ ("Count the candidates in each empty cell. Which cell is the odd one out?"));
}

static void
look_nowhere (const SudokuReason *r)
{
  /* Translators: cell */
  SAY (r, _ ("No short argument was found here. The digit at %s can be revealed instead."),
       a_cell (r, step_placement (r).cell));
}

static const struct
{
  SudokuReasonFunc *where;
  SudokuReasonFunc *why;
} tellers[SUDOKU_N_TECHNIQUES] = {
  [SUDOKU_TECHNIQUE_FULL_HOUSE] = { look_in_unit, sudoku_explain_full_house },
  [SUDOKU_TECHNIQUE_CAGE_LAST_CELL] = { look_at_cage, sudoku_explain_cage_last_cell },
  [SUDOKU_TECHNIQUE_HIDDEN_SINGLE_BOX] = { look_for_digit, sudoku_explain_hidden_single },
  [SUDOKU_TECHNIQUE_HIDDEN_SINGLE] = { look_for_digit, sudoku_explain_hidden_single },
  [SUDOKU_TECHNIQUE_NAKED_SINGLE] = { look_at_placed_cell, sudoku_explain_naked_single },
  [SUDOKU_TECHNIQUE_CAGE_COMBINATION] = { look_at_cage, sudoku_explain_cage_combination },
  [SUDOKU_TECHNIQUE_RULE_45] = { look_at_area, sudoku_explain_rule_45 },
  [SUDOKU_TECHNIQUE_HIDDEN_WINDOW] = { look_for_digit, sudoku_explain_hidden_window },
  [SUDOKU_TECHNIQUE_LOCKED_CANDIDATES] = { look_for_digit, sudoku_explain_locked_candidates },
  [SUDOKU_TECHNIQUE_CAGE_LOCKED] = { look_at_cage, sudoku_explain_cage_locked },
  [SUDOKU_TECHNIQUE_NAKED_PAIR] = { look_at_candidates, sudoku_explain_naked_subset },
  [SUDOKU_TECHNIQUE_HIDDEN_PAIR] = { look_at_places, sudoku_explain_hidden_subset },
  [SUDOKU_TECHNIQUE_RULE_45_PAIR] = { look_at_area, sudoku_explain_rule_45 },
  [SUDOKU_TECHNIQUE_NAKED_TRIPLE] = { look_at_candidates, sudoku_explain_naked_subset },
  [SUDOKU_TECHNIQUE_HIDDEN_TRIPLE] = { look_at_places, sudoku_explain_hidden_subset },
  [SUDOKU_TECHNIQUE_UNIQUE_RECTANGLE] = { look_at_cells, sudoku_explain_rectangle },
  [SUDOKU_TECHNIQUE_BUG] = { look_at_odd_cell, sudoku_explain_bug },
  [SUDOKU_TECHNIQUE_LAW_OF_LEFTOVERS] = { look_at_leftovers, sudoku_explain_leftovers },
  [SUDOKU_TECHNIQUE_CAGE_MUST_USE] = { look_at_cage, sudoku_explain_cage_must_use },
  [SUDOKU_TECHNIQUE_X_WING] = { look_for_digit, sudoku_explain_fish },
  [SUDOKU_TECHNIQUE_SKYSCRAPER] = { look_for_digit, sudoku_explain_digit_pattern },
  [SUDOKU_TECHNIQUE_TWO_STRING_KITE] = { look_for_digit, sudoku_explain_digit_pattern },
  [SUDOKU_TECHNIQUE_TURBOT_FISH] = { look_for_digit, sudoku_explain_digit_pattern },
  [SUDOKU_TECHNIQUE_EMPTY_RECTANGLE] = { look_for_digit, sudoku_explain_digit_pattern },
  [SUDOKU_TECHNIQUE_XY_WING] = { look_at_cells, sudoku_explain_wing },
  [SUDOKU_TECHNIQUE_SWORDFISH] = { look_for_digit, sudoku_explain_fish },
  [SUDOKU_TECHNIQUE_XYZ_WING] = { look_at_cells, sudoku_explain_wing },
  [SUDOKU_TECHNIQUE_W_WING] = { look_at_cells, sudoku_explain_w_wing },
  [SUDOKU_TECHNIQUE_FINNED_X_WING] = { look_for_digit, sudoku_explain_finned_fish },
  [SUDOKU_TECHNIQUE_RULE_45_TRIPLE] = { look_at_area, sudoku_explain_rule_45 },
  [SUDOKU_TECHNIQUE_NAKED_QUAD] = { look_at_candidates, sudoku_explain_naked_subset },
  [SUDOKU_TECHNIQUE_HIDDEN_QUAD] = { look_at_places, sudoku_explain_hidden_subset },
  [SUDOKU_TECHNIQUE_JELLYFISH] = { look_for_digit, sudoku_explain_fish },
  [SUDOKU_TECHNIQUE_FINNED_SWORDFISH] = { look_for_digit, sudoku_explain_finned_fish },
  [SUDOKU_TECHNIQUE_WXYZ_WING] = { look_at_cells, sudoku_explain_almost_locked_sets },
  [SUDOKU_TECHNIQUE_X_CHAIN] = { look_at_chain, sudoku_explain_chain },
  [SUDOKU_TECHNIQUE_XY_CHAIN] = { look_at_chain, sudoku_explain_chain },
  [SUDOKU_TECHNIQUE_RULE_45_QUAD] = { look_at_area, sudoku_explain_rule_45 },
  [SUDOKU_TECHNIQUE_AIC] = { look_at_chain, sudoku_explain_chain },
  [SUDOKU_TECHNIQUE_ALS_XZ] = { look_at_cells, sudoku_explain_almost_locked_sets },
  [SUDOKU_TECHNIQUE_FORCING_CHAIN] = { look_at_assumption, sudoku_explain_forcing_chain },
  [SUDOKU_TECHNIQUE_REVEAL] = { look_nowhere, sudoku_explain_reveal },
};

char *
sudoku_step_where (const SudokuStep *step, const SudokuPuzzle *puzzle, SudokuNotation notation)
{
  g_autoptr (SudokuPhrases) phrases = sudoku_phrases_new (puzzle, notation);

  g_return_val_if_fail (step != NULL && puzzle != NULL, NULL);

  tellers[step->technique].where (&(SudokuReason){ phrases, step, puzzle });
  return sudoku_phrases_take_text (phrases);
}

char *
sudoku_step_text (const SudokuStep *step, const SudokuPosition *before, SudokuNotation notation)
{
  g_autoptr (SudokuPhrases) phrases = NULL;
  guint hidden_windows = 0;
  SudokuReason reason;

  g_return_val_if_fail (step != NULL && before != NULL, NULL);

  phrases = sudoku_phrases_new (sudoku_position_get_puzzle (before), notation);
  reason = (SudokuReason){
    .phrases = phrases,
    .step = step,
    .puzzle = sudoku_position_get_puzzle (before),
    .position = before,
    .values = sudoku_position_get_values (before),
    .candidates = sudoku_position_get_candidates (before),
    .hidden_windows = &hidden_windows,
  };
  tellers[step->technique].why (&reason);

  SUDOKU_FOR_EACH_BIT (index, hidden_windows)
    {
      sudoku_phrases_break_line (phrases);
      sudoku_reason_define_hidden_window (&reason, index);
    }
  return sudoku_phrases_take_text (phrases);
}

static const char *
summarize (const SudokuReason *r)
{
  gboolean places = r->step->placements->len > 0;
  const GArray *changes = places ? r->step->placements : r->step->eliminations;
  const SudokuCandidate *change = (gconstpointer)changes->data;

  if (changes->len != 1)
    return sudoku_phrase (r->phrases, ngettext ("%u elimination", "%u eliminations", changes->len),
                          changes->len);
  return sudoku_phrase (r->phrases, "%s %s %s", a_cell (r, change->cell), places ? "=" : "≠",
                        a_digit (r, change->digit));
}

char *
sudoku_step_summary (const SudokuStep *step, const SudokuPuzzle *puzzle, SudokuNotation notation)
{
  g_autoptr (SudokuPhrases) phrases = sudoku_phrases_new (puzzle, notation);

  g_return_val_if_fail (step != NULL && puzzle != NULL, NULL);

  return g_strdup (summarize (&(SudokuReason){ phrases, step, puzzle }));
}
