#include "sudoku-dig.h"

#include "sudoku-bands.h"
#include "sudoku-laying.h"

/* An orbit that needs more guesses than this to prove spare is far beyond the ladder. */
#define GUESSES_PER_ORBIT 100
/* Nearly every full grid can spare this share of its cells, so they are tried all at once. */
#define FIRST_BITE_PERCENT 35

#define ATTEMPTS_TO_NO_FLOOR 100

/* The fewest givens of a Classic at Beginner and Easy. */
static const int floors[SUDOKU_MAX_SIZE + 1][2] = {
  [4] = { 8, 6 },   [6] = { 16, 12 },  [8] = { 28, 22 },
  [9] = { 36, 28 }, [12] = { 68, 56 }, [16] = { 132, 112 },
};

gboolean
sudoku_dig_wins_back (SudokuAttempt *attempt, SudokuCells cells)
{
  SudokuTechniques singles = sudoku_techniques_and (attempt->allowed, SUDOKU_EASY_TECHNIQUES);
  SudokuSearch search;
  SudokuGrid grid;

  sudoku_grid_init (&grid, &attempt->layout, attempt->puzzle.givens);
  sudoku_search_init (&search, &grid, sudoku_attempt_solution (attempt));
  if (sudoku_attempt_close (attempt, &search, singles, cells))
    return TRUE;
  if (sudoku_techniques_equal (singles, attempt->allowed))
    return FALSE;

  /* A second solution is found much sooner than every technique is seen to fail. */
  if (attempt->level >= SUDOKU_LEVEL_HARD
      && !sudoku_attempt_proves (attempt, &grid, cells, GUESSES_PER_ORBIT))
    return FALSE;
  return attempt->aim == SUDOKU_AIM_ANYWHERE
         || sudoku_attempt_close (attempt, &search, attempt->allowed, cells);
}

static gboolean
try_emptying (SudokuAttempt *attempt, SudokuCells cells)
{
  sudoku_attempt_give (attempt, cells, FALSE);
  if (sudoku_dig_wins_back (attempt, cells))
    return TRUE;
  sudoku_attempt_give (attempt, cells, TRUE);
  return FALSE;
}

/* Orbits have one cell, or all the same greater number. Once too many of the first are gone, the
 * others step over the floor. */
static gboolean
can_land_on_floor (const SudokuDig *dig, int spare)
{
  int n_alone = 0;
  int step = 1;

  for (int orbit = 0; orbit < dig->n_orbits; orbit++)
    {
      step = MAX (step, sudoku_cells_count (dig->orbits[orbit]));
      n_alone += sudoku_cells_is_one (dig->orbits[orbit]) && sudoku_dig_is_given (dig, orbit);
    }
  return spare >= 0 && spare % step < n_alone;
}

void
sudoku_dig_among (const SudokuDig *dig, SudokuCells cells)
{
  int spare = sudoku_puzzle_count_givens (&dig->attempt->puzzle) - dig->floor;
  gboolean exactly = dig->attempt->request->givens.counted && dig->floor > 0;
  guint8 order[SUDOKU_MAX_CELLS];

  sudoku_random_order (&dig->attempt->random, order, dig->n_orbits);
  for (int i = 0; i < dig->n_orbits; i++)
    {
      SudokuCells orbit = dig->orbits[order[i]];

      if (!sudoku_cells_overlap (orbit, cells) || !sudoku_dig_is_given (dig, order[i]))
        continue;
      /* Going on to a smaller orbit would leave the centre empty in every puzzle. */
      if ((sudoku_cells_count (orbit) > spare && !exactly) || sudoku_attempt_is_over (dig->attempt))
        return;
      if (sudoku_cells_count (orbit) > spare
          || (exactly && sudoku_cells_is_one (orbit) && !can_land_on_floor (dig, spare - 1)))
        continue;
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

  if (dig->attempt->request->givens.counted || !try_emptying (dig->attempt, bite))
    sudoku_dig_among (dig, bite);
  sudoku_dig_among (dig, sudoku_cells_minus (layout->all_cells, bite));
}

/* One of the numbers asked for that the symmetry allows. */
static int
choose_count (SudokuAttempt *attempt)
{
  const SudokuRequest *request = attempt->request;
  int most = MIN (request->givens.most, sudoku_request_possible_givens (request).most);
  int fewest = MAX (request->givens.fewest, sudoku_request_possible_givens (request).fewest);
  int count;

  do
    count = most - sudoku_random_below (&attempt->random, most - fewest + 1);
  while (!sudoku_symmetry_allows (request->symmetry, attempt->layout.size, count, count));
  return count;
}

static int
choose_floor (SudokuAttempt *attempt)
{
  int floor;

  /* The harder levels come from a full dig, and givens are put back afterwards. */
  if (attempt->request->minimal
      || (attempt->aim == SUDOKU_AIM_AT_LEVEL && attempt->level > SUDOKU_LEVEL_EASY))
    return 0;
  if (attempt->request->givens.counted)
    return choose_count (attempt);
  if (attempt->aim != SUDOKU_AIM_AT_LEVEL)
    return 0;

  floor = floors[attempt->layout.size][attempt->level];
  SUDOKU_FOR_EACH_RULE (rule, attempt->rules)
    if (sudoku_laying (rule)->floors[attempt->level] > 0)
      floor = floor * sudoku_laying (rule)->floors[attempt->level] / floors[9][attempt->level];
  /* Among many givens a rule may never matter, so the floor sinks as attempts fail. */
  if (!sudoku_request_is_pinned (attempt->request))
    floor -= floor * MIN (attempt->number, ATTEMPTS_TO_NO_FLOOR) / ATTEMPTS_TO_NO_FLOOR;
  return floor;
}

void
sudoku_dig_init (SudokuDig *dig, SudokuAttempt *attempt)
{
  SudokuCells seen = SUDOKU_NO_CELLS;

  dig->attempt = attempt;
  dig->floor = choose_floor (attempt);

  dig->n_orbits = 0;
  for (int cell = 0; cell < attempt->layout.n_cells; cell++)
    if (!sudoku_cells_has (&seen, cell))
      {
        dig->orbits[dig->n_orbits]
            = sudoku_symmetry_orbit (attempt->request->symmetry, attempt->layout.size, cell);
        seen = sudoku_cells_or (seen, dig->orbits[dig->n_orbits++]);
      }
}

/* No technique needs to be tried, so the band solver alone decides. A given that is needed stays
 * needed as others go, so one pass leaves a minimal puzzle. */
gboolean
sudoku_attempt_dig_plain (SudokuAttempt *attempt)
{
  guint8 order[SUDOKU_MAX_CELLS];
  SudokuDig dig;

  sudoku_dig_init (&dig, attempt);
  sudoku_random_order (&attempt->random, order, dig.n_orbits);
  for (int i = 0; i < dig.n_orbits; i++)
    {
      sudoku_attempt_give (attempt, dig.orbits[order[i]], FALSE);
      SUDOKU_FOR_EACH_CELL (cell, dig.orbits[order[i]])
        if (sudoku_bands_has_other (attempt->puzzle.givens, sudoku_attempt_solution (attempt),
                                    cell))
          {
            sudoku_attempt_give (attempt, dig.orbits[order[i]], TRUE);
            break;
          }
    }
  sudoku_attempt_allow_techniques (attempt);
  sudoku_attempt_grade_level (attempt);
  return TRUE;
}
