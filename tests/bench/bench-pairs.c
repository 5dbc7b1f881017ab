/* How long one puzzle takes on one core, for each variant and level.
 * Usage: bench-pairs [COUNT [SIZE [MIX…]]] */
#include "sudoku-generator.h"

#include <stdlib.h>
#include <time.h>

#define USUAL_COUNT 100

/* Processor time, which other work on the machine disturbs least. */
static double
milliseconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_PROCESS_CPUTIME_ID, &now);
  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int
compare_values (const void *a, const void *b)
{
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double
percentile (double *values, int count, int percent)
{
  qsort (values, count, sizeof *values, compare_values);
  return values[count * percent / 100];
}

static void
measure (SudokuRequest request, int count)
{
  g_autofree double *times = g_new (double, count);
  g_autofree double *givens = g_new (double, count);
  double total = 0;

  for (int index = 0; index < count; index++)
    {
      g_autoptr (SudokuPuzzle) puzzle = NULL;
      gboolean refused = sudoku_request_check (&request, NULL) != SUDOKU_REFUSAL_NONE;
      double start = milliseconds ();
      SudokuGrade grade;

      request.index = index;
      if (refused || sudoku_generate (&request, 1, NULL, &puzzle, &grade) != SUDOKU_OUTCOME_DONE)
        {
          g_print (" %10s %7.0f", refused ? "refused" : "not found", milliseconds () - start);
          return;
        }
      times[index] = milliseconds () - start;
      givens[index] = sudoku_puzzle_count_givens (puzzle);
      total += times[index];
    }
  g_print (" %6.2f /%5.1f /%3.0f", total / count, percentile (times, count, 95),
           percentile (givens, count, 50));
}

static void
measure_row (const char *id, int size, int count)
{
  SudokuRequest request = { .seed = 1 };

  if (!sudoku_mix_from_id (id, size, &request.mix))
    g_error ("No variant or mix is called %s", id);
  g_print ("\n%-15s", id);
  for (request.level = 0; request.level < SUDOKU_N_LEVELS; request.level++)
    measure (request, count);
}

int
main (int argc, char **argv)
{
  int count = argc > 1 ? (int)CLAMP (g_ascii_strtoll (argv[1], NULL, 10), 1, 100000) : USUAL_COUNT;
  int size = argc > 2 ? (int)g_ascii_strtoll (argv[2], NULL, 10) : 0;

  g_print ("Of %d puzzles: mean milliseconds / their 95th percentile / median givens\n%15s", count,
           "");
  for (SudokuLevel level = 0; level < SUDOKU_N_LEVELS; level++)
    g_print (" %18s", sudoku_level_id (level));
  for (int i = 3; i < argc; i++)
    measure_row (argv[i], size, count);
  for (SudokuVariant variant = 0; variant < SUDOKU_N_VARIANTS && argc <= 3; variant++)
    measure_row (sudoku_variant_id (variant), size, count);
  g_print ("\n");
  return 0;
}
