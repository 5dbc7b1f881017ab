/* Choosing the cages. From random ones, small changes go downhill on the judge's cost. */
#include "sudoku-caging.h"

#include <string.h>

#define COST_OF_AMBIGUITY (G_MAXINT / 2)
/* Changes without a gain before the attempt gives up. */
#define PATIENCE 25
#define SHIFTS_PERCENT 55
#define MAX_REPAIRS 50
#define MAX_RIVALS 128
#define TRIES_PER_CHANGE 20
#define MOST_CELLS_OF_SWAP 6

/* Enough to find two solutions where there are many, which is when it matters. */
#define GUESSES_FOR_AMBIGUITY 200

static void
reveal_until_solvable (SudokuAttempt *attempt)
{
  const SudokuLayout *layout = &attempt->layout;
  gboolean ambiguous = TRUE;
  SudokuSearch search;
  SudokuGrid grid;

  sudoku_grid_init (&grid, layout, attempt->puzzle.givens);
  sudoku_search_init (&search, &grid, NULL);
  while (!sudoku_attempt_close (attempt, &search, attempt->allowed, layout->all_cells))
    {
      SudokuCells choices
          = ambiguous ? sudoku_attempt_find_ambiguity (attempt, &grid, GUESSES_FOR_AMBIGUITY)
                      : SUDOKU_NO_CELLS;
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

/* Other full grids that some earlier cages allowed. Most come back at the next change, and checking
 * for them costs far less than a solve. */
typedef struct
{
  int count;
  SudokuCells cells[MAX_RIVALS]; /* where each differs from the solution */
  guint8 digits[MAX_RIVALS][SUDOKU_MAX_CELLS];
} Rivals;

static void
remember_rival (Rivals *rivals, const SudokuSolutions *solutions, int n_cells)
{
  int slot = rivals->count++ % MAX_RIVALS;

  rivals->cells[slot] = sudoku_differing_cells (solutions, n_cells);
  memcpy (rivals->digits[slot], solutions->second, sizeof solutions->second);
}

/* The cells that must trade digits with @first, among those that hold one of two. */
static SudokuCells
swap_from (const SudokuLayout *layout, SudokuCells both, int first)
{
  SudokuCells swap = SUDOKU_NO_CELLS;

  for (SudokuCells next = sudoku_cells_of (first); sudoku_cells_any (next);
       next = sudoku_cells_minus (sudoku_cells_and (next, both), swap))
    {
      swap = sudoku_cells_or (swap, next);
      SUDOKU_FOR_EACH_CELL (cell, next)
        for (int home = 0; home < layout->n_homes[cell]; home++)
          next = sudoku_cells_or (next, layout->unit_sets[layout->homes[cell][home].unit]);
    }
  return swap;
}

/* Most rivals only swap two digits in a few cells, and are known without a search. */
static void
foresee_rivals (Rivals *rivals, const SudokuAttempt *attempt)
{
  const SudokuLayout *layout = &attempt->layout;
  SudokuSolutions pair = attempt->grade.solutions;
  SudokuCells places[SUDOKU_MAX_SIZE + 1] = { 0 };

  for (int cell = 0; cell < layout->n_cells; cell++)
    sudoku_cells_add (&places[pair.first[cell]], cell);
  for (int one = 1; one < layout->size; one++)
    for (int other = one + 1; other <= layout->size; other++)
      for (SudokuCells left = sudoku_cells_or (places[one], places[other]);
           sudoku_cells_any (left);)
        {
          SudokuCells swap = swap_from (layout, left, sudoku_cells_first (left));

          left = sudoku_cells_minus (left, swap);
          if (sudoku_cells_count (swap) > MOST_CELLS_OF_SWAP)
            continue;
          memcpy (pair.second, pair.first, sizeof pair.second);
          SUDOKU_FOR_EACH_CELL (cell, swap)
            pair.second[cell] = (guint8)(one + other - pair.first[cell]);
          remember_rival (rivals, &pair, layout->n_cells);
        }
}

/* Returns the cells of a rival that makes all the sums, or none. */
static SudokuCells
find_rival (const Rivals *rivals, const SudokuAttempt *attempt)
{
  for (int i = 0; i < MIN (rivals->count, MAX_RIVALS); i++)
    {
      gint8 gains[SUDOKU_MAX_CELLS] = { 0 };
      int unbalanced = 0;

      SUDOKU_FOR_EACH_CELL (cell, rivals->cells[i])
        {
          gint8 *gain = &gains[attempt->puzzle.cage_of[cell]];

          unbalanced -= *gain != 0;
          *gain
              = (gint8)(*gain + rivals->digits[i][cell] - sudoku_attempt_solution (attempt)[cell]);
          unbalanced += *gain != 0;
        }
      if (unbalanced == 0)
        return rivals->cells[i];
    }
  return SUDOKU_NO_CELLS;
}

static gboolean
change_among (SudokuAttempt *attempt, SudokuRecage leaning, SudokuCells cells)
{
  for (int tries = 0; tries < TRIES_PER_CHANGE; tries++)
    {
      gboolean shift = sudoku_random_below (&attempt->random, 100) < SHIFTS_PERCENT;

      if (sudoku_caging_change (attempt, shift ? SUDOKU_RECAGE_SHIFT : leaning,
                                sudoku_random_cell (&attempt->random, cells)))
        return TRUE;
    }
  return FALSE;
}

/* Changes the cages until they have no second solution that is easily seen. */
static SudokuJudgement
judge_without_rivals (SudokuAttempt *attempt, Rivals *rivals, int max_cost)
{
  for (int repairs = 0; repairs < MAX_REPAIRS; repairs++)
    {
      SudokuCells rival = find_rival (rivals, attempt);
      SudokuJudgement judgement;

      if (sudoku_cells_any (rival))
        {
          if (!change_among (attempt, SUDOKU_RECAGE_SHIFT, rival))
            break;
          continue;
        }
      sudoku_layout_set_cages (&attempt->layout, &attempt->puzzle);
      judgement = sudoku_attempt_judge (attempt, FALSE, max_cost);
      if (!judgement.ambiguous)
        return judgement;
      remember_rival (rivals, &attempt->grade.solutions, attempt->layout.n_cells);
    }
  return (SudokuJudgement){ COST_OF_AMBIGUITY };
}

static gboolean
search_cages (SudokuAttempt *attempt)
{
  SudokuJudgement best;
  Rivals rivals;

  rivals.count = 0;
  foresee_rivals (&rivals, attempt);
  best = judge_without_rivals (attempt, &rivals, G_MAXINT);
  if (best.cost == COST_OF_AMBIGUITY)
    return FALSE;

  for (int patience = PATIENCE; best.cost > 0 && patience > 0; patience--)
    {
      /* Where the solve gets stuck, cages shrink. Where it comes too easily, they grow. */
      gboolean stuck = sudoku_cells_any (best.unsolved);
      SudokuPuzzle kept = attempt->puzzle;
      SudokuJudgement judgement;

      if (sudoku_attempt_is_over (attempt)
          || !change_among (attempt, stuck ? SUDOKU_RECAGE_SPLIT : SUDOKU_RECAGE_MERGE,
                            stuck ? best.unsolved : attempt->layout.all_cells))
        return FALSE;
      judgement = judge_without_rivals (attempt, &rivals, best.cost);
      if (judgement.cost < best.cost)
        patience = PATIENCE + 1;
      if (judgement.cost <= best.cost)
        best = judgement;
      else
        attempt->puzzle = kept;
    }
  return best.cost == 0;
}

gboolean
sudoku_attempt_choose_cages (SudokuAttempt *attempt)
{
  if (attempt->request->givens.fewest > 0
      || (attempt->request->givens.counted && attempt->level == SUDOKU_LEVEL_BEGINNER))
    return sudoku_attempt_choose_givens (attempt);

  sudoku_attempt_give (attempt, attempt->layout.all_cells, FALSE);
  /* Only the ladder shows that the cages have one solution. */
  if (attempt->aim == SUDOKU_AIM_ANYWHERE)
    attempt->aim = SUDOKU_AIM_ON_LADDER;
  sudoku_attempt_allow_techniques (attempt);
  if (attempt->level > SUDOKU_LEVEL_BEGINNER)
    {
      gboolean found;

      attempt->fillings = g_new0 (SudokuFillingCache, 1);
      found = search_cages (attempt);
      g_clear_pointer (&attempt->fillings, g_free);
      return found;
    }

  reveal_until_solvable (attempt);
  return sudoku_attempt_judge (attempt, TRUE, 0).cost == 0;
}
