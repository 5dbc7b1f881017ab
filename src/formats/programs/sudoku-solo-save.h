/* A save file of Simon Tatham's puzzles: lines of "KEY:length:value". */
#pragma once

#include "sudoku-sink.h"

typedef struct
{
  SudokuSink *sink;
  guint64 first_line; /* 0 outside a save */
  gboolean is_reported;
  char parameters[32];
} SudokuSoloSave;

/* Returns FALSE if @line is no part of a save. */
gboolean sudoku_solo_save_feed (SudokuSoloSave *save, const char *line, guint64 number);
void sudoku_solo_save_flush (SudokuSoloSave *save);
gboolean sudoku_solo_save_detect (const char *line);
