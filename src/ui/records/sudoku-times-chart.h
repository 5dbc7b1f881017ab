/* Recent times as bars, oldest first. A game with aids is a hollow bar. */
#pragma once

#include <gtk/gtk.h>

#include "sudoku-records.h"

#define SUDOKU_TYPE_TIMES_CHART (sudoku_times_chart_get_type ())
G_DECLARE_FINAL_TYPE (SudokuTimesChart, sudoku_times_chart, SUDOKU, TIMES_CHART, GtkWidget)

void sudoku_times_chart_show (SudokuTimesChart *self, const SudokuStatistics *statistics);
