/* Cuts text into JSON objects, one to a line, spread over lines or in an array, and reads each as
 * a record, the data of a link, or a save of GNOME Sudoku. Private to this folder. */
#pragma once

#include "sudoku-sink.h"

typedef struct
{
  SudokuSink *sink;
  GString *object;                                       /* empty between objects */
  void (*read_string) (const char *text, gpointer data); /* for one between objects in an array */
  gpointer data;
  guint64 first_line;
  int depth;
} SudokuJsonStream;

/* Returns FALSE if @line is no JSON. An object that was left open is then reported. */
gboolean sudoku_json_stream_feed (SudokuJsonStream *stream, const char *line, guint64 number);
void sudoku_json_stream_flush (SudokuJsonStream *stream, guint64 number);
/* Whether an object starts on @line, perhaps inside an array. */
gboolean sudoku_json_stream_detect (const char *line);
