/* It guesses where contradictions have lately come up: each one is blamed on the cells of the law
 * that met it, and a little on the cell just guessed. So the search keeps to the knot of the
 * puzzle, and does not refute the same thing under many guesses that have nothing to do with it. */
#include "sudoku-deep.h"

#include "sudoku-enforce.h"

#include <string.h>

#define WORK_PER_REPORT 200000
#define BLAME_ON_LAW 120 /* shared among its cells */
#define BLAME_ON_GUESS 30
#define FAILURES_PER_HALVING 4096

typedef struct
{
  SudokuEnforcer enforcer;
  gint64 budget;
  gint64 next_report;
  const SudokuWatch *watch;
  SudokuSolutions *solutions;
  int wanted;
  SudokuOutcome outcome;

  int n_failures;
  guint32 blame[SUDOKU_MAX_CELLS];
} Walk;

static gboolean
is_finished (Walk *walk)
{
  const SudokuWatch *watch = walk->watch;
  gint64 work = walk->enforcer.work;

  if (work >= walk->next_report && walk->outcome == SUDOKU_OUTCOME_DONE)
    {
      walk->next_report = MIN (work + WORK_PER_REPORT, walk->budget);
      if (sudoku_watch_is_cancelled (watch))
        walk->outcome = SUDOKU_OUTCOME_CANCELLED;
      else if (work >= walk->budget)
        walk->outcome = SUDOKU_OUTCOME_OVER_BUDGET;
      else if (watch != NULL && watch->progress != NULL)
        watch->progress ((int)(1000 * work / walk->budget), watch->data);
    }
  return walk->outcome != SUDOKU_OUTCOME_DONE || walk->solutions->count >= walk->wanted;
}

static void
blame_law (Walk *walk, const SudokuLaw *law)
{
  for (int i = 0; i < law->n_cells; i++)
    walk->blame[law->cells[i]] += BLAME_ON_LAW / law->n_cells;
}

static void
add_blame (Walk *walk, int guessed)
{
  walk->blame[guessed] += BLAME_ON_GUESS;
  if (walk->enforcer.failed != NULL)
    blame_law (walk, walk->enforcer.failed);
  if (++walk->n_failures % FAILURES_PER_HALVING == 0)
    for (int cell = 0; cell < walk->enforcer.layout->n_cells; cell++)
      walk->blame[cell] = walk->blame[cell] / 2 + 1;
}

/* The lowest or the highest, whichever is further from the middle: it bears harder on sums. */
static SudokuDigits
choose_digit (const Walk *walk, SudokuDigits options)
{
  int lowest = sudoku_digits_lowest (options);
  int highest = sudoku_digits_highest (options);

  return sudoku_digit_bit (lowest + highest > walk->enforcer.layout->size + 1 ? highest : lowest);
}

/* The open cell with the most blame for each of its options, or -1. */
SUDOKU_COUNTS_BITS static int
choose_cell (Walk *walk, const SudokuDigits *options)
{
  guint64 best_blame = 0;
  guint64 best_count = 1;
  int best = -1;

  walk->enforcer.work += walk->enforcer.layout->n_cells;
  for (int cell = 0; cell < walk->enforcer.layout->n_cells; cell++)
    {
      guint64 count = sudoku_count_bits (options[cell]);
      guint64 blame = count > 1 ? walk->blame[cell] : 0;

      if (blame * best_count > best_blame * count)
        {
          best = cell;
          best_blame = blame;
          best_count = count;
        }
    }
  return best;
}

static void
record_solution (Walk *walk, const SudokuDigits *options)
{
  guint8 *digits = walk->solutions->count++ == 0 ? walk->solutions->first : walk->solutions->second;

  for (int cell = 0; cell < walk->enforcer.layout->n_cells; cell++)
    digits[cell] = (guint8)sudoku_digits_lowest (options[cell]);
}

static void
explore (Walk *walk, SudokuDigits *options)
{
  SudokuDigits branch[SUDOKU_MAX_CELLS];

  while (!is_finished (walk))
    {
      int cell = choose_cell (walk, options);
      SudokuDigits digit;

      if (cell < 0)
        {
          record_solution (walk, options);
          return;
        }
      digit = choose_digit (walk, options[cell]);
      memcpy (branch, options, walk->enforcer.layout->n_cells * sizeof *branch);
      if (sudoku_enforce_choice (&walk->enforcer, branch, cell, digit))
        explore (walk, branch);
      else
        add_blame (walk, cell);
      if (!sudoku_enforce_choice (&walk->enforcer, options, cell, ~digit))
        {
          add_blame (walk, cell);
          return;
        }
    }
}

SudokuOutcome
sudoku_deep_search (const SudokuGrid *grid, int wanted, gint64 budget, const SudokuWatch *watch,
                    SudokuSolutions *solutions)
{
  const SudokuLayout *layout = grid->layout;
  Walk walk = { .wanted = wanted, .budget = budget, .watch = watch, .solutions = solutions };
  SudokuDigits options[SUDOKU_MAX_CELLS];

  solutions->count = 0;
  sudoku_enforcer_init (&walk.enforcer, layout);
  for (int cell = 0; cell < layout->n_cells; cell++)
    options[cell] = grid->candidates[cell] | sudoku_digit_bit (grid->values[cell]);
  for (int law = 0; law < walk.enforcer.laws.count; law++)
    blame_law (&walk, &walk.enforcer.laws.laws[law]);

  if (!grid->broken && sudoku_enforce_all (&walk.enforcer, options))
    explore (&walk, options);
  sudoku_enforcer_clear (&walk.enforcer);
  return walk.outcome;
}
