/* Puzzles, their units, and what the rules say about a board. */
#include "sudoku-clash.h"
#include "sudoku-sums.h"
#include "sudoku-test-puzzles.h"
#include "sudoku-variant.h"

static void
test_boxes (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (12);
  int width;
  int height;

  g_assert_true (sudoku_puzzle_get_box_shape (puzzle, &width, &height));
  g_assert_true (width == 4 && height == 3);
  g_assert_cmpint (sudoku_puzzle_variant (puzzle), ==, SUDOKU_VARIANT_12X12);
  sudoku_puzzle_set_boxes (puzzle, 3, 4);
  g_assert_true (sudoku_puzzle_get_box_shape (puzzle, &width, &height));
  g_assert_true (width == 3 && height == 4);
  g_assert_cmpint (sudoku_puzzle_variant (puzzle), ==, SUDOKU_VARIANT_CUSTOM);
  g_assert_false (sudoku_usual_box_shape (7, &width, &height));
}

static void
test_windows_partition_the_board (void)
{
  for (int side = 2; side <= 4; side++)
    {
      g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (side * side);
      SudokuCells all = SUDOKU_NO_CELLS;

      puzzle->windows = TRUE;
      for (SudokuUnitKind kind = SUDOKU_UNIT_WINDOW; kind < SUDOKU_N_UNIT_KINDS; kind++)
        for (int index = 0; index < sudoku_puzzle_count_units (puzzle, kind); index++)
          {
            SudokuCells cells = sudoku_puzzle_unit_cells (puzzle, (SudokuUnit){ kind, index });

            g_assert_cmpint (sudoku_cells_count (cells), ==, puzzle->size);
            all = sudoku_cells_or (all, cells);
          }
      g_assert_cmpint (sudoku_cells_count (all), ==, sudoku_puzzle_n_cells (puzzle));
    }
}

static void
test_peers (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (9);

  g_assert_cmpint (sudoku_cells_count (sudoku_puzzle_peers (puzzle, 40)), ==, 20);
  puzzle->diagonals = TRUE;
  g_assert_cmpint (sudoku_cells_count (sudoku_puzzle_peers (puzzle, 40)), ==, 32);
  g_assert_cmpint (sudoku_cells_count (sudoku_puzzle_peers (puzzle, 8)), ==, 26);
  g_assert_cmpint (sudoku_cells_count (sudoku_puzzle_peers (puzzle, 1)), ==, 20);
}

static void
test_flaws (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (6);
  int index;

  g_assert_cmpint (sudoku_puzzle_find_flaw (puzzle, NULL), ==, SUDOKU_FLAW_NONE);
  puzzle->windows = TRUE;
  g_assert_cmpint (sudoku_puzzle_find_flaw (puzzle, NULL), ==, SUDOKU_FLAW_WINDOWS_SIZE);
  sudoku_puzzle_add_cage (puzzle, sudoku_test_run_of (0, 2), 11);
  sudoku_puzzle_add_cage (puzzle, sudoku_test_run_of (2, 2), 256 + 5);
  g_assert_cmpint (sudoku_puzzle_find_flaw (puzzle, &index), ==, SUDOKU_FLAW_CAGE_SUM);
  g_assert_cmpint (index, ==, 1);
  sudoku_puzzle_add_cage (puzzle, sudoku_test_run_of (0, 7), 0);
  g_assert_cmpint (puzzle->n_cages, ==, 1);
  g_assert_cmpint (sudoku_puzzle_find_flaw (puzzle, NULL), ==, SUDOKU_FLAW_CAGE_SIZE);
  puzzle->regions[0] = 1;
  g_assert_cmpint (sudoku_puzzle_find_flaw (puzzle, NULL), ==, SUDOKU_FLAW_REGION_SIZE);
  puzzle->givens[3] = 7;
  g_assert_cmpint (sudoku_puzzle_find_flaw (puzzle, NULL), ==, SUDOKU_FLAW_GIVEN_TOO_LARGE);
}

static void
assert_one_clash (const SudokuPuzzle *puzzle, int first, int second, SudokuClashKind kind)
{
  guint8 values[SUDOKU_MAX_CELLS] = { [0] = first, [30] = second };
  g_autoptr (GArray) clashes = sudoku_find_clashes (puzzle, values);

  g_assert_cmpuint (clashes->len, ==, 1);
  g_assert_cmpint (g_array_index (clashes, SudokuClash, 0).kind, ==, kind);
}

static void
test_clashes (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (9);

  sudoku_puzzle_add_cage (
      puzzle, sudoku_cells_or (sudoku_test_run_of (0, 1), sudoku_test_run_of (30, 1)), 8);
  assert_one_clash (puzzle, 4, 4, SUDOKU_CLASH_CAGE_REPEAT);
  assert_one_clash (puzzle, 8, 0, SUDOKU_CLASH_CAGE_OVER);
  assert_one_clash (puzzle, 1, 2, SUDOKU_CLASH_CAGE_SHORT);
  puzzle->parity[0] = SUDOKU_PARITY_EVEN;
  assert_one_clash (puzzle, 3, 5, SUDOKU_CLASH_PARITY);
  sudoku_puzzle_remove_cage (puzzle, 0);
  puzzle->diagonals = TRUE;
  assert_one_clash (puzzle, 4, 4, SUDOKU_CLASH_UNIT_REPEAT);
}

static void
test_sums (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (9);
  g_autoptr (GArray) combinations = NULL;
  const SudokuDigits expected[]
      = { 0x001 | 0x002 | 0x020, 0x001 | 0x004 | 0x010, 0x002 | 0x004 | 0x008 };
  SudokuDigits candidates[SUDOKU_MAX_CELLS];

  sudoku_puzzle_add_cage (puzzle, sudoku_test_run_of (0, 3), 9);
  sudoku_legal_candidates (puzzle, puzzle->givens, candidates);
  combinations = sudoku_cage_combinations (puzzle, 0, puzzle->givens, candidates);
  g_assert_cmpmem (combinations->data, combinations->len * sizeof *expected, expected,
                   sizeof expected);

  g_assert_cmpint (sudoku_area_innies (puzzle, sudoku_test_run_of (0, 9)).sum, ==, 36);
  g_assert_false (sudoku_cells_any (sudoku_area_outies (puzzle, sudoku_test_run_of (0, 9)).cells));
  sudoku_puzzle_add_cage (puzzle, sudoku_test_run_of (3, 7), 40);
  g_assert_cmpint (sudoku_area_outies (puzzle, sudoku_test_run_of (0, 9)).sum, ==, 4);
  g_assert_true (sudoku_cells_equal (sudoku_area_outies (puzzle, sudoku_test_run_of (0, 9)).cells,
                                     sudoku_test_run_of (9, 1)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/model/boxes", test_boxes);
  g_test_add_func ("/model/windows-partition-the-board", test_windows_partition_the_board);
  g_test_add_func ("/model/peers", test_peers);
  g_test_add_func ("/model/flaws", test_flaws);
  g_test_add_func ("/model/clashes", test_clashes);
  g_test_add_func ("/model/sums", test_sums);
  return g_test_run ();
}
