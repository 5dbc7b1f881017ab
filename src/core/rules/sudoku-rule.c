/* The table of rules. */
#include "sudoku-rule-class.h"

static const SudokuRuleClass *const classes[SUDOKU_N_RULES] = {
  [SUDOKU_RULE_CAGES] = &sudoku_cages_rule,         [SUDOKU_RULE_REGIONS] = &sudoku_regions_rule,
  [SUDOKU_RULE_DIAGONALS] = &sudoku_diagonals_rule, [SUDOKU_RULE_WINDOWS] = &sudoku_windows_rule,
  [SUDOKU_RULE_PARITY] = &sudoku_parity_rule,
};

const SudokuRuleClass *
sudoku_rule_class (SudokuRule rule)
{
  g_assert (rule < SUDOKU_N_RULES);

  return classes[rule];
}

const SudokuRuleInfo *
sudoku_rule_info (SudokuRule rule)
{
  return &sudoku_rule_class (rule)->info;
}

const char *
sudoku_rule_id (SudokuRule rule)
{
  return sudoku_rule_info (rule)->id;
}

gboolean
sudoku_rule_from_id (const char *id, SudokuRule *rule)
{
  for (SudokuRule each = 0; each < SUDOKU_N_RULES; each++)
    if (g_strcmp0 (id, classes[each]->info.id) == 0)
      {
        *rule = each;
        return TRUE;
      }
  return FALSE;
}

SudokuRules
sudoku_rules_of_shape (SudokuShape shape)
{
  SudokuRules rules = 0;

  for (SudokuRule rule = 0; rule < SUDOKU_N_RULES; rule++)
    if (classes[rule]->info.shape == shape)
      rules |= SUDOKU_RULE_BIT (rule);
  return rules;
}
