#include "sudoku-workshop.h"

#include "sudoku-deep.h"
#include "sudoku-ladder.h"

/* In guesses. The long search's budget is worth the solver's, and a job gets three of those. */
#define JOB_BUDGET (3 * (gint64)SUDOKU_SOLVER_BUDGET)
#define WORK_PER_GUESS (SUDOKU_DEEP_BUDGET / SUDOKU_SOLVER_BUDGET)
#define SHORT_BUDGET 200
#define RANDOM_TRIES 4

SudokuWorkshop *
sudoku_workshop_new (const SudokuPuzzle *puzzle, guint64 seed, const SudokuWatch *watch)
{
  SudokuWorkshop *shop = g_new0 (SudokuWorkshop, 1);

  shop->puzzle = sudoku_puzzle_copy (puzzle);
  shop->random.state = seed;
  shop->budget = JOB_BUDGET;
  shop->watch = watch;
  if (sudoku_puzzle_find_flaw (puzzle, NULL) == SUDOKU_FLAW_NONE)
    sudoku_layout_init (&shop->layout, shop->puzzle);
  return shop;
}

void
sudoku_workshop_free (SudokuWorkshop *shop)
{
  sudoku_layout_clear (&shop->layout);
  sudoku_puzzle_free (shop->puzzle);
  g_free (shop);
}

gboolean
sudoku_workshop_spend (SudokuWorkshop *shop, int parts)
{
  shop->budget -= JOB_BUDGET / parts;
  if (sudoku_watch_is_cancelled (shop->watch))
    shop->outcome = SUDOKU_OUTCOME_CANCELLED;
  else if (shop->budget < 0)
    shop->outcome = SUDOKU_OUTCOME_OVER_BUDGET;
  return shop->outcome == SUDOKU_OUTCOME_DONE;
}

/* Returns whether the search came to its end. */
static gboolean
search_briefly (SudokuWorkshop *shop, const SudokuGrid *grid, int wanted, const guint8 *favoured,
                SudokuSolutions *solutions)
{
  SudokuExact exact = { wanted, SHORT_BUDGET + wanted, favoured, &shop->random, shop->watch };
  SudokuOutcome outcome = sudoku_exact_search (&exact, grid, solutions);

  shop->budget -= SHORT_BUDGET + wanted - exact.budget;
  return outcome == SUDOKU_OUTCOME_DONE;
}

typedef struct
{
  const SudokuWatch *watch;
  int thousandths;
} Meter;

static gboolean
is_cancelled (gpointer data)
{
  return sudoku_watch_is_cancelled (((Meter *)data)->watch);
}

static void
note_progress (int thousandths, gpointer data)
{
  ((Meter *)data)->thousandths = thousandths;
}

static void
search_deeply (SudokuWorkshop *shop, const SudokuGrid *grid, int wanted, SudokuSolutions *solutions)
{
  Meter meter = { shop->watch };
  SudokuWatch watch = { is_cancelled, note_progress, &meter };

  solutions->count = 0;
  if (!sudoku_workshop_spend (shop, G_MAXINT))
    return;
  shop->outcome
      = sudoku_deep_search (grid, wanted, (shop->budget + 1) * WORK_PER_GUESS, &watch, solutions);
  shop->budget -= shop->budget * meter.thousandths / 1000;
}

void
sudoku_workshop_search (SudokuWorkshop *shop, const SudokuGrid *grid, int wanted,
                        SudokuSolutions *solutions)
{
  /* Solutions lie close together, so starting at one skips the barren branches. */
  if (!search_briefly (shop, grid, wanted, shop->solution, solutions))
    search_deeply (shop, grid, wanted, solutions);
}

gboolean
sudoku_workshop_is_unique (SudokuWorkshop *shop, SudokuSolutions *solutions)
{
  SudokuGrid grid;

  sudoku_grid_init (&grid, &shop->layout, shop->puzzle->givens);
  sudoku_workshop_search (shop, &grid, 2, solutions);
  return solutions->count == 1 && shop->outcome == SUDOKU_OUTCOME_DONE;
}

/* On an open board a search is mostly over at once, but one unlucky early guess can cost it
 * millions more. So it starts afresh a few times before the long search, which is not random. */
gboolean
sudoku_workshop_solve (SudokuWorkshop *shop, const SudokuGrid *grid, const guint8 *favoured)
{
  SudokuSolutions found;
  int try = 0;

  if (shop->outcome != SUDOKU_OUTCOME_DONE)
    return FALSE;
  while (try < RANDOM_TRIES && !search_briefly (shop, grid, 1, favoured, &found))
    try += favoured != NULL ? RANDOM_TRIES : 1;
  if (try == RANDOM_TRIES)
    search_deeply (shop, grid, 1, &found);
  if (found.count > 0)
    memcpy (shop->solution, found.first, shop->layout.n_cells);
  return found.count > 0;
}

gboolean
sudoku_workshop_solve_puzzle (SudokuWorkshop *shop)
{
  SudokuGrid grid;

  sudoku_grid_init (&grid, &shop->layout, shop->puzzle->givens);
  return sudoku_workshop_solve (shop, &grid, NULL);
}

void
sudoku_workshop_give (SudokuWorkshop *shop, SudokuCells cells, gboolean given)
{
  SUDOKU_FOR_EACH_CELL (cell, cells)
    shop->puzzle->givens[cell] = given ? shop->solution[cell] : 0;
}

SudokuCells
sudoku_design_given_cells (const SudokuPuzzle *puzzle)
{
  SudokuCells cells = SUDOKU_NO_CELLS;

  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    if (puzzle->givens[cell] != 0)
      sudoku_cells_add (&cells, cell);
  return cells;
}

SudokuCells
sudoku_workshop_orbit (const SudokuWorkshop *shop, int cell)
{
  return sudoku_symmetry_orbit (shop->design->symmetry, shop->puzzle->size, cell);
}

int
sudoku_workshop_pick (SudokuWorkshop *shop, SudokuCells cells)
{
  int skipped = sudoku_random_below (&shop->random, sudoku_cells_count (cells));

  SUDOKU_FOR_EACH_CELL (cell, cells)
    if (skipped-- == 0)
      return cell;
  g_return_val_if_reached (0);
}

gboolean
sudoku_workshop_deduce (SudokuWorkshop *shop, SudokuLevel level, SudokuCells goal, SudokuGrid *grid)
{
  SudokuSearch search;

  sudoku_grid_init (grid, &shop->layout, shop->puzzle->givens);
  sudoku_search_init (&search, grid, shop->solution);
  return sudoku_ladder_close (&search, sudoku_ladder_up_to (&shop->layout, level), goal);
}
