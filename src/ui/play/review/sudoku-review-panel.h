/* The review of a won game, to stand beside or below the board. It is hidden until it is opened.
 *
 * Signals:
 *   changed ()    Build the scene from the panel's board, and have the panel decorate it.
 *   closed ()
 */
#pragma once

#include <gtk/gtk.h>

#include "sudoku-game.h"
#include "sudoku-names.h"
#include "sudoku-scene.h"

#define SUDOKU_TYPE_REVIEW_PANEL (sudoku_review_panel_get_type ())
G_DECLARE_FINAL_TYPE (SudokuReviewPanel, sudoku_review_panel, SUDOKU, REVIEW_PANEL, GtkBox)

GtkWidget *sudoku_review_panel_new (void);
void sudoku_review_panel_open (SudokuReviewPanel *self, SudokuGame *game, SudokuNotation notation);
void sudoku_review_panel_close (SudokuReviewPanel *self);
void sudoku_review_panel_set_compact (SudokuReviewPanel *self, gboolean compact);

/* The board at the time on show. */
const SudokuBoard *sudoku_review_panel_get_board (SudokuReviewPanel *self);
/* The scene borrows from the panel until the next "changed". */
void sudoku_review_panel_decorate (SudokuReviewPanel *self, SudokuScene *scene);
