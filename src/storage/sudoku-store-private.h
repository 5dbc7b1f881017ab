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
};

gboolean sudoku_store_is_in_progress (SudokuStore *self, const char *id);
void sudoku_store_emit_saves_changed (SudokuStore *self);
