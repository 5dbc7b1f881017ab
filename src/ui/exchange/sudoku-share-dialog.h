/* Copies or saves a puzzle in each format, or says why a format can't hold it. */
#pragma once

#include <adwaita.h>

#include "sudoku-puzzle.h"

#define SUDOKU_TYPE_SHARE_DIALOG (sudoku_share_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SudokuShareDialog, sudoku_share_dialog, SUDOKU, SHARE_DIALOG, AdwWindow)

/* Copies @puzzle, which must have no flaw. With @letters, pictures show A B C for 10 11 12. */
GtkWindow *sudoku_share_dialog_new (GtkWindow *parent, const SudokuPuzzle *puzzle,
                                    gboolean letters);

/* Puts @puzzle on the clipboard: as a line, which any program reads, where that holds it, and
 * otherwise as its share code. Returns a sentence that says which, or why it could not. */
char *sudoku_copy_puzzle (GtkWidget *widget, const SudokuPuzzle *puzzle);
