#include "sudoku-bands.h"
#include "sudoku-clash.h"
#include "sudoku-contradiction.h"
#include "sudoku-deep.h"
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
assert_widths_agree (const guint8 *givens, const SudokuSolutions *widest)
{
  for (int rank = 1; sudoku_bands_get_walk (rank) != NULL; rank++)
    {
      SudokuSolutions solutions;
      SudokuBandsWalk walk;

      sudoku_bands_walk_init (&walk, givens, &solutions);
      sudoku_bands_get_walk (rank) (&walk);
      g_assert_cmpint (solutions.count, ==, widest->count);
      g_assert_true (solutions.count == 0 || memcmp (solutions.first, widest->first, 81) == 0);
    }
}

static void
test_bands_find_other (void)
{
  SudokuGrade grade;
  g_autoptr (SudokuPuzzle) puzzle
      = sudoku_test_generate (SUDOKU_VARIANT_CLASSIC, SUDOKU_LEVEL_EASY, 1, &grade);
  int n_needed = 0;

  for (int cell = 0; cell < 81; cell++)
    {
      SudokuPuzzle fewer = *puzzle;
      gboolean needed;

      fewer.givens[cell] = 0;
      needed = sudoku_bands_has_other (fewer.givens, grade.solutions.first, cell);
      g_assert_cmpint (needed, ==, sudoku_test_count_naively (&fewer, 2) == 2);
      n_needed += needed;
    }
  g_assert_cmpint (n_needed, >, 0);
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
          assert_widths_agree (changed.givens, &fast);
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

  for (SudokuVariant variant = 0; variant <= SUDOKU_VARIANT_12X12; variant++)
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

static SudokuContradiction
assert_plainly_unsolvable (const SudokuPuzzle *puzzle, SudokuContradictionKind kind)
{
  SudokuContradiction found;
  SudokuSolutions solutions;

  g_assert_true (sudoku_find_contradiction (puzzle, &found));
  g_assert_cmpint (found.kind, ==, kind);
  g_assert_cmpint (sudoku_solve (puzzle, NULL, &solutions), ==, SUDOKU_OUTCOME_DONE);
  g_assert_cmpint (solutions.count, ==, 0);
  return found;
}

static void
test_plain_contradictions (void)
{
  g_autoptr (SudokuPuzzle) killer = sudoku_puzzle_new (9);
  g_autoptr (SudokuPuzzle) jigsaw = sudoku_puzzle_new (9);
  g_autoptr (SudokuPuzzle) lines = sudoku_puzzle_new (9);
  g_autoptr (SudokuPuzzle) too_long = sudoku_puzzle_new (9);
  SudokuClue thermometer
      = { SUDOKU_RULE_THERMOMETER, .n_cells = 10, .cells = { 0, 1, 2, 3, 4, 5, 6, 7, 8, 17 } };
  SudokuClue arrow = { SUDOKU_RULE_ARROW, .n_cells = 5, .cells = { 76, 77, 78, 79, 80 } };
  SudokuContradiction found;

  sudoku_puzzle_add_cage (killer, sudoku_test_run_of (72, 4), 20);
  sudoku_puzzle_add_cage (killer, sudoku_test_run_of (76, 5), 26);
  found = assert_plainly_unsolvable (killer, SUDOKU_CONTRADICTION_TOTAL);
  g_assert_cmpint (found.sum, ==, 46);
  g_assert_cmpint (found.unit.index, ==, 8);

  sudoku_puzzle_add_cage (killer, sudoku_test_run_of (72, 4), 11);
  sudoku_puzzle_remove_cage (killer, 0);
  sudoku_puzzle_add_cage (killer, sudoku_test_run_of (76, 3), 15);
  g_assert_cmpint (assert_plainly_unsolvable (killer, SUDOKU_CONTRADICTION_REST).sum, ==, 19);

  for (int cell = 0; cell < 81; cell++)
    jigsaw->regions[cell] = cell / 9;
  jigsaw->regions[71] = 8;
  jigsaw->regions[80] = 7;
  g_assert_cmpint (assert_plainly_unsolvable (jigsaw, SUDOKU_CONTRADICTION_TWIN).cell % 9, ==, 8);

  sudoku_puzzle_add_clue (lines, &arrow);
  g_assert_cmpint (assert_plainly_unsolvable (lines, SUDOKU_CONTRADICTION_CLUE).rule, ==,
                   SUDOKU_RULE_ARROW);

  sudoku_puzzle_add_clue (too_long, &thermometer);
  g_assert_cmpint (assert_plainly_unsolvable (too_long, SUDOKU_CONTRADICTION_CLUE).rule, ==,
                   SUDOKU_RULE_THERMOMETER);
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

static void
note_progress (int thousandths, gpointer data)
{
  int *latest = data;

  g_assert_true (thousandths >= *latest && thousandths < 1000);
  *latest = thousandths;
}

/* The long search, on Killers that have lost some cages, counts as the plain one does. */
static void
test_deep_matches_exact (void)
{
  g_autofree SudokuLayout *layout = g_new (SudokuLayout, 1);

  for (int seed = 0; seed < 24; seed++)
    {
      g_autoptr (SudokuPuzzle) puzzle = sudoku_test_generate (
          SUDOKU_VARIANT_KILLER, SUDOKU_LEVEL_MEDIUM + seed % 2, seed, NULL);
      SudokuSolutions plain;
      SudokuSolutions deep;
      SudokuGrid grid;

      for (int i = 0; i < seed % 5; i++)
        sudoku_puzzle_remove_cage (puzzle, (seed + 7 * i) % puzzle->n_cages);
      sudoku_layout_init (layout, puzzle);
      sudoku_grid_init (&grid, layout, puzzle->givens);
      sudoku_deep_search (&grid, 40, SUDOKU_DEEP_BUDGET, NULL, &deep);
      g_assert_cmpint (deep.count, ==, count_generally (puzzle, 40, &plain));
      g_assert_true (sudoku_is_solved (puzzle, deep.first));
    }
}

static void
test_deep_budget (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (16);
  g_autofree SudokuLayout *layout = g_new (SudokuLayout, 1);
  int progress = 0;
  SudokuWatch watch = { NULL, note_progress, &progress };
  SudokuSolutions solutions;
  SudokuGrid grid;

  sudoku_layout_init (layout, puzzle);
  sudoku_grid_init (&grid, layout, puzzle->givens);
  g_assert_cmpint (sudoku_deep_search (&grid, G_MAXINT, 5000000, &watch, &solutions), ==,
                   SUDOKU_OUTCOME_OVER_BUDGET);
  g_assert_cmpint (progress, >, 900);
  watch = (SudokuWatch){ always };
  g_assert_cmpint (sudoku_deep_search (&grid, G_MAXINT, 5000000, &watch, &solutions), ==,
                   SUDOKU_OUTCOME_CANCELLED);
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
  g_test_add_func ("/solver/bands-find-other", test_bands_find_other);
  g_test_add_func ("/solver/plain-contradictions", test_plain_contradictions);
  g_test_add_func ("/solver/deep-matches-exact", test_deep_matches_exact);
  g_test_add_func ("/solver/deep-budget", test_deep_budget);
  return g_test_run ();
}
