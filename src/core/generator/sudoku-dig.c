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

static void
redig (const Dig *dig)
{
  SudokuAttempt *attempt = dig->attempt;
  SudokuCells added = SUDOKU_NO_CELLS;
  guint8 order[SUDOKU_MAX_CELLS];

  sudoku_random_order (&attempt->random, order, dig->n_orbits);
  for (int i = 0; i < dig->n_orbits && sudoku_cells_count (added) < P[3]; i++)
    if (!is_given (dig, order[i]) && !is_marked (dig, order[i]))
      added = sudoku_cells_or (added, dig->orbits[order[i]]);

  sudoku_attempt_give (attempt, added, TRUE);
  dig_among (dig, sudoku_cells_minus (attempt->layout.all_cells, added));
  dig_among (dig, added);
}

typedef struct
{
  int cost;
  guint8 givens[SUDOKU_MAX_CELLS];
  guint8 solution[SUDOKU_MAX_CELLS];
} Best;

static void
keep_if_no_worse (SudokuAttempt *attempt, gboolean known_solvable, Best *best)
{
  SudokuVerdict verdict;

  if (memcmp (best->givens, attempt->puzzle.givens, sizeof best->givens) == 0)
    return;
  verdict = sudoku_attempt_judge (attempt, known_solvable, best->cost);
  if (verdict.cost > best->cost || sudoku_cells_any (verdict.unsolved))
    return;
  best->cost = verdict.cost;
  memcpy (best->givens, attempt->puzzle.givens, sizeof best->givens);
  memcpy (best->solution, sudoku_attempt_solution (attempt), sizeof best->solution);
}

#define MAX_NEAR 256
static void
try_orbit_in_each (const Dig *dig, SudokuCells orbit, guint8 (*grids)[SUDOKU_MAX_CELLS], int count,
                   Best *best)
{
  SudokuAttempt *attempt = dig->attempt;
  guint32 keys[MAX_NEAR] = { 0 };

  SUDOKU_FOR_EACH_CELL (cell, orbit)
    for (int i = 0; i < count; i++)
      keys[i] = keys[i] << 8 | grids[i][cell];

  for (int i = 0; i < count && best->cost > 0; i++)
    {
      int n_alike = 0;

      for (int j = 0; j < count; j++)
        n_alike += keys[j] == keys[i];
      if (n_alike > 1)
        continue;
      memcpy (attempt->grade.solutions.first, grids[i], attempt->layout.n_cells);
      sudoku_attempt_give (attempt, orbit, TRUE);
      keep_if_no_worse (attempt, FALSE, best);
      sudoku_attempt_give (attempt, orbit, FALSE);
    }
}

static void
trade_orbit (const Dig *dig, Best *best)
{
  SudokuAttempt *attempt = dig->attempt;
  guint8 grids[MAX_NEAR][SUDOKU_MAX_CELLS];
  SudokuExact exact = { P[4], 4 * MAX_NEAR, .store = grids };
  guint8 order[SUDOKU_MAX_CELLS];
  SudokuSolutions solutions;
  SudokuGrid grid;
  int first = 0;

  sudoku_random_order (&attempt->random, order, dig->n_orbits);
  while (!is_given (dig, order[first]))
    first++;
  sudoku_attempt_give (attempt, dig->orbits[order[first]], FALSE);
  sudoku_grid_init (&grid, &attempt->layout, attempt->puzzle.givens);
  if (sudoku_exact_search (&exact, &grid, &solutions) != SUDOKU_OUTCOME_DONE
      || solutions.count == P[4])
    return;
  if (solutions.count == 1)
    {
      keep_if_no_worse (attempt, FALSE, best);
      return;
    }

  for (int i = 0; i < dig->n_orbits; i++)
    if (!is_given (dig, order[i]) && !is_marked (dig, order[i]))
      try_orbit_in_each (dig, dig->orbits[order[i]], grids, solutions.count, best);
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
  Best best = { G_MAXINT };
  Dig dig;

  sudoku_attempt_allow_techniques (attempt);
  dig_init (&dig, attempt);
  first_dig (&dig);
  keep_if_no_worse (attempt, TRUE, &best);

  for (int patience = P[5]; best.cost > 0 && patience > 0; patience--)
    {
      int cost_before = best.cost;

      if (sudoku_watch_is_cancelled (attempt->watch))
        return FALSE;
      memcpy (attempt->puzzle.givens, best.givens, sizeof best.givens);
      memcpy (attempt->grade.solutions.first, best.solution, sizeof best.solution);
      if (dig.floor == 0 && sudoku_random_below (&attempt->random, 100) < P[11])
        trade_orbit (&dig, &best);
      else
        {
          redig (&dig);
          keep_if_no_worse (attempt, TRUE, &best);
        }
      if (best.cost < cost_before)
        patience = P[5] + 1;
    }
  memcpy (attempt->puzzle.givens, best.givens, sizeof best.givens);
  return best.cost == 0;
}
