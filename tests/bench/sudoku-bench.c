#include "sudoku-bench.h"

#include <stdlib.h>
#include <time.h>

double
sudoku_bench_milliseconds (void)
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

double
sudoku_bench_percentile (double *values, int count, int percent)
{
  qsort (values, count, sizeof *values, compare_values);
  return values[(count * percent + 99) / 100 - 1];
}
