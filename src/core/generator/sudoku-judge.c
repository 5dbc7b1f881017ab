/* How far a puzzle is from what was asked for. The searches go downhill on this cost, so a near
 * miss must cost less than a far one. */
#include "sudoku-bands.h"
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

#define WORK_OF_TRACE_PER_CELL 100
#define GUESSES_FOR_SECOND_SOLUTION 30
#define GUESSES_FOR_PROOF 5000
#define MAX_HOPEFUL_CANDIDATES 270
#define HARDER_SUM_TECHNIQUES                                                                      \
  SUDOKU_TECHNIQUES (SUDOKU_TECHNIQUE_CAGE_MUST_USE, SUDOKU_TECHNIQUE_RULE_45_TRIPLE,              \
                     SUDOKU_TECHNIQUE_RULE_45_QUAD)

static gint64
guesses_for_proof (const SudokuAttempt *attempt)
{
  return sudoku_request_is_pinned (attempt->request) ? SUDOKU_SOLVER_BUDGET : GUESSES_FOR_PROOF;
}

static int
count_needless_orbits (SudokuAttempt *attempt)
{
  const SudokuLayout *layout = &attempt->layout;
  gint64 budget = guesses_for_proof (attempt);
  SudokuExact exact = { 1, budget, sudoku_attempt_solution (attempt), .watch = attempt->watch };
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
  attempt->work += (budget - exact.budget) * layout->n_cells;
  return count;
}

static gboolean
is_ambiguous (SudokuAttempt *attempt, const SudokuPuzzle *puzzle)
{
  SudokuExact exact = { 2, guesses_for_proof (attempt), sudoku_attempt_solution (attempt),
                        .watch = attempt->watch };
  SudokuSolutions solutions;
  SudokuLayout layout;
  SudokuGrid grid;

  if (sudoku_bands_can_solve (puzzle))
    return sudoku_solve (puzzle, NULL, &solutions) == SUDOKU_OUTCOME_DONE && solutions.count > 1;
  sudoku_layout_init (&layout, puzzle);
  sudoku_grid_init (&grid, &layout, puzzle->givens);
  sudoku_attempt_search (attempt, &exact, &grid, &solutions);
  sudoku_layout_clear (&layout);
  return solutions.count > 1;
}

/* The variants of the mix without which the puzzle would still have one solution. */
static int
count_idle_parts (SudokuAttempt *attempt)
{
  int count = 0;

  SUDOKU_FOR_EACH_VARIANT (part, attempt->request->mix.parts)
    {
      g_autoptr (SudokuPuzzle) rest = sudoku_puzzle_copy (&attempt->puzzle);
      SudokuRules rules = 0;

      SUDOKU_FOR_EACH_RULE (rule, sudoku_variant_all_rules (part))
        if (!sudoku_laying (rule)->is_frame)
          rules |= SUDOKU_RULE_BIT (rule);
      sudoku_puzzle_remove_rules (rest, rules);
      count += rules != 0 && !is_ambiguous (attempt, rest);
    }
  return count;
}

static gboolean
is_paced (const SudokuAttempt *attempt)
{
  return attempt->aim == SUDOKU_AIM_AT_LEVEL && attempt->level >= SUDOKU_LEVEL_MEDIUM
         && !attempt->request->unpaced;
}

int
sudoku_attempt_wall (const SudokuAttempt *attempt, int n_empty)
{
  return is_paced (attempt) ? (MIN_WALL_PERCENT * n_empty + 99) / 100 : 1;
}

static int
count_pacing_faults (const SudokuAttempt *attempt)
{
  const SudokuPacing *pacing = &attempt->grade.pacing;
  int longest_run = 8 + 2 * (int)attempt->level;
  gboolean above = attempt->level > SUDOKU_LEVEL_MEDIUM;
  int hard_steps = above ? 7 : 24;
  int faults;

  SUDOKU_FOR_EACH_RULE (rule, sudoku_mix_rules (attempt->request->mix))
    {
      longest_run += sudoku_laying (rule)->longer_run;
      hard_steps += sudoku_laying (rule)->more_steps[above];
    }
  /* A larger board has more clues, and takes more steps to go through them. */
  if (attempt->layout.size > 9 && !sudoku_request_is_pinned (attempt->request))
    {
      longest_run = longest_run * attempt->layout.n_cells / 81;
      hard_steps = hard_steps * attempt->layout.size / 9;
    }
  faults = (pacing->longest_run > longest_run) + (pacing->hard_steps > hard_steps);
  if (!above)
    return faults;
  return faults + (pacing->hard_steps > 3 && pacing->spacing == 0 && pacing->payoff < 2)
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
  int wall;                 /* the cells that must be open when the tier below stalls */
  SudokuTechniques stalled; /* those that have nothing more to give */
  SudokuGrid grid;
  SudokuSearch search;
} Trial;

/* Each stall that comes too late costs by how late it is. */
static void
expect_stall (Trial *trial, SudokuTechniques techniques)
{
  sudoku_attempt_close (trial->attempt, &trial->search, techniques, trial->grid.layout->all_cells);
  trial->stalled = techniques;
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
  SudokuTechniques sums = sums_among (attempt, attempt->allowed);
  SudokuExact exact = { 2, GUESSES_FOR_SECOND_SOLUTION, sudoku_attempt_solution (attempt),
                        .fillings = attempt->fillings };
  SudokuSolutions solutions;
  SudokuSearch search;
  SudokuGrid grid;

  sudoku_grid_copy (&grid, &trial->grid);
  sudoku_search_init (&search, &grid, NULL);
  search.fillings = attempt->fillings;
  if (grid.n_open == 0
      || (!sudoku_techniques_within (sums, trial->stalled)
          && sudoku_attempt_close (attempt, &search, sums, grid.layout->all_cells)))
    return TRUE;

  if (sudoku_grid_count_candidates (&grid) <= MAX_HOPEFUL_CANDIDATES
      && sudoku_attempt_search (attempt, &exact, &grid, &solutions) == SUDOKU_OUTCOME_DONE)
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
  SudokuAttempt *attempt = trial->attempt;
  SudokuLevel below = attempt->aim == SUDOKU_AIM_AT_LEVEL ? 0 : attempt->level;

  for (; below < attempt->level && below <= SUDOKU_LEVEL_MEDIUM; below++)
    expect_stall (trial, attempt->tiers[below]);
  if (attempt->fillings != NULL && below < attempt->level)
    expect_stall (trial, sums_among (attempt, attempt->tiers[attempt->level - 1]));
  if (attempt->fillings != NULL && attempt->level > SUDOKU_LEVEL_MEDIUM && !sums_leave_hope (trial))
    return;
  for (; below < attempt->level && trial->judgement.cost <= max_cost; below++)
    expect_stall (trial, attempt->tiers[below]);

  trial->judgement.overdone = trial->judgement.cost > 0;
  if (is_paced (attempt))
    trial->judgement.cost
        += COST_OF_SHORT_OPENING * MAX (MIN_OPENING - (trial->n_empty - trial->grid.n_open), 0);
  if (!known_solvable && attempt->aim != SUDOKU_AIM_ANYWHERE && trial->judgement.cost <= max_cost
      && !sudoku_attempt_close (attempt, &trial->search, attempt->allowed,
                                attempt->layout.all_cells))
    mark_unsolved (trial, &trial->grid);
}

static int
judge_trace (SudokuAttempt *attempt, gboolean *overdone)
{
  int miscount = ABS (sudoku_attempt_excess_givens (attempt));
  SudokuGrid grid;
  int cost;

  *overdone = sudoku_attempt_excess_givens (attempt) > 0;
  if (miscount > 0)
    return MIN (SUDOKU_COST_OF_WRONG_COUNT + miscount, COST_OF_CLOSURE_FAULT - 1);
  cost = attempt->request->minimal ? count_needless_orbits (attempt) : 0;
  *overdone = cost > 0;
  if (cost > 0 && !sudoku_techniques_any (attempt->request->techniques))
    return cost;

  if (attempt->aim == SUDOKU_AIM_ANYWHERE)
    {
      sudoku_attempt_grade_level (attempt);
      *overdone = TRUE;
      return count_idle_parts (attempt);
    }

  sudoku_grid_init (&grid, &attempt->layout, attempt->puzzle.givens);
  attempt->work += (gint64)WORK_OF_TRACE_PER_CELL * attempt->layout.n_cells;
  if (sudoku_trace (&grid, attempt->watch, &attempt->grade) != SUDOKU_OUTCOME_DONE)
    return COST_OF_CLOSURE_FAULT;
  if (sudoku_techniques_any (attempt->request->techniques))
    cost += cost_of_techniques (attempt, &grid);
  else if (is_paced (attempt))
    cost += count_pacing_faults (attempt);
  *overdone |= cost == 0;
  return cost > 0 ? cost : count_idle_parts (attempt);
}

SudokuJudgement
sudoku_attempt_judge (SudokuAttempt *attempt, gboolean known_solvable, int max_cost)
{
  const SudokuLayout *layout = &attempt->layout;
  SudokuJudgement judgement;
  Trial trial;

  trial.attempt = attempt;
  trial.stalled = SUDOKU_NO_TECHNIQUES;
  trial.judgement = (SudokuJudgement){ 0 };
  sudoku_grid_init (&trial.grid, layout, attempt->puzzle.givens);
  sudoku_search_init (&trial.search, &trial.grid, sudoku_attempt_solution (attempt));
  trial.search.fillings = attempt->fillings;
  trial.n_empty = trial.grid.n_open;
  trial.wall = sudoku_attempt_wall (attempt, trial.n_empty);
  judge_closures (&trial, known_solvable, MAX (max_cost - COST_OF_CLOSURE_FAULT, 0));
  judgement = trial.judgement;
  if (judgement.cost > 0)
    {
      judgement.cost += COST_OF_CLOSURE_FAULT;
      return judgement;
    }

  judgement.cost = judge_trace (attempt, &judgement.overdone);
  return judgement;
}
