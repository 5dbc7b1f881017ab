/* Choosing the givens. After a first dig, small moves go downhill on the judge's cost. */
#include "sudoku-dig.h"

#include <string.h>

/* Moves without a gain before the attempt gives up. Fresh starts beat long walks. */
#define PATIENCE 12
#define LONG_PATIENCE 60
#define TRADES_PERCENT 85
#define CELLS_PUT_BACK 6
/* With more solutions than this, hardly any single orbit makes the puzzle unique again. */
#define MAX_NEAR_GRIDS 96

typedef struct
{
  SudokuDig dig;
  SudokuAttempt *attempt;
  guint8 order[SUDOKU_MAX_CELLS]; /* of the orbits, for this move */
  int best_cost;
  guint8 best_givens[SUDOKU_MAX_CELLS];
  guint8 best_solution[SUDOKU_MAX_CELLS];
} Walk;

static void
keep_if_no_worse (Walk *walk, gboolean known_solvable)
{
  SudokuAttempt *attempt = walk->attempt;
  SudokuJudgement judgement;

  if (memcmp (walk->best_givens, attempt->puzzle.givens, sizeof walk->best_givens) == 0)
    return;
  judgement = sudoku_attempt_judge (attempt, known_solvable, walk->best_cost);
  if (judgement.cost > walk->best_cost || sudoku_cells_any (judgement.unsolved))
    return;
  walk->best_cost = judgement.cost;
  memcpy (walk->best_givens, attempt->puzzle.givens, sizeof walk->best_givens);
  memcpy (walk->best_solution, sudoku_attempt_solution (attempt), sizeof walk->best_solution);
}

static void
return_to_best (const Walk *walk)
{
  memcpy (walk->attempt->puzzle.givens, walk->best_givens, sizeof walk->best_givens);
  memcpy (walk->attempt->grade.solutions.first, walk->best_solution, sizeof walk->best_solution);
}

static gboolean
can_give (const Walk *walk, int orbit)
{
  return !sudoku_dig_is_given (&walk->dig, orbit) && !sudoku_dig_is_marked (&walk->dig, orbit);
}

static SudokuCells
put_back (const Walk *walk, int n_cells)
{
  SudokuCells added = SUDOKU_NO_CELLS;

  for (int i = 0; i < walk->dig.n_orbits && sudoku_cells_count (added) < n_cells; i++)
    if (can_give (walk, walk->order[i]))
      added = sudoku_cells_or (added, walk->dig.orbits[walk->order[i]]);
  sudoku_attempt_give (walk->attempt, added, TRUE);
  return added;
}

static void
dig_again (Walk *walk)
{
  SudokuCells added = put_back (walk, CELLS_PUT_BACK);

  sudoku_dig_among (&walk->dig, sudoku_cells_minus (walk->attempt->layout.all_cells, added));
  sudoku_dig_among (&walk->dig, added);
  keep_if_no_worse (walk, TRUE);
}

/* Giving @orbit makes a unique puzzle of each grid that is alone in its digits there. */
static void
try_orbit_in_each (Walk *walk, SudokuCells orbit, guint8 (*grids)[SUDOKU_MAX_CELLS], int count)
{
  SudokuAttempt *attempt = walk->attempt;
  guint32 digits[MAX_NEAR_GRIDS] = { 0 };

  SUDOKU_FOR_EACH_CELL (cell, orbit)
    for (int i = 0; i < count; i++)
      digits[i] = digits[i] << 8 | grids[i][cell];

  for (int i = 0; i < count && walk->best_cost > 0; i++)
    {
      int n_alike = 0;

      for (int j = 0; j < MAX_NEAR_GRIDS; j++)
        n_alike += digits[j] == digits[i];
      if (n_alike > 1)
        continue;
      memcpy (attempt->grade.solutions.first, grids[i], attempt->layout.n_cells);
      sudoku_attempt_give (attempt, orbit, TRUE);
      keep_if_no_worse (walk, FALSE);
      sudoku_attempt_give (attempt, orbit, FALSE);
    }
}

/* Tries every puzzle that has one orbit of givens traded for another, with any digits. Hard puzzles
 * are rare on one full grid, but they have many such neighbours on others. */
static void
trade_orbit (Walk *walk)
{
  SudokuAttempt *attempt = walk->attempt;
  guint8 grids[MAX_NEAR_GRIDS][SUDOKU_MAX_CELLS];
  SudokuExact exact = { MAX_NEAR_GRIDS, (gint64)10 * MAX_NEAR_GRIDS, .store = grids };
  SudokuSolutions solutions;
  SudokuGrid grid;
  int first = 0;

  while (first < walk->dig.n_orbits && !sudoku_dig_is_given (&walk->dig, walk->order[first]))
    first++;
  if (first == walk->dig.n_orbits)
    return;
  sudoku_attempt_give (attempt, walk->dig.orbits[walk->order[first]], FALSE);
  sudoku_grid_init (&grid, &attempt->layout, attempt->puzzle.givens);
  if (sudoku_attempt_search (attempt, &exact, &grid, &solutions) != SUDOKU_OUTCOME_DONE
      || solutions.count == MAX_NEAR_GRIDS)
    return;

  if (solutions.count == 1)
    keep_if_no_worse (walk, FALSE);
  for (int i = 0; i < walk->dig.n_orbits && solutions.count > 1; i++)
    if (can_give (walk, walk->order[i]))
      try_orbit_in_each (walk, walk->dig.orbits[walk->order[i]], grids, solutions.count);
}

/* More givens carry the solve past steps that the request forbids, or make up the number. */
static gboolean
wants_more_givens (const Walk *walk)
{
  const SudokuAttempt *attempt = walk->attempt;

  if (attempt->request->givens.counted)
    return !attempt->request->minimal && sudoku_attempt_excess_givens (attempt) < 0;
  return attempt->request->only && !attempt->request->minimal
         && walk->best_cost < SUDOKU_COST_OF_MISSING_TECHNIQUE
         && 2 * sudoku_puzzle_count_givens (&attempt->puzzle) < attempt->layout.n_cells;
}

static void
move (Walk *walk)
{
  SudokuRandom *random = &walk->attempt->random;

  sudoku_random_order (random, walk->order, walk->dig.n_orbits);
  if (wants_more_givens (walk) && sudoku_random_below (random, 4) > 0)
    {
      put_back (walk, 1);
      keep_if_no_worse (walk, TRUE);
    }
  else if ((walk->dig.floor == 0 || walk->attempt->request->givens.counted)
           && sudoku_random_below (random, 100) < TRADES_PERCENT)
    trade_orbit (walk);
  else
    dig_again (walk);
  return_to_best (walk);
}

static int
patience (const Walk *walk)
{
  return wants_more_givens (walk) || walk->attempt->request->givens.counted ? LONG_PATIENCE
                                                                            : PATIENCE;
}

gboolean
sudoku_attempt_choose_givens (SudokuAttempt *attempt)
{
  int idle = 0;
  Walk walk;

  walk.attempt = attempt;
  walk.best_cost = G_MAXINT;
  memset (walk.best_givens, G_MAXUINT8, sizeof walk.best_givens);
  sudoku_attempt_allow_techniques (attempt);
  sudoku_dig_init (&walk.dig, attempt);
  sudoku_dig_first (&walk.dig);
  keep_if_no_worse (&walk, TRUE);

  while (walk.best_cost > 0 && idle < patience (&walk) && !sudoku_attempt_is_over (attempt))
    {
      int cost_before = walk.best_cost;

      move (&walk);
      idle = walk.best_cost < cost_before ? 0 : idle + 1;
    }
  return walk.best_cost == 0;
}
