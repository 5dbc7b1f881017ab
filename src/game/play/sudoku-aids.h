/* The help that a game has had. */
#pragma once

/* A game with any of these counts as solved, but sets no best time. */
typedef enum
{
  SUDOKU_AID_NONE = 0,
  SUDOKU_AID_HINT = 1 << 0,
  SUDOKU_AID_REVEAL = 1 << 1,     /* a revealed cell, or a look at the walkthrough */
  SUDOKU_AID_REPLAY = 1 << 2,     /* the player has finished, revealed or designed this puzzle */
  SUDOKU_AID_HEAD_START = 1 << 3, /* fast-forwarded for practice */
} SudokuAids;
