#include "sudoku-case.h"

static void
state (SudokuCase *c)
{
  const SudokuReason *r = c->r;

  /* Translators: subject; its sum */
  sudoku_phrases_say_once (r->phrases,
                           sudoku_phrase (r->phrases, _ ("%1$s adds up to %2$d."),
                                          sudoku_phrase_clue (r->phrases, r->puzzle, c->part->clue),
                                          c->clue->sum));
}

const SudokuRuleWords sudoku_words_little_killer = {
  .name = NC_ ("rule", "Little Killer"),
  .rule = N_ ("A number with an arrow is the sum of the diagonal that it points along."),
  /* Translators: its ends, as in "r1c3 to r3c1" */
  .subject = NC_ ("subject", "the little killer from %s"),
  .state = state,
  .set_up = sudoku_case_take_weights,
  .argue = sudoku_argue_sum,
  .tricks = N_ ("Digits may repeat along the diagonal, but not within a box. Start with the short "
                "diagonals near the corners, and with very low or very high sums: work out the "
                "least and the most that each box can add."),
  .example = "SDK2-A07NS-CKSZ4",
};
