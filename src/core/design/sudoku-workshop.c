#include "sudoku-workshop.h"

#include "sudoku-ladder.h"

#define FIRST_TRY_BUDGET (SUDOKU_SOLVER_BUDGET / 4096)

SudokuWorkshop *
sudoku_workshop_new (const SudokuPuzzle *puzzle, guint64 seed, const SudokuWatch *watch)
{
  SudokuWorkshop *shop = g_new0 (SudokuWorkshop, 1);

  shop->puzzle = sudoku_puzzle_copy (puzzle);
  shop->random.state = seed;
  shop->exact = (SudokuExact){
    .wanted = 1, .budget = SUDOKU_SOLVER_BUDGET, .random = &shop->random, .watch = watch
  };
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
  shop->exact.budget -= SUDOKU_SOLVER_BUDGET / parts;
  if (sudoku_watch_is_cancelled (shop->exact.watch))
    shop->outcome = SUDOKU_OUTCOME_CANCELLED;
  else if (shop->exact.budget < 0)
    shop->outcome = SUDOKU_OUTCOME_OVER_BUDGET;
  return shop->outcome == SUDOKU_OUTCOME_DONE;
}

/* On an open board a search is mostly over at once, but one unlucky early guess can cost it
 * millions more. So it starts afresh, each time with twice the budget: a proof that there is no
 * solution still ends, for at most a few times its price. */
gboolean
sudoku_workshop_solve (SudokuWorkshop *shop, const SudokuGrid *grid, const guint8 *favoured)
{
  for (gint64 allowed = FIRST_TRY_BUDGET; shop->outcome == SUDOKU_OUTCOME_DONE; allowed *= 2)
    {
      SudokuExact try = shop->exact;
      gint64 granted = MIN (allowed, shop->exact.budget);
      SudokuSolutions found;
      SudokuOutcome outcome;

      try.budget = granted;
      try.favoured = allowed == FIRST_TRY_BUDGET ? favoured : NULL;
      outcome = sudoku_exact_search (&try, grid, &found);
      shop->exact.budget -= granted - try.budget;
      if (outcome == SUDOKU_OUTCOME_DONE)
        {
          if (found.count > 0)
            memcpy (shop->solution, found.first, shop->layout.n_cells);
          return found.count > 0;
        }
      if (outcome == SUDOKU_OUTCOME_CANCELLED || shop->exact.budget <= 0)
        shop->outcome = outcome;
    }
  return FALSE;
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
