/* A solve as a curve of right digits over time, with its pauses shaded and its moments marked. It
 * is a slider too, for the pointer and the keys.
 *
 * Signal: frame-chosen (guint frame) */
#pragma once

#include <gtk/gtk.h>

#include "sudoku-review.h"

#define SUDOKU_TYPE_TIMELINE (sudoku_timeline_get_type ())
G_DECLARE_FINAL_TYPE (SudokuTimeline, sudoku_timeline, SUDOKU, TIMELINE, GtkWidget)

/* Borrows @review, which may be NULL. */
void sudoku_timeline_show (SudokuTimeline *self, const SudokuReview *review, guint frame);
