/* Share codes among other text. One may be broken over lines. */
#pragma once

#include "sudoku-sink.h"

typedef struct
{
  SudokuSink *sink;
  GString *code; /* one that is not whole yet, or empty */
  guint64 first_line;
  guint64 drawing_line; /* the last line of a code, or of the drawing below it */
} SudokuCodeLines;

/* Returns where the first code in @text starts, or NULL. */
const char *sudoku_code_lines_find (const char *text);
/* Reads that code, and any after it. */
void sudoku_code_lines_read (SudokuCodeLines *codes, const char *start, guint64 line);
/* Returns whether @text belongs to the code before it. */
gboolean sudoku_code_lines_continue (SudokuCodeLines *codes, const char *text, guint64 line);
void sudoku_code_lines_flush (SudokuCodeLines *codes);
