#include "sudoku-clash.h"
#include "sudoku-design.h"
#include "sudoku-test-puzzles.h"

static int
count_solutions (const SudokuPuzzle *puzzle)
{
  SudokuSolutions solutions;

  g_assert_cmpint (sudoku_solve (puzzle, NULL, &solutions), ==, SUDOKU_OUTCOME_DONE);
  return solutions.count;
}

static void
test_from_full_to_minimal (void)
{
  for (SudokuVariant variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    {
      g_autoptr (SudokuPuzzle) puzzle = sudoku_design_random_full (variant, 4);

      g_assert_cmpint (sudoku_puzzle_variant (puzzle), ==, variant);
      g_assert_true (sudoku_is_solved (puzzle, puzzle->givens));
      g_assert_cmpint (sudoku_design_minimize (puzzle, SUDOKU_SYMMETRY_NONE, 1, NULL), ==,
                       SUDOKU_OUTCOME_DONE);
      g_assert_cmpint (count_solutions (puzzle), ==, 1);
      for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
        {
          SudokuPuzzle fewer = *puzzle;

          fewer.givens[cell] = 0;
          if (puzzle->givens[cell] != 0)
            g_assert_cmpint (count_solutions (&fewer), ==, 2);
        }
    }
}

static void
test_make_unique_keeps_givens (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (9);

  puzzle->givens[0] = 5;
  puzzle->givens[80] = 7;
  sudoku_design_make_unique (puzzle, SUDOKU_SYMMETRY_ROTATIONAL, 1, NULL);
  g_assert_cmpint (sudoku_test_count_naively (puzzle, 2), ==, 1);
  g_assert_cmpint (puzzle->givens[0], ==, 5);
  for (int cell = 0; cell < 81; cell++)
    g_assert_cmpint (puzzle->givens[cell] != 0, ==, puzzle->givens[80 - cell] != 0);
}

static void
test_unsolvable_is_left_alone (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (9);

  puzzle->givens[0] = puzzle->givens[1] = 5;
  sudoku_design_make_unique (puzzle, SUDOKU_SYMMETRY_NONE, 1, NULL);
  sudoku_design_minimize (puzzle, SUDOKU_SYMMETRY_NONE, 1, NULL);
  g_assert_cmpint (sudoku_puzzle_count_givens (puzzle), ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/design/from-full-to-minimal", test_from_full_to_minimal);
  g_test_add_func ("/design/make-unique-keeps-givens", test_make_unique_keeps_givens);
  g_test_add_func ("/design/unsolvable-is-left-alone", test_unsolvable_is_left_alone);
  return g_test_run ();
}
