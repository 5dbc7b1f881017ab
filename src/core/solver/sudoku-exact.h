/* Backtracking on a grid, with the cheap techniques between guesses. Private to the engine. */
#pragma once

#include "sudoku-filling.h"
#include "sudoku-grid.h"
#include "sudoku-random.h"
#include "sudoku-solutions.h"

/* The guesses after which a search that should be short gives up. */
#define SUDOKU_SOLVER_BUDGET 2000000

typedef struct
{
  int wanted;             /* stop at this many solutions */
  gint64 budget;          /* in guesses; what is spent comes off */
  const guint8 *favoured; /* digits to guess first, or NULL */
  SudokuRandom *random;   /* or else guess at random, or NULL */
  const SudokuWatch *watch;
  guint8 (*store)[SUDOKU_MAX_CELLS]; /* room for all that are wanted, or NULL */
  SudokuFillingCache *fillings;      /* or NULL */
} SudokuExact;

SudokuOutcome sudoku_exact_search (SudokuExact *exact, const SudokuGrid *grid,
                                   SudokuSolutions *solutions);

/* Looks for a solution that differs from the favoured one in any of @cells. That is all there is to
 * ask after emptying those cells of a unique puzzle. */
SudokuOutcome sudoku_exact_find_other (SudokuExact *exact, const SudokuGrid *grid,
                                       SudokuCells cells, gboolean *found);
/* The same question, of a unique puzzle that still has its @givens in @cells. */
SudokuOutcome sudoku_exact_needs_givens (SudokuExact *exact, const SudokuLayout *layout,
                                         const guint8 *givens, SudokuCells cells, gboolean *needed);
