/* One drill after another: a task, a verdict on each mark, and Next. It has no header bar.
 *
 * Signals:
 *   lesson-requested (int technique)
 */
#pragma once

#include <gtk/gtk.h>

#include "sudoku-drill-log.h"
#include "sudoku-drill.h"

#define SUDOKU_TYPE_DRILL_PAGE (sudoku_drill_page_get_type ())
G_DECLARE_FINAL_TYPE (SudokuDrillPage, sudoku_drill_page, SUDOKU, DRILL_PAGE, GtkWidget)

GtkWidget *sudoku_drill_page_new (GSettings *settings, SudokuDrillLog *log);

/* Such a drill must exist. The search for more ends when the page leaves the screen. */
void sudoku_drill_page_start (SudokuDrillPage *self, SudokuTechnique technique, SudokuMix mix,
                              guint64 seed);
/* Draws each drill's technique by the player's results, and does not name it. */
void sudoku_drill_page_start_mixed (SudokuDrillPage *self, guint64 seed);
/* The drill on show, or NULL. */
const SudokuDrill *sudoku_drill_page_get_drill (SudokuDrillPage *self);
