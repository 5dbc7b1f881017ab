#include "sudoku-bands.h"
#include "sudoku-clash.h"
#include "sudoku-exact.h"
#include "sudoku-test-puzzles.h"

static int
count_generally (const SudokuPuzzle *puzzle, int wanted, SudokuSolutions *solutions)
{
  g_autofree SudokuLayout *layout = g_new (SudokuLayout, 1);
  SudokuExact exact = { wanted, SUDOKU_SOLVER_BUDGET };
  SudokuGrid grid;

  sudoku_layout_init (layout, puzzle);
  sudoku_grid_init (&grid, layout, puzzle->givens);
  g_assert_cmpint (sudoku_exact_search (&exact, &grid, solutions), ==, SUDOKU_OUTCOME_DONE);
  return solutions->count;
}

static void
test_known_counts (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (4);
  SudokuSolutions solutions;

  g_assert_cmpint (count_generally (puzzle, 1000, &solutions), ==, 288);
  g_assert_cmpint (sudoku_test_count_naively (puzzle, 1000), ==, 288);
  puzzle->diagonals = TRUE;
  g_assert_cmpint (count_generally (puzzle, 1000, &solutions), ==, 48);
  g_assert_cmpint (sudoku_test_count_naively (puzzle, 1000), ==, 48);
}

static void
assert_solutions_valid (const SudokuPuzzle *puzzle, const SudokuSolutions *solutions)
{
  for (int i = 0; i < solutions->count; i++)
    {
      const guint8 *digits = i == 0 ? solutions->first : solutions->second;

      g_assert_true (sudoku_is_solved (puzzle, digits));
      for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
        g_assert_true (puzzle->givens[cell] == 0 || puzzle->givens[cell] == digits[cell]);
    }
  if (solutions->count == 2)
    g_assert_true (
        sudoku_cells_any (sudoku_differing_cells (solutions, sudoku_puzzle_n_cells (puzzle))));
}

/* Clears or overwrites a few cells, to get puzzles with no solution, one or many. */
static SudokuPuzzle
disturb (const SudokuPuzzle *puzzle, SudokuRandom *random)
{
  SudokuPuzzle changed = *puzzle;

  for (int left = sudoku_random_below (random, 8); left > 0; left--)
    changed.givens[sudoku_random_below (random, sudoku_puzzle_n_cells (puzzle))]
        = sudoku_random_below (random, 6) > 0 ? 0 : 1 + sudoku_random_below (random, puzzle->size);
  return changed;
}

static void
test_bands_match_general (void)
{
  SudokuRandom random = { 1 };
  int seen[3] = { 0 };

  for (int seed = 0; seed < 60; seed++)
    {
      g_autoptr (SudokuPuzzle) puzzle
          = sudoku_test_generate (SUDOKU_VARIANT_CLASSIC, seed % SUDOKU_N_LEVELS, seed, NULL);

      for (int round = 0; round < 200; round++)
        {
          SudokuPuzzle changed = disturb (puzzle, &random);
          SudokuSolutions fast;
          SudokuSolutions plain;

          g_assert_cmpint (sudoku_bands_solve (changed.givens, NULL, &fast), ==,
                           SUDOKU_OUTCOME_DONE);
          g_assert_cmpint (fast.count, ==, count_generally (&changed, 2, &plain));
          assert_solutions_valid (&changed, &fast);
          seen[fast.count]++;
        }
    }
  for (int count = 0; count < 3; count++)
    g_assert_cmpint (seen[count], >, 1000);
}

static void
test_matches_naive (void)
{
  SudokuRandom random = { 2 };

  for (SudokuVariant variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    {
      g_autoptr (SudokuPuzzle) puzzle = sudoku_test_generate (variant, SUDOKU_LEVEL_EASY, 5, NULL);

      for (int round = 0; round < 20; round++)
        {
          SudokuPuzzle changed = disturb (puzzle, &random);
          SudokuSolutions solutions;

          g_assert_cmpint (sudoku_solve (&changed, NULL, &solutions), ==, SUDOKU_OUTCOME_DONE);
          g_assert_cmpint (solutions.count, ==, sudoku_test_count_naively (&changed, 2));
          assert_solutions_valid (&changed, &solutions);
        }
    }
}

static void
test_empty_boards (void)
{
  for (int size = SUDOKU_MIN_SIZE; size <= SUDOKU_MAX_SIZE; size++)
    {
      g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (size);
      SudokuSolutions solutions;

      g_assert_cmpint (sudoku_solve (puzzle, NULL, &solutions), ==, SUDOKU_OUTCOME_DONE);
      g_assert_cmpint (solutions.count, ==, 2);
      assert_solutions_valid (puzzle, &solutions);
    }
}

/* Each of these has no solution, for a reason that guessing is slow to meet. */
static void
test_hidden_contradictions (void)
{
  g_autoptr (SudokuPuzzle) sparse = sudoku_puzzle_new (9);
  g_autoptr (SudokuPuzzle) odd = sudoku_puzzle_new (9);
  SudokuSolutions solutions;

  /* 1, 2 and 3 have only two cells left in the last box. */
  for (int digit = 1; digit <= 3; digit++)
    {
      sparse->givens[6 * 9 + digit] = digit;
      sparse->givens[digit * 9 + 6] = digit;
    }
  sparse->givens[7 * 9 + 7] = 4;
  sparse->givens[8 * 9 + 8] = 5;
  g_assert_cmpint (sudoku_solve (sparse, NULL, &solutions), ==, SUDOKU_OUTCOME_DONE);
  g_assert_cmpint (solutions.count, ==, 0);

  for (int cell = 72; cell < 78; cell++)
    odd->parity[cell] = SUDOKU_PARITY_ODD;
  g_assert_cmpint (sudoku_solve (odd, NULL, &solutions), ==, SUDOKU_OUTCOME_DONE);
  g_assert_cmpint (solutions.count, ==, 0);
}

static gboolean
always (gpointer data)
{
  return TRUE;
}

static void
test_cancel (void)
{
  SudokuWatch watch = { always };

  for (int size = 6; size <= 12; size += 3)
    {
      g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (size);
      SudokuSolutions solutions;

      g_assert_cmpint (sudoku_solve (puzzle, &watch, &solutions), ==, SUDOKU_OUTCOME_CANCELLED);
    }
}

static void
test_budget (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (9);
  g_autofree SudokuLayout *layout = g_new (SudokuLayout, 1);
  SudokuExact exact = { .wanted = 2, .budget = 5 };
  SudokuSolutions solutions;
  SudokuGrid grid;

  sudoku_layout_init (layout, puzzle);
  sudoku_grid_init (&grid, layout, puzzle->givens);
  g_assert_cmpint (sudoku_exact_search (&exact, &grid, &solutions), ==, SUDOKU_OUTCOME_OVER_BUDGET);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/solver/known-counts", test_known_counts);
  g_test_add_func ("/solver/bands-match-general", test_bands_match_general);
  g_test_add_func ("/solver/matches-naive", test_matches_naive);
  g_test_add_func ("/solver/empty-boards", test_empty_boards);
  g_test_add_func ("/solver/hidden-contradictions", test_hidden_contradictions);
  g_test_add_func ("/solver/cancel", test_cancel);
  g_test_add_func ("/solver/budget", test_budget);
  return g_test_run ();
}
