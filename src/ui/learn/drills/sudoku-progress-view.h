/* What the player has mastered, and what to drill next. Its buttons activate win.drill. */
#pragma once

#include <gtk/gtk.h>

#include "sudoku-mastery.h"

#define SUDOKU_TYPE_PROGRESS_VIEW (sudoku_progress_view_get_type ())
G_DECLARE_FINAL_TYPE (SudokuProgressView, sudoku_progress_view, SUDOKU, PROGRESS_VIEW, GtkWidget)

void sudoku_progress_view_show (SudokuProgressView *self, const SudokuMastery *mastery);
