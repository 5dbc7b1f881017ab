#pragma once

#include "sudoku-board-view.h"
#include "sudoku-canvas.h"
#include "sudoku-cell.h"

struct _SudokuBoardView
{
  GtkWidget parent_instance;

  SudokuCanvas canvas; /* its scene holds the selection */
  int size;            /* 0 without a scene */
  SudokuCell *cells[SUDOKU_MAX_CELLS];
  int cursor;
  gboolean adding;
  gboolean raw_digits;

  /* The press of the pointer that is under way. */
  gboolean pressed;
  gboolean plain_press;
  gboolean deselecting;
  gboolean dragged;
  double last_x;
  double last_y;

  /* When a 1 was typed that the next key may turn into 10 or more, or 0. */
  gint64 one_typed_at;
  SudokuTyping one_typing;
};

/* Sets the cursor and the selection at once. */
void sudoku_board_view_move (SudokuBoardView *self, int cursor, SudokuCells selection);
/* The rectangle with the cursor and @cell at opposite corners. */
SudokuCells sudoku_board_view_span (SudokuBoardView *self, int cell);

void sudoku_board_view_add_keys (SudokuBoardView *self);
void sudoku_board_view_add_pointer (SudokuBoardView *self);
