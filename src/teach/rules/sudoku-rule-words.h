/* What there is to say about a kind of rule. Private to this layer. */
#pragma once

#include "sudoku-clash.h"
#include "sudoku-phrases.h"

#include <glib/gi18n.h>

typedef struct _SudokuCase SudokuCase;

/* The strings are not yet translated. */
typedef struct
{
  const char *name;     /* in the context "rule" */
  const char *rule;     /* a short sentence that stands alone */
  const char *likewise; /* in its place right after the basic rule, if it only extends that */
  const char *rule_for_symbols; /* in its place for shapes and letters, if it speaks of digits */
  /* In place of `rule`, where the sentence depends on the puzzle. */
  const char *(*phrase_rule) (SudokuPhrases *phrases, const SudokuPuzzle *puzzle);
  /* Its lesson, for a 9×9 board, and the share code of a board whose first step shows the idea. */
  const char *tricks;
  const char *example;
  /* How a clue is named, in the context "subject". %s says where it is. */
  const char *subject;
  /* For a rule that makes cells see each other: where or how they lie, in the context "place".
   * %s says where the clue is. A switch also says how one of them lies from the other. */
  const char *sight;
  const char *away;
  /* For the clashes that the rule's units do not show. */
  void (*say_clash) (SudokuPhrases *phrases, const SudokuPuzzle *puzzle, const SudokuClash *clash);

  /* The reasons for the steps on a part: see sudoku-case.h. A rule of pairs needs none of them. */
  void (*state) (SudokuCase *c);  /* says what the part asks, in place of the rule's sentence */
  void (*set_up) (SudokuCase *c); /* makes the case a sum or a set */
  void (*argue) (SudokuCase *c);
  /* Why the step's `cells` hold @digits, in place of sudoku_show_held_by_sets(). */
  gboolean (*show_held) (SudokuCase *c, SudokuDigits digits);
  gboolean read_whole; /* what the pairs of one clue give is one idea */
  gboolean runs_on;    /* likewise for marks of which each starts where the last one ends */
} SudokuRuleWords;

const SudokuRuleWords *sudoku_rule_words (SudokuRule rule);

/* "the thermometer at r1c1" */
const char *sudoku_phrase_clue (SudokuPhrases *phrases, const SudokuPuzzle *puzzle, int index);
/* "on the thermometer at r1c1", or for SUDOKU_NO_CLUE "a knight’s move apart" */
const char *sudoku_phrase_sight (SudokuPhrases *phrases, const SudokuPuzzle *puzzle,
                                 SudokuRule rule, int clue);
/* Unless it has been said. */
void sudoku_phrases_say_rule (SudokuPhrases *phrases, const SudokuPuzzle *puzzle, SudokuRule rule);

extern const SudokuRuleWords sudoku_words_regions, sudoku_words_cages, sudoku_words_diagonals,
    sudoku_words_windows, sudoku_words_parity, sudoku_words_thermometer, sudoku_words_arrow,
    sudoku_words_white_dot, sudoku_words_black_dot, sudoku_words_x, sudoku_words_v,
    sudoku_words_greater, sudoku_words_renban, sudoku_words_whisper, sudoku_words_region_sum,
    sudoku_words_palindrome, sudoku_words_between, sudoku_words_entropic, sudoku_words_quadruple,
    sudoku_words_little_killer, sudoku_words_sandwich, sudoku_words_extra_region,
    sudoku_words_anti_knight, sudoku_words_anti_king, sudoku_words_disjoint_groups,
    sudoku_words_all_white_dots, sudoku_words_all_black_dots, sudoku_words_all_xv;
