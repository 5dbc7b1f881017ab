/* sudoku-cli generate and daily: fresh puzzles. */
#include "sudoku-cli-board.h"
#include "sudoku-cli-convert.h"
#include "sudoku-cli-picture.h"
#include "sudoku-cli-series.h"
#include "sudoku-cli-terminal.h"
#include "sudoku-day.h"
#include "sudoku-names.h"
#include "sudoku-record.h"

#include <glib/gi18n.h>
#include <unistd.h>

typedef struct
{
  const SudokuSeries *series; /* NULL for a daily */
  SudokuRequest daily;
  const char *date;
  guint64 count;
  int threads_a_puzzle;
  gboolean exported;
  SudokuExport format;
} Order;

static gboolean
count_off (gpointer data, gboolean may_wait, SudokuCliTask *task)
{
  const Order *order = data;

  return task->index < order->count;
}

static void
append_record (GString *json, const Order *order, const SudokuRequest *request,
               const SudokuPuzzle *puzzle, const SudokuGrade *grade, const char *export)
{
  g_string_append_c (json, '{');
  sudoku_record_add_members (json, puzzle, grade);
  if (order->date != NULL)
    sudoku_json_add_string (json, "date", order->date);
  else
    {
      sudoku_json_add_number (json, "seed", request->seed);
      sudoku_json_add_number (json, "index", request->index);
    }
  if (export != NULL)
    sudoku_json_add_string (json, "export", export);
  g_string_append (json, "}\n");
}

static char *
describe_origin (const Order *order, const SudokuRequest *request)
{
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, request->seed);

  if (order->date != NULL)
    return g_strdup_printf (_ ("Daily puzzle of %s"), order->date);
  if (order->count == 1)
    return g_strdup_printf (_ ("Seed %s"), seed);
  return g_strdup_printf (_ ("Seed %s, number %lu"), seed, (unsigned long)request->index + 1);
}

static void
append_export (SudokuCliTask *task, const Order *order, const SudokuRequest *request,
               const SudokuPuzzle *puzzle, const SudokuGrade *grade)
{
  g_autofree char *text = sudoku_cli_export (task, puzzle, order->format);

  if (text != NULL && task->json)
    append_record (task->output, order, request, puzzle, grade,
                   order->format != SUDOKU_EXPORT_RECORD ? text : NULL);
  else if (text != NULL)
    sudoku_cli_append_export (task, order->format, text);
}

static void
generate_one (SudokuCliTask *task, gconstpointer data)
{
  const Order *order = data;
  SudokuRequest request = order->series != NULL
                              ? sudoku_series_get_request (order->series, task->index)
                              : order->daily;
  g_autoptr (SudokuPuzzle) puzzle = NULL;
  g_autofree char *words = NULL;
  SudokuGrade grade;
  SudokuOutcome outcome
      = sudoku_generate (&request, order->threads_a_puzzle, task->watch, &puzzle, &grade);

  /* After one search in vain, the others would most likely be as long and as fruitless. */
  task->ends_run = outcome != SUDOKU_OUTCOME_DONE;
  if (outcome == SUDOKU_OUTCOME_OVER_BUDGET)
    {
      words = sudoku_not_found_text (&request);
      sudoku_cli_task_fail (task, words);
    }
  else if (outcome == SUDOKU_OUTCOME_DONE && order->exported)
    append_export (task, order, &request, puzzle, &grade);
  else if (outcome == SUDOKU_OUTCOME_DONE && task->json)
    append_record (task->output, order, &request, puzzle, &grade, NULL);
  else if (outcome == SUDOKU_OUTCOME_DONE)
    {
      words = describe_origin (order, &request);
      g_string_append (task->output, task->index > 0 ? "\n" : "");
      sudoku_cli_append_puzzle (task->output, puzzle, &grade, words);
    }
}

static SudokuExit
fill_order (Order *order, const SudokuCliOptions *options)
{
  int n_threads = (int)MIN (order->count, (guint64)options->jobs);
  SudokuCliJob job
      = { count_off, order, generate_one, order, n_threads, options->json, order->count };

  order->threads_a_puzzle = options->jobs / n_threads;
  return sudoku_cli_run (&job);
}

static SudokuExit
draw_one (const SudokuSeries *series, SudokuPictureFormat format, int jobs)
{
  SudokuRequest request = sudoku_series_get_request (series, 0);
  g_autoptr (SudokuPuzzle) puzzle = NULL;
  g_autoptr (GBytes) picture = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *words = sudoku_not_found_text (&request);
  SudokuGrade grade;
  SudokuOutcome outcome = sudoku_generate (&request, jobs, sudoku_cli_watch (), &puzzle, &grade);

  if (outcome != SUDOKU_OUTCOME_DONE)
    return outcome == SUDOKU_OUTCOME_CANCELLED ? SUDOKU_EXIT_FAILED : sudoku_cli_fail ("%s", words);
  picture = sudoku_cli_draw_picture (puzzle, format, NULL, 0, &error);
  if (picture == NULL)
    return sudoku_cli_fail ("%s", error->message);
  sudoku_cli_write (stdout, g_bytes_get_data (picture, NULL), g_bytes_get_size (picture));
  return SUDOKU_EXIT_DONE;
}

static SudokuExit
generate_picture (char **typed, const SudokuCliSeries *order, SudokuPictureFormat format,
                  const SudokuCliOptions *options)
{
  const SudokuSeries *series = sudoku_cli_series_get (order);

  if (series->count > 1 || options->json)
    return sudoku_cli_fail_usage (
        _ ("A picture holds one puzzle, and is no JSON. For several, use print."));
  if (format == SUDOKU_PICTURE_PNG && isatty (STDOUT_FILENO))
    return sudoku_cli_fail_usage (
        _ ("A PNG is not for the terminal. Send it to a file: > puzzle.png"));
  if (sudoku_cli_prepare_to_draw (typed) != SUDOKU_EXIT_DONE)
    return SUDOKU_EXIT_FAILED;
  sudoku_cli_series_report_seed (order);
  return draw_one (series, format, options->jobs);
}

SudokuExit
sudoku_cli_generate (int argc, char **argv)
{
  g_autoptr (SudokuCliSeries) series = sudoku_cli_series_new ();
  g_auto (SudokuCliOptions) options = { 0 };
  g_auto (GStrv) typed = g_strdupv (argv);
  g_autofree char *to = NULL;
  const GOptionEntry entries[] = {
    { "to", 0, 0, G_OPTION_ARG_STRING, &to, N_ ("Write the puzzles as convert does"),
      N_ ("FORMAT") },
    G_OPTION_ENTRY_NULL,
  };
  Order order = { sudoku_cli_series_get (series) };
  int target = (int)order.format;
  SudokuExit status;

  if (!sudoku_cli_parse (argc, argv, _ ("Make fresh puzzles, each exactly of its level."), FALSE,
                         entries, sudoku_cli_series_entries (series), &options))
    return SUDOKU_EXIT_USAGE;
  if (sudoku_cli_parse_target (to, &target) != SUDOKU_EXIT_DONE)
    return SUDOKU_EXIT_USAGE;
  status = sudoku_cli_series_resolve (series);
  if (status != SUDOKU_EXIT_DONE)
    return status;

  if (target >= SUDOKU_N_EXPORTS)
    return generate_picture (typed, series, sudoku_cli_picture_format (target), &options);
  order.format = target;
  order.exported = to != NULL;
  order.count = order.series->count;
  if (order.exported && !options.json)
    sudoku_cli_series_report_seed (series);
  return fill_order (&order, &options);
}

static SudokuExit
give_daily (SudokuDay day, SudokuMix mix, SudokuLevel level, const SudokuCliOptions *options)
{
  g_autofree char *date = sudoku_day_to_string (day);
  Order order = { .date = date, .count = 1 };
  int year;
  int month;
  int day_of_month;

  sudoku_day_to_date (day, &year, &month, &day_of_month);
  order.daily = sudoku_daily_request (year, month, day_of_month, sudoku_mix_first (mix), level);
  order.daily.mix = mix;
  if (sudoku_cli_check_request (&order.daily) != SUDOKU_EXIT_DONE)
    return SUDOKU_EXIT_FAILED;
  return fill_order (&order, options);
}

SudokuExit
sudoku_cli_daily (int argc, char **argv)
{
  g_auto (SudokuCliOptions) options = { 0 };
  g_autofree char *date = NULL;
  g_autofree char *variant_id = NULL;
  g_autofree char *size = NULL;
  g_autofree char *level_id = NULL;
  g_autofree char *variant_help = sudoku_cli_describe_variants ();
  g_autofree char *size_help = sudoku_cli_describe_sizes ();
  const GOptionEntry entries[] = {
    { "date", 0, 0, G_OPTION_ARG_STRING, &date, N_ ("The day (default: today)"),
      N_ ("YYYY-MM-DD") },
    { "variant", 0, 0, G_OPTION_ARG_STRING, &variant_id, variant_help, N_ ("NAME") },
    { "size", 0, 0, G_OPTION_ARG_STRING, &size, size_help, "N" },
    { "level", 0, 0, G_OPTION_ARG_STRING, &level_id,
      /* Translators: keep the names as they are. */
      N_ ("beginner, easy, medium (the default), hard, expert or master"), N_ ("NAME") },
    G_OPTION_ENTRY_NULL,
  };
  SudokuMix mix;
  int level;
  SudokuDay day;

  if (!sudoku_cli_parse (argc, argv,
                         _ ("Give the puzzle of a day, which is the same for everyone."), FALSE,
                         entries, NULL, &options)
      || sudoku_cli_parse_mix (variant_id, size, &mix) != SUDOKU_EXIT_DONE)
    return SUDOKU_EXIT_USAGE;
  level = sudoku_mix_default_level (mix);
  if (sudoku_cli_parse_choice ("--level", level_id, sudoku_cli_level_id, SUDOKU_N_LEVELS, &level)
      != SUDOKU_EXIT_DONE)
    return SUDOKU_EXIT_USAGE;

  day = date == NULL ? sudoku_day_today () : sudoku_day_parse (date);
  if (day == SUDOKU_NO_DAY)
    return sudoku_cli_fail_usage (_ ("--date takes a day as YYYY-MM-DD, not “%s”."), date);
  return give_daily (day, mix, level, &options);
}
