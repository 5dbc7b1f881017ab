#include "sudoku-rule-words.h"

static const char *
phrase_rule (SudokuPhrases *phrases, const SudokuPuzzle *puzzle)
{
  if ((sudoku_puzzle_rule_set (puzzle) & (SUDOKU_HAS (WHITE_DOT) | SUDOKU_HAS (BLACK_DOT))) == 0)
    return _ ("Side by side, digits never differ by 1.");
  return _ ("Side by side with no dot, digits never differ by 1.");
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
};

const SudokuRuleWords sudoku_words_all_white_dots = {
  .name = NC_ ("rule", "No Unmarked Consecutives"),
  .phrase_rule = phrase_rule,
};

const SudokuRuleWords sudoku_words_all_black_dots = {
  .name = NC_ ("rule", "No Unmarked Doubles"),
  .rule = N_ ("Side by side with no dot, neither digit is twice the other."),
};
