/* All that a player has put on a board, as plain data that can be copied to a worker. */
#pragma once

#include "sudoku-marks.h"
#include "sudoku-position.h"

/* A cell's colour runs from 1 to this, and 0 is none. Each has a pattern of its own as well. */
#define SUDOKU_N_CELL_COLOURS 9

typedef struct
{
  guint8 values[SUDOKU_MAX_CELLS]; /* the givens too */
  /* Notes stay under a digit, unseen, and come back when it is erased. */
  SudokuDigits corner[SUDOKU_MAX_CELLS];
  SudokuDigits centre[SUDOKU_MAX_CELLS];
  guint8 colours[SUDOKU_MAX_CELLS];         /* from 1; 0 is none */
  SudokuDigits ruled_out[SUDOKU_MAX_CELLS]; /* by hints, whether or not the player keeps notes */
  SudokuMarks marks[SUDOKU_MAX_CELLS];
} SudokuBoard;

typedef enum
{
  SUDOKU_ENTRY_DIGIT,
  SUDOKU_ENTRY_CORNER,
  SUDOKU_ENTRY_CENTRE,
  SUDOKU_ENTRY_COLOUR,
  SUDOKU_N_ENTRY_MODES
} SudokuEntryMode;

void sudoku_board_init (SudokuBoard *board, const SudokuPuzzle *puzzle);

/* The cells whose digit breaks a rule, givens included. */
SudokuCells sudoku_board_clashing_digits (const SudokuBoard *board, const SudokuPuzzle *puzzle);
/* The cells whose digit differs from @solution. */
SudokuCells sudoku_board_wrong_digits (const SudokuBoard *board, const SudokuPuzzle *puzzle,
                                       const guint8 *solution);
/* The empty cells with centre notes that lack the true digit. */
SudokuCells sudoku_board_wrong_notes (const SudokuBoard *board, const SudokuPuzzle *puzzle,
                                      const guint8 *solution);

/* The cells of each unit, cage and digit that the digits in @placed complete without a clash. It
 * doesn't look at the solution, and so gives nothing away. */
SudokuCells sudoku_board_finished_cells (const SudokuBoard *board, const SudokuPuzzle *puzzle,
                                         SudokuCells placed);

/* What the player knows: the legal digits of each cell, less those that hints ruled out and, where
 * it has centre notes, those missing from them. */
void sudoku_board_candidates (const SudokuBoard *board, const SudokuPuzzle *puzzle,
                              SudokuDigits *candidates);
/* The same as a position to find steps in. @board must have no wrong digits or notes. */
SudokuPosition *sudoku_board_to_position (const SudokuBoard *board, const SudokuPuzzle *puzzle,
                                          const guint8 *solution);
