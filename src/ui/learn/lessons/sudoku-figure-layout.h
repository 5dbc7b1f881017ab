/* Lays out a square board and its caption: side by side where there is room, so that the board is
 * seen whole without scrolling, and otherwise one above the other. */
#pragma once

#include <gtk/gtk.h>

GtkLayoutManager *sudoku_figure_layout_new (void);
