/* A button for each sum that a cage can have, so that a cage takes one drag and one click.
 *
 * Signals:
 *   pressed (int sum)
 */
#pragma once

#include <gtk/gtk.h>

#define SUDOKU_TYPE_SUM_PAD (sudoku_sum_pad_get_type ())
G_DECLARE_FINAL_TYPE (SudokuSumPad, sudoku_sum_pad, SUDOKU, SUM_PAD, GtkGrid)

/* Offers the sums of @n_cells on a board of @size. The pad's own size depends on the board alone.
 */
void sudoku_sum_pad_set_cage (SudokuSumPad *self, int size, int n_cells);
/* Offers 0 to 9 instead, for sums that are too many to list. */
void sudoku_sum_pad_set_figures (SudokuSumPad *self);
