#include "sudoku-case.h"

static const char *
phrase_rule (SudokuPhrases *phrases, const SudokuPuzzle *puzzle)
{
  if ((sudoku_puzzle_rule_set (puzzle) & (SUDOKU_HAS (WHITE_DOT) | SUDOKU_HAS (BLACK_DOT))) == 0)
    return _ ("Side by side, digits never differ by 1.");
  return _ ("Side by side with no dot, digits never differ by 1.");
}

static void
argue_black (SudokuCase *c)
{
  const SudokuReason *r = c->r;
  SudokuDigits loners = sudoku_case_loners (c) & sudoku_case_untold_in (c, c->cells);

  if (loners == 0 || r->step->placements->len > 0 || !sudoku_cells_equal (sudoku_reason_open_cells (r, c->cells), c->cells))
    return;
  sudoku_case_begin_argument (c);
  /* Translators: digits joined by "or" */
  SAY (r, _ ("No digit is half or twice %s."), any_digit (r, loners));
  sudoku_case_rule_out (c, c->cells, loners);
}


const SudokuRuleWords sudoku_words_white_dot = {
  .name = NC_ ("rule", "White Dot"),
  .rule = N_ ("Digits joined by a white dot differ by 1."),
  /* Translators: two cells */
  .subject = NC_ ("subject", "the white dot between %s"),
};

const SudokuRuleWords sudoku_words_black_dot = {
  .name = NC_ ("rule", "Black Dot"),
  .rule = N_ ("Of two digits joined by a black dot, one is twice the other."),
  /* Translators: two cells */
  .subject = NC_ ("subject", "the black dot between %s"),
  .argue = argue_black,
};

const SudokuRuleWords sudoku_words_all_white_dots = {
  .name = NC_ ("rule", "No Unmarked Consecutives"),
  .phrase_rule = phrase_rule,
};

const SudokuRuleWords sudoku_words_all_black_dots = {
  .name = NC_ ("rule", "No Unmarked Doubles"),
  .rule = N_ ("Side by side with no dot, neither digit is twice the other."),
};
