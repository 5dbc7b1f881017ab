#include "sudoku-case.h"

static void
state (SudokuCase *c)
{
  const SudokuReason *r = c->r;

  /* Translators: subject; two cells */
  sudoku_phrases_say_once (r->phrases,
                           sudoku_phrase (r->phrases, _ ("%1$s makes %2$s hold the same digit."),
                                          sudoku_phrase_clue (r->phrases, r->puzzle, c->part->clue),
                                          all_cells (r, c->part->set)));
}

static void
argue (SudokuCase *c)
{
  const SudokuReason *r = c->r;

  SUDOKU_FOR_EACH_CELL (cell, c->cells)
    {
      int mirror = sudoku_cells_first (cells_but (c->cells, cell));

      if (c->untold[cell] == 0 || r->values[mirror] != 0)
        continue;
      sudoku_case_begin_argument (c);
      /* Translators: cell; digits joined by "or"; another cell */
      SAY (r, _ ("%1$s can’t be %2$s, so neither can %3$s."), a_cell (r, mirror),
           any_digit (r, c->untold[cell]), a_cell (r, cell));
      SUDOKU_FOR_EACH_DIGIT (digit, c->untold[cell])
        sudoku_reason_show_why_not (r, sudoku_cells_of (mirror), digit);
      sudoku_case_rule_out (c, sudoku_cells_of (cell), c->untold[cell]);
      sudoku_cells_add (&c->concluded, cell);
    }
}

const SudokuRuleWords sudoku_words_palindrome = {
  .name = NC_ ("rule", "Palindrome"),
  .rule = N_ ("A palindrome line reads the same from both ends."),
  /* Translators: its first cell */
  .subject = NC_ ("subject", "the palindrome at %s"),
  .state = state,
  .argue = argue,
  .tricks
  = N_ ("Two mirrored cells are one cell in two places: a digit that either of them sees leaves "
        "both. Colour each pair, and ask where that colour can go in the boxes nearby."),
  .example = "SDK2-A1000-001R0-00000-00005-QPKD4-0261P",
};
