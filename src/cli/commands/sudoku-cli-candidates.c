/* sudoku-cli candidates: the digits that each cell has in some solution. */
#include "sudoku-cli-candidates.h"

#include "sudoku-cli-input.h"
#include "sudoku-design.h"
#include "sudoku-json.h"
#include "sudoku-symbols.h"

#include <glib/gi18n.h>

static void
append_symbols (GString *text, SudokuDigits digits)
{
  SUDOKU_FOR_EACH_DIGIT (digit, digits)
    sudoku_append_digits (text, (const guint8[]){ digit }, 1);
}

void
sudoku_cli_add_json_candidates (GString *json, const SudokuDigits *candidates, int size)
{
  sudoku_json_add_key (json, "candidates");
  g_string_append_c (json, '[');
  for (int cell = 0; cell < size * size; cell++)
    {
      sudoku_json_separate (json);
      g_string_append_c (json, '"');
      append_symbols (json, candidates[cell]);
      g_string_append_c (json, '"');
    }
  g_string_append_c (json, ']');
}

/* Each column is as wide as its fullest cell. */
void
sudoku_cli_append_candidates (GString *text, const SudokuDigits *candidates, int size)
{
  int widths[SUDOKU_MAX_SIZE] = { 0 };

  for (int cell = 0; cell < size * size; cell++)
    widths[cell % size] = MAX (widths[cell % size], sudoku_count_bits (candidates[cell]));
  for (int cell = 0; cell < size * size; cell++)
    {
      int gap = widths[cell % size] - sudoku_count_bits (candidates[cell]) + 2;

      append_symbols (text, candidates[cell]);
      if ((cell + 1) % size == 0)
        g_string_append_c (text, '\n');
      else
        g_string_append_printf (text, "%*s", gap, "");
    }
}

static void
find_candidates (SudokuCliTask *task, gconstpointer data)
{
  const SudokuEntry *entry = task->entry;
  SudokuDigits candidates[SUDOKU_MAX_CELLS] = { 0 };

  if (entry->error == NULL
      && !sudoku_cli_task_check (
          task, sudoku_design_find_candidates (entry->puzzle, task->watch, candidates)))
    return;

  if (task->json)
    {
      g_string_append_c (task->output, '{');
      sudoku_cli_add_json_candidates (task->output, candidates, entry->puzzle->size);
      g_string_append (task->output, "}\n");
      return;
    }
  g_string_append (task->output, task->index > 0 ? "\n" : "");
  if (candidates[0] != 0)
    sudoku_cli_append_candidates (task->output, candidates, entry->puzzle->size);
  else if (entry->error != NULL)
    g_string_append_printf (task->output, "%s %s\n", _ ("No solution."), entry->error->message);
  else
    g_string_append_printf (task->output, "%s\n", _ ("No solution."));
}

SudokuExit
sudoku_cli_candidates (int argc, char **argv)
{
  g_auto (SudokuCliOptions) options = { 0 };

  if (!sudoku_cli_parse (argc, argv, _ ("List the digits that each cell has in some solution."),
                         TRUE, NULL, NULL, &options))
    return SUDOKU_EXIT_USAGE;
  return sudoku_cli_for_each_puzzle (&options, TRUE, find_candidates, NULL);
}
