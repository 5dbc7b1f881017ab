#include "sudoku-met-rules.h"

#include "sudoku-recipe.h"
#include "sudoku-summary.h"

#define KEY "met-rules"
#define BASICS SUDOKU_RULE_BIT (SUDOKU_GUIDE_BASICS)

static SudokuRules
read_setting (GSettings *settings)
{
  g_auto (GStrv) ids = g_settings_get_strv (settings, KEY);
  SudokuRules rules = 0;
  SudokuRule rule;

  for (char **id = ids; *id != NULL; id++)
    if (sudoku_guide_from_id (*id, &rule))
      rules |= SUDOKU_RULE_BIT (rule);
  return rules;
}

SudokuRules
sudoku_find_met_rules (GSettings *settings, SudokuRecords *records)
{
  SudokuRecipe recent[SUDOKU_MAX_RECENT];
  int n_recent = sudoku_recent_get (settings, recent);
  SudokuRules rules = read_setting (settings);

  for (int i = 0; i < n_recent; i++)
    rules |= BASICS | sudoku_mix_rules (recent[i].mix);
  for (SudokuVariant variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    for (SudokuLevel level = 0; level < SUDOKU_N_LEVELS; level++)
      if (sudoku_records_get_statistics (records, variant, level).played > 0
          || sudoku_records_get_best_time (records, variant, level) > 0)
        rules |= BASICS | sudoku_variant_info (variant)->rules;
  return rules;
}

void
sudoku_add_met_rules (GSettings *settings, SudokuRules rules)
{
  SudokuRules known = read_setting (settings);
  const char *ids[SUDOKU_GUIDE_BASICS + 2] = { NULL };
  int count = 0;

  if ((rules & ~known) == 0)
    return;
  SUDOKU_FOR_EACH_RULE (rule, known | rules)
    ids[count++] = sudoku_guide_id (rule);
  g_settings_set_strv (settings, KEY, ids);
}

SudokuRules
sudoku_meet_rules (GSettings *settings, SudokuRecords *records, SudokuRules rules)
{
  SudokuRules unmet = rules & ~read_setting (settings);

  /* The records are read only while there is a question, to keep the start quick. */
  if (unmet != 0)
    unmet &= ~sudoku_find_met_rules (settings, records);
  sudoku_add_met_rules (settings, rules | BASICS);
  return unmet;
}

SudokuRules
sudoku_rules_of_saves (const GPtrArray *summaries, const SudokuPuzzle *except)
{
  SudokuRules rules = 0;

  for (guint i = 0; i < summaries->len; i++)
    {
      const SudokuSummary *summary = summaries->pdata[i];

      if (!summary->is_draft && (except == NULL || !sudoku_puzzle_equal (summary->puzzle, except)))
        rules |= BASICS | sudoku_puzzle_rule_set (summary->puzzle);
    }
  return rules;
}
