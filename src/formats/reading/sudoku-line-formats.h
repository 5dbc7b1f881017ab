/* The formats that fit on one line, and links that a mail program has wrapped over several. */
#pragma once

#include "sudoku-sink.h"

typedef struct
{
  SudokuSink *sink;
  SudokuEntry *cut; /* the error of such a link, or NULL */
  GString *joined;  /* that link, and the lines that may continue it */
  GPtrArray *held;  /* those lines */
} SudokuLineFormats;

void sudoku_line_formats_init (SudokuLineFormats *formats, SudokuSink *sink);
void sudoku_line_formats_clear (SudokuLineFormats *formats);

gboolean sudoku_line_formats_detect (const char *line);
/* @line must be one that was detected. */
void sudoku_line_formats_read (SudokuLineFormats *formats, const char *line, guint64 number);
/* Returns whether @line was taken as the next piece of a link. */
gboolean sudoku_line_formats_continue (SudokuLineFormats *formats, const char *line);
/* Reports a link that was cut short. Returns the lines after it, which were no part of it after
 * all, or NULL if there is no such link. */
GPtrArray *sudoku_line_formats_flush (SudokuLineFormats *formats);
