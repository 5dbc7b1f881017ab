#pragma once

#include <gtk/gtk.h>

/* Lists every key. GTK's own shortcuts window is not used, as it cannot fit a phone. */
GtkWindow *sudoku_shortcuts_window_new (void);
