/* All that happened in a game, in order and with its time. Unlike the history of moves, it keeps
 * what was undone. */
#pragma once

#include "sudoku-history.h"

typedef enum
{
  SUDOKU_CAUSE_PLAYER,
  SUDOKU_CAUSE_RETURN,  /* to an earlier board: undo, redo, a bookmark and the like */
  SUDOKU_CAUSE_HINT,    /* with no change of the board, one was looked at */
  SUDOKU_CAUSE_REVEAL,  /* likewise, the walkthrough */
  SUDOKU_CAUSE_UNKNOWN, /* a move from a save without a log, made at some time before its own */
  SUDOKU_N_CAUSES
} SudokuCause;

typedef struct
{
  gint64 milliseconds;
  SudokuCause cause;
} SudokuLogEntry;

typedef struct
{
  GArray *entries;       /* SudokuLogEntry */
  SudokuHistory changes; /* a move for each, with the cells as they were before it */
} SudokuLog;

void sudoku_log_init (SudokuLog *log);
SudokuLog sudoku_log_copy (const SudokuLog *log);
void sudoku_log_clear (SudokuLog *log);

void sudoku_log_append (SudokuLog *log, SudokuLogEntry entry, const SudokuCellState *states,
                        guint n_states);
/* Notes a change to @cells of @before. */
void sudoku_log_record (SudokuLog *log, SudokuLogEntry entry, const SudokuBoard *before,
                        SudokuCells cells);
void sudoku_log_drop_last (SudokuLog *log);
/* Makes up for a missing log with the moves of @history that are done. */
void sudoku_log_recall (SudokuLog *log, const SudokuHistory *history, gint64 milliseconds);
