/* Lays its children out like words: at their natural widths, in as many rows as that takes. Those
 * of a row share the room that is left. */
#pragma once

#include <gtk/gtk.h>

#define SUDOKU_TYPE_FLOW (sudoku_flow_get_type ())
G_DECLARE_FINAL_TYPE (SudokuFlow, sudoku_flow, SUDOKU, FLOW, GtkWidget)

void sudoku_flow_append (SudokuFlow *self, GtkWidget *child);
