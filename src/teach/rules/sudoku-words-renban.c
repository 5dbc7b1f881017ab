#include "sudoku-case.h"

static void
state (SudokuCase *c)
{
  const SudokuReason *r = c->r;

  /* Translators: subject; a number from two up, as a word */
  sudoku_phrases_say_once (r->phrases,
                           sudoku_phrase (r->phrases, _ ("%1$s holds %2$s consecutive digits."),
                                          sudoku_phrase_clue (r->phrases, r->puzzle, c->part->clue),
                                          sudoku_phrase_count (r->phrases, c->part->n_cells)));
}

static void
set_up (SudokuCase *c)
{
  sudoku_case_set_sum (c, c->cells, 0);
  c->consecutive = TRUE;
}

static void
argue (SudokuCase *c)
{
  if (c->r->step->placements->len > 0)
    sudoku_argue_last_cell (c);
  sudoku_case_argue (c, (SudokuArgument *[]){ sudoku_argue_by_arithmetic, sudoku_argue_by_sets,
                                              sudoku_argue_by_sole_place,
                                              sudoku_argue_by_starved_cell, NULL });
}

const SudokuRuleWords sudoku_words_renban = {
  .name = NC_ ("rule", "Renban Line"),
  .rule = N_ ("A renban line holds consecutive digits, in any order."),
  /* Translators: its first cell */
  .subject = NC_ ("subject", "the renban line at %s"),
  .sight = NC_ ("place", "on the renban line at %s"),
  .state = state,
  .set_up = set_up,
  .argue = argue,
  .tricks = N_ ("No digit repeats on the line, and one digit keeps all the others close. A line of "
                "five cells always has a 5, and a longer one has more of the middle digits. If one "
                "digit can’t be on the line, the whole line lies above it or below it."),
  .example = "SDK2-A1000-00001-40000-00004-7RZ9M-0K7GB",
};
