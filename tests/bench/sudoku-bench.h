/* What the benchmarks of the engine share. */
#pragma once

#include <glib.h>

/* Processor time, which other work on the machine disturbs least. */
double sudoku_bench_milliseconds (void);
/* Sorts @values. */
double sudoku_bench_percentile (double *values, int count, int percent);
