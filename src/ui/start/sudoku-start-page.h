/* Today's daily, the game in progress, the choice of level and variant, and the ways to the other
 * pages. It acts through the window's actions. */
#pragma once

#include <gtk/gtk.h>

#include "sudoku-store.h"

#define SUDOKU_TYPE_START_PAGE (sudoku_start_page_get_type ())
G_DECLARE_FINAL_TYPE (SudokuStartPage, sudoku_start_page, SUDOKU, START_PAGE, GtkBox)

GtkWidget *sudoku_start_page_new (GSettings *settings, SudokuStore *store);
