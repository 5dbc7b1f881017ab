/* Random cages on a full grid, and small random changes to them. Private to the engine.
 * Cages stay connected, cover the board, repeat no digit, and keep to the symmetry and to the
 * limits of the level. */
#pragma once

#include "sudoku-attempt.h"

/* Covers the board with new cages. Returns FALSE where too many cells were left on their own. */
gboolean sudoku_caging_draw (SudokuAttempt *attempt);

typedef enum
{
  SUDOKU_RECAGE_SHIFT, /* the cell joins a neighbouring cage */
  SUDOKU_RECAGE_SPLIT, /* the cell, alone or with a neighbour, becomes a cage */
  SUDOKU_RECAGE_MERGE, /* its whole cage joins a neighbouring one */
} SudokuRecage;

/* Returns FALSE, having changed nothing, where the result would break a limit. */
gboolean sudoku_caging_change (SudokuAttempt *attempt, SudokuRecage change, int cell);
