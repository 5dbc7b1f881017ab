#include "sudoku-attempt.h"

#include "sudoku-exact.h"

#include <string.h>

/* A layout that needs more guesses than this for each cell mostly has no filling at all. */
#define FILL_GUESSES_PER_CELL 2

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

static void
mark_parity (SudokuAttempt *attempt)
{
  const SudokuLayout *layout = &attempt->layout;
  SudokuCells unmarked = layout->all_cells;

  while (3 * sudoku_cells_count (unmarked) > 2 * layout->n_cells + 3)
    SUDOKU_FOR_EACH_CELL (cell,
                          sudoku_symmetry_orbit (attempt->request->symmetry, layout->size,
                                                 sudoku_random_cell (&attempt->random, unmarked)))
      {
        gboolean even = sudoku_attempt_solution (attempt)[cell] % 2 == 0;

        attempt->puzzle.parity[cell] = even ? SUDOKU_PARITY_EVEN : SUDOKU_PARITY_ODD;
        attempt->layout.allowed[cell] = sudoku_puzzle_allowed_digits (&attempt->puzzle, cell);
        sudoku_cells_remove (&unmarked, cell);
      }
  attempt->layout.rules |= SUDOKU_HAS (PARITY);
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
  attempt->watch = watch;
  attempt->fillings = NULL;
  attempt->level = sudoku_request_level (request);
  attempt->random = (SudokuRandom){ attempt_seed (request, number) };
  attempt->grade = (SudokuGrade){ 0 };

  sudoku_puzzle_init_for_mix (&attempt->puzzle, request->mix);
  if ((attempt->variant->rules & SUDOKU_HAS (REGIONS)) != 0)
    sudoku_draw_jigsaw (&attempt->puzzle, &attempt->random);
  sudoku_layout_init (&attempt->layout, &attempt->puzzle);
  if (!fill (attempt))
    return FALSE;

  memcpy (attempt->puzzle.givens, sudoku_attempt_solution (attempt), attempt->layout.n_cells);
  if ((attempt->variant->rules & SUDOKU_HAS (PARITY)) != 0)
    mark_parity (attempt);
  return TRUE;
}

void
sudoku_attempt_allow_techniques (SudokuAttempt *attempt)
{
  for (SudokuLevel level = 0; level < SUDOKU_N_LEVELS; level++)
    attempt->tiers[level] = sudoku_ladder_up_to (&attempt->layout, level);
  attempt->allowed = attempt->tiers[attempt->level];
  if (attempt->request->only
      && !sudoku_techniques_overlap (attempt->request->techniques, SUDOKU_UNIQUENESS_TECHNIQUES))
    attempt->allowed = sudoku_techniques_and (
        attempt->allowed,
        sudoku_techniques_or (SUDOKU_EASY_TECHNIQUES, attempt->request->techniques));
}
