#include "sudoku-step-text.h"

#include "sudoku-reason.h"

static const struct
{
  SudokuReasonFunc *where;
  SudokuReasonFunc *why;
} tellers[SUDOKU_N_TECHNIQUES] = {
  [SUDOKU_TECHNIQUE_FULL_HOUSE] = { sudoku_look_in_unit, sudoku_explain_full_house },
  [SUDOKU_TECHNIQUE_CAGE_LAST_CELL] = { sudoku_look_at_cage, sudoku_explain_cage_last_cell },
  [SUDOKU_TECHNIQUE_CLUE_LAST_CELL] = { sudoku_look_at_clue, sudoku_explain_clue },
  [SUDOKU_TECHNIQUE_CLUE_COMBINATION] = { sudoku_look_at_clue, sudoku_explain_clue },
  [SUDOKU_TECHNIQUE_CLUE_TRIPLE] = { sudoku_look_at_clue, sudoku_explain_clue },
  [SUDOKU_TECHNIQUE_CLUE_LOCKED] = { sudoku_look_at_clue, sudoku_explain_clue },
  [SUDOKU_TECHNIQUE_CLUE_POINTING] = { sudoku_look_at_places, sudoku_explain_clue_pointing },
  [SUDOKU_TECHNIQUE_CLUE_LONG] = { sudoku_look_at_clue, sudoku_explain_clue },
  [SUDOKU_TECHNIQUE_CLUE_MUST_USE] = { sudoku_look_at_clue, sudoku_explain_clue },
  [SUDOKU_TECHNIQUE_HIDDEN_SINGLE_BOX] = { sudoku_look_for_single, sudoku_explain_hidden_single },
  [SUDOKU_TECHNIQUE_HIDDEN_SINGLE] = { sudoku_look_for_single, sudoku_explain_hidden_single },
  [SUDOKU_TECHNIQUE_NAKED_SINGLE] = { sudoku_look_for_cell, sudoku_explain_naked_single },
  [SUDOKU_TECHNIQUE_CAGE_COMBINATION] = { sudoku_look_at_cage, sudoku_explain_cage },
  [SUDOKU_TECHNIQUE_RULE_45] = { sudoku_look_at_area, sudoku_explain_rule_45 },
  [SUDOKU_TECHNIQUE_HIDDEN_WINDOW] = { sudoku_look_in_hidden_window, sudoku_explain_hidden_window },
  [SUDOKU_TECHNIQUE_LOCKED_CANDIDATES]
  = { sudoku_look_at_places, sudoku_explain_locked_candidates },
  [SUDOKU_TECHNIQUE_CAGE_LOCKED] = { sudoku_look_at_cage, sudoku_explain_cage },
  [SUDOKU_TECHNIQUE_NAKED_PAIR] = { sudoku_look_at_candidates, sudoku_explain_naked_subset },
  [SUDOKU_TECHNIQUE_HIDDEN_PAIR] = { sudoku_look_at_places, sudoku_explain_hidden_subset },
  [SUDOKU_TECHNIQUE_RULE_45_PAIR] = { sudoku_look_at_area, sudoku_explain_rule_45 },
  [SUDOKU_TECHNIQUE_NAKED_TRIPLE] = { sudoku_look_at_candidates, sudoku_explain_naked_subset },
  [SUDOKU_TECHNIQUE_HIDDEN_TRIPLE] = { sudoku_look_at_places, sudoku_explain_hidden_subset },
  [SUDOKU_TECHNIQUE_UNIQUE_RECTANGLE] = { sudoku_look_at_cells, sudoku_explain_rectangle },
  [SUDOKU_TECHNIQUE_HIDDEN_RECTANGLE] = { sudoku_look_at_cells, sudoku_explain_rectangle },
  [SUDOKU_TECHNIQUE_BUG] = { sudoku_look_at_odd_cell, sudoku_explain_bug },
  [SUDOKU_TECHNIQUE_LAW_OF_LEFTOVERS] = { sudoku_look_at_leftovers, sudoku_explain_leftovers },
  [SUDOKU_TECHNIQUE_CAGE_MUST_USE] = { sudoku_look_at_cage, sudoku_explain_cage_must_use },
  [SUDOKU_TECHNIQUE_X_WING] = { sudoku_look_for_digit, sudoku_explain_fish },
  [SUDOKU_TECHNIQUE_SKYSCRAPER] = { sudoku_look_for_digit, sudoku_explain_digit_pattern },
  [SUDOKU_TECHNIQUE_TWO_STRING_KITE] = { sudoku_look_for_digit, sudoku_explain_digit_pattern },
  [SUDOKU_TECHNIQUE_TURBOT_FISH] = { sudoku_look_for_digit, sudoku_explain_digit_pattern },
  [SUDOKU_TECHNIQUE_EMPTY_RECTANGLE] = { sudoku_look_for_digit, sudoku_explain_digit_pattern },
  [SUDOKU_TECHNIQUE_XY_WING] = { sudoku_look_at_cells, sudoku_explain_wing },
  [SUDOKU_TECHNIQUE_SWORDFISH] = { sudoku_look_for_digit, sudoku_explain_fish },
  [SUDOKU_TECHNIQUE_XYZ_WING] = { sudoku_look_at_cells, sudoku_explain_wing },
  [SUDOKU_TECHNIQUE_W_WING] = { sudoku_look_at_cells, sudoku_explain_w_wing },
  [SUDOKU_TECHNIQUE_FINNED_X_WING] = { sudoku_look_for_digit, sudoku_explain_finned_fish },
  [SUDOKU_TECHNIQUE_RULE_45_TRIPLE] = { sudoku_look_at_area, sudoku_explain_rule_45 },
  [SUDOKU_TECHNIQUE_NAKED_QUAD] = { sudoku_look_at_candidates, sudoku_explain_naked_subset },
  [SUDOKU_TECHNIQUE_HIDDEN_QUAD] = { sudoku_look_at_places, sudoku_explain_hidden_subset },
  [SUDOKU_TECHNIQUE_JELLYFISH] = { sudoku_look_for_digit, sudoku_explain_fish },
  [SUDOKU_TECHNIQUE_FINNED_SWORDFISH] = { sudoku_look_for_digit, sudoku_explain_finned_fish },
  [SUDOKU_TECHNIQUE_WXYZ_WING] = { sudoku_look_at_cells, sudoku_explain_almost_locked_sets },
  [SUDOKU_TECHNIQUE_X_CHAIN] = { sudoku_look_at_chain, sudoku_explain_chain },
  [SUDOKU_TECHNIQUE_XY_CHAIN] = { sudoku_look_at_chain, sudoku_explain_chain },
  [SUDOKU_TECHNIQUE_RULE_45_QUAD] = { sudoku_look_at_area, sudoku_explain_rule_45 },
  [SUDOKU_TECHNIQUE_AIC] = { sudoku_look_at_chain, sudoku_explain_chain },
  [SUDOKU_TECHNIQUE_ALS_XZ] = { sudoku_look_at_cells, sudoku_explain_almost_locked_sets },
  [SUDOKU_TECHNIQUE_FINNED_JELLYFISH] = { sudoku_look_for_digit, sudoku_explain_finned_fish },
  [SUDOKU_TECHNIQUE_SUE_DE_COQ] = { sudoku_look_at_cells, sudoku_explain_sue_de_coq },
  [SUDOKU_TECHNIQUE_GROUPED_AIC] = { sudoku_look_at_chain, sudoku_explain_chain },
  [SUDOKU_TECHNIQUE_ALS_CHAIN] = { sudoku_look_at_chain, sudoku_explain_chain },
  [SUDOKU_TECHNIQUE_FORCING_CHAIN] = { sudoku_look_at_assumption, sudoku_explain_forcing_chain },
  [SUDOKU_TECHNIQUE_REVEAL] = { sudoku_look_nowhere, sudoku_explain_reveal },
};

SudokuExplanation *
sudoku_step_point_out (const SudokuStep *step, const SudokuPuzzle *puzzle, SudokuNotation notation)
{
  g_autoptr (SudokuPhrases) phrases = sudoku_phrases_new (puzzle, notation);

  g_return_val_if_fail (step != NULL && puzzle != NULL, NULL);

  tellers[step->technique].where (&(SudokuReason){ phrases, step, puzzle });
  return sudoku_phrases_take_explanation (phrases);
}

char *
sudoku_step_where (const SudokuStep *step, const SudokuPuzzle *puzzle, SudokuNotation notation)
{
  g_autoptr (SudokuExplanation) explanation = sudoku_step_point_out (step, puzzle, notation);

  return sudoku_explanation_text (explanation, -1);
}

SudokuCells
sudoku_step_settled_cells (const SudokuStep *step, const SudokuPosition *before)
{
  return sudoku_reason_settled (
      &(SudokuReason){ .step = step, .candidates = sudoku_position_get_candidates (before) });
}

/* A filled cell is named for its digit, and an open one for its candidates. */
static void
sort_named_cells (const SudokuReason *r, SudokuFocus *focus)
{
  SudokuCells open = sudoku_reason_open_cells (r, focus->cells);

  focus->witnesses = sudoku_cells_or (focus->witnesses, sudoku_cells_minus (focus->cells, open));
  if (r->step->placements->len == 0)
    focus->notes = sudoku_cells_or (focus->notes, open);
  focus->notes = sudoku_reason_open_cells (r, focus->notes);
}

SudokuExplanation *
sudoku_step_explain (const SudokuStep *step, const SudokuPosition *before, SudokuNotation notation)
{
  g_autoptr (SudokuPhrases) phrases = NULL;
  SudokuExplanation *explanation;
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
  sudoku_reason_finish (&reason);

  SUDOKU_FOR_EACH_BIT (index, hidden_windows)
    {
      sudoku_phrases_break_line (phrases);
      sudoku_reason_define_hidden_window (&reason, index);
    }
  explanation = sudoku_phrases_take_explanation (phrases);
  for (int i = 0; i < explanation->n_lines; i++)
    sort_named_cells (&reason, &explanation->lines[i].focus);
  return explanation;
}

char *
sudoku_step_text (const SudokuStep *step, const SudokuPosition *before, SudokuNotation notation)
{
  g_autoptr (SudokuExplanation) explanation = sudoku_step_explain (step, before, notation);

  return sudoku_explanation_text (explanation, -1);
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
