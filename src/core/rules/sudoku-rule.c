/* The table of rules. */
#include "sudoku-rule-class.h"

static const SudokuRuleClass *const classes[SUDOKU_N_RULES] = {
  [SUDOKU_RULE_CAGES] = &sudoku_cages_rule,
  [SUDOKU_RULE_REGIONS] = &sudoku_regions_rule,
  [SUDOKU_RULE_DIAGONALS] = &sudoku_diagonals_rule,
  [SUDOKU_RULE_WINDOWS] = &sudoku_windows_rule,
  [SUDOKU_RULE_PARITY] = &sudoku_parity_rule,
  [SUDOKU_RULE_THERMOMETER] = &sudoku_thermometer_rule,
  [SUDOKU_RULE_ARROW] = &sudoku_arrow_rule,
  [SUDOKU_RULE_WHITE_DOT] = &sudoku_white_dot_rule,
  [SUDOKU_RULE_BLACK_DOT] = &sudoku_black_dot_rule,
  [SUDOKU_RULE_X] = &sudoku_x_rule,
  [SUDOKU_RULE_V] = &sudoku_v_rule,
  [SUDOKU_RULE_GREATER] = &sudoku_greater_rule,
  [SUDOKU_RULE_RENBAN] = &sudoku_renban_rule,
  [SUDOKU_RULE_WHISPER] = &sudoku_whisper_rule,
  [SUDOKU_RULE_REGION_SUM] = &sudoku_region_sum_rule,
  [SUDOKU_RULE_PALINDROME] = &sudoku_palindrome_rule,
  [SUDOKU_RULE_BETWEEN] = &sudoku_between_rule,
  [SUDOKU_RULE_ENTROPIC] = &sudoku_entropic_rule,
  [SUDOKU_RULE_QUADRUPLE] = &sudoku_quadruple_rule,
  [SUDOKU_RULE_LITTLE_KILLER] = &sudoku_little_killer_rule,
  [SUDOKU_RULE_SANDWICH] = &sudoku_sandwich_rule,
  [SUDOKU_RULE_EXTRA_REGION] = &sudoku_extra_region_rule,
  [SUDOKU_RULE_ANTI_KNIGHT] = &sudoku_anti_knight_rule,
  [SUDOKU_RULE_ANTI_KING] = &sudoku_anti_king_rule,
  [SUDOKU_RULE_DISJOINT_GROUPS] = &sudoku_disjoint_groups_rule,
  [SUDOKU_RULE_ALL_WHITE_DOTS] = &sudoku_all_white_dots_rule,
  [SUDOKU_RULE_ALL_BLACK_DOTS] = &sudoku_all_black_dots_rule,
  [SUDOKU_RULE_ALL_XV] = &sudoku_all_xv_rule,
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

gboolean
sudoku_rule_relates (SudokuRule rule, int size, int first, int second)
{
  return classes[rule]->relates == NULL || classes[rule]->relates (size, first, second);
}

SudokuRules
sudoku_rules_with_parts (void)
{
  SudokuRules rules = 0;

  for (SudokuRule rule = 0; rule < SUDOKU_N_RULES; rule++)
    if (classes[rule]->add_parts != NULL)
      rules |= SUDOKU_RULE_BIT (rule);
  return rules;
}
