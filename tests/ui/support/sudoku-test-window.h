/* A fixture for the tests of the main window. Each has fresh settings and no saves. */
#pragma once

#include "sudoku-board-view.h"
#include "sudoku-test-ui.h"
#include "sudoku-window.h"

typedef struct
{
  GSettings *settings;
  char *data_folder;
  SudokuWindow *window;
  GtkWidget *root; /* the same window */

  /* Set by sudoku_test_window_await_game(). */
  SudokuGame *game;
  const SudokuBoard *board;
  const guint8 *solution;
  SudokuBoardView *view;
} SudokuTestWindow;

void sudoku_test_window_add (const char *path, void (*test) (SudokuTestWindow *));

/* Closes the window, and opens another on the same settings and saves. */
void sudoku_test_window_restart (SudokuTestWindow *f);
/* Waits for a game other than the last one awaited. */
void sudoku_test_window_await_game (SudokuTestWindow *f);
/* Starts the Easy puzzle of seed 1. */
void sudoku_test_window_play (SudokuTestWindow *f, SudokuVariant variant);

/* Activates an action such as "game.undo" or "game.mode::corner" from the focused widget. */
void sudoku_test_window_activate (SudokuTestWindow *f, const char *detailed_action);
void sudoku_test_window_type (SudokuTestWindow *f, int cell, int digit, GdkModifierType modifiers);
/* Types the solution into every open cell but @except, which may be -1. */
void sudoku_test_window_solve (SudokuTestWindow *f, int except);
/* The first empty cell from @start on. */
int sudoku_test_window_find_empty (SudokuTestWindow *f, int start);
gboolean sudoku_test_window_shows (SudokuTestWindow *f, const char *text);
gboolean sudoku_test_window_board_has_focus (SudokuTestWindow *f);
