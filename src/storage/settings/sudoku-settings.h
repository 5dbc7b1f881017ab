/* The preferences, wherever the program is installed and with or without a session bus. */
#pragma once

#include "sudoku-technique.h"
#include "sudoku-variant.h"

#include <gio/gio.h>

/* Fails only if the schema is nowhere. @warning, which may be NULL, receives NULL or a sentence for
 * the player: damaged settings were set aside, or changes cannot be kept. */
GSettings *sudoku_settings_new (char **warning, GError **error);

typedef void (*SudokuProblemFunc) (gpointer data, const char *message);

/* Has @report, which may be NULL, tell the player when a change can't be written. */
void sudoku_settings_report_to (GSettings *settings, SudokuProblemFunc report, gpointer data);
/* Waits until the changes are written. */
void sudoku_settings_flush (GSettings *settings);

/* The keys "variant" and "level". */
SudokuVariant sudoku_settings_get_variant (GSettings *settings);
SudokuLevel sudoku_settings_get_level (GSettings *settings);
void sudoku_settings_set_choice (GSettings *settings, SudokuVariant variant, SudokuLevel level);
