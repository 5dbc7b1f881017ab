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

  if (loners == 0 || r->step->placements->len > 0
      || !sudoku_cells_equal (sudoku_reason_open_cells (r, c->cells), c->cells))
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
  .tricks
  = N_ ("One digit is even and the other odd. A 1 needs a 2, and a 9 needs an 8. A chain of white "
        "dots within a row, column or box runs steadily up or down, as no digit can come back."),
  .example = "SDK2-A1G00-00000-B1QS4-H7KM",
};

const SudokuRuleWords sudoku_words_black_dot = {
  .name = NC_ ("rule", "Black Dot"),
  .rule = N_ ("Of two digits joined by a black dot, one is twice the other."),
  /* Translators: two cells */
  .subject = NC_ ("subject", "the black dot between %s"),
  .argue = argue_black,
  .tricks
  = N_ ("The only pairs are 1 and 2, 2 and 4, 4 and 8, and 3 and 6. So 5, 7 and 9 are never on a "
        "black dot. A cell between two black dots in one row, column or box is 2 or 4."),
  .example = "SDK2-A027S-45VK0",
};

const SudokuRuleWords sudoku_words_all_white_dots = {
  .name = NC_ ("rule", "No Unmarked Consecutives"),
  .phrase_rule = phrase_rule,
  .tricks = N_ ("Each digit that you place takes the two next to it from all its unmarked "
                "neighbours. Candidates do so too: beside a cell that is 4 or 6 there is no 5, and "
                "beside one that is 4 or 5 there is neither. If a digit has only two places, side "
                "by side, neither can hold a digit next to it."),
  .example = "SDK2-A1G00-00000-CAG7M-PA",
};

const SudokuRuleWords sudoku_words_all_black_dots = {
  .name = NC_ ("rule", "No Unmarked Doubles"),
  .rule = N_ ("Side by side with no dot, neither digit is twice the other."),
  .tricks = N_ (
      "A missing dot is a clue too. A 2 keeps 1 and 4 from its unmarked neighbours, a 4 keeps 2 "
      "and 8 away, and 3 and 6 avoid each other. A 1 beside a 2 may have a dot of either colour."),
  .example = "SDK2-A1G00-00000-BB0R8-X7",
};
