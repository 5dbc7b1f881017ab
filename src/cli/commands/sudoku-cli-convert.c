/* sudoku-cli convert: puzzles in another format, or one as a picture. */
#include "sudoku-cli-convert.h"

#include "sudoku-cli-input.h"
#include "sudoku-cli-picture.h"
#include "sudoku-cli-terminal.h"
#include "sudoku-names.h"
#include "sudoku-record.h"

#include <glib/gi18n.h>
#include <unistd.h>

typedef struct
{
  int target;
  const char *output; /* NULL for standard output */
  gboolean solution;
  guint64 pixels;
  GPtrArray *texts; /* for @output, by task */
} Conversion;

G_LOCK_DEFINE_STATIC (texts);

static const char *
target_id (int target)
{
  if (target < SUDOKU_N_EXPORTS)
    return sudoku_export_id (target);
  return target == SUDOKU_CLI_TARGET_SVG ? "svg" : "png";
}

SudokuExit
sudoku_cli_parse_target (const char *id, int *target)
{
  return sudoku_cli_parse_choice ("--to", g_strcmp0 (id, "f-puzzles") == 0 ? "fpuzzles" : id,
                                  target_id, SUDOKU_CLI_N_TARGETS, target);
}

SudokuPictureFormat
sudoku_cli_picture_format (int target)
{
  return target == SUDOKU_CLI_TARGET_SVG ? SUDOKU_PICTURE_SVG : SUDOKU_PICTURE_PNG;
}

static int
default_target (const char *output)
{
  const char *dot = output != NULL ? strrchr (output, '.') : NULL;

  for (int target = SUDOKU_CLI_TARGET_SVG; dot != NULL && target < SUDOKU_CLI_N_TARGETS; target++)
    if (g_ascii_strcasecmp (dot + 1, target_id (target)) == 0)
      return target;
  return SUDOKU_EXPORT_RECORD;
}

char *
sudoku_cli_export (SudokuCliTask *task, const SudokuPuzzle *puzzle, SudokuExport format)
{
  g_autofree char *rules = sudoku_export_has_annotations (format)
                               ? sudoku_puzzle_rules (puzzle, SUDOKU_NOTATION_NUMBERS)
                               : NULL;
  const char *caveat = sudoku_export_caveat (puzzle, format);
  g_autoptr (GError) error = NULL;
  char *text = sudoku_export_annotated (puzzle, format, rules, &error);

  if (text == NULL)
    sudoku_cli_task_fail (task, error->message);
  else if (caveat != NULL)
    sudoku_cli_task_warn (task, caveat);
  return text;
}

void
sudoku_cli_append_export (SudokuCliTask *task, SudokuExport format, const char *text)
{
  g_string_append (task->output, sudoku_export_is_block (format) && task->index > 0 ? "\n" : "");
  g_string_append (task->output, text);
  g_string_append_c (task->output, '\n');
}

/* Moves what @task has written since @start to the texts for the file. */
static void
keep_for_file (SudokuCliTask *task, gsize start, GPtrArray *texts)
{
  G_LOCK (texts);
  g_ptr_array_set_size (texts, (int)MAX (texts->len, task->index + 1));
  texts->pdata[task->index] = g_strdup (task->output->str + start);
  G_UNLOCK (texts);
  g_string_truncate (task->output, start);
}

static void
convert_one (SudokuCliTask *task, gconstpointer data)
{
  const Conversion *conversion = data;
  const SudokuPuzzle *puzzle = task->entry->puzzle;
  SudokuExport format = conversion->target;
  g_autofree char *text = sudoku_cli_export (task, puzzle, format);
  gsize start = task->output->len;

  if (text == NULL)
    return;
  if (task->json && format != SUDOKU_EXPORT_RECORD)
    {
      g_string_append_c (task->output, '{');
      sudoku_record_add_members (task->output, puzzle, NULL);
      sudoku_json_add_string (task->output, "export", text);
      g_string_append (task->output, "}\n");
    }
  else
    sudoku_cli_append_export (task, format, text);
  if (conversion->output != NULL)
    keep_for_file (task, start, conversion->texts);
}

static SudokuExit
write_output (const char *path, GBytes *bytes)
{
  g_autoptr (GFile) file = path != NULL ? g_file_new_for_path (path) : NULL;
  g_autoptr (GError) error = NULL;

  if (file == NULL)
    sudoku_cli_write (stdout, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  else if (!sudoku_write_file (file, bytes, &error))
    return sudoku_cli_fail ("%s", error->message);
  return SUDOKU_EXIT_DONE;
}

static SudokuExit
fail_incomplete (const char *path)
{
  g_autofree char *name = g_filename_display_name (path);

  return sudoku_cli_fail (_ ("“%s” was not written, as it would lack a puzzle."), name);
}

static SudokuExit
convert_to_text (Conversion *conversion, const SudokuCliOptions *options)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GBytes) bytes = NULL;
  SudokuExit status;
  GString *whole;

  if (conversion->solution || conversion->pixels != 0)
    return sudoku_cli_fail_usage (
        _ ("--solution and --pixels are for pictures: add --to png or --to svg."));
  status = sudoku_cli_check_output (conversion->output, SUDOKU_OUTPUT_PUZZLES, options);
  if (status != SUDOKU_EXIT_DONE)
    return status;

  conversion->texts = texts;
  status = sudoku_cli_for_each_puzzle (options, FALSE, convert_one, conversion);
  conversion->texts = NULL;
  if (conversion->output == NULL || sudoku_cli_is_interrupted ())
    return status;
  if (status != SUDOKU_EXIT_DONE)
    return fail_incomplete (conversion->output);

  whole = g_string_new (NULL);
  for (guint i = 0; i < texts->len; i++)
    g_string_append (whole, texts->pdata[i]);
  bytes = g_string_free_to_bytes (whole);
  return write_output (conversion->output, bytes);
}

static SudokuExit
solve_for_picture (const SudokuPuzzle *puzzle, SudokuSolutions *solutions)
{
  SudokuOutcome outcome = sudoku_solve (puzzle, sudoku_cli_watch (), solutions);

  if (outcome == SUDOKU_OUTCOME_CANCELLED)
    return SUDOKU_EXIT_FAILED;
  if (outcome != SUDOKU_OUTCOME_DONE)
    return sudoku_cli_fail (_ ("The search gave up, so there is no solution to fill in."));
  if (solutions->count == 0)
    return sudoku_cli_fail (_ ("The puzzle has no solution to fill in."));
  if (solutions->count > 1)
    return sudoku_cli_fail (_ ("The puzzle has several solutions, so none is filled in."));
  return SUDOKU_EXIT_DONE;
}

static SudokuExit
draw (const Conversion *conversion, const SudokuPuzzle *puzzle)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) picture = NULL;
  SudokuSolutions solutions;

  if (conversion->solution && solve_for_picture (puzzle, &solutions) != SUDOKU_EXIT_DONE)
    return SUDOKU_EXIT_FAILED;
  picture = sudoku_cli_draw_picture (puzzle, sudoku_cli_picture_format (conversion->target),
                                     conversion->solution ? solutions.first : NULL,
                                     (int)conversion->pixels, &error);
  return picture != NULL ? write_output (conversion->output, picture)
                         : sudoku_cli_fail ("%s", error->message);
}

static SudokuExit
convert_to_picture (const Conversion *conversion, char **typed, const SudokuCliOptions *options)
{
  g_autoptr (GPtrArray) puzzles = NULL;
  SudokuExit status;

  if (options->json)
    return sudoku_cli_fail_usage (_ ("A picture can’t be written as JSON."));
  if (conversion->target == SUDOKU_CLI_TARGET_PNG && conversion->output == NULL
      && isatty (STDOUT_FILENO))
    return sudoku_cli_fail_usage (_ ("Send the picture to a file: add “-o puzzle.png”."));
  status = sudoku_cli_prepare_to_draw (typed);
  if (status == SUDOKU_EXIT_DONE)
    status = sudoku_cli_check_output (conversion->output, SUDOKU_OUTPUT_PICTURE, options);
  if (status != SUDOKU_EXIT_DONE)
    return status;

  puzzles = sudoku_cli_read_puzzles (options, 1, NULL, &status);
  if (puzzles == NULL || puzzles->len == 0)
    return SUDOKU_EXIT_FAILED;
  if (status != SUDOKU_EXIT_DONE && conversion->output != NULL)
    return fail_incomplete (conversion->output);
  return draw (conversion, puzzles->pdata[0]) == SUDOKU_EXIT_DONE ? status : SUDOKU_EXIT_FAILED;
}

SudokuExit
sudoku_cli_convert (int argc, char **argv)
{
  g_auto (SudokuCliOptions) options = { 0 };
  g_auto (GStrv) typed = g_strdupv (argv);
  g_autofree char *id = NULL;
  g_autofree char *output = NULL;
  g_autofree char *pixels = NULL;
  Conversion conversion = { 0 };
  const GOptionEntry entries[] = {
    { "to", 0, 0, G_OPTION_ARG_STRING, &id,
      /* Translators: keep the names as they are. */
      N_ ("record (the default), code, line, line0, grid, sdk, solo, fpuzzles, svg or png"),
      N_ ("FORMAT") },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
      N_ ("Write to this file, whole or not at all"), N_ ("FILE") },
    { "solution", 0, 0, G_OPTION_ARG_NONE, &conversion.solution,
      N_ ("Fill in a picture’s solution") },
    { "pixels", 0, 0, G_OPTION_ARG_STRING, &pixels, N_ ("The width of a picture"), "N" },
    G_OPTION_ENTRY_NULL,
  };

  if (!sudoku_cli_parse (argc, argv, _ ("Write puzzles in another format, or one as a picture."),
                         TRUE, entries, NULL, &options)
      || sudoku_cli_parse_target (id, &conversion.target) != SUDOKU_EXIT_DONE
      || sudoku_cli_parse_number ("--pixels", pixels, SUDOKU_PICTURE_MIN_WIDTH,
                                  SUDOKU_PICTURE_MAX_WIDTH, &conversion.pixels)
             != SUDOKU_EXIT_DONE)
    return SUDOKU_EXIT_USAGE;

  if (id == NULL)
    conversion.target = default_target (output);
  conversion.output = g_strcmp0 (output, "-") == 0 ? NULL : output;
  if (conversion.target < SUDOKU_N_EXPORTS)
    return convert_to_text (&conversion, &options);
  return convert_to_picture (&conversion, typed, &options);
}
