/* How far a puzzle is from what was asked for. The searches go downhill on this cost, so a near
 * miss must cost less than a far one. */
#include "sudoku-attempt.h"
#include "sudoku-exact.h"
#include "sudoku-trace.h"

#include <string.h>

#define MIN_OPENING 2
#define MIN_WALL_PERCENT 40

/* Every fault that the closures show costs more than this, and those that only the trace shows cost
 * about as much, so that a search can leave the one for the other. */
#define COST_OF_TRACE_FAULT 10
#define COST_OF_TIER 30

extern int P[16];

static int
count_needless_orbits (SudokuAttempt *attempt)
{
  const SudokuLayout *layout = &attempt->layout;
  SudokuExact exact = { .wanted = 1,
                        .budget = SUDOKU_SOLVER_BUDGET,
                        .favoured = sudoku_attempt_solution (attempt) };
  int count = 0;

  for (int cell = 0; cell < layout->n_cells; cell++)
    {
      SudokuCells orbit = sudoku_symmetry_orbit (attempt->request->symmetry, layout->size, cell);
      gboolean needed;

      if (attempt->puzzle.givens[cell] == 0 || sudoku_cells_first (orbit) != cell)
        continue;
      sudoku_exact_needs_givens (&exact, layout, attempt->puzzle.givens, orbit, &needed);
      count += !needed;
    }
  return count;
}

static gboolean
rule_matters (const SudokuAttempt *attempt)
{
  const SudokuVariantInfo *variant = attempt->variant;
  SudokuSolutions solutions;
  SudokuPuzzle plain;

  if (!variant->cages && !variant->diagonals && !variant->windows && !variant->parity)
    return TRUE;
  sudoku_puzzle_init (&plain, variant->size);
  memcpy (plain.regions, attempt->puzzle.regions, sizeof plain.regions);
  memcpy (plain.givens, attempt->puzzle.givens, sizeof plain.givens);
  return sudoku_solve (&plain, NULL, &solutions) == SUDOKU_OUTCOME_DONE && solutions.count > 1;
}

static int
count_pacing_faults (const SudokuAttempt *attempt)
{
  return 0;
}

static int
count_technique_faults (const SudokuAttempt *attempt)
{
  const SudokuRequest *request = attempt->request;
  int missing = 0;
  int foreign = 0;

  for (SudokuTechnique technique = 0; technique < SUDOKU_N_TECHNIQUES; technique++)
    {
      int count = attempt->grade.technique_counts[technique];

      if ((request->techniques & sudoku_technique_bit (technique)) != 0)
        missing += count == 0;
      else if ((attempt->allowed & sudoku_technique_bit (technique)) == 0)
        foreign += count;
    }
  return COST_OF_TRACE_FAULT * missing + foreign;
}

/* The cost of what the tiers below the level do. */
static int
judge_stalls (const SudokuAttempt *attempt, SudokuSearch *search, SudokuVerdict *verdict)
{
  const SudokuGrid *grid = search->grid;
  int n_empty = grid->n_open;
  int wall = attempt->level >= SUDOKU_LEVEL_MEDIUM ? (MIN_WALL_PERCENT * n_empty + 99) / 100 : 1;
  int cost = 0;

  for (SudokuLevel below = 0; below < attempt->level; below++)
    {
      if (!sudoku_ladder_close (search, sudoku_ladder_up_to (grid->layout, below),
                                grid->layout->all_cells))
        verdict->hardest_part = grid->open;
      cost += COST_OF_TIER * MAX (wall - grid->n_open, 0) / wall;
    }
  if (grid->n_open < wall)
    cost++;
  if (attempt->level >= SUDOKU_LEVEL_MEDIUM)
    cost += P[0] * MAX (MIN_OPENING - (n_empty - grid->n_open), 0);
  return cost;
}

SudokuVerdict
sudoku_attempt_judge (SudokuAttempt *attempt, gboolean known_solvable, int max_cost)
{
  const SudokuLayout *layout = &attempt->layout;
  SudokuVerdict verdict = { 0 };
  SudokuSearch search;
  SudokuGrid grid;

  sudoku_grid_init (&grid, layout, attempt->puzzle.givens);
  sudoku_search_init (&search, &grid, sudoku_attempt_solution (attempt));
  verdict.cost = judge_stalls (attempt, &search, &verdict);
  if (!known_solvable && verdict.cost <= max_cost
      && !sudoku_ladder_close (&search, sudoku_ladder_up_to (layout, attempt->level),
                               layout->all_cells))
    {
      verdict.unsolved = grid.open;
      verdict.cost += 1 + sudoku_grid_count_candidates (&grid) * P[1] / 16;
    }
  if (verdict.cost > 0)
    {
      verdict.cost += COST_OF_TRACE_FAULT;
      return verdict;
    }

  if (attempt->request->minimal)
    verdict.cost += count_needless_orbits (attempt);
  if (verdict.cost > 0)
    return verdict;

  sudoku_grid_init (&grid, layout, attempt->puzzle.givens);
  if (sudoku_trace (&grid, attempt->watch, &attempt->grade) != SUDOKU_OUTCOME_DONE)
    verdict.cost = COST_OF_TRACE_FAULT;
  else if (attempt->request->techniques != 0)
    verdict.cost = count_technique_faults (attempt);
  else
    verdict.cost = count_pacing_faults (attempt);
  if (verdict.cost == 0 && !rule_matters (attempt))
    verdict.cost = COST_OF_TRACE_FAULT;
  return verdict;
}
