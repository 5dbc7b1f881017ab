/* The stages of an attempt, as the table of rules orders them. */
#include "sudoku-bands.h"
#include "sudoku-laying.h"

#include <string.h>

/* A layout that needs more guesses than this for each cell mostly has no filling at all. */
#define FILL_GUESSES_PER_CELL 2

/* Some rules leave few grids, so every second attempt may search twice as long, every fourth four
 * times, and so on. */
#define MOST_FILL_DOUBLINGS 7
#define MOST_TRIES_AT_FULL_GRID 256
/* A second or two. */
#define MOST_WORK_OF_ATTEMPT 100000000

gboolean
sudoku_request_is_pinned (const SudokuRequest *request)
{
  return sudoku_mix_is_preset (request->mix) && request->aim == SUDOKU_AIM_AT_LEVEL
         && !request->givens.counted
         && sudoku_variants_has (SUDOKU_FIRST_VARIANTS, sudoku_mix_first (request->mix))
         && sudoku_mix_first (request->mix) != SUDOKU_VARIANT_KILLER;
}

/* Requests that differ in level, rules or size get unrelated grids from one seed. */
static guint64
attempt_seed (const SudokuAttempt *attempt, int number)
{
  SudokuMix mix = attempt->request->mix;
  guint64 seed = sudoku_seed_branch (attempt->request->seed, attempt->request->index);

  seed = sudoku_seed_branch (seed, sudoku_variant_info (sudoku_mix_first (mix))->tag * 256
                                       + attempt->level);
  if (!sudoku_mix_is_preset (mix))
    SUDOKU_FOR_EACH_VARIANT (part, sudoku_mix_make (mix.parts, 0).parts)
      seed = sudoku_seed_branch (seed,
                                 sudoku_variant_info (part)->tag * 256 + sudoku_mix_size (mix));
  return sudoku_seed_branch (seed, number);
}

static gboolean
run_stage (SudokuAttempt *attempt, SudokuStage stage)
{
  SUDOKU_FOR_EACH_RULE (rule, attempt->rules)
    if (sudoku_laying (rule)->stages[stage] != NULL
        && !sudoku_laying (rule)->stages[stage](attempt, rule))
      return FALSE;
  return TRUE;
}

static void
init_puzzle (SudokuAttempt *attempt)
{
  const SudokuRequest *request = attempt->request;

  sudoku_puzzle_init_for_mix (&attempt->puzzle, request->mix);
  /* Beside other clues, a full set of marks would leave those nothing to say. */
  if (attempt->variant->optional != 0 && sudoku_variants_count (request->mix.parts) == 1
      && sudoku_random_below (&attempt->random, 2) == 0)
    attempt->rules |= attempt->variant->optional;
}

gboolean
sudoku_attempt_start (SudokuAttempt *attempt, const SudokuRequest *request, int number,
                      const SudokuWatch *watch)
{
  gboolean pinned = sudoku_request_is_pinned (request);
  int doublings = pinned ? 0 : MIN (__builtin_ctz (number + 1), MOST_FILL_DOUBLINGS);
  gboolean filled;

  attempt->variant = sudoku_variant_info (sudoku_mix_first (request->mix));
  attempt->request = request;
  attempt->rules = sudoku_mix_rules (request->mix);
  attempt->number = number;
  attempt->watch = watch;
  attempt->fillings = NULL;
  attempt->aim = sudoku_techniques_any (request->techniques) ? SUDOKU_AIM_AT_LEVEL : request->aim;
  attempt->level
      = attempt->aim == SUDOKU_AIM_AT_LEVEL ? sudoku_request_level (request) : SUDOKU_LEVEL_MASTER;
  attempt->random = (SudokuRandom){ attempt_seed (attempt, number) };
  attempt->work = 0;
  attempt->most_work = pinned ? G_MAXINT64 : MOST_WORK_OF_ATTEMPT;
  attempt->grade = (SudokuGrade){ 0 };
  attempt->crossed = SUDOKU_NO_CELLS;
  attempt->layout.parts = NULL;

  init_puzzle (attempt);
  if (!run_stage (attempt, SUDOKU_STAGE_DRAW))
    return FALSE;
  sudoku_layout_init (&attempt->layout, &attempt->puzzle);
  sudoku_attempt_fill (
      attempt, (gint64)FILL_GUESSES_PER_CELL * attempt->layout.n_cells << doublings, &filled);
  if (!filled || !run_stage (attempt, SUDOKU_STAGE_BEND) || !run_stage (attempt, SUDOKU_STAGE_READ))
    return FALSE;

  if ((attempt->rules & SUDOKU_LISTED_RULES) != 0)
    sudoku_layout_set_clues (&attempt->layout, &attempt->puzzle);
  memcpy (attempt->puzzle.givens, sudoku_attempt_solution (attempt), attempt->layout.n_cells);
  return TRUE;
}

gboolean
sudoku_attempt_finish (SudokuAttempt *attempt)
{
  gboolean (*choose) (SudokuAttempt *) = sudoku_attempt_choose_givens;

  if (attempt->aim == SUDOKU_AIM_ANYWHERE && !attempt->request->givens.counted
      && sudoku_bands_can_solve (&attempt->puzzle))
    return sudoku_attempt_dig_plain (attempt);
  SUDOKU_FOR_EACH_RULE (rule, attempt->rules)
    if (sudoku_laying (rule)->choose != NULL)
      choose = sudoku_laying (rule)->choose;
  return choose (attempt);
}

SudokuPuzzle *
sudoku_generate_full (SudokuMix mix, guint64 seed, const SudokuWatch *watch)
{
  SudokuRequest request = { mix, SUDOKU_LEVEL_MEDIUM, .seed = seed };
  SudokuPuzzle *puzzle = NULL;
  SudokuAttempt attempt;

  for (int number = 0;
       puzzle == NULL && number < MOST_TRIES_AT_FULL_GRID && !sudoku_watch_is_cancelled (watch);
       number++)
    {
      if (sudoku_attempt_start (&attempt, &request, number, watch))
        puzzle = sudoku_puzzle_copy (&attempt.puzzle);
      sudoku_attempt_clear (&attempt);
    }
  return puzzle;
}
