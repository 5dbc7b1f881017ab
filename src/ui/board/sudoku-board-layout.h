/* Gives a square board all the room it can, with a panel beside it or below it.
 *
 * Properties:
 *   board, panel    The two children.
 *   compact         Read-only. The panel is short of height, as it always is below the board.
 *   narrow          Read-only. The whole is no wider than a phone.
 */
#pragma once

#include <gtk/gtk.h>

#define SUDOKU_TYPE_BOARD_LAYOUT (sudoku_board_layout_get_type ())
G_DECLARE_FINAL_TYPE (SudokuBoardLayout, sudoku_board_layout, SUDOKU, BOARD_LAYOUT, GtkWidget)

gboolean sudoku_board_layout_get_compact (SudokuBoardLayout *self);
gboolean sudoku_board_layout_get_narrow (SudokuBoardLayout *self);
