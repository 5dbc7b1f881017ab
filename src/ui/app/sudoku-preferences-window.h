/* The preferences. */
#pragma once

#include <adwaita.h>

/* An AdwPreferencesWindow. Make it transient for its parent, then present it. */
GtkWidget *sudoku_preferences_window_new (GSettings *settings);
