/* The main window. It holds the pages, and leads from one to another. */
#pragma once

#include <adwaita.h>

#include "sudoku-game.h"
#include "sudoku-generator.h"

#define SUDOKU_TYPE_WINDOW (sudoku_window_get_type ())
G_DECLARE_FINAL_TYPE (SudokuWindow, sudoku_window, SUDOKU, WINDOW, AdwApplicationWindow)

/* It has no page until one of the next three is called. @application may be NULL in tests, and
 * @data_folder is NULL for the usual one. */
SudokuWindow *sudoku_window_new (GtkApplication *application, GSettings *settings,
                                 const char *data_folder);

/* Shows the game in progress, or else the start page, unless a page is on show already. */
void sudoku_window_resume (SudokuWindow *self);
/* Plays the puzzle as soon as it is made, unless the player has moved on by then. */
void sudoku_window_generate (SudokuWindow *self, const SudokuRequest *request);
void sudoku_window_play (SudokuWindow *self, SudokuGame *game);
/* A file name relative to @directory, or a code. */
void sudoku_window_open_argument (SudokuWindow *self, const char *argument, const char *directory);

/* Waits until all is on disk. Returns FALSE if something could not be written. */
gboolean sudoku_window_save (SudokuWindow *self);
/* The game last played, or NULL. */
SudokuGame *sudoku_window_get_game (SudokuWindow *self);
/* Shows plain text until the player dismisses it. */
void sudoku_window_report_problem (SudokuWindow *self, const char *message);
