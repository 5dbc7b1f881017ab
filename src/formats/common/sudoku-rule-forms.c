#include "sudoku-rule-forms.h"

#include <glib/gi18n-lib.h>

static const struct
{
  const char *noun;
} forms[SUDOKU_N_RULES] = {
  /* Translators: these complete sentences such as “Plain digits can’t hold …”. */
  [SUDOKU_RULE_REGIONS] = { N_ ("regions other than the usual boxes") },
  [SUDOKU_RULE_CAGES] = { N_ ("cages") },
  [SUDOKU_RULE_DIAGONALS] = { N_ ("diagonals") },
  [SUDOKU_RULE_WINDOWS] = { N_ ("windows") },
  [SUDOKU_RULE_PARITY] = { N_ ("even and odd marks") },
};

const char *
sudoku_rule_noun (SudokuRule rule)
{
  return forms[rule].noun != NULL ? _ (forms[rule].noun) : sudoku_rule_id (rule);
}
