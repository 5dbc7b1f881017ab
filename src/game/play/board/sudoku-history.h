/* The moves of a game. A move keeps the other state of each cell that it changed, so undo and redo
 * are the same swap. */
#pragma once

#include "sudoku-board.h"

typedef struct
{
  int cell;
  guint8 value;
  guint8 colour;
  SudokuDigits corner;
  SudokuDigits centre;
  SudokuDigits ruled_out;
  SudokuMarks marks;
} SudokuCellState;

typedef struct
{
  GArray *states; /* SudokuCellState, move after move */
  GArray *starts; /* guint: where each move starts in `states` */
  guint n_done;   /* the later moves can be redone */
} SudokuHistory;

SudokuCellState sudoku_board_get_cell (const SudokuBoard *board, int cell);
void sudoku_board_set_cell (SudokuBoard *board, SudokuCellState state);
SudokuCells sudoku_board_differences (const SudokuBoard *a, const SudokuBoard *b);

void sudoku_history_init (SudokuHistory *history);
SudokuHistory sudoku_history_copy (const SudokuHistory *history);
void sudoku_history_clear (SudokuHistory *history);

const SudokuCellState *sudoku_history_get_move (const SudokuHistory *history, guint move,
                                                guint *n_states);
void sudoku_history_append (SudokuHistory *history, const SudokuCellState *states, guint n_states);
void sudoku_history_drop_redo (SudokuHistory *history);
/* Notes a move that changes @cells of @before. */
void sudoku_history_record (SudokuHistory *history, const SudokuBoard *before, SudokuCells cells);

/* Both return the cells changed. There must be such a move. */
SudokuCells sudoku_history_undo (SudokuHistory *history, SudokuBoard *board);
SudokuCells sudoku_history_redo (SudokuHistory *history, SudokuBoard *board);
SudokuCells sudoku_history_get_cells (const SudokuHistory *history, guint move);
/* Turns @board from the position after @move, which is done, to the one before it. */
void sudoku_history_look_back (const SudokuHistory *history, guint move, SudokuBoard *board);

static inline guint
sudoku_history_n_moves (const SudokuHistory *history)
{
  return history->starts->len;
}
