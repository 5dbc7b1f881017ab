#include "sudoku-attempt.h"

#include <string.h>

gboolean
sudoku_cells_connected (SudokuCells cells, int size)
{
  guint8 reached[SUDOKU_MAX_CELLS];
  int count = 0;

  if (!sudoku_cells_any (cells))
    return TRUE;
  reached[count++] = (guint8)sudoku_cells_first (cells);
  sudoku_cells_remove (&cells, reached[0]);
  for (int next = 0; next < count; next++)
    for (int direction = 0; direction < 4; direction++)
      {
        int cell = sudoku_neighbour (size, reached[next], direction);

        if (cell >= 0 && sudoku_cells_has (&cells, cell))
          {
            sudoku_cells_remove (&cells, cell);
            reached[count++] = (guint8)cell;
          }
      }
  return !sudoku_cells_any (cells);
}

int
sudoku_random_cell (SudokuRandom *random, SudokuCells cells)
{
  int word = 0;

  for (int skipped = sudoku_random_below (random, sudoku_cells_count (cells)); skipped > 0;
       skipped--)
    sudoku_cells_take_next (&cells, &word);
  return sudoku_cells_take_next (&cells, &word);
}

void
sudoku_attempt_clear (SudokuAttempt *attempt)
{
  sudoku_layout_clear (&attempt->layout);
  sudoku_puzzle_clear (&attempt->puzzle);
}

SudokuOutcome
sudoku_attempt_fill (SudokuAttempt *attempt, gint64 guesses, gboolean *filled)
{
  static const guint8 empty[SUDOKU_MAX_CELLS];
  SudokuExact exact = { 1, guesses, .random = &attempt->random, .watch = attempt->watch };
  SudokuSolutions solutions;
  SudokuOutcome outcome;
  SudokuGrid grid;

  sudoku_grid_init (&grid, &attempt->layout, empty);
  outcome = sudoku_attempt_search (attempt, &exact, &grid, &solutions);
  *filled = solutions.count == 1;
  if (*filled)
    {
      attempt->grade.solutions.count = 1;
      memcpy (attempt->grade.solutions.first, solutions.first, attempt->layout.n_cells);
    }
  return outcome;
}

void
sudoku_attempt_allow_techniques (SudokuAttempt *attempt)
{
  SudokuTechniques patterns = sudoku_ladder_among (
      &attempt->layout,
      sudoku_techniques_minus (sudoku_techniques_before (SUDOKU_TECHNIQUE_FORCING_CHAIN),
                               SUDOKU_UNIQUENESS_TECHNIQUES));

  memset (attempt->tiers, 0, sizeof attempt->tiers);
  SUDOKU_FOR_EACH_TECHNIQUE (technique, patterns)
    sudoku_techniques_add (&attempt->tiers[sudoku_technique_level (technique)], technique);
  for (SudokuLevel level = 1; level <= SUDOKU_LEVEL_EXTREME; level++)
    attempt->tiers[level] = sudoku_techniques_or (attempt->tiers[level], attempt->tiers[level - 1]);
  attempt->allowed = attempt->tiers[attempt->level];
  if (attempt->request->only
      && !sudoku_techniques_overlap (attempt->request->techniques, SUDOKU_UNIQUENESS_TECHNIQUES))
    attempt->allowed = sudoku_techniques_and (
        attempt->allowed,
        sudoku_techniques_or (SUDOKU_EASY_TECHNIQUES, attempt->request->techniques));
}

/* Of one look at every cell and every part of a clue. */
static gint64
work_of_pass (const SudokuAttempt *attempt)
{
  const SudokuLayout *layout = &attempt->layout;

  return layout->n_cells + (layout->parts != NULL ? 3 * layout->parts->count : 0);
}

gboolean
sudoku_attempt_close (SudokuAttempt *attempt, SudokuSearch *search, SudokuTechniques techniques,
                      SudokuCells goal)
{
  gint64 work_before = search->work;
  gboolean closed = sudoku_ladder_close (search, techniques, goal);

  /* A stall has tried every technique. */
  attempt->work += search->work - work_before
                   + work_of_pass (attempt) * attempt->layout.size
                         * (closed ? 4 : sudoku_techniques_count (techniques)) / 16;
  return closed;
}

SudokuOutcome
sudoku_attempt_search (SudokuAttempt *attempt, SudokuExact *exact, const SudokuGrid *grid,
                       SudokuSolutions *solutions)
{
  gint64 budget = exact->budget;
  SudokuOutcome outcome = sudoku_exact_search (exact, grid, solutions);

  attempt->work += (1 + budget - exact->budget) * work_of_pass (attempt);
  return outcome;
}

gboolean
sudoku_attempt_proves (SudokuAttempt *attempt, const SudokuGrid *grid, SudokuCells cells,
                       int guesses)
{
  SudokuExact exact = { 1, guesses, sudoku_attempt_solution (attempt) };
  gboolean ambiguous;
  SudokuOutcome outcome = sudoku_exact_find_other (&exact, grid, cells, &ambiguous);

  attempt->work += (1 + guesses - exact.budget) * work_of_pass (attempt);
  return outcome == SUDOKU_OUTCOME_DONE && !ambiguous;
}

SudokuCells
sudoku_attempt_find_ambiguity (SudokuAttempt *attempt, const SudokuGrid *grid, int guesses)
{
  SudokuExact exact
      = { .wanted = 2, .budget = guesses, .favoured = sudoku_attempt_solution (attempt) };
  SudokuSolutions solutions;

  sudoku_attempt_search (attempt, &exact, grid, &solutions);
  return solutions.count == 2 ? sudoku_differing_cells (&solutions, grid->layout->n_cells)
                              : SUDOKU_NO_CELLS;
}

void
sudoku_attempt_grade_level (SudokuAttempt *attempt)
{
  SudokuLevel level = 0;
  SudokuSearch search;
  SudokuGrid grid;

  sudoku_grid_init (&grid, &attempt->layout, attempt->puzzle.givens);
  sudoku_search_init (&search, &grid, sudoku_attempt_solution (attempt));
  while (
      level < SUDOKU_N_LEVELS
      && !sudoku_attempt_close (attempt, &search, attempt->tiers[level], attempt->layout.all_cells))
    level++;
  attempt->grade.level = level;
  attempt->grade.has_trace = FALSE;
}
