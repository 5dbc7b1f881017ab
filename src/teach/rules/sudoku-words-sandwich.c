#include "sudoku-rule-words.h"

static const char *
phrase_rule (SudokuPhrases *phrases, const SudokuPuzzle *puzzle)
{
  /* Translators: the highest digit */
  return sudoku_phrase (
      phrases,
      _ ("A number beside a row or column is the sum of the digits between its 1 and its %s."),
      sudoku_phrase_digit (phrases, puzzle->size));
}

const SudokuRuleWords sudoku_words_sandwich = {
  .name = NC_ ("rule", "Sandwich"),
  .phrase_rule = phrase_rule,
  /* Translators: a place, such as "in row 4" */
  .subject = NC_ ("subject", "the sandwich %s"),
};
