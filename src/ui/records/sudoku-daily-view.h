/* The page of daily puzzles: the streak, a calendar, and the choice of variant and level.
 *
 * Signal: play (guint day, int variant, int level) */
#pragma once

#include <adwaita.h>

#include "sudoku-store.h"

#define SUDOKU_TYPE_DAILY_VIEW (sudoku_daily_view_get_type ())
G_DECLARE_FINAL_TYPE (SudokuDailyView, sudoku_daily_view, SUDOKU, DAILY_VIEW, AdwBin)

GtkWidget *sudoku_daily_view_new (SudokuStore *store, GSettings *settings);
/* For tests. */
void sudoku_daily_view_set_now_func (SudokuDailyView *self, SudokuNowFunc now);
