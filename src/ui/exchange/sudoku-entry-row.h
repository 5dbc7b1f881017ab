/* One puzzle of a file in a list, or the reason why it could not be read. */
#pragma once

#include <gtk/gtk.h>

#include "sudoku-reader.h"

#define SUDOKU_TYPE_ENTRY_ROW (sudoku_entry_row_get_type ())
G_DECLARE_FINAL_TYPE (SudokuEntryRow, sudoku_entry_row, SUDOKU, ENTRY_ROW, GtkBox)

GtkWidget *sudoku_entry_row_new (void);

/* @number counts from 1. */
void sudoku_entry_row_set_entry (SudokuEntryRow *self, const SudokuEntry *entry, guint number);
/* The level or its like, or NULL while that is unknown. */
void sudoku_entry_row_set_verdict (SudokuEntryRow *self, const char *verdict);
