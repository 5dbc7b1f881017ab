/* Choosing the cages. From random ones, small changes go downhill on the judge's cost. */
#include "sudoku-caging.h"
#include "sudoku-exact.h"

extern int P[16];

/* Enough to find two solutions where there are many, which is when it matters. */
#define GUESSES_FOR_AMBIGUITY 200

/* The open cells in which two solutions differ, or none. */
static SudokuCells
find_ambiguity (const SudokuAttempt *attempt, const SudokuGrid *grid)
{
  SudokuExact exact = { .wanted = 2,
                        .budget = GUESSES_FOR_AMBIGUITY,
                        .favoured = sudoku_attempt_solution (attempt) };
  SudokuCells differing = SUDOKU_NO_CELLS;
  SudokuSolutions solutions;

  sudoku_exact_search (&exact, grid, &solutions);
  SUDOKU_FOR_EACH_CELL (cell, grid->open)
    if (solutions.count == 2 && solutions.first[cell] != solutions.second[cell])
      sudoku_cells_add (&differing, cell);
  return differing;
}

static void
reveal_until_solvable (SudokuAttempt *attempt)
{
  const SudokuLayout *layout = &attempt->layout;
  gboolean ambiguous = TRUE;
  SudokuSearch search;
  SudokuGrid grid;

  sudoku_grid_init (&grid, layout, attempt->puzzle.givens);
  sudoku_search_init (&search, &grid, NULL);
  while (!sudoku_ladder_close (&search, attempt->allowed, layout->all_cells))
    {
      SudokuCells choices = ambiguous ? find_ambiguity (attempt, &grid) : SUDOKU_NO_CELLS;
      SudokuCells orbit;

      ambiguous = sudoku_cells_any (choices);
      orbit = sudoku_symmetry_orbit (
          attempt->request->symmetry, layout->size,
          sudoku_random_cell (&attempt->random, ambiguous ? choices : grid.open));
      sudoku_attempt_give (attempt, orbit, TRUE);
      SUDOKU_FOR_EACH_CELL (cell, sudoku_cells_and (orbit, grid.open))
        sudoku_grid_place (&grid, cell, attempt->puzzle.givens[cell]);
    }
}

/* Where the solve gets stuck, cages shrink. Where it comes too easily, they grow. */
static gboolean
change_cages (SudokuAttempt *attempt, const SudokuVerdict *verdict)
{
  gboolean stuck = sudoku_cells_any (verdict->unsolved);
  SudokuCells where = stuck ? verdict->unsolved : attempt->layout.all_cells;

  for (int tries = 0; tries < attempt->layout.n_cells; tries++)
    {
      SudokuRecage change = stuck ? SUDOKU_RECAGE_SPLIT : SUDOKU_RECAGE_MERGE;

      if (sudoku_random_below (&attempt->random, 100) < P[6])
        change = SUDOKU_RECAGE_SHIFT;
      if (sudoku_caging_change (attempt, change, sudoku_random_cell (&attempt->random, where)))
        {
          sudoku_layout_set_cages (&attempt->layout, &attempt->puzzle);
          return TRUE;
        }
    }
  return FALSE;
}

gboolean
sudoku_attempt_cage (SudokuAttempt *attempt)
{
  SudokuVerdict best;

  if (!sudoku_caging_draw (attempt))
    return FALSE;
  sudoku_layout_set_cages (&attempt->layout, &attempt->puzzle);
  sudoku_attempt_allow_techniques (attempt);
  if (attempt->level == SUDOKU_LEVEL_BEGINNER)
    {
      reveal_until_solvable (attempt);
      return sudoku_attempt_judge (attempt, TRUE, 0).cost == 0;
    }

  best = sudoku_attempt_judge (attempt, FALSE, G_MAXINT);
  for (int patience = P[7]; best.cost > 0 && patience > 0; patience--)
    {
      SudokuPuzzle kept = attempt->puzzle;
      SudokuVerdict verdict;

      if (sudoku_watch_is_cancelled (attempt->watch) || !change_cages (attempt, &best))
        return FALSE;
      verdict = sudoku_attempt_judge (attempt, FALSE, best.cost);
      if (verdict.cost < best.cost)
        patience = P[7] + 1;
      if (verdict.cost <= best.cost)
        best = verdict;
      else
        attempt->puzzle = kept;
    }
  return best.cost == 0;
}
