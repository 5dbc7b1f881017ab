/* How long one puzzle takes on one core, for each variant and level. */
#include "sudoku-generator.h"

#include <stdlib.h>
#include <time.h>

#define COUNT 200

/* Processor time, which other work on the machine disturbs least. */
static double
milliseconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_PROCESS_CPUTIME_ID, &now);
  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int
compare_times (const void *a, const void *b)
{
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void
measure (SudokuVariant variant, SudokuLevel level)
{
  double times[COUNT];
  double total = 0;

  for (int index = 0; index < COUNT; index++)
    {
      SudokuRequest request = { sudoku_mix_of (variant), level, .seed = 1, .index = index };
      g_autoptr (SudokuPuzzle) puzzle = NULL;
      double start = milliseconds ();
      SudokuGrade grade;

      if (sudoku_generate (&request, 1, NULL, &puzzle, &grade) != SUDOKU_OUTCOME_DONE)
        g_error ("No %s %s puzzle", sudoku_variant_id (variant), sudoku_level_id (level));
      times[index] = milliseconds () - start;
      total += times[index];
    }
  qsort (times, COUNT, sizeof *times, compare_times);
  g_print (" %6.2f /%6.1f", total / COUNT, times[COUNT * 95 / 100]);
}

int
main (void)
{
  g_print ("Milliseconds a puzzle: mean / 95th percentile of %d\n%10s", COUNT, "");
  for (SudokuLevel level = 0; level < SUDOKU_N_LEVELS; level++)
    g_print (" %14s", sudoku_level_id (level));
  for (SudokuVariant variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    {
      g_print ("\n%-10s", sudoku_variant_id (variant));
      for (SudokuLevel level = 0; level < SUDOKU_N_LEVELS; level++)
        measure (variant, level);
    }
  g_print ("\n");
  return 0;
}
