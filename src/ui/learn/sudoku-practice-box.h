/* The choices for a practice puzzle, and the search for one, with progress and Cancel. A search
 * ends when the box leaves the screen.
 *
 * Signals:
 *   play (SudokuGame *game)
 */
#pragma once

#include <gtk/gtk.h>

#include "sudoku-technique.h"

#define SUDOKU_TYPE_PRACTICE_BOX (sudoku_practice_box_get_type ())
G_DECLARE_FINAL_TYPE (SudokuPracticeBox, sudoku_practice_box, SUDOKU, PRACTICE_BOX, GtkWidget)

void sudoku_practice_box_set_settings (SudokuPracticeBox *self, GSettings *settings);
void sudoku_practice_box_set_techniques (SudokuPracticeBox *self, SudokuTechniques techniques);

/* A badge for a technique that few puzzles need, or NULL for any other. */
GtkWidget *sudoku_rare_badge_new (SudokuTechnique technique);
