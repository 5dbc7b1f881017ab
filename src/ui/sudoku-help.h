/* The windows that explain the program. */
#pragma once

#include <gtk/gtk.h>

#include "sudoku-puzzle.h"

/* Shows @dialog as a modal window that goes when @parent does. */
void sudoku_present_dialog (GtkWindow *parent, GtkWindow *dialog);

void sudoku_show_about (GtkWindow *parent);
void sudoku_show_shortcuts (GtkWindow *parent);
/* The rules of every variant, after those of @puzzle unless it is NULL. */
void sudoku_show_rules (GtkWindow *parent, const SudokuPuzzle *puzzle, gboolean letters);
