/* Brings puzzles in from files, the clipboard, drops and arguments. It reads and grades off the
 * main thread, and shows its own dialogs: the list to choose from, errors, the rules that were read
 * from a link, and the offer to edit a puzzle that is not sound. A new import cancels the one
 * before it.
 *
 * Signals:
 *   play (const SudokuPuzzle *puzzle, const SudokuGrade *grade)
 *       It has exactly one solution.
 *   edit (const SudokuPuzzle *puzzle)
 *       The user wants it in the editor.
 */
#pragma once

#include <gtk/gtk.h>

#define SUDOKU_TYPE_IMPORTER (sudoku_importer_get_type ())
G_DECLARE_FINAL_TYPE (SudokuImporter, sudoku_importer, SUDOKU, IMPORTER, GObject)

/* Makes @window take drops of files and text, and holds no reference to it. @settings, which may be
 * NULL, keep the choices for printing a collection. */
SudokuImporter *sudoku_importer_new (GtkWindow *window, GSettings *settings);

void sudoku_importer_choose_file (SudokuImporter *self);
void sudoku_importer_paste (SudokuImporter *self);
void sudoku_importer_open_file (SudokuImporter *self, GFile *file);
void sudoku_importer_open_text (SudokuImporter *self, const char *text);
/* A file name relative to @directory, or else the puzzle itself: a code, a line or a link. */
void sudoku_importer_open_argument (SudokuImporter *self, const char *argument,
                                    const char *directory);

/* Call it when another game starts, and when the window closes. */
void sudoku_importer_cancel (SudokuImporter *self);
