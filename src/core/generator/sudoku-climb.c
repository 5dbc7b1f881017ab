/* Choosing the givens of a puzzle with clues, from below.
 *
 * Such a puzzle has few givens, and one more mostly takes it from far too hard to far too easy, so
 * a dig seldom stops at the level between. The climb starts with none and keeps the grid in which
 * the tier below stalls. It adds each orbit that leaves that wall standing, until the level's own
 * techniques get through. More givens never undo a step, so each trial goes on from the stalled
 * grid, and an orbit that once broke the wall need not be tried again. */
#include "sudoku-dig.h"
#include "sudoku-laying.h"

#include <string.h>

#define ROUNDS 16
#define FALLS_PER_ROUND 10
#define MAX_TRAPS 64
#define GUESSES_FOR_TRAP 20
/* With more candidates than this for each ten cells, patterns are slow to look for and never
 * enough. */
#define HOPEFUL_CANDIDATES 36
#define ORBITS_TAKEN_BACK 2
#define ROOM_FOR_FEWER_CLUES 6
#define DIGS 6
/* Givens that are put back in vain before a puzzle of the right level is dropped. */
#define PATIENCE 6

typedef struct
{
  SudokuAttempt *attempt;
  SudokuDig dig;
  SudokuGrid stalled;
  /* Cells in which a second solution differs. No technique mends that, so they get their givens
   * first, while the wall can still bear them. */
  int n_traps;
  SudokuCells traps[MAX_TRAPS];
} Climb;

static gboolean
is_spare (const SudokuAttempt *attempt, int index)
{
  return (sudoku_laying (sudoku_puzzle_clue (&attempt->puzzle, index)->rule)->complete_with
          & attempt->rules)
         == 0;
}

/* Takes away the clue of @rule on @cells and those on their images. */
static void
remove_with_images (SudokuAttempt *attempt, SudokuRule rule, SudokuCells cells)
{
  SudokuPuzzle *puzzle = &attempt->puzzle;
  SudokuCells image = cells;

  do
    {
      int cage = puzzle->cage_of[sudoku_cells_first (image)];

      if (rule == SUDOKU_RULE_CAGES && cage != SUDOKU_NO_CAGE)
        sudoku_puzzle_remove_cage (puzzle, cage);
      for (int i = sudoku_puzzle_n_clues (puzzle) - 1; i >= 0; i--)
        if (sudoku_puzzle_clue (puzzle, i)->rule == rule && is_spare (attempt, i)
            && sudoku_cells_equal (sudoku_clue_cell_set (sudoku_puzzle_clue (puzzle, i)), image))
          sudoku_puzzle_remove_clue (puzzle, i);
      image = sudoku_symmetry_image_of_cells (attempt->request->symmetry, puzzle->size, image);
    }
  while (!sudoku_cells_equal (image, cells));
}

static void
update_layout (SudokuAttempt *attempt)
{
  if (attempt->layout.n_cages > 0 || attempt->puzzle.n_cages > 0)
    sudoku_layout_set_cages (&attempt->layout, &attempt->puzzle);
  sudoku_layout_set_clues (&attempt->layout, &attempt->puzzle);
  attempt->work += (gint64)10 * attempt->layout.n_cells;
}

/* Takes away a clue or a cage, of the rule that covers the most cells. */
static gboolean
remove_a_clue (SudokuAttempt *attempt)
{
  const SudokuPuzzle *puzzle = &attempt->puzzle;
  int n_clues = sudoku_puzzle_n_clues (puzzle);
  int n_cages = (attempt->rules & SUDOKU_HAS (CAGES)) != 0 ? puzzle->n_cages : 0;
  SudokuCells chosen = SUDOKU_NO_CELLS;
  SudokuRule chosen_rule = 0;
  int n_cells_seen = 0;

  for (int i = 0; i < n_clues + n_cages; i++)
    if (i >= n_clues || is_spare (attempt, i))
      {
        const SudokuClue *clue = i < n_clues ? sudoku_puzzle_clue (puzzle, i) : NULL;
        SudokuCells cells = clue != NULL ? sudoku_clue_cell_set (clue)
                                         : sudoku_puzzle_cage_cells (puzzle, i - n_clues);

        if (sudoku_random_below (&attempt->random, ++n_cells_seen) == 0)
          {
            chosen = cells;
            chosen_rule = clue != NULL ? clue->rule : SUDOKU_RULE_CAGES;
          }
      }
  if (n_cells_seen == 0)
    return FALSE;
  remove_with_images (attempt, chosen_rule, chosen);
  update_layout (attempt);
  return TRUE;
}

/* Takes away clues for as long as the puzzle stays solvable. */
static void
thin_out (SudokuAttempt *attempt)
{
  for (int patience = PATIENCE; patience > 0 && !sudoku_attempt_is_over (attempt);)
    {
      g_autoptr (SudokuPuzzle) kept = sudoku_puzzle_copy (&attempt->puzzle);
      SudokuPuzzle thinner;

      if (!remove_a_clue (attempt))
        return;
      if (sudoku_dig_wins_back (attempt, attempt->layout.all_cells))
        continue;
      thinner = attempt->puzzle;
      attempt->puzzle = *kept;
      *kept = thinner;
      update_layout (attempt);
      patience--;
    }
}

static gboolean
is_hopeful (const SudokuGrid *grid)
{
  return 90 * sudoku_grid_count_candidates (grid)
         <= HOPEFUL_CANDIDATES * grid->layout->n_cells * grid->layout->size;
}

static SudokuTechniques
quick_among (const SudokuAttempt *attempt, SudokuTechniques techniques)
{
  return sudoku_techniques_and (techniques, attempt->tiers[SUDOKU_LEVEL_MEDIUM]);
}

/* Runs @techniques, as far as there is hope for them. */
static gboolean
gets_through (SudokuAttempt *attempt, SudokuSearch *search, SudokuTechniques techniques)
{
  SudokuTechniques quick = quick_among (attempt, techniques);

  return sudoku_attempt_close (attempt, search, quick, attempt->layout.all_cells)
         || (!sudoku_techniques_equal (quick, techniques) && is_hopeful (search->grid)
             && sudoku_attempt_close (attempt, search, techniques, attempt->layout.all_cells));
}

static gboolean
wall_stands (SudokuAttempt *attempt, SudokuSearch *search, int n_givens)
{
  gets_through (attempt, search, attempt->tiers[attempt->level - 1]);
  return search->grid->n_open >= sudoku_attempt_wall (attempt, attempt->layout.n_cells - n_givens);
}

/* Returns whether a short search finds a second solution of @grid. */
static gboolean
look_for_trap (Climb *climb, const SudokuGrid *grid)
{
  SudokuCells cells;

  /* Where most cells have many candidates, a short search finds nothing. */
  if (2 * sudoku_grid_count_candidates (grid) > 7 * grid->n_open)
    return FALSE;
  cells = sudoku_attempt_find_ambiguity (climb->attempt, grid, GUESSES_FOR_TRAP);
  if (sudoku_cells_any (cells))
    climb->traps[climb->n_traps++ % MAX_TRAPS] = cells;
  return sudoku_cells_any (cells);
}

/* Returns the cells of a trap that has no digit yet, or none. */
static SudokuCells
find_trap (const Climb *climb)
{
  for (int i = 0; i < MIN (climb->n_traps, MAX_TRAPS); i++)
    if (sudoku_cells_within (climb->traps[i], climb->stalled.open))
      return climb->traps[i];
  return SUDOKU_NO_CELLS;
}

static gboolean
is_solved (Climb *climb, SudokuSearch *search)
{
  SudokuAttempt *attempt = climb->attempt;

  if (sudoku_cells_any (find_trap (climb)))
    return FALSE;
  if (sudoku_attempt_close (attempt, search, quick_among (attempt, attempt->allowed),
                            attempt->layout.all_cells))
    return TRUE;
  return is_hopeful (search->grid) && !look_for_trap (climb, search->grid)
         && gets_through (attempt, search, attempt->allowed);
}

static void
remove_a_given (SudokuAttempt *attempt)
{
  SudokuCells given = SUDOKU_NO_CELLS;

  for (int cell = 0; cell < attempt->layout.n_cells; cell++)
    if (attempt->puzzle.givens[cell] != 0)
      sudoku_cells_add (&given, cell);
  if (sudoku_cells_any (given))
    sudoku_attempt_give (attempt,
                         sudoku_symmetry_orbit (attempt->request->symmetry, attempt->layout.size,
                                                sudoku_random_cell (&attempt->random, given)),
                         FALSE);
}

/* Takes away givens, and then clues, until the wall stands. Returns FALSE if it never does. */
static gboolean
raise_wall (Climb *climb, gboolean *solved)
{
  SudokuAttempt *attempt = climb->attempt;

  for (;;)
    {
      int n_givens = sudoku_puzzle_count_givens (&attempt->puzzle);
      SudokuSearch search;
      SudokuGrid grid;

      sudoku_grid_init (&grid, &attempt->layout, attempt->puzzle.givens);
      sudoku_search_init (&search, &grid, sudoku_attempt_solution (attempt));
      if (wall_stands (attempt, &search, n_givens))
        {
          sudoku_grid_copy (&climb->stalled, &grid);
          *solved = is_solved (climb, &search);
          return TRUE;
        }
      if (n_givens > 0)
        remove_a_given (attempt);
      else if (!remove_a_clue (attempt))
        return FALSE;
    }
}

/* Returns whether the puzzle is now of its level. */
static gboolean
add_givens (Climb *climb)
{
  SudokuAttempt *attempt = climb->attempt;
  SudokuCells untried = climb->stalled.open;
  int falls = 0;

  while (falls < FALLS_PER_ROUND && !sudoku_attempt_is_over (attempt))
    {
      SudokuCells trap = find_trap (climb);
      SudokuCells choices = sudoku_cells_any (trap) ? sudoku_cells_and (trap, untried) : untried;
      SudokuSearch search;
      SudokuCells orbit;
      SudokuGrid grid;
      int cell;

      if (!sudoku_cells_any (choices))
        break;
      cell = sudoku_random_cell (&attempt->random, choices);
      orbit = sudoku_symmetry_orbit (attempt->request->symmetry, attempt->layout.size, cell);
      untried = sudoku_cells_minus (untried, orbit);
      if (attempt->puzzle.parity[cell] != SUDOKU_PARITY_ANY)
        continue;
      sudoku_grid_copy (&grid, &climb->stalled);
      SUDOKU_FOR_EACH_CELL (image, sudoku_cells_and (orbit, grid.open))
        sudoku_grid_place (&grid, image, sudoku_attempt_solution (attempt)[image]);
      sudoku_search_init (&search, &grid, sudoku_attempt_solution (attempt));
      if (!wall_stands (attempt, &search,
                        sudoku_puzzle_count_givens (&attempt->puzzle) + sudoku_cells_count (orbit)))
        {
          if (grid.n_open > 0 && !sudoku_cells_any (trap))
            look_for_trap (climb, &grid);
          falls++;
          continue;
        }

      sudoku_attempt_give (attempt, orbit, TRUE);
      sudoku_grid_copy (&climb->stalled, &grid);
      untried = sudoku_cells_and (untried, grid.open);
      falls = 0;
      if (is_solved (climb, &search))
        return TRUE;
    }
  return FALSE;
}

static gboolean
has_room_for_givens (const SudokuAttempt *attempt, int count)
{
  return sudoku_puzzle_count_givens (&attempt->puzzle) + count
         <= sudoku_laying_most_givens (attempt);
}

/* One more orbit of givens can bring an opening, or shorten a grind. Where no single one does, a
 * harmless one stays and the rest are tried again. */
static int
put_back (const Climb *climb, int cost)
{
  SudokuAttempt *attempt = climb->attempt;
  SudokuCells harmless = SUDOKU_NO_CELLS;
  guint8 order[SUDOKU_MAX_CELLS];
  int patience = PATIENCE;

  sudoku_random_order (&attempt->random, order, climb->dig.n_orbits);
  for (int i = 0; i < climb->dig.n_orbits && cost > 0 && patience > 0; i++)
    {
      SudokuCells orbit = climb->dig.orbits[order[i]];
      int new_cost;

      if (sudoku_dig_is_given (&climb->dig, order[i])
          || sudoku_dig_is_marked (&climb->dig, order[i])
          || !has_room_for_givens (attempt, sudoku_cells_count (orbit)))
        continue;
      sudoku_attempt_give (attempt, orbit, TRUE);
      new_cost = sudoku_attempt_judge (attempt, TRUE, cost).cost;
      /* Only a judgement that got as far as the trace is dear. */
      patience -= new_cost >= cost && new_cost < SUDOKU_COST_OF_WRONG_COUNT;
      sudoku_attempt_give (attempt, orbit, new_cost < cost);
      harmless = new_cost == cost && cost >= SUDOKU_COST_OF_WRONG_COUNT ? orbit : harmless;
      cost = MIN (cost, new_cost);
    }
  if (cost < SUDOKU_COST_OF_WRONG_COUNT || !sudoku_cells_any (harmless) || attempt->request->minimal
      || !has_room_for_givens (attempt, 2 * sudoku_cells_count (harmless))
      || sudoku_attempt_is_over (attempt))
    return cost;
  sudoku_attempt_give (attempt, harmless, TRUE);
  return put_back (climb, cost);
}

/* For a puzzle that the allowed techniques solve. */
static gboolean
polish (const Climb *climb)
{
  SudokuAttempt *attempt = climb->attempt;
  SudokuJudgement judgement = sudoku_attempt_judge (attempt, TRUE, G_MAXINT);

  if (judgement.cost > 0 && judgement.overdone)
    {
      thin_out (attempt);
      judgement = sudoku_attempt_judge (attempt, TRUE, G_MAXINT);
    }
  return judgement.cost == 0 || (!judgement.overdone && put_back (climb, judgement.cost) == 0);
}

static gboolean
dig_from_above (const Climb *climb)
{
  for (int digs = 0; digs < DIGS && !sudoku_attempt_is_over (climb->attempt); digs++)
    {
      sudoku_attempt_give (climb->attempt, climb->attempt->layout.all_cells, TRUE);
      sudoku_dig_first (&climb->dig);
      if (polish (climb))
        return TRUE;
    }
  return FALSE;
}

static void
step_back (const Climb *climb)
{
  SudokuAttempt *attempt = climb->attempt;
  SudokuCells trap = find_trap (climb);

  /* The more a puzzle rests on its givens, the likelier it is to need a pattern. */
  if (has_room_for_givens (attempt, ROOM_FOR_FEWER_CLUES))
    remove_a_clue (attempt);
  for (int i = 0; i < ORBITS_TAKEN_BACK; i++)
    remove_a_given (attempt);
  /* A wall that is only a second solution is worth nothing. */
  if (sudoku_cells_any (trap))
    sudoku_attempt_give (attempt,
                         sudoku_symmetry_orbit (attempt->request->symmetry, attempt->layout.size,
                                                sudoku_random_cell (&attempt->random, trap)),
                         TRUE);
}

gboolean
sudoku_attempt_choose_clues (SudokuAttempt *attempt)
{
  gint64 work_of_laying = attempt->work;
  Climb climb;

  climb.attempt = attempt;
  climb.n_traps = 0;
  sudoku_attempt_allow_techniques (attempt);
  sudoku_dig_init (&climb.dig, attempt);
  /* Cages all over the board would leave the clues nothing to say. */
  while ((attempt->rules & SUDOKU_HAS (CAGES)) != 0
         && 6 * attempt->puzzle.n_cages > attempt->layout.n_cells)
    remove_with_images (
        attempt, SUDOKU_RULE_CAGES,
        sudoku_puzzle_cage_cells (&attempt->puzzle,
                                  sudoku_random_below (&attempt->random, attempt->puzzle.n_cages)));
  if (attempt->layout.n_cages > 0)
    update_layout (attempt);
  if (attempt->aim != SUDOKU_AIM_AT_LEVEL || attempt->level <= SUDOKU_LEVEL_EASY)
    return dig_from_above (&climb);

  sudoku_attempt_give (attempt, attempt->layout.all_cells, FALSE);
  for (int round = 0;
       (round < ROUNDS || attempt->work < 3 * work_of_laying) && !sudoku_attempt_is_over (attempt);
       round++)
    {
      gboolean solved;

      if (!raise_wall (&climb, &solved))
        return FALSE;
      if (solved || add_givens (&climb))
        {
          sudoku_dig_among (&climb.dig, attempt->layout.all_cells);
          if (has_room_for_givens (attempt, 0) && polish (&climb))
            return TRUE;
        }
      step_back (&climb);
    }
  return FALSE;
}
