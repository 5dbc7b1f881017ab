/* A game on screen, with its controls and the actions of the group "game".
 *
 * Signals:
 *   lesson-requested (int technique)
 */
#pragma once

#include <gtk/gtk.h>

#include "sudoku-records.h"
#include "sudoku-scene.h"

#define SUDOKU_TYPE_PLAY_PAGE (sudoku_play_page_get_type ())
G_DECLARE_FINAL_TYPE (SudokuPlayPage, sudoku_play_page, SUDOKU, PLAY_PAGE, GtkBox)

GtkWidget *sudoku_play_page_new (GSettings *settings, SudokuRecords *records);
void sudoku_play_page_set_game (SudokuPlayPage *self, SudokuGame *game);
/* The game's digits, notes and colours, without highlights. There must be a game. */
void sudoku_play_page_get_scene (SudokuPlayPage *self, SudokuScene *scene);
