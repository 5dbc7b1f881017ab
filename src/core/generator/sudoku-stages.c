/* The stages of an attempt, as the table of rules orders them. */
#include "sudoku-exact.h"
#include "sudoku-laying.h"

#include <string.h>

/* A layout that needs more guesses than this for each cell mostly has no filling at all. */
#define FILL_GUESSES_PER_CELL 2

static gboolean
fill (SudokuAttempt *attempt)
{
  SudokuExact exact = { .wanted = 1,
                        .budget = (gint64)FILL_GUESSES_PER_CELL * attempt->layout.n_cells,
                        .random = &attempt->random };
  SudokuGrid grid;

  sudoku_grid_init (&grid, &attempt->layout, attempt->puzzle.givens);
  sudoku_exact_search (&exact, &grid, &attempt->grade.solutions);
  return attempt->grade.solutions.count == 1;
}

/* Requests that differ in level or variant get unrelated grids from one seed. */
static guint64
attempt_seed (const SudokuRequest *request, int number)
{
  guint64 seed = sudoku_seed_branch (request->seed, request->index);

  seed = sudoku_seed_branch (seed, sudoku_variant_info (sudoku_mix_first (request->mix))->tag * 256
                                       + sudoku_request_level (request));
  return sudoku_seed_branch (seed, number);
}

gboolean
sudoku_attempt_start (SudokuAttempt *attempt, const SudokuRequest *request, int number,
                      const SudokuWatch *watch)
{
  attempt->request = request;
  attempt->variant = sudoku_variant_info (sudoku_mix_first (request->mix));
  attempt->rules = sudoku_mix_rules (request->mix);
  attempt->watch = watch;
  attempt->fillings = NULL;
  attempt->level = sudoku_request_level (request);
  attempt->random = (SudokuRandom){ attempt_seed (request, number) };
  attempt->grade = (SudokuGrade){ 0 };

  sudoku_puzzle_init_for_mix (&attempt->puzzle, request->mix);
  SUDOKU_FOR_EACH_RULE (rule, attempt->rules)
    if (sudoku_laying (rule)->draw != NULL)
      sudoku_laying (rule)->draw (attempt);
  sudoku_layout_init (&attempt->layout, &attempt->puzzle);
  if (!fill (attempt))
    return FALSE;

  memcpy (attempt->puzzle.givens, sudoku_attempt_solution (attempt), attempt->layout.n_cells);
  SUDOKU_FOR_EACH_RULE (rule, attempt->rules)
    if (sudoku_laying (rule)->lay != NULL && !sudoku_laying (rule)->lay (attempt))
      return FALSE;
  return TRUE;
}

gboolean
sudoku_attempt_finish (SudokuAttempt *attempt)
{
  SUDOKU_FOR_EACH_RULE (rule, attempt->rules)
    if (sudoku_laying (rule)->choose != NULL)
      return sudoku_laying (rule)->choose (attempt);
  return sudoku_attempt_choose_givens (attempt);
}
