/* sudoku-cli convert: puzzles in another format, or one as a picture. */
#include "sudoku-cli-input.h"
#include "sudoku-cli-picture.h"
#include "sudoku-export.h"
#include "sudoku-record.h"

#include <glib/gi18n.h>

/* The targets are the text formats, and then these. */
enum
{
  TARGET_SVG = SUDOKU_N_EXPORTS,
  TARGET_PNG,
  N_TARGETS
};

static const char *
target_id (int target)
{
  if (target < SUDOKU_N_EXPORTS)
    return sudoku_export_id (target);
  return target == TARGET_SVG ? "svg" : "png";
}

static void
convert_one (SudokuCliTask *task, gconstpointer data)
{
  const SudokuPuzzle *puzzle = task->entry->puzzle;
  SudokuExport format = *(const int *)data;
  const char *caveat = sudoku_export_caveat (puzzle, format);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = sudoku_export (puzzle, format, &error);

  if (text == NULL)
    {
      sudoku_cli_task_fail (task, error->message);
      return;
    }
  if (caveat != NULL)
    sudoku_cli_task_warn (task, caveat);

  if (task->json && format != SUDOKU_EXPORT_RECORD)
    {
      g_string_append_c (task->output, '{');
      sudoku_record_add_members (task->output, puzzle, NULL);
      sudoku_json_add_string (task->output, "export", text);
      g_string_append_c (task->output, '}');
    }
  else
    {
      g_string_append (task->output, format == SUDOKU_EXPORT_GRID && task->index > 0 ? "\n" : "");
      g_string_append (task->output, text);
    }
  g_string_append_c (task->output, '\n');
}

SudokuExit
sudoku_cli_convert (int argc, char **argv)
{
  g_auto (SudokuCliOptions) options = { 0 };
  g_auto (GStrv) typed = g_strdupv (argv);
  g_autofree char *id = NULL;
  const GOptionEntry entries[] = {
    { "to", 0, 0, G_OPTION_ARG_STRING, &id,
      /* Translators: keep the names as they are. */
      N_ ("record (the default), code, line, grid, solo, fpuzzles, svg or png"), N_ ("FORMAT") },
    G_OPTION_ENTRY_NULL,
  };
  int target = SUDOKU_EXPORT_RECORD;

  if (!sudoku_cli_parse (argc, argv, _ ("Write puzzles in another format, or one as a picture."),
                         TRUE, entries, NULL, &options)
      || sudoku_cli_parse_choice ("--to", g_strcmp0 (id, "f-puzzles") == 0 ? "fpuzzles" : id,
                                  target_id, N_TARGETS, &target)
             != SUDOKU_EXIT_DONE)
    return SUDOKU_EXIT_USAGE;

  if (target >= SUDOKU_N_EXPORTS)
    return sudoku_cli_write_picture (
        typed, &options, target == TARGET_SVG ? SUDOKU_PICTURE_SVG : SUDOKU_PICTURE_PNG);
  return sudoku_cli_for_each_puzzle (&options, FALSE, convert_one, &target);
}
