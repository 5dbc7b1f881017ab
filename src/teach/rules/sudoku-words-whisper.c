#include "sudoku-rule-words.h"

static int
gap (const SudokuPuzzle *puzzle)
{
  return (puzzle->size + 1) / 2;
}

static const char *
phrase_rule (SudokuPhrases *phrases, const SudokuPuzzle *puzzle)
{
  return sudoku_phrase (phrases, _ ("Neighbours on a whisper line differ by at least %d."),
                        gap (puzzle));
}

const SudokuRuleWords sudoku_words_whisper = {
  .name = NC_ ("rule", "Whisper Line"),
  .phrase_rule = phrase_rule,
  /* Translators: its first cell */
  .subject = NC_ ("subject", "the whisper line at %s"),
};
