/* A saved game or draft in a list: its board, its name and how far it has come. Its button
 * activates the action "saves.delete" with the save's identifier. */
#pragma once

#include <gtk/gtk.h>

#include "sudoku-summary.h"

#define SUDOKU_TYPE_SAVE_ROW (sudoku_save_row_get_type ())
G_DECLARE_FINAL_TYPE (SudokuSaveRow, sudoku_save_row, SUDOKU, SAVE_ROW, GtkBox)

void sudoku_save_row_show (SudokuSaveRow *self, SudokuSummary *summary);
