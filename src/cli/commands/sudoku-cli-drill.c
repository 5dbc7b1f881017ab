/* sudoku-cli drill: positions at which a technique applies, and no earlier one does. */
#include "sudoku-cli-board.h"
#include "sudoku-cli-candidates.h"
#include "sudoku-cli-explain.h"
#include "sudoku-cli-pipeline.h"
#include "sudoku-cli-series.h"
#include "sudoku-drill.h"
#include "sudoku-record.h"

#include <glib/gi18n.h>

typedef struct
{
  const SudokuSeries *series;
  SudokuTechnique technique;
  int threads_a_drill;
} Course;

static gboolean
count_off (gpointer data, gboolean may_wait, SudokuCliTask *task)
{
  const Course *course = data;

  return task->index < course->series->count;
}

static SudokuDrillOrder
order_at (const Course *course, guint64 index)
{
  SudokuRequest request = sudoku_series_get_request (course->series, index);

  return (SudokuDrillOrder){ course->technique, request.mix, request.seed, request.index };
}

static void
append_record (GString *json, const SudokuDrillOrder *order, const SudokuDrill *drill)
{
  const SudokuPuzzle *puzzle = sudoku_position_get_puzzle (drill->position);

  g_string_append_c (json, '{');
  sudoku_record_add_members (json, puzzle, &drill->grade);
  sudoku_json_add_number (json, "seed", order->seed);
  sudoku_json_add_number (json, "index", order->index);
  sudoku_json_add_string (json, "technique", sudoku_technique_id (drill->technique));
  sudoku_json_add_digits (json, "digits", sudoku_position_get_values (drill->position),
                          sudoku_puzzle_n_cells (puzzle));
  sudoku_cli_add_json_candidates (json, sudoku_position_get_candidates (drill->position),
                                  puzzle->size);
  g_string_append (json, ",\"answers\":[");
  for (guint i = 0; i < drill->answers->len; i++)
    sudoku_cli_add_json_step (json, drill->answers->pdata[i], drill->position);
  g_string_append (json, "]}\n");
}

/* Other commands read the puzzle by its code, and must not take its position for a second one. */
static void
append_as_comment (GString *text, const char *drawing)
{
  for (const char *end; (end = strchr (drawing, '\n')) != NULL; drawing = end + 1)
    g_string_append_printf (text, "%s%.*s\n", *drawing == '#' ? "" : "# ", (int)(end - drawing),
                            drawing);
}

static void
append_text (GString *text, const SudokuDrillOrder *order, const SudokuDrill *drill)
{
  const SudokuPuzzle *puzzle = sudoku_position_get_puzzle (drill->position);
  const guint8 *values = sudoku_position_get_values (drill->position);
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, order->seed);
  g_autofree char *origin
      = g_strdup_printf (_ ("Seed %s, number %lu"), seed, (unsigned long)order->index + 1);
  g_autofree char *task = sudoku_drill_task_text (drill->technique);
  g_autoptr (GString) drawing = g_string_new (NULL);
  SudokuDigits options[SUDOKU_MAX_CELLS];

  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    options[cell]
        = sudoku_position_get_candidates (drill->position)[cell] | sudoku_digit_bit (values[cell]);

  sudoku_cli_append_puzzle (text, puzzle, &drill->grade, origin);
  g_string_append_printf (text, "\n%s\n\n", task);
  if (drill->bare)
    sudoku_cli_append_board (drawing, puzzle, values);
  else
    sudoku_cli_append_candidates (drawing, options, puzzle->size);
  append_as_comment (text, drawing->str);
  g_string_append_printf (text, "\n%s\n", ngettext ("Answer:", "Answers:", drill->answers->len));
  for (guint i = 0; i < drill->answers->len; i++)
    sudoku_cli_append_text_step (text, i + 1, drill->answers->pdata[i], drill->position);
}

static void
make_one (SudokuCliTask *task, gconstpointer data)
{
  const Course *course = data;
  SudokuDrillOrder order = order_at (course, task->index);
  g_autoptr (SudokuDrill) drill = NULL;
  SudokuOutcome outcome = sudoku_drill_make (&order, course->threads_a_drill, task->watch, &drill);

  /* After one search in vain, the others would most likely be as long and as fruitless. */
  task->ends_run = outcome != SUDOKU_OUTCOME_DONE;
  if (outcome == SUDOKU_OUTCOME_OVER_BUDGET)
    {
      g_autofree char *words = sudoku_drill_not_found_text (&order);

      sudoku_cli_task_fail (task, words);
    }
  else if (outcome == SUDOKU_OUTCOME_DONE)
    {
      g_string_append (task->output, task->index > 0 && !task->json ? "\n" : "");
      (task->json ? append_record : append_text) (task->output, &order, drill);
    }
}

static SudokuExit
run_course (Course *course, const SudokuCliOptions *options)
{
  guint64 count = course->series->count;
  int n_threads = (int)MIN (count, (guint64)options->jobs);

  for (int turn = 0; turn < course->series->n_mixes; turn++)
    {
      g_autofree char *refusal = sudoku_drill_refusal_text (
          &(SudokuDrillOrder){ course->technique, course->series->mixes[turn] });

      if (refusal != NULL)
        return sudoku_cli_fail ("%s", refusal);
    }
  course->threads_a_drill = options->jobs / n_threads;
  return sudoku_cli_run (
      &(SudokuCliJob){ count_off, course, make_one, course, n_threads, options->json, count });
}

/* Of the options of a series, those that mean something for a drill. */
static GArray *
pick_entries (SudokuCliSeries *series)
{
  static const char *const kept[] = { "variant", "size", "count", "seed", NULL };
  GArray *entries = g_array_new (TRUE, TRUE, sizeof (GOptionEntry));

  for (const GOptionEntry *entry = sudoku_cli_series_entries (series); entry->long_name != NULL;
       entry++)
    if (g_strv_contains (kept, entry->long_name))
      g_array_append_vals (entries, entry, 1);
  return entries;
}

static const char *
id_of_technique (int technique)
{
  return sudoku_technique_id (technique);
}

SudokuExit
sudoku_cli_drill (int argc, char **argv)
{
  g_auto (SudokuCliOptions) options = { 0 };
  g_autoptr (SudokuCliSeries) series = sudoku_cli_series_new ();
  g_autoptr (GArray) series_entries = pick_entries (series);
  g_autofree char *name = NULL;
  const GOptionEntry entries[] = {
    { "technique", 0, 0, G_OPTION_ARG_STRING, &name, N_ ("The technique to find"), N_ ("NAME") },
    G_OPTION_ENTRY_NULL,
  };
  int technique = 0;
  SudokuExit status;

  if (!sudoku_cli_parse (
          argc, argv, _ ("Make positions at which a technique applies, and no simpler one."), FALSE,
          entries, &g_array_index (series_entries, GOptionEntry, 0), &options))
    return SUDOKU_EXIT_USAGE;
  if (name == NULL)
    return sudoku_cli_fail_usage (_ ("Name the technique to drill with --technique."));
  status = sudoku_cli_parse_choice ("--technique", name, id_of_technique, SUDOKU_N_TECHNIQUES,
                                    &technique);
  if (status == SUDOKU_EXIT_DONE)
    status = sudoku_cli_series_resolve (series);
  if (status != SUDOKU_EXIT_DONE)
    return status;
  return run_course (&(Course){ sudoku_cli_series_get (series), technique }, &options);
}
