/* Makes a widget with one child as tall as it is wide, for a board in a page that scrolls. */
#pragma once

#include <gtk/gtk.h>

GtkLayoutManager *sudoku_square_layout_new (void);
