/* A transparent widget over one cell of the board, which is what a screen reader sees of it. */
#pragma once

#include <gtk/gtk.h>

#define SUDOKU_TYPE_CELL (sudoku_cell_get_type ())
G_DECLARE_FINAL_TYPE (SudokuCell, sudoku_cell, SUDOKU, CELL, GtkWidget)

/* @row and @column count from 0. */
SudokuCell *sudoku_cell_new (int row, int column);

/* Returns whether it differs from the last. */
gboolean sudoku_cell_set_speech (SudokuCell *self, const char *speech);
void sudoku_cell_set_selected (SudokuCell *self, gboolean selected);
const char *sudoku_cell_get_speech (SudokuCell *self);
