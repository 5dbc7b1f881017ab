#include "sudoku-case.h"

static void
state (SudokuCase *c)
{
  const SudokuReason *r = c->r;

  /* Translators: cell; another cell */
  sudoku_phrases_say_once (
      r->phrases, sudoku_phrase (r->phrases, _ ("The sign says that %1$s is larger than %2$s."),
                                 a_cell (r, c->clue->cells[0]), a_cell (r, c->clue->cells[1])));
}

static void
argue (SudokuCase *c)
{
  sudoku_argue_ordered_pair (c, c->clue->cells[1], c->clue->cells[0]);
}

const SudokuRuleWords sudoku_words_greater = {
  .name = NC_ ("rule", "Greater-Than Sign"),
  .rule = N_ ("A sign between two cells points at the smaller digit."),
  /* Translators: two cells */
  .subject = NC_ ("subject", "the sign between %s"),
  .state = state,
  .argue = argue,
  .tricks = N_ ("Look for the 1s and the 9s first: a 1 is never on the open side of a sign, and a "
                "9 never at its point. Then go on to the 2s and the 8s. Signs that follow each "
                "other work like a thermometer."),
  .example = "SDK2-A1000-00000-P0000-00003-QS002-YZW",
};
