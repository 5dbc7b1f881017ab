/* The value of the setting "best-times": seconds by variant and level. */
#pragma once

#include <glib.h>

#define SUDOKU_BEST_TIMES "best-times"

/* The better time for each key of @old and @new, as a floating value. */
GVariant *sudoku_best_times_merge (GVariant *old, GVariant *new);
