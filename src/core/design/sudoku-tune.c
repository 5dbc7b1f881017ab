/* Choosing givens so that a puzzle has a level, or follows a pattern. */
#include "sudoku-workshop.h"

/* A budget pays for this many runs of the ladder, or changes to a pattern's digits. */
#define DEDUCTIONS 60000
#define PATTERN_CHANGES 200000
/* A grid has this many tries at the level, and then another grid of the same clues is taken. */
#define TRIES_A_GRID 24

static gboolean
deduces (SudokuWorkshop *shop, SudokuLevel level, SudokuCells goal, SudokuGrid *grid)
{
  return sudoku_workshop_spend (shop, DEDUCTIONS)
         && sudoku_workshop_deduce (shop, level, goal, grid);
}

static gboolean
is_too_easy (SudokuWorkshop *shop)
{
  SudokuGrid grid;

  return shop->design->level > SUDOKU_LEVEL_BEGINNER
         && deduces (shop, shop->design->level - 1, shop->layout.all_cells, &grid);
}

/* Gives cells where the level stalls, until it solves the puzzle. */
static void
open_up (SudokuWorkshop *shop)
{
  SudokuGrid grid;

  while (!deduces (shop, shop->design->level, shop->layout.all_cells, &grid)
         && shop->outcome == SUDOKU_OUTCOME_DONE)
    sudoku_workshop_give (
        shop, sudoku_workshop_orbit (shop, sudoku_workshop_pick (shop, grid.open)), TRUE);
}

/* Empties the orbits of @cells that the level can do without: all of them, or with @sparingly only
 * until the puzzle is hard enough. The level solved it before, so it is enough that it fills the
 * emptied cells again. */
static void
dig (SudokuWorkshop *shop, SudokuCells cells, gboolean sparingly)
{
  gboolean wanted = !sparingly || is_too_easy (shop);

  while (wanted && sudoku_cells_any (cells))
    {
      SudokuCells orbit = sudoku_workshop_orbit (shop, sudoku_workshop_pick (shop, cells));
      SudokuCells emptied = sudoku_cells_and (orbit, cells);
      SudokuGrid grid;

      cells = sudoku_cells_minus (cells, orbit);
      sudoku_workshop_give (shop, emptied, FALSE);
      if (!deduces (shop, shop->design->level, emptied, &grid))
        sudoku_workshop_give (shop, emptied, TRUE);
      else if (sparingly)
        wanted = is_too_easy (shop);
    }
}

/* A few more givens let the next dig take others away. */
static void
shake (SudokuWorkshop *shop)
{
  for (int i = 0; i < 3; i++)
    sudoku_workshop_give (
        shop, sudoku_workshop_orbit (shop, sudoku_workshop_pick (shop, shop->layout.all_cells)),
        TRUE);
}

static gboolean
needs_no_givens (SudokuWorkshop *shop)
{
  SudokuCells givens = sudoku_design_given_cells (shop->puzzle);
  gboolean too_easy;

  sudoku_workshop_give (shop, givens, FALSE);
  too_easy = is_too_easy (shop);
  sudoku_workshop_give (shop, givens, TRUE);
  return too_easy;
}

/* The setter's own givens are the last to go, and the grid is the last thing to change. */
SudokuDesignResult
sudoku_workshop_tune (SudokuWorkshop *shop)
{
  SudokuCells own = sudoku_design_given_cells (shop->puzzle);

  if (!sudoku_workshop_solve_puzzle (shop))
    return SUDOKU_DESIGN_NO_SOLUTION;
  if (needs_no_givens (shop))
    return SUDOKU_DESIGN_TOO_EASY;
  if (sudoku_cells_equal (own, shop->layout.all_cells))
    own = SUDOKU_NO_CELLS;

  for (int try = 1; shop->outcome == SUDOKU_OUTCOME_DONE; try++)
    {
      open_up (shop);
      dig (shop, sudoku_cells_minus (sudoku_design_given_cells (shop->puzzle), own), FALSE);
      dig (shop, own, TRUE);
      if (!is_too_easy (shop))
        break;

      if (try % TRIES_A_GRID == 0)
        {
          own = SUDOKU_NO_CELLS;
          sudoku_workshop_give (shop, shop->layout.all_cells, FALSE);
          sudoku_workshop_solve_puzzle (shop);
        }
      sudoku_workshop_give (shop, own, TRUE);
      shake (shop);
    }
  return SUDOKU_DESIGN_DONE;
}

/* Gives the pattern the digits of another solution, which differs from this one in a cell or two of
 * it. Now and then it may differ in many, as tight clues can allow no small change. */
static gboolean
change_pattern (SudokuWorkshop *shop)
{
  SudokuCells pattern = shop->design->pattern;
  int cell = sudoku_workshop_pick (shop, pattern);
  SudokuDigits old = sudoku_digit_bit (shop->puzzle->givens[cell]);
  SudokuGrid grid;

  shop->puzzle->givens[cell] = 0;
  while (sudoku_random_below (&shop->random, 2) == 0)
    shop->puzzle->givens[sudoku_workshop_pick (shop, pattern)] = 0;
  sudoku_grid_init (&grid, &shop->layout, shop->puzzle->givens);
  grid.candidates[cell] &= ~old;
  if (!sudoku_workshop_solve (shop, &grid, NULL))
    return FALSE;
  sudoku_workshop_give (shop, pattern, TRUE);
  return TRUE;
}

/* A walk over the pattern's digits, downhill in the number of candidates that simple techniques
 * leave. That number is cheap and falls steadily towards a unique puzzle, long before solutions
 * are few enough to count. Small steps uphill get the walk out of hollows. */
SudokuDesignResult
sudoku_workshop_fill_pattern (SudokuWorkshop *shop)
{
  guint8 kept[SUDOKU_MAX_CELLS];
  int cost = G_MAXINT / 2;

  sudoku_workshop_give (shop, shop->layout.all_cells, FALSE);
  if (!sudoku_workshop_solve_puzzle (shop))
    return SUDOKU_DESIGN_NO_SOLUTION;
  if (!sudoku_cells_any (shop->design->pattern))
    return SUDOKU_DESIGN_NOT_UNIQUE;
  sudoku_workshop_give (shop, shop->design->pattern, TRUE);
  memcpy (kept, shop->puzzle->givens, sizeof kept);

  for (gboolean changed = TRUE; sudoku_workshop_spend (shop, PATTERN_CHANGES);
       changed = change_pattern (shop))
    {
      int leeway = sudoku_random_below (&shop->random, 2 * shop->layout.size);
      SudokuSolutions solutions;
      SudokuGrid grid;

      if (changed)
        sudoku_workshop_deduce (shop, SUDOKU_LEVEL_MEDIUM, shop->layout.all_cells, &grid);
      if (!changed || sudoku_grid_count_candidates (&grid) > cost + leeway)
        {
          memcpy (shop->puzzle->givens, kept, sizeof kept);
          continue;
        }
      if (sudoku_workshop_is_unique (shop, &solutions) || shop->outcome != SUDOKU_OUTCOME_DONE)
        break;
      cost = sudoku_grid_count_candidates (&grid);
      memcpy (kept, shop->puzzle->givens, sizeof kept);
    }
  return SUDOKU_DESIGN_DONE;
}
