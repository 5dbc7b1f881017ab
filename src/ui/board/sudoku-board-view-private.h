#pragma once

#include "sudoku-board-view.h"
#include "sudoku-canvas.h"
#include "sudoku-cell.h"
#include "sudoku-drag-trail.h"

/* A glow that spreads through some cells. */
typedef struct
{
  SudokuCells cells;
  int origin;
  gboolean win;
  gint64 start; /* by the frame clock, or 0 before its first frame */
} SudokuRipple;

struct _SudokuBoardView
{
  GtkWidget parent_instance;

  SudokuCanvas canvas; /* its scene holds the selection */
  int size;            /* 0 without a scene */
  SudokuCell *cells[SUDOKU_MAX_CELLS];
  cairo_rectangle_t allocated; /* the board that those were placed on */
  int cursor;
  gboolean adding;
  gboolean raw_digits;
  gboolean picking;

  SudokuRipple ripple;
  guint ripple_tick; /* 0 while nothing moves */

  /* The press of the pointer that is under way. */
  gboolean pressed;
  gboolean plain_press;
  gboolean deselecting;
  gboolean dragged;
  SudokuPoint pointer;

  /* The last plain tap, which the next may double. */
  int tapped_cell;
  guint32 tapped_at; /* the time of its event, or 0 */

  /* When a 1 was typed that the next key may turn into 10 or more, or 0. */
  gint64 one_typed_at;
  SudokuTyping one_typing;
};

/* Sets the cursor and the selection at once. */
void sudoku_board_view_move (SudokuBoardView *self, int cursor, SudokuCells selection);
/* The rectangle with the cursor and @cell at opposite corners. */
SudokuCells sudoku_board_view_span (SudokuBoardView *self, int cell);

/* Sets the glow of the scene for the frame that is being drawn. */
void sudoku_board_view_update_glow (SudokuBoardView *self);

void sudoku_board_view_add_keys (SudokuBoardView *self);
void sudoku_board_view_add_pointer (SudokuBoardView *self);
