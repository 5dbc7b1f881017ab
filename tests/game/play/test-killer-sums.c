#include "sudoku-killer-sums.h"
#include "sudoku-random.h"
#include "sudoku-test-game.h"

static void
test_combinations (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_test_puzzle_from_record (SUDOKU_TEST_TINY_KILLER);
  int cage = sudoku_selection_cage (puzzle, SUDOKU_CELLS (4, 8));
  g_autoptr (GArray) both = NULL;
  g_autoptr (GArray) last = NULL;
  SudokuBoard board;

  g_assert_cmpint (sudoku_selection_cage (puzzle, SUDOKU_CELLS (4, 5)), ==, SUDOKU_NO_CAGE);
  g_assert_cmpint (sudoku_selection_cage (puzzle, SUDOKU_NO_CELLS), ==, SUDOKU_NO_CAGE);

  /* The column has its 1 already. */
  sudoku_board_init (&board, puzzle);
  both = sudoku_list_combinations (puzzle, &board, cage);
  g_assert_cmpuint (both->len, ==, 2);
  for (guint i = 0; i < both->len; i++)
    {
      SudokuCombination combination = g_array_index (both, SudokuCombination, i);

      g_assert_cmpint (combination.digits, ==,
                       combination.possible ? SUDOKU_DIGITS (2, 3) : SUDOKU_DIGITS (1, 4));
    }

  board.values[4] = 3;
  last = sudoku_list_combinations (puzzle, &board, cage);
  g_assert_cmpuint (last->len, ==, 1);
  g_assert_cmpint (g_array_index (last, SudokuCombination, 0).digits, ==, SUDOKU_DIGITS (2));
}

static int
sum_or_minus_one (const SudokuPuzzle *puzzle, SudokuCells cells)
{
  SudokuBoard board;
  int sum;

  sudoku_board_init (&board, puzzle);
  return sudoku_selection_sum (puzzle, &board, cells, &sum) ? sum : -1;
}

static void
test_selection_sum (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_test_puzzle_from_record (SUDOKU_TEST_TINY_KILLER);

  g_assert_cmpint (sum_or_minus_one (puzzle, SUDOKU_CELLS (4, 8, 14, 15)), ==, 8);
  g_assert_cmpint (sum_or_minus_one (puzzle, SUDOKU_CELLS (2, 3, 10)), ==, 11);
  g_assert_cmpint (sum_or_minus_one (puzzle, SUDOKU_CELLS (4, 5, 6, 7, 14, 15)), ==, 13);
  g_assert_cmpint (sum_or_minus_one (puzzle, SUDOKU_CELLS (4, 5)), ==, -1);
}

static void
test_leftovers (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_test_puzzle_from_record (SUDOKU_TEST_TINY_KILLER);
  SudokuLeftovers left;
  SudokuBoard board;

  sudoku_board_init (&board, puzzle);
  g_assert_true (
      sudoku_selection_leftovers (puzzle, &board, SUDOKU_CELLS (5), SUDOKU_UNIT_ROW, &left));
  g_assert_true (sudoku_cells_equal (left.innies.cells, SUDOKU_CELLS (4)));
  g_assert_cmpint (left.innies.sum, ==, 3);
  g_assert_true (sudoku_cells_equal (left.outies.cells, SUDOKU_CELLS (2, 3, 8)));
  g_assert_cmpint (left.outies.sum, ==, 9);

  /* No cage lies inside column 2. */
  sudoku_selection_leftovers (puzzle, &board, SUDOKU_CELLS (1), SUDOKU_UNIT_COLUMN, &left);
  g_assert_false (sudoku_cells_any (left.innies.cells));
  g_assert_true (sudoku_cells_any (left.outies.cells));

  g_assert_false (sudoku_selection_leftovers (puzzle, &board, SUDOKU_CELLS (0, 4, 8, 12),
                                              SUDOKU_UNIT_ROW, &left));
}

static void
assert_true_sum (SudokuGame *game, SudokuSum sum)
{
  int total = 0;

  SUDOKU_FOR_EACH_CELL (cell, sum.cells)
    total += sudoku_game_get_solution (game)[cell];
  if (sudoku_cells_any (sum.cells))
    g_assert_cmpint (sum.sum, ==, total);
}

static void
test_agrees_with_the_solution (void)
{
  g_autoptr (SudokuGame) game
      = sudoku_test_game_new (SUDOKU_VARIANT_KILLER, SUDOKU_LEVEL_MEDIUM, 1);
  const SudokuPuzzle *puzzle = sudoku_game_get_puzzle (game);
  const SudokuBoard *board = sudoku_game_get_board (game);
  SudokuRandom random = { 1 };
  int n_known = 0;

  for (; !sudoku_game_is_won (game); sudoku_test_make_move (game))
    for (SudokuUnitKind kind = SUDOKU_UNIT_ROW; kind <= SUDOKU_UNIT_REGION; kind++)
      {
        int cell = sudoku_random_below (&random, 70);
        SudokuSum selection = { SUDOKU_CELLS (cell, cell + 1, cell + 9), 0 };
        SudokuLeftovers left;

        if (sudoku_selection_sum (puzzle, board, selection.cells, &selection.sum))
          assert_true_sum (game, selection);
        n_known += sudoku_selection_leftovers (puzzle, board, selection.cells, kind, &left);
        assert_true_sum (game, left.innies);
        assert_true_sum (game, left.outies);
      }
  g_assert_cmpint (n_known, >, 50);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/killer-sums/combinations", test_combinations);
  g_test_add_func ("/killer-sums/selection-sum", test_selection_sum);
  g_test_add_func ("/killer-sums/leftovers", test_leftovers);
  g_test_add_func ("/killer-sums/agrees-with-the-solution", test_agrees_with_the_solution);
  return g_test_run ();
}
