#include "sudoku-drill-round.h"

#include "sudoku-step-text.h"

#include <glib/gi18n.h>

SudokuDrillRound *
sudoku_drill_round_new (SudokuDrill *drill, gboolean mixed, SudokuNotation notation)
{
  return g_memdup2 (&(SudokuDrillRound){ drill, mixed, notation }, sizeof (SudokuDrillRound));
}

void
sudoku_drill_round_free (SudokuDrillRound *self)
{
  sudoku_drill_reply_clear (&self->reply);
  sudoku_drill_free (self->drill);
  g_free (self);
}

gboolean
sudoku_drill_round_is_over (const SudokuDrillRound *self)
{
  return self->stage >= SUDOKU_DRILL_SOLVED;
}

gboolean
sudoku_drill_round_mark (SudokuDrillRound *self, SudokuCells cells, int digit)
{
  SudokuDrillReply reply;

  g_return_val_if_fail (!sudoku_drill_round_is_over (self), FALSE);

  sudoku_drill_judge (self->drill, cells, digit, self->notation, &reply);
  if (reply.mark == SUDOKU_MARK_VOID)
    return FALSE;
  sudoku_drill_reply_clear (&self->reply);
  self->reply = reply;
  if (reply.mark == SUDOKU_MARK_WRONG)
    self->stage = SUDOKU_DRILL_MISSED;
  else if (reply.mark == SUDOKU_MARK_ASIDE && !self->mixed)
    self->stage = SUDOKU_DRILL_SIDETRACKED;
  else
    self->stage = SUDOKU_DRILL_SOLVED;
  self->missed |= reply.mark == SUDOKU_MARK_WRONG;
  return TRUE;
}

static void
help (SudokuDrillRound *self, SudokuDrillStage stage)
{
  g_return_if_fail (!sudoku_drill_round_is_over (self));

  sudoku_drill_reply_clear (&self->reply);
  sudoku_drill_reveal (self->drill, self->notation, &self->reply);
  self->stage = stage;
  self->missed = TRUE;
}

void
sudoku_drill_round_hint (SudokuDrillRound *self)
{
  help (self, SUDOKU_DRILL_HINTED);
}

void
sudoku_drill_round_reveal (SudokuDrillRound *self)
{
  help (self, SUDOKU_DRILL_REVEALED);
}

gboolean
sudoku_drill_round_take_result (SudokuDrillRound *self, gboolean *right)
{
  if (self->counted || self->stage <= SUDOKU_DRILL_SIDETRACKED)
    return FALSE;
  self->counted = TRUE;
  *right = !self->missed;
  return TRUE;
}

SudokuTechnique
sudoku_drill_round_technique (const SudokuDrillRound *self)
{
  return self->stage == SUDOKU_DRILL_SOLVED ? self->reply.step->technique : self->drill->technique;
}

char *
sudoku_drill_round_title (const SudokuDrillRound *self)
{
  if (sudoku_drill_round_is_over (self))
    return g_strdup (sudoku_technique_name (sudoku_drill_round_technique (self)));
  if (self->mixed)
    return g_strdup (self->drill->places ? _ ("Place a Digit") : _ ("Rule Out a Candidate"));
  return sudoku_drill_task_text (self->drill->technique);
}

const char *
sudoku_drill_round_verdict (const SudokuDrillRound *self)
{
  switch (self->stage)
    {
    case SUDOKU_DRILL_SIDETRACKED:
      return _ ("True, but keep looking");
    case SUDOKU_DRILL_MISSED:
      return _ ("Not this one. Try again.");
    case SUDOKU_DRILL_SOLVED:
      if (self->missed)
        return _ ("Right this time");
      /* Translators: the verdict on an answer; not the opposite of left */
      return C_ ("verdict", "Right!");
    default:
      return "";
    }
}

static char *
describe_task (const SudokuDrillRound *self)
{
  const SudokuPuzzle *puzzle = sudoku_position_get_puzzle (self->drill->position);
  const char *task = self->drill->places
                         ? _ ("Select a cell whose digit is certain, then press that digit.")
                         : _ ("Select a cell that loses a candidate, then press that digit. With "
                              "no cell selected, a digit lights up its places.");
  g_autoptr (GString) text = g_string_new (task);

  SUDOKU_FOR_EACH_RULE (rule, sudoku_puzzle_rule_set (puzzle))
    {
      g_autofree char *sentence = sudoku_rule_text (rule, puzzle, self->notation);

      g_string_append_printf (text, "\n\n%s", sentence);
    }
  return g_string_free (g_steal_pointer (&text), FALSE);
}

char *
sudoku_drill_round_text (const SudokuDrillRound *self)
{
  switch (self->stage)
    {
    case SUDOKU_DRILL_ASKED:
      return describe_task (self);
    case SUDOKU_DRILL_SIDETRACKED:
      /* Translators: the name of a technique */
      return g_strdup_printf (_ ("That follows by another technique: %s. It is no miss."),
                              sudoku_technique_name (self->reply.step->technique));
    case SUDOKU_DRILL_HINTED:
      return sudoku_step_where (self->reply.step,
                                sudoku_position_get_puzzle (self->drill->position), self->notation);
    default:
      return g_strdup (self->reply.text);
    }
}
