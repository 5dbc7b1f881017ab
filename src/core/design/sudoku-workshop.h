/* What the setter's searches share. Private to the engine. */
#pragma once

#include "sudoku-design.h"
#include "sudoku-exact.h"
#include "sudoku-solver.h"

typedef struct
{
  const SudokuDesign *design; /* NULL while only looking */
  SudokuPuzzle *puzzle;       /* a copy to work on */
  SudokuLayout layout;
  SudokuRandom random;
  const SudokuWatch *watch;
  gint64 budget;         /* of the whole job */
  SudokuOutcome outcome; /* of the whole job, likewise */
  guint8 solution[SUDOKU_MAX_CELLS];
} SudokuWorkshop;

SudokuWorkshop *sudoku_workshop_new (const SudokuPuzzle *puzzle, guint64 seed,
                                     const SudokuWatch *watch);
void sudoku_workshop_free (SudokuWorkshop *shop);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SudokuWorkshop, sudoku_workshop_free)

/* Spends one of @parts of a whole budget. Returns whether the job may go on. */
gboolean sudoku_workshop_spend (SudokuWorkshop *shop, int parts);
/* Counts up to @wanted solutions of @grid, beginning near `solution`. */
void sudoku_workshop_search (SudokuWorkshop *shop, const SudokuGrid *grid, int wanted,
                             SudokuSolutions *solutions);
/* The same for the puzzle as it stands, up to two. */
gboolean sudoku_workshop_is_unique (SudokuWorkshop *shop, SudokuSolutions *solutions);
/* Sets `solution` to a random one of @grid, near @favoured unless that is NULL. */
gboolean sudoku_workshop_solve (SudokuWorkshop *shop, const SudokuGrid *grid,
                                const guint8 *favoured);
/* Any solution of the puzzle as it stands. */
gboolean sudoku_workshop_solve_puzzle (SudokuWorkshop *shop);
/* Gives @cells their digits of `solution`, or empties them. */
void sudoku_workshop_give (SudokuWorkshop *shop, SudokuCells cells, gboolean given);
/* @cell's orbit under the design's symmetry. */
SudokuCells sudoku_workshop_orbit (const SudokuWorkshop *shop, int cell);
/* @cells must not be empty. */
int sudoku_workshop_pick (SudokuWorkshop *shop, SudokuCells cells);
/* Takes @grid from the givens to where @level stalls, or no cell of @goal is open. Returns whether
 * none is. */
gboolean sudoku_workshop_deduce (SudokuWorkshop *shop, SudokuLevel level, SudokuCells goal,
                                 SudokuGrid *grid);

/* One for each kind of design. The workshop's `outcome` overrules what they return. */
SudokuDesignResult sudoku_workshop_complete_grid (SudokuWorkshop *shop);
SudokuDesignResult sudoku_workshop_take_sums (SudokuWorkshop *shop);
SudokuDesignResult sudoku_workshop_take_marks (SudokuWorkshop *shop);
SudokuDesignResult sudoku_workshop_make_unique (SudokuWorkshop *shop);
SudokuDesignResult sudoku_workshop_remove_givens (SudokuWorkshop *shop);
SudokuDesignResult sudoku_workshop_remove_clues (SudokuWorkshop *shop);
SudokuDesignResult sudoku_workshop_tune (SudokuWorkshop *shop);
SudokuDesignResult sudoku_workshop_fill_pattern (SudokuWorkshop *shop);
