/* Choosing the givens. A dig empties all that it can while the allowed techniques still solve the
 * puzzle. After a miss a few givens go back in, and another dig takes others out. */
#include "sudoku-attempt.h"
#include "sudoku-exact.h"

#include <string.h>

/* An orbit that needs more guesses than this to prove spare is far beyond the ladder. */
#define GUESSES_PER_ORBIT 100
/* Nearly every full grid can spare this share of its cells, so they are tried all at once. */
#define FIRST_BITE_PERCENT 35

extern int P[16];

typedef struct
{
  SudokuAttempt *attempt;
  int floor;
  int n_orbits;
  SudokuCells orbits[SUDOKU_MAX_CELLS];
} Dig;

static gboolean
is_given (const Dig *dig, int orbit)
{
  return dig->attempt->puzzle.givens[sudoku_cells_first (dig->orbits[orbit])] != 0;
}

static gboolean
is_marked (const Dig *dig, int orbit)
{
  return dig->attempt->puzzle.parity[sudoku_cells_first (dig->orbits[orbit])] != SUDOKU_PARITY_ANY;
}

/* The puzzle was solvable with @emptied given, so it is enough to win those cells back. */
static gboolean
can_spare (const SudokuAttempt *attempt, SudokuCells emptied)
{
  SudokuTechniques singles = attempt->allowed & SUDOKU_EASY_TECHNIQUES;
  SudokuExact exact
      = { .wanted = 1, .budget = GUESSES_PER_ORBIT, .favoured = sudoku_attempt_solution (attempt) };
  gboolean ambiguous;
  SudokuSearch search;
  SudokuGrid grid;

  sudoku_grid_init (&grid, &attempt->layout, attempt->puzzle.givens);
  sudoku_search_init (&search, &grid, exact.favoured);
  if (sudoku_ladder_close (&search, singles, emptied))
    return TRUE;
  if (singles == attempt->allowed)
    return FALSE;

  /* A second solution is found much sooner than every technique is seen to fail. */
  if ((int)attempt->level >= P[2]
      && (sudoku_exact_find_other (&exact, &grid, emptied, &ambiguous) != SUDOKU_OUTCOME_DONE
          || ambiguous))
    return FALSE;
  return sudoku_ladder_close (&search, attempt->allowed, emptied);
}

static gboolean
try_emptying (const Dig *dig, SudokuCells cells)
{
  SudokuAttempt *attempt = dig->attempt;

  sudoku_attempt_give (attempt, cells, FALSE);
  if ((dig->floor == 0 || sudoku_puzzle_count_givens (&attempt->puzzle) >= dig->floor)
      && can_spare (attempt, cells))
    return TRUE;
  sudoku_attempt_give (attempt, cells, TRUE);
  return FALSE;
}

/* Tries the orbits that overlap @cells, in random order. */
static void
dig_among (const Dig *dig, SudokuCells cells)
{
  guint8 order[SUDOKU_MAX_CELLS];

  sudoku_random_order (&dig->attempt->random, order, dig->n_orbits);
  for (int i = 0; i < dig->n_orbits; i++)
    if (sudoku_cells_overlap (dig->orbits[order[i]], cells) && is_given (dig, order[i]))
      try_emptying (dig, dig->orbits[order[i]]);
}

/* A mark on a given would say nothing, so the marked cells go first. */
static void
first_dig (const Dig *dig)
{
  const SudokuLayout *layout = &dig->attempt->layout;
  SudokuCells bite = SUDOKU_NO_CELLS;

  for (int orbit = 0; orbit < dig->n_orbits; orbit++)
    if (is_marked (dig, orbit))
      bite = sudoku_cells_or (bite, dig->orbits[orbit]);
  while (100 * sudoku_cells_count (bite) < FIRST_BITE_PERCENT * layout->n_cells)
    bite = sudoku_cells_or (
        bite, dig->orbits[sudoku_random_below (&dig->attempt->random, dig->n_orbits)]);

  if (!try_emptying (dig, bite))
    dig_among (dig, bite);
  dig_among (dig, sudoku_cells_minus (layout->all_cells, bite));
}

/* Givens outside the hardest part leave it as it is, so they are the ones to add. */
static void
move_givens (const Dig *dig, SudokuCells hardest_part)
{
  SudokuAttempt *attempt = dig->attempt;
  SudokuCells added = SUDOKU_NO_CELLS;
  guint8 order[SUDOKU_MAX_CELLS];
  int wanted = P[3];

  sudoku_random_order (&attempt->random, order, dig->n_orbits);
  for (int i = 0; i < 2 * dig->n_orbits && sudoku_cells_count (added) < wanted; i++)
    {
      int orbit = order[i % dig->n_orbits];

      if (!is_given (dig, orbit) && !is_marked (dig, orbit)
          && (i >= dig->n_orbits || !P[4]
              || !sudoku_cells_overlap (dig->orbits[orbit], hardest_part)))
        added = sudoku_cells_or (added, dig->orbits[orbit]);
    }

  sudoku_attempt_give (attempt, added, TRUE);
  dig_among (dig, sudoku_cells_minus (attempt->layout.all_cells, added));
  dig_among (dig, added);
}

static void
dig_init (Dig *dig, SudokuAttempt *attempt)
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

gboolean
sudoku_attempt_dig (SudokuAttempt *attempt)
{
  guint8 kept[SUDOKU_MAX_CELLS];
  SudokuVerdict best;
  Dig dig;

  sudoku_attempt_allow_techniques (attempt);
  dig_init (&dig, attempt);
  first_dig (&dig);
  best = sudoku_attempt_judge (attempt, TRUE, G_MAXINT);

  for (int patience = P[5]; best.cost > 0 && patience > 0; patience--)
    {
      SudokuVerdict verdict;

      if (sudoku_watch_is_cancelled (attempt->watch))
        return FALSE;
      memcpy (kept, attempt->puzzle.givens, sizeof kept);
      move_givens (&dig, best.hardest_part);
      if (memcmp (kept, attempt->puzzle.givens, sizeof kept) == 0)
        continue;

      verdict = sudoku_attempt_judge (attempt, TRUE, best.cost);
      if (verdict.cost < best.cost)
        patience = P[5] + 1;
      if (verdict.cost <= best.cost)
        best = verdict;
      else
        memcpy (attempt->puzzle.givens, kept, sizeof kept);
    }
  return best.cost == 0;
}
