/* Threads take numbered attempts in turn, and the lowest that succeeds wins. So the result does not
 * depend on how many there are. The budget keeps to that: an attempt counts if those before it
 * have left some work over. */
#include "sudoku-attempt.h"

/* Some tens of seconds on one core, and less where a board has fewer puzzles to look through. */
#define WORK_BUDGET 800000000
#define WORK_OF_STARTING 1000

typedef struct
{
  const SudokuRequest *request;
  const SudokuWatch *watch;
  int budget; /* in attempts */
  gint64 work_budget;
  int next_attempt; /* atomic */
  int winner;       /* atomic; the budget while there is none */
  GMutex lock;      /* for the rest */
  gint64 work;
  GArray *works; /* a gint64 for each attempt */
  SudokuPuzzle *puzzle;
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

/* Returns the work of all attempts so far. */
static gint64
report (const Runner *runner, const SudokuAttempt *attempt, gboolean succeeded)
{
  Race *race = runner->race;
  gint64 work;

  g_mutex_lock (&race->lock);
  if (succeeded && runner->number < g_atomic_int_get (&race->winner))
    {
      g_atomic_int_set (&race->winner, runner->number);
      sudoku_puzzle_free (race->puzzle);
      race->puzzle = sudoku_puzzle_copy (&attempt->puzzle);
      race->grade = attempt->grade;
    }
  g_array_set_size (race->works, MAX (race->works->len, (guint)runner->number + 1));
  g_array_index (race->works, gint64, runner->number) = WORK_OF_STARTING + attempt->work;
  work = race->work += WORK_OF_STARTING + attempt->work;
  g_mutex_unlock (&race->lock);
  return work;
}

static gpointer
run_attempts (gpointer data)
{
  Race *race = data;
  Runner runner = { race };
  SudokuWatch watch = { is_out_of_race, NULL, &runner };
  SudokuAttempt attempt;

  for (gint64 work = 0; work < race->work_budget;)
    {
      runner.number = g_atomic_int_add (&race->next_attempt, 1);
      if (is_out_of_race (&runner))
        break;
      if (race->watch != NULL && race->watch->progress != NULL)
        race->watch->progress (
            (int)MAX ((gint64)1000 * runner.number / race->budget, 1000 * work / race->work_budget),
            race->watch->data);

      work = report (&runner, &attempt,
                     sudoku_attempt_start (&attempt, race->request, runner.number, &watch)
                         && sudoku_attempt_finish (&attempt));
      sudoku_attempt_clear (&attempt);
    }
  return NULL;
}

static void
set_budget (Race *race)
{
  int size = sudoku_mix_size (race->request->mix);

  race->budget = G_MAXINT / 2;
  race->work_budget = size <= 6 ? WORK_BUDGET / (size == 6 ? 4 : 32) : WORK_BUDGET;
  if (sudoku_request_is_pinned (race->request))
    {
      race->budget = size > 9 ? 4000 : 10000;
      race->work_budget = G_MAXINT64;
    }
  if (race->request->max_attempts > 0)
    race->budget = race->request->max_attempts;
  race->winner = race->budget;
}

static gboolean
has_fair_winner (const Race *race)
{
  gint64 work = 0;

  if (race->winner == race->budget)
    return FALSE;
  for (int number = 0; number < race->winner; number++)
    work += g_array_index (race->works, gint64, number);
  return work < race->work_budget;
}

SudokuOutcome
sudoku_generate (const SudokuRequest *request, int n_threads, const SudokuWatch *watch,
                 SudokuPuzzle **puzzle, SudokuGrade *grade)
{
  g_autoptr (GArray) works = g_array_new (FALSE, TRUE, sizeof (gint64));
  Race race = { request, watch, .works = works };
  g_autoptr (SudokuPuzzle) won = NULL;
  GSList *helpers = NULL;

  g_return_val_if_fail (sudoku_request_check (request, NULL) == SUDOKU_REFUSAL_NONE,
                        SUDOKU_OUTCOME_OVER_BUDGET);

  set_budget (&race);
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
  won = race.puzzle;

  /* After a cancellation, a win may not be the lowest. */
  if (sudoku_watch_is_cancelled (watch))
    return SUDOKU_OUTCOME_CANCELLED;
  if (!has_fair_winner (&race))
    return SUDOKU_OUTCOME_OVER_BUDGET;
  *puzzle = g_steal_pointer (&won);
  *grade = race.grade;
  return SUDOKU_OUTCOME_DONE;
}
