/* Forcing chains: what follows from a supposed digit, up to a contradiction. Each step on the way
 * is told as it would be by itself, in the position that the steps before it leave. */
#include "sudoku-reason.h"
#include "sudoku-step-text.h"

static void
say_step (const SudokuReason *r, const SudokuStep *step, const SudokuPosition *before)
{
  g_autofree char *text = NULL;

  if (step->technique == SUDOKU_TECHNIQUE_NAKED_SINGLE)
    sudoku_reason_say_last_candidate (r, g_array_index (step->placements, SudokuCandidate, 0));
  else if (step->placements->len > 0 && step->units->len == 1 && step->total == 0)
    sudoku_reason_say_last_place (r, g_array_index (step->placements, SudokuCandidate, 0),
                                  g_array_index (step->units, SudokuUnit, 0));
  else
    {
      text = sudoku_step_text (step, before, sudoku_phrases_get_notation (r->phrases));
      SAY (r, "%s", g_strdelimit (text, "\n", ' '));
      line_focus (r)->notes
          = sudoku_cells_or (line_focus (r)->notes, sudoku_reason_open_cells (r, step->cells));
    }
}

static void
say_contradiction (const SudokuReason *r, const SudokuContradiction *found)
{
  switch (found->kind)
    {
    case SUDOKU_CONTRADICTION_UNIT:
      /* Translators: digit; place */
      SAY (r, _ ("But now %1$s has no place %2$s."), a_digit (r, found->digit),
           in_unit (r, found->unit));
      break;
    case SUDOKU_CONTRADICTION_CAGE:
      /* Translators: subject */
      SAY (r, _ ("But now %s can’t make its sum."), sudoku_phrase_cage (r->phrases, found->cage));
      break;
    case SUDOKU_CONTRADICTION_REST:
      /* Translators: one cell or several; a number */
      SAY (r, _ ("But now the sum of %1$s can’t be %2$d, which the cages around leave for it."),
           all_cells (r, found->cells), found->sum);
      break;
    case SUDOKU_CONTRADICTION_CLUE:
      /* Translators: the name of a rule; cells */
      SAY (r, _ ("But now the rule “%1$s” can’t be kept in %2$s."), sudoku_rule_name (found->rule),
           all_cells (r, found->cells));
      break;
    default:
      /* Translators: cell */
      SAY (r, _ ("But now no digit is left for %s."), all_cells (r, found->cells));
    }
}

void
sudoku_explain_forcing_chain (const SudokuReason *r)
{
  g_autoptr (SudokuPosition) trial = sudoku_position_copy (r->position);
  SudokuCandidate assumed = g_array_index (r->step->eliminations, SudokuCandidate, 0);
  int n_placed = 0;

  /* Translators: cell; digit */
  SAY (r, _ ("Suppose that %1$s is %2$s, and see what follows."), a_cell (r, assumed.cell),
       a_digit (r, assumed.digit));
  sudoku_position_place (trial, assumed.cell, assumed.digit);

  for (guint i = 0; i < r->step->line->len; i++)
    {
      const SudokuStep *step = r->step->line->pdata[i];

      new_line (r);
      /* The board tags each forced digit with this number. */
      if (step->placements->len > 0)
        SAY (r, "(%d)", ++n_placed);
      else
        SAY (r, "•");
      say_step (r, step, trial);
      line_focus (r)->n_links = n_placed;
      sudoku_position_apply (trial, step);
    }
  new_line (r);
  say_contradiction (r, &r->step->contradiction);
  sudoku_conclude (r);
}
