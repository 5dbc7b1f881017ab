#include "sudoku-case.h"

static const char *
phrase_rule (SudokuPhrases *phrases, const SudokuPuzzle *puzzle)
{
  /* Translators: the lowest digit or letter, and the highest */
  return sudoku_phrase (
      phrases,
      _ ("A number beside a row or column is the sum of the digits between its %1$s and its %2$s."),
      sudoku_phrase_digit (phrases, 1), sudoku_phrase_digit (phrases, puzzle->size));
}

static SudokuUnit
line_of (const SudokuCase *c)
{
  SudokuUnit line = { 0 };

  sudoku_puzzle_find_shared_unit (c->r->puzzle, c->cells, &line);
  return line;
}

static void
state (SudokuCase *c)
{
  const SudokuReason *r = c->r;

  /* Translators: place; the lowest digit; the highest; the sum */
  sudoku_phrases_say_once (
      r->phrases,
      sudoku_phrase (
          r->phrases, _ ("%1$s, the digits between the %2$s and the %3$s add up to %4$d."),
          in_unit (r, line_of (c)), a_digit (r, 1), a_digit (r, r->puzzle->size), c->clue->sum));
}

const SudokuRuleWords sudoku_words_sandwich = {
  .name = NC_ ("rule", "Sandwich"),
  .phrase_rule = phrase_rule,
  /* Translators: a place, such as "in row 4" */
  .subject = NC_ ("subject", "the sandwich %s"),
  .state = state,
  .argue = sudoku_argue_sandwich,
  .tricks = N_ ("Find the 1s and the 9s first. A sum of 0 puts them side by side, and 35 puts them "
                "at the two ends. For any other, work out how many cells it can take. For a large "
                "sum, look at the cells outside instead: they make 35 less the sum."),
  .example = "SDK2-A1000-00002-00000-00008-7RMH8-VNQ2",
};
