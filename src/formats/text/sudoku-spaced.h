/* Nine rows with a space for each empty cell. One such row looks like anything, so the lines are
 * held until it shows whether they are a grid. */
#pragma once

#include "sudoku-sink.h"

/* Whether @line may be a row, after the @held lines. */
gboolean sudoku_spaced_may_follow (const GPtrArray *held, const char *line);
/* Whether the lines are such grids, whole or damaged. */
gboolean sudoku_spaced_detect (const GPtrArray *held);
/* They start on line @first. */
void sudoku_spaced_read (const GPtrArray *held, guint64 first, SudokuSink *sink);
