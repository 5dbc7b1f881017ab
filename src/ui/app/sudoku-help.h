/* The windows that explain the program. */
#pragma once

#include <gtk/gtk.h>

#include "sudoku-notation.h"

void sudoku_show_about (GtkWindow *parent);
void sudoku_show_shortcuts (GtkWindow *parent);
/* The rules of every variant, after those of @puzzle unless it is NULL. */
void sudoku_show_rules (GtkWindow *parent, const SudokuPuzzle *puzzle, SudokuNotation notation);
