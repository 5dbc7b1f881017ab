/* The whole editor, with header bars of its own: the choice of how to start, and the draft.
 * It handles Ctrl+Z, Ctrl+Y, Ctrl+C and Ctrl+P itself, and has text entries.
 *
 * Signals:
 *   play (const SudokuPuzzle *puzzle, const SudokuGrade *grade, gboolean solution_seen)
 *       It has exactly one solution. With @solution_seen, it was once a full grid on screen.
 *   print (const SudokuPuzzle *puzzle)
 *       It has exactly one solution.
 *   close ()
 *       The user went back from the first page.
 */
#pragma once

#include <adwaita.h>

#include "sudoku-store.h"

#define SUDOKU_TYPE_EDITOR_PAGE (sudoku_editor_page_get_type ())
G_DECLARE_FINAL_TYPE (SudokuEditorPage, sudoku_editor_page, SUDOKU, EDITOR_PAGE, AdwBin)

GtkWidget *sudoku_editor_page_new (SudokuStore *store, GSettings *settings);

/* Offers a blank board, a full grid, the drafts, and @current unless it is NULL. */
void sudoku_editor_page_show_start (SudokuEditorPage *self, const SudokuPuzzle *current);
/* Starts a new draft from a copy of @puzzle, which may have flaws. */
void sudoku_editor_page_edit_puzzle (SudokuEditorPage *self, const SudokuPuzzle *puzzle);
/* Reads it in a worker. Does nothing if the draft cannot be had, which the store reports. */
void sudoku_editor_page_open_draft (SudokuEditorPage *self, const char *id);
