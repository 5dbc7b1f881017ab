/* Other people's hard puzzles: how fast they are solved, and how far they are explained.
 *
 * bench-hard           the files in SUDOKU_TEST_DATA
 * bench-hard FILE…     solves these, with a record or 81 cells on each line */
#include "sudoku-bench.h"
#include "sudoku-solver.h"
#include "sudoku-test-puzzles.h"

#include <string.h>

#define SKIPPED 77
#define CLASSIC_CELLS 81

typedef gboolean Filter (const char *line);

static gboolean
is_any (const char *line)
{
  return TRUE;
}

static double
rating_of (const char *line)
{
  return g_ascii_strtod (line + CLASSIC_CELLS, NULL);
}

static gboolean
is_rated_from_9 (const char *line)
{
  return rating_of (line) >= 9;
}

static gboolean
is_rated_around_8 (const char *line)
{
  return rating_of (line) > 7.15 && rating_of (line) < 8.15;
}

static gboolean
is_extreme_killer (const char *line)
{
  return strstr (line, "\"extreme\"") != NULL && strstr (line, "\"cages\"") != NULL;
}

static GPtrArray *
read_puzzles (const char *path, Filter *filter)
{
  GPtrArray *puzzles = g_ptr_array_new_with_free_func ((GDestroyNotify)sudoku_puzzle_free);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  if (!g_file_get_contents (path, &text, NULL, &error))
    g_error ("%s", error->message);
  lines = g_strsplit (text, "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    if (**line != '#' && strlen (*line) >= CLASSIC_CELLS && filter (*line))
      {
        g_autofree char *record
            = **line == '{' ? g_strdup (*line) : g_strdup_printf ("{\"givens\":\"%.81s\"}", *line);

        g_ptr_array_add (puzzles, sudoku_test_puzzle_from_record (record));
      }
  return puzzles;
}

static void
measure (const char *title, const char *path, Filter *filter, gboolean explain)
{
  g_autoptr (GPtrArray) puzzles = read_puzzles (path, filter);
  g_autofree double *times = g_new (double, puzzles->len);
  int count = (int)puzzles->len;
  int n_decided = 0;
  int n_forced = 0;
  int n_revealed = 0;
  double total = 0;

  for (int i = 0; i < count; i++)
    {
      double start = sudoku_bench_milliseconds ();
      SudokuGrade grade = { 0 };

      n_decided += (explain ? sudoku_grade (puzzles->pdata[i], SUDOKU_GRADE_FULL, NULL, &grade)
                            : sudoku_solve (puzzles->pdata[i], NULL, &grade.solutions))
                   == SUDOKU_OUTCOME_DONE;
      times[i] = sudoku_bench_milliseconds () - start;
      total += times[i];
      n_forced += grade.technique_counts[SUDOKU_TECHNIQUE_FORCING_CHAIN] > 0;
      n_revealed += grade.technique_counts[SUDOKU_TECHNIQUE_REVEAL] > 0;
    }
  g_print ("%s %s: %d of %d decided", explain ? "grade" : "solve", title, n_decided, count);
  if (count > 0)
    g_print (" in %.1f ms; median %.3f, worst %.1f", total,
             sudoku_bench_percentile (times, count, 50),
             sudoku_bench_percentile (times, count, 100));
  if (explain)
    g_print ("; %d need a forcing chain, %d a reveal", n_forced, n_revealed);
  g_print ("\n");
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *title;
    const char *file;
    Filter *filter;
    gboolean explain;
  } sets[] = {
    { "classics rated 9 and up", "rated.txt", is_rated_from_9 },
    { "extreme Killers", "published.jsonl", is_extreme_killer },
    { "published modern rules", "published-rules.jsonl", is_any },
    { "classics rated 7.2 to 8.1", "rated.txt", is_rated_around_8, TRUE },
    { "all rated classics", "rated.txt", is_any, TRUE },
    { "extreme Killers", "published.jsonl", is_extreme_killer, TRUE },
    { "published modern rules", "published-rules.jsonl", is_any, TRUE },
  };
  const char *data = g_getenv ("SUDOKU_TEST_DATA");

  for (int i = 1; i < argc; i++)
    measure (argv[i], argv[i], is_any, FALSE);
  if (argc > 1)
    return 0;
  if (data == NULL)
    return SKIPPED;
  for (gsize i = 0; i < G_N_ELEMENTS (sets); i++)
    {
      g_autofree char *path = g_build_filename (data, sets[i].file, NULL);

      measure (sets[i].title, path, sets[i].filter, sets[i].explain);
    }
  return 0;
}
