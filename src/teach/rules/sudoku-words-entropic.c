#include "sudoku-rule-words.h"

static SudokuDigits
third (const SudokuPuzzle *puzzle, int which)
{
  SudokuDigits digits = 0;

  for (int digit = 1; digit <= puzzle->size; digit++)
    if (3 * (digit - 1) / puzzle->size == which)
      digits |= sudoku_digit_bit (digit);
  return digits;
}

static const char *
phrase_rule (SudokuPhrases *phrases, const SudokuPuzzle *puzzle)
{
  /* Translators: three runs of digits, such as "1–3" */
  return sudoku_phrase (phrases,
                        _ ("Any three cells in a row on an entropic line hold a low (%1$s), a "
                           "middle (%2$s) and a high digit (%3$s)."),
                        sudoku_phrase_run (phrases, third (puzzle, 0)),
                        sudoku_phrase_run (phrases, third (puzzle, 1)),
                        sudoku_phrase_run (phrases, third (puzzle, 2)));
}

const SudokuRuleWords sudoku_words_entropic = {
  .name = NC_ ("rule", "Entropic Line"),
  .phrase_rule = phrase_rule,
  /* Translators: its first cell */
  .subject = NC_ ("subject", "the entropic line at %s"),
};
