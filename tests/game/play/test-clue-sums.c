#include "sudoku-clue-sums.h"
#include "sudoku-killer-sums.h"
#include "sudoku-test-game.h"

/* Those that the board rules out are in brackets. */
static void
assert_ways (const SudokuPuzzle *puzzle, const SudokuBoard *board, const char *expected)
{
  g_autoptr (GArray) ways = sudoku_list_addends (puzzle, board, sudoku_puzzle_clue (puzzle, 0));
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < ways->len; i++)
    {
      SudokuAddends way = g_array_index (ways, SudokuAddends, i);

      g_string_append (text, way.possible ? " " : " (");
      for (int j = 0; j < way.count; j++)
        g_string_append_printf (text, "%d", way.digits[j]);
      g_string_append (text, way.possible ? "" : ")");
    }
  g_assert_cmpstr (g_strchug (text->str), ==, expected);
}

static SudokuPuzzle *
puzzle_with (const char *clue, SudokuBoard *board)
{
  g_autofree char *record = g_strdup_printf ("{\"size\":9,\"rules\":[{\"rule\":%s}]}", clue);
  SudokuPuzzle *puzzle = sudoku_test_puzzle_from_record (record);

  sudoku_board_init (board, puzzle);
  return puzzle;
}

static void
test_arrow (void)
{
  SudokuBoard board;
  g_autoptr (SudokuPuzzle) straight = puzzle_with ("\"arrow\",\"cells\":[0,1,2,3]", &board);
  g_autoptr (SudokuPuzzle) bent = puzzle_with ("\"arrow\",\"cells\":[1,2,12]", &board);

  assert_ways (straight, &board, "123 124 125 134 126 135 234");
  board.centre[0] = SUDOKU_DIGITS (8);
  assert_ways (straight, &board, "(123) (124) 125 134 (126) (135) (234)");
  board.values[0] = 8;
  board.values[3] = 1;
  assert_ways (straight, &board, "(16) 25 34");

  /* The cells of this shaft don't see each other. */
  sudoku_board_init (&board, bent);
  board.values[1] = 6;
  assert_ways (bent, &board, "15 24 33");
}

static void
test_little_killer (void)
{
  SudokuBoard board;
  g_autoptr (SudokuPuzzle) puzzle
      = puzzle_with ("\"little-killer\",\"cells\":[3,11,19,27],\"sum\":6", &board);
  int sum;

  assert_ways (puzzle, &board, "1113 1122");
  board.values[3] = 2;
  assert_ways (puzzle, &board, "112");
  g_assert_true (sudoku_selection_sum (puzzle, &board, SUDOKU_CELLS (11, 19, 27), &sum));
  g_assert_cmpint (sum, ==, 4);
  g_assert_false (sudoku_selection_sum (puzzle, &board, SUDOKU_CELLS (11, 19), &sum));
}

static void
test_sandwich (void)
{
  SudokuBoard board;
  g_autoptr (SudokuPuzzle) puzzle
      = puzzle_with ("\"sandwich\",\"cells\":[0,1,2,3,4,5,6,7,8],\"sum\":9", &board);

  assert_ways (puzzle, &board, "27 36 45 234");
  board.values[0] = 9;
  board.values[1] = 2;
  assert_ways (puzzle, &board, "27 (36) (45) 234");
  board.values[3] = 1;
  assert_ways (puzzle, &board, "27 (36) (45) (234)");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clue-sums/arrow", test_arrow);
  g_test_add_func ("/clue-sums/little-killer", test_little_killer);
  g_test_add_func ("/clue-sums/sandwich", test_sandwich);
  return g_test_run ();
}
