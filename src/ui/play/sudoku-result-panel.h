/* The news of a win: the time and how it compares, the techniques needed, and what to do next. */
#pragma once

#include <gtk/gtk.h>

#include "sudoku-records.h"

#define SUDOKU_TYPE_RESULT_PANEL (sudoku_result_panel_get_type ())
G_DECLARE_FINAL_TYPE (SudokuResultPanel, sudoku_result_panel, SUDOKU, RESULT_PANEL, GtkBox)

GtkWidget *sudoku_result_panel_new (void);
/* Speaks the result too. */
void sudoku_result_panel_show (SudokuResultPanel *self, SudokuGame *game, SudokuRecords *records);
/* Leaves out the picture, for below the board. */
void sudoku_result_panel_set_compact (SudokuResultPanel *self, gboolean compact);
