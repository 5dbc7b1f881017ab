/* The page of statistics. It scrolls by itself. */
#pragma once

#include <adwaita.h>

#include "sudoku-records.h"

#define SUDOKU_TYPE_STATISTICS_VIEW (sudoku_statistics_view_get_type ())
G_DECLARE_FINAL_TYPE (SudokuStatisticsView, sudoku_statistics_view, SUDOKU, STATISTICS_VIEW, AdwBin)

GtkWidget *sudoku_statistics_view_new (SudokuRecords *records, GSettings *settings);
