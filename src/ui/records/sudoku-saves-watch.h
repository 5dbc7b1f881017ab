/* Keeps a list of a store's saves up to date, from a worker. It emits "changed" with each list. */
#pragma once

#include "sudoku-store.h"

#define SUDOKU_TYPE_SAVES_WATCH (sudoku_saves_watch_get_type ())
G_DECLARE_FINAL_TYPE (SudokuSavesWatch, sudoku_saves_watch, SUDOKU, SAVES_WATCH, GObject)

SudokuSavesWatch *sudoku_saves_watch_new (SudokuStore *store);
/* An array of SudokuSummary, latest first. It is empty until the first list comes. */
GPtrArray *sudoku_saves_watch_get_summaries (SudokuSavesWatch *self);

/* Lists the saves now, unless that is under way. */
void sudoku_saves_watch_refresh (SudokuSavesWatch *self);
/* A lazy watch lets a few seconds of changes gather before it reads every save again. */
void sudoku_saves_watch_set_lazy (SudokuSavesWatch *self, gboolean lazy);
