/* sudoku-cli solve: the solution, or that there is none or more than one. */
#include "sudoku-cli-input.h"
#include "sudoku-contradiction-text.h"
#include "sudoku-json.h"
#include "sudoku-solver.h"
#include "sudoku-symbols.h"

#include <glib/gi18n.h>

static void
append_json (GString *json, const SudokuSolutions *solutions, int n_cells, const char *clash)
{
  g_string_append_c (json, '{');
  sudoku_json_add_number (json, "solutions", solutions->count);
  if (solutions->count > 0)
    sudoku_json_add_digits (json, "solution", solutions->first, n_cells);
  else
    g_string_append (json, ",\"solution\":null");
  if (solutions->count > 1)
    sudoku_json_add_digits (json, "other_solution", solutions->second, n_cells);
  if (clash != NULL)
    sudoku_json_add_string (json, "clash", clash);
  g_string_append_c (json, '}');
}

static void
append_text (GString *text, const SudokuSolutions *solutions, int n_cells, const char *clash)
{
  if (solutions->count == 1)
    sudoku_append_digits (text, solutions->first, n_cells);
  else
    g_string_append (text,
                     solutions->count == 0 ? _ ("No solution.") : _ ("More than one solution."));
  if (clash != NULL)
    g_string_append_printf (text, " %s", clash);
}

static void
solve_one (SudokuCliTask *task, gconstpointer data)
{
  const SudokuEntry *entry = task->entry;
  int n_cells = sudoku_puzzle_n_cells (entry->puzzle);
  g_autofree char *clash = NULL;
  SudokuSolutions solutions;

  solutions.count = 0;
  if (entry->error == NULL
      && !sudoku_cli_task_check (task, sudoku_solve (entry->puzzle, task->watch, &solutions)))
    return;
  if (entry->error != NULL)
    clash = g_strdup (entry->error->message);
  else if (solutions.count == 0)
    clash = sudoku_contradiction_text (entry->puzzle, SUDOKU_NOTATION_LETTERS, NULL);
  if (task->json)
    append_json (task->output, &solutions, n_cells, clash);
  else
    append_text (task->output, &solutions, n_cells, clash);
  g_string_append_c (task->output, '\n');
}

SudokuExit
sudoku_cli_solve (int argc, char **argv)
{
  g_auto (SudokuCliOptions) options = { 0 };

  if (!sudoku_cli_parse (argc, argv,
                         _ ("Solve puzzles, and tell whether there is no solution, one or more."),
                         TRUE, NULL, NULL, &options))
    return SUDOKU_EXIT_USAGE;
  return sudoku_cli_for_each_puzzle (&options, TRUE, solve_one, NULL);
}
