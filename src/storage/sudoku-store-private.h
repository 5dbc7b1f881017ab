#pragma once

#include "sudoku-saves.h"
#include "sudoku-store.h"

struct _SudokuStore
{
  GObject parent_instance;

  SudokuFolder *folder;
  GSettings *settings;
  SudokuRecords *records; /* read on first use, when someone listens for problems */
  SudokuGame *game;       /* in progress, or NULL */
  gboolean game_on_disk;  /* FALSE once its save is deleted, until its next move */

  /* The daily last looked for. Its worker has seen what starting it needs to know of the disk. */
  char *daily_id;
  SudokuDailyPlace daily_place;
};

gboolean sudoku_store_is_in_progress (SudokuStore *self, const char *id);
void sudoku_store_emit_saves_changed (SudokuStore *self);
