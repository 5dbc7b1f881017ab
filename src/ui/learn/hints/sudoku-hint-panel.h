/* A hint in three stages, to stand beside or below the board. It hides itself while it has no hint,
 * and drops its hint when the board changes under it, or the game is paused or won.
 *
 * Signals:
 *   changed ()
 *       Build the board's scene again, and pass it through sudoku_hint_panel_decorate().
 *   closed ()
 *       The player applied or dismissed the hint: give the focus back to the board.
 *   lesson-requested (int technique)
 */
#pragma once

#include <gtk/gtk.h>

#include "sudoku-game.h"
#include "sudoku-scene.h"

#define SUDOKU_TYPE_HINT_PANEL (sudoku_hint_panel_get_type ())
G_DECLARE_FINAL_TYPE (SudokuHintPanel, sudoku_hint_panel, SUDOKU, HINT_PANEL, GtkWidget)

GtkWidget *sudoku_hint_panel_new (void);

/* For the notation of digits and the uniqueness techniques. Call it before asking for a hint. */
void sudoku_hint_panel_set_settings (SudokuHintPanel *self, GSettings *settings);
/* @game may be NULL. */
void sudoku_hint_panel_set_game (SudokuHintPanel *self, SudokuGame *game);

/* The Hint action: finds a hint and says where to look, then explains it, a line at a time if
 * that is long, then applies it. */
void sudoku_hint_panel_advance (SudokuHintPanel *self);
/* Lists every step that the board offers, by technique. A mistake is pointed out first. */
void sudoku_hint_panel_list_steps (SudokuHintPanel *self);
/* Shows @widget, which may be NULL, below the text. */
void sudoku_hint_panel_set_footer (SudokuHintPanel *self, GtkWidget *widget);
/* For Escape. Returns whether there was a hint to dismiss. */
gboolean sudoku_hint_panel_dismiss (SudokuHintPanel *self);

/* Adds the hint's picture, if any, to a finished scene of the game. The scene borrows from the
 * panel until the next "changed". */
void sudoku_hint_panel_decorate (SudokuHintPanel *self, SudokuScene *scene);
