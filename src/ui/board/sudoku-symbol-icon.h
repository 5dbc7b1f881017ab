/* One symbol of the board in the colour of text, for a button. Screen readers pass over it. */
#pragma once

#include <gtk/gtk.h>

#include "sudoku-symbol-set.h"

GtkWidget *sudoku_symbol_icon_new (SudokuSymbols symbols, int digit);
