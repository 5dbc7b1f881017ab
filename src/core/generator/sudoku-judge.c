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

#define GUESSES_FOR_SECOND_SOLUTION 100
#define HARDER_SUM_TECHNIQUES (sudoku_technique_bit (SUDOKU_TECHNIQUE_CAGE_MUST_USE) | sudoku_technique_bit (SUDOKU_TECHNIQUE_RULE_45_TRIPLE) | sudoku_technique_bit (SUDOKU_TECHNIQUE_RULE_45_QUAD))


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

typedef struct
{
  SudokuAttempt *attempt;
  SudokuVerdict verdict;
  int n_empty;
  int wall; /* the cells that must be open when the tier below stalls */
  SudokuGrid grid;
  SudokuSearch search;
} Trial;

/* Each stall that comes too late costs by how late it is. */
static void
expect_stall (Trial *trial, SudokuTechniques techniques)
{
  sudoku_ladder_close (&trial->search, techniques, trial->grid.layout->all_cells);
  if (trial->grid.n_open < trial->wall)
    trial->verdict.cost += 1 + COST_OF_TIER * (trial->wall - trial->grid.n_open) / trial->wall;
}

static void
mark_unsolved (Trial *trial, const SudokuGrid *grid)
{
  trial->verdict.unsolved = grid->open;
  trial->verdict.cost += 1 + sudoku_grid_count_candidates (grid) * P[1] / 16;
}

/* Patterns are slow to search for, and of no use in a Killer that its sums leave wide open or that
 * has a second solution. Most random cages fail in one of these ways. */
static gboolean
sums_leave_hope (Trial *trial)
{
  SudokuAttempt *attempt = trial->attempt;
  SudokuExact exact = { 2, GUESSES_FOR_SECOND_SOLUTION, sudoku_attempt_solution (attempt) };
  SudokuTechniques sums = attempt->tiers[SUDOKU_LEVEL_MEDIUM] | HARDER_SUM_TECHNIQUES;
  SudokuSolutions solutions;
  SudokuSearch search;
  SudokuGrid grid;

  sudoku_grid_copy (&grid, &trial->grid);
  sudoku_search_init (&search, &grid, NULL);
  if (sudoku_ladder_close (&search, sums & attempt->allowed, grid.layout->all_cells))
    return TRUE;

  if (sudoku_grid_count_candidates (&grid) <= P[8]
      && sudoku_exact_search (&exact, &grid, &solutions) == SUDOKU_OUTCOME_DONE)
    {
      if (solutions.count == 1)
        return TRUE;
      trial->verdict.ambiguous = TRUE;
      memcpy (attempt->grade.solutions.second, solutions.second, sizeof solutions.second);
    }
  mark_unsolved (trial, &grid);
  return FALSE;
}

static void
judge_closures (Trial *trial, gboolean known_solvable, int max_cost)
{
  const SudokuAttempt *attempt = trial->attempt;
  SudokuLevel below = 0;

  for (; below < attempt->level && below <= SUDOKU_LEVEL_MEDIUM; below++)
    expect_stall (trial, attempt->tiers[below]);
  if (attempt->variant->cages && below < attempt->level)
    expect_stall (trial, attempt->tiers[attempt->level - 1]
                             & (attempt->tiers[SUDOKU_LEVEL_MEDIUM] | HARDER_SUM_TECHNIQUES));
  if (attempt->variant->cages && attempt->level > SUDOKU_LEVEL_MEDIUM && !sums_leave_hope (trial))
    return;
  for (; below < attempt->level && trial->verdict.cost <= max_cost; below++)
    expect_stall (trial, attempt->tiers[below]);

  if (attempt->level >= SUDOKU_LEVEL_MEDIUM)
    trial->verdict.cost += P[0] * MAX (MIN_OPENING - (trial->n_empty - trial->grid.n_open), 0);
  if (!known_solvable && trial->verdict.cost <= max_cost
      && !sudoku_ladder_close (&trial->search, attempt->allowed, attempt->layout.all_cells))
    mark_unsolved (trial, &trial->grid);
}

SudokuVerdict
sudoku_attempt_judge (SudokuAttempt *attempt, gboolean known_solvable, int max_cost)
{
  const SudokuLayout *layout = &attempt->layout;
  SudokuVerdict verdict;
  SudokuGrid grid;
  Trial trial;

  trial.attempt = attempt;
  trial.verdict = (SudokuVerdict){ 0 };
  sudoku_grid_init (&trial.grid, layout, attempt->puzzle.givens);
  sudoku_search_init (&trial.search, &trial.grid, sudoku_attempt_solution (attempt));
  trial.n_empty = trial.grid.n_open;
  trial.wall = attempt->level >= SUDOKU_LEVEL_MEDIUM ? (MIN_WALL_PERCENT * trial.n_empty + 99) / 100 : 1;
  judge_closures (&trial, known_solvable, MAX (max_cost - COST_OF_TRACE_FAULT, 0));
  verdict = trial.verdict;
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
