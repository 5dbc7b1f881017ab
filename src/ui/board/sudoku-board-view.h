/* The interactive, accessible board. It shows a scene, owns the selection, and turns the pointer
 * and the keys into signals. It never changes a digit itself.
 *
 * Signals:
 *   selection-changed ()
 *   cell-tapped (int cell)
 *       A click or tap without Ctrl, Shift or a drag, or Enter on the cursor's cell.
 *   cell-double-tapped (int cell)
 *       In place of a second cell-tapped that follows the first at once, if it has a handler.
 *   candidate-tapped (int cell, int digit)
 *       In place of cell-tapped while picking, where the cell shows notes.
 *   drag-finished ()
 *       The pointer was lifted after it had selected more than one cell.
 *   digit-typed (int digit, SudokuTyping typing, gboolean amends)
 *       With @amends, this key completes the number that the last one began ("1", then "2"): take
 *       that move back, if it changed anything, and make this one instead.
 *   clear-typed ()
 *       0, Backspace or Delete.
 *   next-mode ()
 *       Space.
 */
#pragma once

#include <gtk/gtk.h>

#include "sudoku-scene.h"

typedef enum
{
  SUDOKU_TYPING_PLAIN,
  SUDOKU_TYPING_SHIFT,
  SUDOKU_TYPING_CONTROL,
} SudokuTyping;

#define SUDOKU_TYPE_BOARD_VIEW (sudoku_board_view_get_type ())
G_DECLARE_FINAL_TYPE (SudokuBoardView, sudoku_board_view, SUDOKU, BOARD_VIEW, GtkWidget)

GtkWidget *sudoku_board_view_new (void);

/* Copies @scene and all that it points to, but for its selection, which is the view's own. A scene
 * of another size empties the selection. NULL shows nothing. */
void sudoku_board_view_set_scene (SudokuBoardView *self, const SudokuScene *scene);

SudokuCells sudoku_board_view_get_selection (SudokuBoardView *self);
void sudoku_board_view_set_selection (SudokuBoardView *self, SudokuCells cells);
/* The cell that the arrows move from, or -1. */
int sudoku_board_view_get_cursor (SudokuBoardView *self);
/* Puts the cursor on @cell and selects it alone. -1 selects nothing. */
void sudoku_board_view_select_cell (SudokuBoardView *self, int cell);

/* With @adding, a plain tap adds or removes a cell as Ctrl and a click do, for touch screens. */
void sudoku_board_view_set_adding (SudokuBoardView *self, gboolean adding);
/* With @raw, digit-typed reports each of the keys 0 to 9 as it is, for typing a cage's sum. */
void sudoku_board_view_set_raw_digits (SudokuBoardView *self, gboolean raw);

/* With @picking, a tap is aimed at the nearest note of its cell. */
void sudoku_board_view_set_picking (SudokuBoardView *self, gboolean picking);

/* Turns a point of the widget into cells from the board's top left corner. FALSE without a scene.
 */
gboolean sudoku_board_view_locate (SudokuBoardView *self, double x, double y, double *column,
                                   double *row);

/* A brief ripple through @cells from @origin, and waves over the whole board. Each returns its
 * length in milliseconds, which is 0 where the desktop has animations off. */
int sudoku_board_view_celebrate (SudokuBoardView *self, SudokuCells cells, int origin);
int sudoku_board_view_celebrate_win (SudokuBoardView *self, int origin);

/* What a screen reader says about @cell. */
const char *sudoku_board_view_describe_cell (SudokuBoardView *self, int cell);
