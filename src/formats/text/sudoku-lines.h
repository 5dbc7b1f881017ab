/* Cuts bytes into lines of UTF-8, whatever their encoding and line ends. */
#pragma once

#include <gio/gio.h>

/* @text is valid UTF-8 without its line end, and the function may overwrite it. It returns FALSE
 * to stop. */
typedef gboolean (*SudokuLineFunc) (char *text, gsize length, gpointer data);

typedef struct
{
  SudokuLineFunc func;
  gpointer data;
  GString *line;
  GString *undecoded;    /* the first bytes, which tell the encoding, or part of a wide character */
  int unit_bytes;        /* 1, 2 or 4; 0 until known */
  GConverter *converter; /* for wide text */
  gboolean after_return;
} SudokuLines;

void sudoku_lines_init (SudokuLines *lines, SudokuLineFunc func, gpointer data);
void sudoku_lines_clear (SudokuLines *lines);
/* These return FALSE with @error set for binary data and overlong lines, and without when the
 * function stops. */
gboolean sudoku_lines_feed (SudokuLines *lines, const char *bytes, gsize length, GError **error);
gboolean sudoku_lines_finish (SudokuLines *lines, GError **error);
