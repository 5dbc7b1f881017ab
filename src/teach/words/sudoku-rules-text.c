/* The rules of a puzzle in words, and the ways of breaking them. */
#include "sudoku-names.h"
#include "sudoku-rule-words.h"

const char *
sudoku_rule_name (SudokuRule rule)
{
  return g_dpgettext2 (NULL, "rule", sudoku_rule_words (rule)->name);
}

char *
sudoku_rule_text (SudokuRule rule, const SudokuPuzzle *puzzle, SudokuNotation notation)
{
  g_autoptr (SudokuPhrases) phrases = sudoku_phrases_new (puzzle, notation);

  sudoku_phrases_say_rule (phrases, puzzle, rule);
  return sudoku_phrases_take_text (phrases);
}

char *
sudoku_basic_rule_text (const SudokuPuzzle *puzzle, SudokuNotation notation)
{
  g_autoptr (SudokuPhrases) phrases = sudoku_phrases_new (puzzle, notation);
  gboolean boxes = sudoku_puzzle_get_box_shape (puzzle, NULL, NULL);

  if (notation == SUDOKU_NOTATION_SHAPES)
    return g_strdup (boxes ? _ ("Each row, column and box holds each shape once.")
                           : _ ("Each row, column and region holds each shape once."));
  sudoku_phrases_say (phrases,
                      /* Translators: the lowest digit or letter, and the highest */
                      boxes ? _ ("Each row, column and box holds %1$s to %2$s once.")
                            : _ ("Each row, column and region holds %1$s to %2$s once."),
                      sudoku_digit_name (1, notation), sudoku_digit_name (puzzle->size, notation));
  SUDOKU_FOR_EACH_RULE (rule, sudoku_puzzle_rule_set (puzzle))
    if (sudoku_rule_info (rule)->needs_numbers && notation == SUDOKU_NOTATION_ALPHABET)
      sudoku_phrases_say_once (phrases, _ ("A counts as 1, B as 2, and so on."));
  return sudoku_phrases_take_text (phrases);
}

char *
sudoku_puzzle_rules (const SudokuPuzzle *puzzle, SudokuNotation notation)
{
  g_autoptr (SudokuPhrases) phrases = sudoku_phrases_new (puzzle, notation);
  g_autofree char *basic = sudoku_basic_rule_text (puzzle, notation);
  /* The basic rule speaks of regions already. */
  SudokuRules rules = sudoku_puzzle_rule_set (puzzle) & ~SUDOKU_HAS (REGIONS);
  /* What the letters count as may stand in between. */
  gboolean has_aside = notation == SUDOKU_NOTATION_ALPHABET;

  sudoku_phrases_say (phrases, "%s", basic);
  SUDOKU_FOR_EACH_RULE (rule, rules)
    if (sudoku_rule_words (rule)->likewise != NULL && !has_aside)
      {
        sudoku_phrases_say (phrases, "%s", _ (sudoku_rule_words (rule)->likewise));
        rules &= ~SUDOKU_RULE_BIT (rule);
      }
  SUDOKU_FOR_EACH_RULE (rule, rules)
    sudoku_phrases_say_rule (phrases, puzzle, rule);
  return sudoku_phrases_take_text (phrases);
}

char *
sudoku_clash_text (const SudokuPuzzle *puzzle, const SudokuClash *clash, SudokuNotation notation)
{
  g_autoptr (SudokuPhrases) phrases = sudoku_phrases_new (puzzle, notation);
  const char *digit = sudoku_phrase_digit (phrases, clash->digit);
  const char *cells = sudoku_phrase_cells (phrases, clash->cells, SUDOKU_LIST_AND);

  switch (clash->kind)
    {
    case SUDOKU_CLASH_UNIT_REPEAT:
    case SUDOKU_CLASH_SIGHT:
      /* Translators: %1$s is a digit, and %2$s a place, such as "in row 4" */
      sudoku_phrases_say (phrases, _ ("%1$s is repeated %2$s."), digit,
                          clash->kind == SUDOKU_CLASH_SIGHT
                              ? sudoku_phrase_sight (phrases, puzzle, clash->rule, clash->clue)
                              : sudoku_phrase_in_unit (phrases, clash->unit));
      break;
    case SUDOKU_CLASH_CAGE_REPEAT:
    case SUDOKU_CLASH_CAGE_OVER:
    case SUDOKU_CLASH_CAGE_SHORT:
      sudoku_rule_words (SUDOKU_RULE_CAGES)->say_clash (phrases, puzzle, clash);
      break;
    case SUDOKU_CLASH_PARITY:
      sudoku_rule_words (SUDOKU_RULE_PARITY)->say_clash (phrases, puzzle, clash);
      break;
    case SUDOKU_CLASH_CLUE:
      /* Translators: subject, such as "the arrow at r1c1" */
      sudoku_phrases_say (phrases, _ ("%s can’t work with the digits that it has."),
                          sudoku_phrase_clue (phrases, puzzle, clash->clue));
      sudoku_phrases_say_rule (phrases, puzzle, clash->rule);
      break;
    case SUDOKU_CLASH_UNMARKED:
      /* Translators: two cells */
      sudoku_phrases_say (phrases, _ ("The digits at %s can’t be neighbours."), cells);
      sudoku_phrases_say_rule (phrases, puzzle, clash->rule);
      break;
    }
  return sudoku_phrases_take_text (phrases);
}
