#include "sudoku-rule-forms.h"

#include <glib/gi18n-lib.h>

static const struct
{
  const char *noun;
  int number; /* in share codes, so it never changes */
} forms[SUDOKU_N_RULES] = {
  /* Translators: these complete sentences such as “Plain digits can’t hold …”. */
  [SUDOKU_RULE_REGIONS] = { N_ ("regions other than the usual boxes") },
  [SUDOKU_RULE_CAGES] = { N_ ("cages") },
  [SUDOKU_RULE_DIAGONALS] = { N_ ("diagonals") },
  [SUDOKU_RULE_WINDOWS] = { N_ ("windows") },
  [SUDOKU_RULE_PARITY] = { N_ ("even and odd marks") },
  [SUDOKU_RULE_THERMOMETER] = { N_ ("thermometers"), 1 },
  [SUDOKU_RULE_ARROW] = { N_ ("arrows"), 2 },
  [SUDOKU_RULE_WHITE_DOT] = { N_ ("white dots"), 3 },
  [SUDOKU_RULE_BLACK_DOT] = { N_ ("black dots"), 4 },
  [SUDOKU_RULE_X] = { N_ ("X marks"), 5 },
  [SUDOKU_RULE_V] = { N_ ("V marks"), 6 },
  [SUDOKU_RULE_GREATER] = { N_ ("greater-than signs"), 7 },
  [SUDOKU_RULE_RENBAN] = { N_ ("renban lines"), 8 },
  [SUDOKU_RULE_WHISPER] = { N_ ("whisper lines"), 9 },
  [SUDOKU_RULE_REGION_SUM] = { N_ ("region sum lines"), 10 },
  [SUDOKU_RULE_PALINDROME] = { N_ ("palindromes"), 11 },
  [SUDOKU_RULE_BETWEEN] = { N_ ("between lines"), 12 },
  [SUDOKU_RULE_ENTROPIC] = { N_ ("entropic lines"), 13 },
  [SUDOKU_RULE_QUADRUPLE] = { N_ ("quadruples"), 14 },
  [SUDOKU_RULE_LITTLE_KILLER] = { N_ ("little killers"), 15 },
  [SUDOKU_RULE_SANDWICH] = { N_ ("sandwich sums"), 16 },
  [SUDOKU_RULE_EXTRA_REGION] = { N_ ("extra regions"), 17 },
  [SUDOKU_RULE_ANTI_KNIGHT] = { N_ ("the anti-knight rule"), 18 },
  [SUDOKU_RULE_ANTI_KING] = { N_ ("the anti-king rule"), 19 },
  [SUDOKU_RULE_DISJOINT_GROUPS] = { N_ ("disjoint groups"), 20 },
  [SUDOKU_RULE_ALL_WHITE_DOTS] = { N_ ("the rule against unmarked consecutive neighbours"), 21 },
  [SUDOKU_RULE_ALL_BLACK_DOTS] = { N_ ("the rule that all black dots are given"), 22 },
  [SUDOKU_RULE_ALL_XV] = { N_ ("the rule that all X and V marks are given"), 23 },
};

const char *
sudoku_rule_noun (SudokuRule rule)
{
  return forms[rule].noun != NULL ? _ (forms[rule].noun) : sudoku_rule_id (rule);
}

int
sudoku_rule_number (SudokuRule rule)
{
  return forms[rule].number;
}

gboolean
sudoku_rule_from_number (int number, SudokuRule *rule)
{
  SUDOKU_FOR_EACH_RULE (each, SUDOKU_LISTED_RULES)
    if (forms[each].number == number)
      {
        *rule = each;
        return TRUE;
      }
  return FALSE;
}
