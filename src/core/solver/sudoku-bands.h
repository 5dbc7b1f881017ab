/* The exact solver's fast path, for plain 9×9 puzzles. Private to the engine. */
#pragma once

#include "sudoku-solutions.h"

/* Its plain choice of guess can be led astray, so it soon gives way to the general solver. */
#define SUDOKU_BANDS_BUDGET (64 * 320)

gboolean sudoku_bands_can_solve (const SudokuPuzzle *puzzle);
SudokuOutcome sudoku_bands_solve (const guint8 *givens, const SudokuWatch *watch,
                                  SudokuSolutions *solutions);
/* Whether @givens, which leave @cell empty, have a solution that differs from @solution there. A
 * search that passes the budget counts as having found one. */
gboolean sudoku_bands_has_other (const guint8 *givens, const guint8 *solution, int cell);

typedef struct
{
  guint32 cells_with[10][4]; /* by digit, with 0 for the empty cells, and by band */
  int denied_cell;
  int denied_digit; /* or 0 */
  int wanted;
  int guesses_left;
  const SudokuWatch *watch;
  SudokuSolutions *solutions;
  SudokuOutcome outcome;
} SudokuBandsWalk;

/* The same search in each width of vector. All make the same guesses. */
typedef void SudokuBandsFunc (SudokuBandsWalk *walk);
SudokuBandsFunc sudoku_bands_walk_narrow, sudoku_bands_walk_avx2, sudoku_bands_walk_avx512;

/* Returns the search at @rank among those that this processor runs, widest first, or NULL. */
SudokuBandsFunc *sudoku_bands_get_walk (int rank);
void sudoku_bands_walk_init (SudokuBandsWalk *walk, const guint8 *givens,
                             SudokuSolutions *solutions);
