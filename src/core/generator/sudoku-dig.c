#include "sudoku-dig.h"

#include "sudoku-exact.h"

/* An orbit that needs more guesses than this to prove spare is far beyond the ladder. */
#define GUESSES_PER_ORBIT 100
/* Nearly every full grid can spare this share of its cells, so they are tried all at once. */
#define FIRST_BITE_PERCENT 35

/* The puzzle was solvable with @emptied given, so it is enough to win those cells back. */
static gboolean
can_spare (const SudokuAttempt *attempt, SudokuCells emptied)
{
  SudokuTechniques singles = sudoku_techniques_and (attempt->allowed, SUDOKU_EASY_TECHNIQUES);
  SudokuExact exact = { 1, GUESSES_PER_ORBIT, sudoku_attempt_solution (attempt) };
  gboolean ambiguous;
  SudokuSearch search;
  SudokuGrid grid;

  sudoku_grid_init (&grid, &attempt->layout, attempt->puzzle.givens);
  sudoku_search_init (&search, &grid, exact.favoured);
  if (sudoku_ladder_close (&search, singles, emptied))
    return TRUE;
  if (sudoku_techniques_equal (singles, attempt->allowed))
    return FALSE;

  /* A second solution is found much sooner than every technique is seen to fail. */
  if (attempt->level >= SUDOKU_LEVEL_HARD
      && (sudoku_exact_find_other (&exact, &grid, emptied, &ambiguous) != SUDOKU_OUTCOME_DONE
          || ambiguous))
    return FALSE;
  return sudoku_ladder_close (&search, attempt->allowed, emptied);
}

static gboolean
try_emptying (SudokuAttempt *attempt, SudokuCells cells)
{
  sudoku_attempt_give (attempt, cells, FALSE);
  if (can_spare (attempt, cells))
    return TRUE;
  sudoku_attempt_give (attempt, cells, TRUE);
  return FALSE;
}

void
sudoku_dig_among (const SudokuDig *dig, SudokuCells cells)
{
  int spare = sudoku_puzzle_count_givens (&dig->attempt->puzzle) - dig->floor;
  guint8 order[SUDOKU_MAX_CELLS];

  sudoku_random_order (&dig->attempt->random, order, dig->n_orbits);
  for (int i = 0; i < dig->n_orbits; i++)
    {
      SudokuCells orbit = dig->orbits[order[i]];

      if (!sudoku_cells_overlap (orbit, cells) || !sudoku_dig_is_given (dig, order[i]))
        continue;
      /* Going on to a smaller orbit would leave the centre empty in every puzzle. */
      if (sudoku_cells_count (orbit) > spare)
        return;
      if (try_emptying (dig->attempt, orbit))
        spare -= sudoku_cells_count (orbit);
    }
}

void
sudoku_dig_first (const SudokuDig *dig)
{
  const SudokuLayout *layout = &dig->attempt->layout;
  SudokuCells bite = SUDOKU_NO_CELLS;

  for (int orbit = 0; orbit < dig->n_orbits; orbit++)
    if (sudoku_dig_is_marked (dig, orbit))
      bite = sudoku_cells_or (bite, dig->orbits[orbit]);
  while (100 * sudoku_cells_count (bite) < FIRST_BITE_PERCENT * layout->n_cells)
    bite = sudoku_cells_or (
        bite, dig->orbits[sudoku_random_below (&dig->attempt->random, dig->n_orbits)]);

  if (!try_emptying (dig->attempt, bite))
    sudoku_dig_among (dig, bite);
  sudoku_dig_among (dig, sudoku_cells_minus (layout->all_cells, bite));
}

void
sudoku_dig_init (SudokuDig *dig, SudokuAttempt *attempt)
{
  SudokuCells seen = SUDOKU_NO_CELLS;

  dig->attempt = attempt;
  dig->floor = 0;
  if (!attempt->request->minimal && attempt->level <= SUDOKU_LEVEL_EASY)
    dig->floor = attempt->level == SUDOKU_LEVEL_EASY ? attempt->variant->easy_givens
                                                     : attempt->variant->beginner_givens;

  dig->n_orbits = 0;
  for (int cell = 0; cell < attempt->layout.n_cells; cell++)
    if (!sudoku_cells_has (&seen, cell))
      {
        dig->orbits[dig->n_orbits]
            = sudoku_symmetry_orbit (attempt->request->symmetry, attempt->layout.size, cell);
        seen = sudoku_cells_or (seen, dig->orbits[dig->n_orbits++]);
      }
}
