/* Threads take numbered attempts in turn, and the lowest that succeeds wins. So the result does not
 * depend on how many there are. */
#include "sudoku-laying.h"

typedef struct
{
  const SudokuRequest *request;
  const SudokuWatch *watch;
  int budget;       /* in attempts */
  int next_attempt; /* atomic */
  int winner;       /* atomic; the budget while there is none */
  GMutex lock;      /* for the winner's results */
  SudokuPuzzle puzzle;
  SudokuGrade grade;
} Race;

typedef struct
{
  Race *race;
  int number;
} Runner;

static gboolean
is_out_of_race (gpointer data)
{
  Runner *runner = data;

  return runner->number >= g_atomic_int_get (&runner->race->winner)
         || sudoku_watch_is_cancelled (runner->race->watch);
}

static void
claim_win (const Runner *runner, const SudokuAttempt *attempt)
{
  Race *race = runner->race;

  g_mutex_lock (&race->lock);
  if (runner->number < g_atomic_int_get (&race->winner))
    {
      g_atomic_int_set (&race->winner, runner->number);
      race->puzzle = attempt->puzzle;
      race->grade = attempt->grade;
    }
  g_mutex_unlock (&race->lock);
}

static gpointer
run_attempts (gpointer data)
{
  Race *race = data;
  Runner runner = { race };
  SudokuWatch watch = { is_out_of_race, NULL, &runner };
  SudokuAttempt attempt;

  for (;;)
    {
      runner.number = g_atomic_int_add (&race->next_attempt, 1);
      if (is_out_of_race (&runner))
        return NULL;
      if (race->watch != NULL && race->watch->progress != NULL)
        race->watch->progress ((int)((gint64)1000 * runner.number / race->budget),
                               race->watch->data);

      if (sudoku_attempt_start (&attempt, race->request, runner.number, &watch)
          && sudoku_attempt_finish (&attempt))
        claim_win (&runner, &attempt);
    }
}

/* Some tens of seconds on one core. */
static int
budget_for (const SudokuRequest *request)
{
  if (request->max_attempts > 0)
    return request->max_attempts;
  SUDOKU_FOR_EACH_RULE (rule, sudoku_mix_rules (request->mix))
    if (sudoku_laying (rule)->attempts > 0)
      return sudoku_laying (rule)->attempts;
  return sudoku_mix_size (request->mix) > 9 ? 4000 : 10000;
}

SudokuOutcome
sudoku_generate (const SudokuRequest *request, int n_threads, const SudokuWatch *watch,
                 SudokuPuzzle **puzzle, SudokuGrade *grade)
{
  Race race = { request, watch };
  GSList *helpers = NULL;

  g_return_val_if_fail (sudoku_request_check (request, NULL) == SUDOKU_REFUSAL_NONE,
                        SUDOKU_OUTCOME_OVER_BUDGET);

  race.budget = race.winner = budget_for (request);
  g_mutex_init (&race.lock);
  for (int i = 1; i < n_threads; i++)
    {
      GThread *helper = g_thread_try_new ("generator", run_attempts, &race, NULL);

      if (helper != NULL)
        helpers = g_slist_prepend (helpers, helper);
    }
  run_attempts (&race);
  for (; helpers != NULL; helpers = g_slist_delete_link (helpers, helpers))
    g_thread_join (helpers->data);
  g_mutex_clear (&race.lock);

  /* After a cancellation, a win may not be the lowest. */
  if (sudoku_watch_is_cancelled (watch))
    return SUDOKU_OUTCOME_CANCELLED;
  if (race.winner == race.budget)
    return SUDOKU_OUTCOME_OVER_BUDGET;
  *puzzle = sudoku_puzzle_copy (&race.puzzle);
  *grade = race.grade;
  return SUDOKU_OUTCOME_DONE;
}
