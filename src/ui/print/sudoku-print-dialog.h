/* Chooses what to print, shows its pages, and sends them to a printer or a PDF file. It may be
 * closed at any moment. */
#pragma once

#include "sudoku-scene.h"

#include <adwaita.h>

#define SUDOKU_TYPE_PRINT_DIALOG (sudoku_print_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SudokuPrintDialog, sudoku_print_dialog, SUDOKU, PRINT_DIALOG, AdwWindow)

/* @current is the puzzle in play with the player's progress, and is copied. Without it, the dialog
 * offers fresh puzzles, dailies and blank grids. */
GtkWidget *sudoku_print_dialog_new (GtkWindow *parent, const SudokuScene *current);
/* Offers all or some of @puzzles, which are copied. An entry that could not be read is NULL, so
 * that the others keep their numbers. @name, unless NULL, is the first title. */
GtkWidget *sudoku_print_dialog_new_for_collection (GtkWindow *parent, const char *name,
                                                   const SudokuPuzzle *const *puzzles, int count);
/* Starts from the page choices in @settings, and keeps them there. */
void sudoku_print_dialog_set_settings (SudokuPrintDialog *self, GSettings *settings);
/* What Save as PDF does once a file has been chosen. */
void sudoku_print_dialog_save (SudokuPrintDialog *self, GFile *file);
