/* The whole solve of a puzzle, a step at a time. It has no header bar. */
#pragma once

#include <gtk/gtk.h>

#include "sudoku-puzzle.h"

#define SUDOKU_TYPE_WALKTHROUGH_PAGE (sudoku_walkthrough_page_get_type ())
G_DECLARE_FINAL_TYPE (SudokuWalkthroughPage, sudoku_walkthrough_page, SUDOKU, WALKTHROUGH_PAGE,
                      GtkWidget)

GtkWidget *sudoku_walkthrough_page_new (GSettings *settings);

/* Copies both, and finds the steps off the main thread. @solution must be the only one. */
void sudoku_walkthrough_page_set_puzzle (SudokuWalkthroughPage *self, const SudokuPuzzle *puzzle,
                                         const guint8 *solution);
