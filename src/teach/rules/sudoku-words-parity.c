#include "sudoku-rule-words.h"

static void
say_clash (SudokuPhrases *phrases, const SudokuPuzzle *puzzle, const SudokuClash *clash)
{
  const char *digit = sudoku_phrase_digit (phrases, clash->digit);
  const char *cell = sudoku_phrase_cells (phrases, clash->cells, SUDOKU_LIST_AND);

  if (clash->digit % 2 == 0)
    /* Translators: %1$s is a cell, and %2$s a digit */
    sudoku_phrases_say (phrases, _ ("%1$s is marked odd, but %2$s is even."), cell, digit);
  else
    /* Translators: %1$s is a cell, and %2$s a digit */
    sudoku_phrases_say (phrases, _ ("%1$s is marked even, but %2$s is odd."), cell, digit);
}

const SudokuRuleWords sudoku_words_parity = {
  .name = NC_ ("rule", "Even and Odd"),
  .rule = N_ ("Squares hold even digits, circles odd ones."),
  .say_clash = say_clash,
  .tricks = N_ ("Think of the even and the odd digits as two separate puzzles. A row, column or "
                "box has four even digits and five odd ones: once you have found four squares in "
                "it, all its other cells are odd."),
  .example = "SDK1-A2000-50000-00000-00043-00300-00000-00000-00APP-H",
};
