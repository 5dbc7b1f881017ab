/* Emptying cells while the allowed techniques still solve the puzzle. Private to the engine. */
#pragma once

#include "sudoku-attempt.h"

typedef struct
{
  SudokuAttempt *attempt;
  int floor; /* the fewest givens to leave */
  int n_orbits;
  SudokuCells orbits[SUDOKU_MAX_CELLS];
} SudokuDig;

/* Whether the allowed techniques fill @cells. A puzzle that they solved with those cells given is
 * then solved without. */
gboolean sudoku_dig_wins_back (SudokuAttempt *attempt, SudokuCells cells);

void sudoku_dig_init (SudokuDig *dig, SudokuAttempt *attempt);
/* Empties all that it can of the full grid. */
void sudoku_dig_first (const SudokuDig *dig);
/* Tries the orbits among @cells, in random order. */
void sudoku_dig_among (const SudokuDig *dig, SudokuCells cells);

static inline gboolean
sudoku_dig_is_given (const SudokuDig *dig, int orbit)
{
  return dig->attempt->puzzle.givens[sudoku_cells_first (dig->orbits[orbit])] != 0;
}

/* A parity mark on a given would say nothing. */
static inline gboolean
sudoku_dig_is_marked (const SudokuDig *dig, int orbit)
{
  return dig->attempt->puzzle.parity[sudoku_cells_first (dig->orbits[orbit])] != SUDOKU_PARITY_ANY;
}
