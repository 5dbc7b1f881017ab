/* What there is to say about a kind of rule. Private to this layer. */
#pragma once

#include "sudoku-clash.h"
#include "sudoku-phrases.h"

#include <glib/gi18n.h>

/* The strings are not yet translated. */
typedef struct
{
  const char *name; /* in the context "rule" */
  const char *rule; /* a short sentence that stands alone */
  /* In place of `rule`, where the sentence depends on the puzzle. */
  const char *(*phrase_rule) (SudokuPhrases *phrases, const SudokuPuzzle *puzzle);
  /* For the clashes that the rule's units do not show. */
  void (*say_clash) (SudokuPhrases *phrases, const SudokuPuzzle *puzzle, const SudokuClash *clash);
} SudokuRuleWords;

const SudokuRuleWords *sudoku_rule_words (SudokuRule rule);

extern const SudokuRuleWords sudoku_words_regions, sudoku_words_cages, sudoku_words_diagonals,
    sudoku_words_windows, sudoku_words_parity;
