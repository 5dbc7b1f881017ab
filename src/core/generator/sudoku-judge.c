/* How far a puzzle is from what was asked for. The searches go downhill on this cost, so a near
 * miss must cost less than a far one. */
#include "sudoku-exact.h"
#include "sudoku-laying.h"
#include "sudoku-trace.h"

#include <string.h>

#define MIN_OPENING 2
#define MIN_WALL_PERCENT 40

/* A fault that the closures show costs more than those that only the trace shows. */
#define COST_OF_CLOSURE_FAULT 200
#define COST_OF_TIER 30
#define COST_OF_SHORT_OPENING 5
#define CANDIDATES_PER_COST 3

#define GUESSES_FOR_SECOND_SOLUTION 100
#define MAX_HOPEFUL_CANDIDATES 300
#define HARDER_SUM_TECHNIQUES                                                                      \
  SUDOKU_TECHNIQUES (SUDOKU_TECHNIQUE_CAGE_MUST_USE, SUDOKU_TECHNIQUE_RULE_45_TRIPLE,              \
                     SUDOKU_TECHNIQUE_RULE_45_QUAD)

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
  SudokuRules rules = 0;
  SudokuPuzzle plain = attempt->puzzle;
  SudokuSolutions solutions;

  SUDOKU_FOR_EACH_RULE (rule, attempt->rules)
    if (!sudoku_laying (rule)->is_frame)
      rules |= SUDOKU_RULE_BIT (rule);
  if (rules == 0)
    return TRUE;
  sudoku_puzzle_remove_rules (&plain, rules);
  return sudoku_solve (&plain, NULL, &solutions) == SUDOKU_OUTCOME_DONE && solutions.count > 1;
}

static gboolean
is_paced (const SudokuAttempt *attempt)
{
  return attempt->level >= SUDOKU_LEVEL_MEDIUM && !attempt->request->unpaced;
}

static int
count_pacing_faults (const SudokuAttempt *attempt)
{
  const SudokuPacing *pacing = &attempt->grade.pacing;
  int longest_run = 8 + 2 * (int)attempt->level;
  int faults;

  SUDOKU_FOR_EACH_RULE (rule, attempt->rules)
    longest_run += sudoku_laying (rule)->longer_run;
  faults = pacing->longest_run > longest_run;
  if (attempt->level == SUDOKU_LEVEL_MEDIUM)
    return faults + (pacing->hard_steps > 24);
  return faults + (pacing->hard_steps > 7)
         + (pacing->hard_steps > 3 && pacing->spacing == 0 && pacing->payoff < 2)
         + (pacing->spread < 20);
}

static int
cost_of_techniques (const SudokuAttempt *attempt, const SudokuGrid *grid)
{
  const SudokuRequest *request = attempt->request;
  int counts[SUDOKU_N_TECHNIQUES];
  int hardest = 0;
  int cost = 0;

  memcpy (counts, attempt->grade.technique_counts, sizeof counts);
  if (sudoku_techniques_overlap (request->techniques, SUDOKU_UNIQUENESS_TECHNIQUES))
    sudoku_trace_assuming_unique (grid, sudoku_attempt_solution (attempt), counts);
  for (int technique = 0; technique < SUDOKU_N_TECHNIQUES; technique++)
    if (counts[technique] > 0)
      hardest = technique;

  for (int technique = 0; technique < SUDOKU_N_TECHNIQUES; technique++)
    if (sudoku_techniques_has (request->techniques, technique))
      {
        /* A technique has no chance until the solve gets as far as its turn. */
        if (counts[technique] == 0)
          cost += SUDOKU_COST_OF_MISSING_TECHNIQUE + MAX (technique - hardest, 0) / 4;
      }
    else if (request->only && sudoku_technique_level (technique) > SUDOKU_LEVEL_EASY)
      cost += counts[technique];
  return cost;
}

typedef struct
{
  SudokuAttempt *attempt;
  SudokuJudgement judgement;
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
    trial->judgement.cost += 1 + COST_OF_TIER * (trial->wall - trial->grid.n_open) / trial->wall;
}

static void
mark_unsolved (Trial *trial, const SudokuGrid *grid)
{
  trial->judgement.unsolved = grid->open;
  trial->judgement.cost += 1 + sudoku_grid_count_candidates (grid) / CANDIDATES_PER_COST;
}

static SudokuTechniques
sums_among (const SudokuAttempt *attempt, SudokuTechniques techniques)
{
  return sudoku_techniques_and (
      techniques,
      sudoku_techniques_or (attempt->tiers[SUDOKU_LEVEL_MEDIUM], HARDER_SUM_TECHNIQUES));
}

/* Patterns are slow to search for, and of no use in a Killer that its sums leave wide open or that
 * has a second solution. Most random cages fail in one of these ways. */
static gboolean
sums_leave_hope (Trial *trial)
{
  SudokuAttempt *attempt = trial->attempt;
  SudokuExact exact = { 2, GUESSES_FOR_SECOND_SOLUTION, sudoku_attempt_solution (attempt) };
  SudokuSolutions solutions;
  SudokuSearch search;
  SudokuGrid grid;

  sudoku_grid_copy (&grid, &trial->grid);
  sudoku_search_init (&search, &grid, NULL);
  search.fillings = attempt->fillings;
  if (sudoku_ladder_close (&search, sums_among (attempt, attempt->allowed), grid.layout->all_cells))
    return TRUE;

  if (sudoku_grid_count_candidates (&grid) <= MAX_HOPEFUL_CANDIDATES
      && sudoku_exact_search (&exact, &grid, &solutions) == SUDOKU_OUTCOME_DONE)
    {
      if (solutions.count == 1)
        return TRUE;
      trial->judgement.ambiguous = TRUE;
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
  if (attempt->layout.n_cages > 0 && below < attempt->level)
    expect_stall (trial, sums_among (attempt, attempt->tiers[attempt->level - 1]));
  if (attempt->layout.n_cages > 0 && attempt->level > SUDOKU_LEVEL_MEDIUM
      && !sums_leave_hope (trial))
    return;
  for (; below < attempt->level && trial->judgement.cost <= max_cost; below++)
    expect_stall (trial, attempt->tiers[below]);

  if (is_paced (attempt))
    trial->judgement.cost
        += COST_OF_SHORT_OPENING * MAX (MIN_OPENING - (trial->n_empty - trial->grid.n_open), 0);
  if (!known_solvable && trial->judgement.cost <= max_cost
      && !sudoku_ladder_close (&trial->search, attempt->allowed, attempt->layout.all_cells))
    mark_unsolved (trial, &trial->grid);
}

static int
judge_trace (SudokuAttempt *attempt)
{
  int cost = attempt->request->minimal ? count_needless_orbits (attempt) : 0;
  SudokuGrid grid;

  if (cost > 0 && !sudoku_techniques_any (attempt->request->techniques))
    return cost;

  sudoku_grid_init (&grid, &attempt->layout, attempt->puzzle.givens);
  if (sudoku_trace (&grid, attempt->watch, &attempt->grade) != SUDOKU_OUTCOME_DONE)
    return COST_OF_CLOSURE_FAULT;
  if (sudoku_techniques_any (attempt->request->techniques))
    cost += cost_of_techniques (attempt, &grid);
  else if (is_paced (attempt))
    cost += count_pacing_faults (attempt);
  return cost > 0 ? cost : !rule_matters (attempt);
}

SudokuJudgement
sudoku_attempt_judge (SudokuAttempt *attempt, gboolean known_solvable, int max_cost)
{
  const SudokuLayout *layout = &attempt->layout;
  SudokuJudgement judgement;
  Trial trial;

  trial.attempt = attempt;
  trial.judgement = (SudokuJudgement){ 0 };
  sudoku_grid_init (&trial.grid, layout, attempt->puzzle.givens);
  sudoku_search_init (&trial.search, &trial.grid, sudoku_attempt_solution (attempt));
  trial.search.fillings = attempt->fillings;
  trial.n_empty = trial.grid.n_open;
  trial.wall = is_paced (attempt) ? (MIN_WALL_PERCENT * trial.n_empty + 99) / 100 : 1;
  judge_closures (&trial, known_solvable, MAX (max_cost - COST_OF_CLOSURE_FAULT, 0));
  judgement = trial.judgement;
  if (judgement.cost > 0)
    {
      judgement.cost += COST_OF_CLOSURE_FAULT;
      return judgement;
    }

  judgement.cost = judge_trace (attempt);
  return judgement;
}
