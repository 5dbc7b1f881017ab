#include "sudoku-record-text.h"

#include <glib/gi18n.h>

#include "sudoku-names.h"

char *
sudoku_choice_title (const char *variant_name, SudokuLevel level)
{
  /* Translators: a variant and a level, as in "Killer · Hard". */
  return g_strdup_printf (C_ ("variant and level", "%s · %s"), variant_name,
                          sudoku_level_name (level));
}

/* A draft may have none of its variant's clues yet. It goes by that variant until it gains another
 * rule, or one of the variant's is switched off. */
static char *
name_kind (SudokuSummary *summary)
{
  const SudokuVariantInfo *meant = sudoku_variant_info (summary->variant);
  SudokuRules rules = sudoku_puzzle_rule_set (summary->puzzle);
  SudokuRules gained = rules & ~(meant->rules | meant->optional);
  SudokuRules lost = meant->rules & ~rules & sudoku_rules_of_shape (SUDOKU_SHAPE_SWITCH);

  if (!summary->is_draft || summary->variant >= SUDOKU_N_VARIANTS || (gained | lost) != 0)
    return sudoku_puzzle_kind_name (summary->puzzle);
  return sudoku_mix_name (
      sudoku_mix_make (sudoku_variants_of (summary->variant), summary->puzzle->size));
}

char *
sudoku_summary_kind_text (SudokuSummary *summary)
{
  g_autofree char *techniques = sudoku_techniques_name (summary->practice);
  g_autofree char *kind = name_kind (summary);

  if (summary->is_draft)
    /* Translators: a puzzle in the editor. %s is its variant. */
    return g_strdup_printf (_ ("%s · Draft"), kind);
  if (sudoku_techniques_any (summary->practice))
    /* Translators: an exercise. Its techniques, such as "X-Wing", and then its variant. */
    return g_strdup_printf (_ ("Practice: %1$s · %2$s"), techniques, kind);
  return sudoku_choice_title (kind, summary->level);
}

char *
sudoku_summary_progress_text (SudokuSummary *summary)
{
  g_autofree char *time = sudoku_duration_clock (summary->seconds);
  int givens = sudoku_puzzle_count_givens (summary->puzzle);

  if (summary->is_draft)
    return g_strdup_printf (ngettext ("%d given", "%d givens", givens), givens);
  /* Translators: how much of the board is filled in, and the time on the clock. */
  return g_strdup_printf (_ ("%d%% filled · %s"), sudoku_summary_get_progress (summary), time);
}

char *
sudoku_solved_text (guint seconds)
{
  g_autofree char *time = sudoku_duration_clock (seconds);

  if (seconds == 0)
    return g_strdup (C_ ("a daily", "Solved"));
  /* Translators: %s is a time, such as "5:12". */
  return g_strdup_printf (C_ ("a daily", "Solved in %s"), time);
}

char *
sudoku_streak_text (int days)
{
  if (days == 0)
    return g_strdup (_ ("Start a Streak"));
  return g_strdup_printf (ngettext ("%d-Day Streak", "%d-Day Streak", days), days);
}
