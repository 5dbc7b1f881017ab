/* sudoku-cli explain: the simplest-first solve, step by step. */
#include "sudoku-cli-explain.h"

#include "sudoku-cli-board.h"
#include "sudoku-cli-grade.h"
#include "sudoku-cli-input.h"
#include "sudoku-ideas.h"
#include "sudoku-record.h"
#include "sudoku-step-text.h"

#include <glib/gi18n.h>

static void
add_candidates (GString *json, const char *key, const GArray *array)
{
  const SudokuCandidate *candidates = (gconstpointer)array->data;

  sudoku_json_add_key (json, key);
  g_string_append_c (json, '[');
  for (guint i = 0; i < array->len; i++)
    {
      sudoku_json_separate (json);
      g_string_append_printf (json, "[%d,%d]", candidates[i].cell, candidates[i].digit);
    }
  g_string_append_c (json, ']');
}

void
sudoku_cli_add_json_step (GString *json, const SudokuStep *step, const SudokuPosition *before)
{
  g_autofree char *text = sudoku_step_text (step, before, SUDOKU_NOTATION_NUMBERS);

  sudoku_json_separate (json);
  g_string_append_c (json, '{');
  sudoku_json_add_string (json, "technique", sudoku_technique_id (step->technique));
  sudoku_json_add_string (json, "level",
                          sudoku_level_id (sudoku_technique_level (step->technique)));
  if (step->part != SUDOKU_NO_PART)
    sudoku_json_add_string (json, "rule", sudoku_rule_id (step->rule));
  sudoku_json_add_string (json, "text", text);
  add_candidates (json, "place", step->placements);
  add_candidates (json, "eliminate", step->eliminations);
  g_string_append_c (json, '}');
}

/* In letters, as the drawing has them. */
void
sudoku_cli_append_text_step (GString *output, guint number, const SudokuStep *step,
                             const SudokuPosition *before)
{
  g_autofree char *summary
      = sudoku_step_summary (step, sudoku_position_get_puzzle (before), SUDOKU_NOTATION_LETTERS);
  g_autofree char *text = sudoku_step_text (step, before, SUDOKU_NOTATION_LETTERS);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  g_string_append_printf (output, "%3u. %s · %s\n", number, sudoku_technique_name (step->technique),
                          summary);
  for (int i = 0; lines[i] != NULL; i++)
    g_string_append_printf (output, "     %s\n", lines[i]);
}

static void
append_steps (SudokuCliTask *task, const GPtrArray *steps, SudokuPosition *position)
{
  for (guint i = 0; i < steps->len; i++)
    {
      if (task->json)
        sudoku_cli_add_json_step (task->output, steps->pdata[i], position);
      else
        sudoku_cli_append_text_step (task->output, i + 1, steps->pdata[i], position);
      sudoku_position_apply (position, steps->pdata[i]);
    }
}

static void
explain_one (SudokuCliTask *task, gconstpointer data)
{
  const SudokuPuzzle *puzzle = task->entry->puzzle;
  g_autoptr (SudokuPosition) position = NULL;
  g_autoptr (GPtrArray) steps = NULL;
  GString *output = task->output;
  SudokuGrade grade;

  if (!sudoku_cli_task_grade (task, SUDOKU_GRADE_FULL, &grade))
    return;
  position = sudoku_position_new (puzzle, grade.solutions.first);
  /* A script gets the solver's own steps, which are those that the grade counts. */
  steps = (task->json ? sudoku_position_solve
                      : sudoku_solve_by_ideas) (position, SUDOKU_STEPS_LADDER, task->watch);
  if (steps == NULL)
    return;

  if (task->json)
    {
      g_string_append_c (output, '{');
      sudoku_record_add_members (output, puzzle, &grade);
      g_string_append (output, ",\"steps\":[");
      append_steps (task, steps, position);
      g_string_append (output, "]}\n");
      return;
    }
  g_string_append (output, task->index > 0 ? "\n" : "");
  sudoku_cli_append_puzzle (output, puzzle, &grade, NULL);
  g_string_append_c (output, '\n');
  append_steps (task, steps, position);
  g_string_append_c (output, '\n');
  sudoku_cli_append_board (output, puzzle, grade.solutions.first);
}

SudokuExit
sudoku_cli_explain (int argc, char **argv)
{
  g_auto (SudokuCliOptions) options = { 0 };

  if (!sudoku_cli_parse (argc, argv, _ ("Solve puzzles step by step, the simplest step first."),
                         TRUE, NULL, NULL, &options))
    return SUDOKU_EXIT_USAGE;
  return sudoku_cli_for_each_puzzle (&options, FALSE, explain_one, NULL);
}
