/* What the importer says and asks. Each has the response "close", and some "edit" and "play". */
#pragma once

#include "sudoku-entry.h"

#include <adwaita.h>

AdwMessageDialog *sudoku_import_error_new (GtkWindow *parent, const char *message);
/* Offers the editor for the puzzle of @entry. */
AdwMessageDialog *sudoku_import_offer_new (GtkWindow *parent, const char *heading, const char *body,
                                           const SudokuEntry *entry);
/* Sets the rules that were read from a link beside the setter's words, before the game starts. */
AdwMessageDialog *sudoku_import_rules_new (GtkWindow *parent, const SudokuEntry *entry);

AdwMessageDialog *sudoku_import_wait_new (GtkWindow *parent);
void sudoku_import_wait_set_progress (AdwMessageDialog *dialog, double fraction_of_budget);
