#include "sudoku-exact.h"

#include "sudoku-ladder.h"

#include <string.h>

/* This much work on cage fillings counts as one guess. */
#define FILLING_WORK_PER_GUESS 256
/* Blame halves this often, so that the search can move on to another part of the board. */
#define FAILURES_PER_HALVING 4096

typedef struct
{
  SudokuExact *exact;
  SudokuSolutions *solutions;
  SudokuOutcome outcome;
  SudokuTechniques techniques;
  int n_failures;
  guint32 blame[SUDOKU_MAX_CELLS]; /* how often a guess at each cell failed at once */
  SudokuSearch search;
} Walk;

static gboolean
is_finished (const Walk *walk)
{
  return walk->outcome != SUDOKU_OUTCOME_DONE || walk->solutions->count >= walk->exact->wanted;
}

static void
spend_guess (Walk *walk)
{
  walk->exact->budget -= 1 + walk->search.work / FILLING_WORK_PER_GUESS;
  walk->search.work %= FILLING_WORK_PER_GUESS;
  if (walk->exact->budget < 0)
    walk->outcome = SUDOKU_OUTCOME_OVER_BUDGET;
  else if (sudoku_watch_is_cancelled (walk->exact->watch))
    walk->outcome = SUDOKU_OUTCOME_CANCELLED;
}

static void
add_blame (Walk *walk, int cell)
{
  walk->blame[cell]++;
  if (++walk->n_failures % FAILURES_PER_HALVING == 0)
    for (int i = 0; i < SUDOKU_MAX_CELLS; i++)
      walk->blame[i] /= 2;
}

/* The cell with the most blame for each of its candidates. */
SUDOKU_COUNTS_BITS static int
choose_cell (const Walk *walk, const SudokuGrid *grid)
{
  SudokuRandom *random = walk->exact->random;
  int tie_break = random != NULL ? sudoku_random_below (random, SUDOKU_MAX_CELLS) : 0;
  guint32 best_blame = 0;
  guint32 best_count = 1;
  int best = 0;

  SUDOKU_FOR_EACH_CELL (cell, grid->open)
    {
      guint32 count = sudoku_count_bits (grid->candidates[cell]);
      guint32 blame = (walk->blame[cell] + 1) * 4 * SUDOKU_MAX_CELLS - (cell ^ tie_break);

      if (blame * best_count > best_blame * count)
        {
          best = cell;
          best_blame = blame;
          best_count = count;
        }
    }
  return best;
}

static int
choose_digit (const Walk *walk, const SudokuGrid *grid, int cell)
{
  const SudokuExact *exact = walk->exact;

  if (exact->favoured != NULL && sudoku_digits_has (grid->candidates[cell], exact->favoured[cell]))
    return exact->favoured[cell];
  if (exact->random != NULL)
    return sudoku_random_bit (exact->random, grid->candidates[cell]) + 1;
  return sudoku_digits_lowest (grid->candidates[cell]);
}

/* @guessed is the cell that was last narrowed, or -1. */
static void
explore (Walk *walk, SudokuGrid *grid, int guessed)
{
  SudokuSolutions *solutions = walk->solutions;
  SudokuGrid branch;

  while (!is_finished (walk))
    {
      int digit;

      walk->search.grid = grid;
      walk->search.surveyed = FALSE;
      sudoku_ladder_close (&walk->search, walk->techniques, grid->layout->all_cells);
      if (sudoku_grid_is_solved (grid))
        {
          if (walk->exact->store != NULL)
            memcpy (walk->exact->store[solutions->count], grid->values, grid->layout->n_cells);
          memcpy (solutions->count++ == 0 ? solutions->first : solutions->second, grid->values,
                  grid->layout->n_cells);
          return;
        }
      if (grid->broken || grid->n_open == 0)
        {
          if (guessed >= 0)
            add_blame (walk, guessed);
          return;
        }

      spend_guess (walk);
      guessed = choose_cell (walk, grid);
      digit = choose_digit (walk, grid, guessed);
      sudoku_grid_copy (&branch, grid);
      sudoku_grid_place (&branch, guessed, digit);
      explore (walk, &branch, guessed);
      grid->candidates[guessed] &= ~sudoku_digit_bit (digit);
    }
}

static SudokuTechniques
propagating_techniques (const SudokuLayout *layout)
{
  return sudoku_ladder_among (
      layout, SUDOKU_TECHNIQUES (SUDOKU_TECHNIQUE_HIDDEN_SINGLE_BOX, SUDOKU_TECHNIQUE_HIDDEN_SINGLE,
                                 SUDOKU_TECHNIQUE_NAKED_SINGLE, SUDOKU_TECHNIQUE_HIDDEN_WINDOW,
                                 SUDOKU_TECHNIQUE_LAW_OF_LEFTOVERS,
                                 SUDOKU_TECHNIQUE_CAGE_COMBINATION, SUDOKU_TECHNIQUE_RULE_45,
                                 SUDOKU_TECHNIQUE_CAGE_LOCKED, SUDOKU_TECHNIQUE_RULE_45_PAIR,
                                 SUDOKU_TECHNIQUE_CAGE_MUST_USE, SUDOKU_TECHNIQUE_RULE_45_TRIPLE,
                                 SUDOKU_TECHNIQUE_RULE_45_QUAD, SUDOKU_TECHNIQUE_CLUE_COMBINATION,
                                 SUDOKU_TECHNIQUE_CLUE_LONG, SUDOKU_TECHNIQUE_CLUE_LOCKED));
}

SudokuOutcome
sudoku_exact_search (SudokuExact *exact, const SudokuGrid *grid, SudokuSolutions *solutions)
{
  SudokuGrid start;
  Walk walk;

  walk.exact = exact;
  walk.solutions = solutions;
  walk.outcome = SUDOKU_OUTCOME_DONE;
  walk.techniques = propagating_techniques (grid->layout);
  walk.n_failures = 0;
  memset (walk.blame, 0, sizeof walk.blame);
  sudoku_grid_copy (&start, grid);
  sudoku_search_init (&walk.search, &start, NULL);
  walk.search.fillings = exact->fillings;

  solutions->count = 0;
  explore (&walk, &start, -1);
  return walk.outcome;
}

SudokuOutcome
sudoku_exact_find_other (SudokuExact *exact, const SudokuGrid *grid, SudokuCells cells,
                         gboolean *found)
{
  SudokuSolutions solutions;
  SudokuGrid trial;

  *found = FALSE;
  sudoku_grid_copy (&trial, grid);
  SUDOKU_FOR_EACH_CELL (cell, sudoku_cells_and (cells, grid->open))
    {
      SudokuDigits usual = sudoku_digit_bit (exact->favoured[cell]);
      SudokuOutcome outcome;

      trial.candidates[cell] &= ~usual;
      outcome = sudoku_exact_search (exact, &trial, &solutions);
      *found = solutions.count > 0;
      if (outcome != SUDOKU_OUTCOME_DONE || *found)
        return outcome;
      trial.candidates[cell] |= usual;
      sudoku_grid_place (&trial, cell, exact->favoured[cell]);
    }
  return SUDOKU_OUTCOME_DONE;
}

SudokuOutcome
sudoku_exact_needs_givens (SudokuExact *exact, const SudokuLayout *layout, const guint8 *givens,
                           SudokuCells cells, gboolean *needed)
{
  guint8 fewer[SUDOKU_MAX_CELLS];
  SudokuGrid grid;

  memcpy (fewer, givens, layout->n_cells);
  SUDOKU_FOR_EACH_CELL (cell, cells)
    {
      if (givens[cell] == 0)
        sudoku_cells_remove (&cells, cell);
      fewer[cell] = 0;
    }
  sudoku_grid_init (&grid, layout, fewer);
  return sudoku_exact_find_other (exact, &grid, cells, needed);
}
