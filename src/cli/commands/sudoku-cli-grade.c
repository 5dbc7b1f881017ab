/* sudoku-cli grade: the level, and what the simplest-first solve is like. */
#include "sudoku-cli-grade.h"

#include "sudoku-cli-input.h"
#include "sudoku-record.h"

#include <glib/gi18n.h>

gboolean
sudoku_cli_task_grade (SudokuCliTask *task, SudokuGradeDepth depth, SudokuGrade *grade)
{
  if (!sudoku_cli_task_check (task, sudoku_grade (task->entry->puzzle, depth, task->watch, grade)))
    return FALSE;
  if (grade->solutions.count == 0)
    sudoku_cli_task_fail (task, _ ("The puzzle has no solution."));
  else if (grade->solutions.count > 1)
    sudoku_cli_task_fail (task, _ ("The puzzle has more than one solution."));
  return grade->solutions.count == 1;
}

/* Levels and techniques go by the names that the options of generate take. */
static void
append_trace (GString *text, const SudokuGrade *grade)
{
  const SudokuPacing *pacing = &grade->pacing;
  const char *separator = "; ";

  g_string_append (text, separator);
  g_string_append_printf (text, _ ("score %d"), grade->score);
  for (SudokuTechnique technique = 0; technique < SUDOKU_N_TECHNIQUES; technique++)
    if (grade->technique_counts[technique] > 0)
      {
        g_string_append_printf (text, "%s%s ×%d", separator, sudoku_technique_id (technique),
                                grade->technique_counts[technique]);
        separator = ", ";
      }
  if (grade->level < SUDOKU_LEVEL_MEDIUM)
    return;

  g_string_append (text, "; ");
  g_string_append_printf (
      text,
      /* Translators: the measures of a puzzle’s pacing, which docs/levels.md explains. */
      _ ("opening %d, wall %d%%, hard steps %d, spacing %d, longest run %d, payoff %d, spread "
         "%d%%"),
      pacing->opening, pacing->wall, pacing->hard_steps, pacing->spacing, pacing->longest_run,
      pacing->payoff, pacing->spread);
}

static void
grade_one (SudokuCliTask *task, gconstpointer data)
{
  const SudokuGradeDepth *depth = data;
  GString *output = task->output;
  SudokuGrade grade;

  if (!sudoku_cli_task_grade (task, *depth, &grade))
    return;
  grade.has_trace &= *depth == SUDOKU_GRADE_FULL;
  if (task->json)
    {
      g_string_append_c (output, '{');
      sudoku_record_add_members (output, task->entry->puzzle, &grade);
      g_string_append_c (output, '}');
    }
  else
    {
      g_string_append (output, sudoku_level_id (grade.level));
      if (grade.has_trace)
        append_trace (output, &grade);
    }
  g_string_append_c (output, '\n');
}

SudokuExit
sudoku_cli_grade (int argc, char **argv)
{
  g_auto (SudokuCliOptions) options = { 0 };
  gboolean level_only = FALSE;
  const GOptionEntry entries[] = {
    { "level-only", 0, 0, G_OPTION_ARG_NONE, &level_only,
      N_ ("Skip the techniques and the score, which is faster"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  SudokuGradeDepth depth;

  if (!sudoku_cli_parse (argc, argv, _ ("Tell the level, score, techniques and pacing of puzzles."),
                         TRUE, entries, NULL, &options))
    return SUDOKU_EXIT_USAGE;
  depth = level_only ? SUDOKU_GRADE_LEVEL_ONLY : SUDOKU_GRADE_FULL;
  return sudoku_cli_for_each_puzzle (&options, FALSE, grade_one, &depth);
}
