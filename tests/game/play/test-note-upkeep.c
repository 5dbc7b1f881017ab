/* Notes that follow the digits, automatic candidates, and marks on notes and cages. */
#include "sudoku-game-private.h"
#include "sudoku-killer-sums.h"
#include "sudoku-notes.h"
#include "sudoku-random.h"
#include "sudoku-save-format.h"
#include "sudoku-test-game.h"

static gboolean
enter (SudokuGame *game, int cell, SudokuEntryMode mode, int digit)
{
  return sudoku_game_enter (game, sudoku_cells_of (cell), mode, digit);
}

static void
erase (SudokuGame *game, int cell)
{
  g_assert_true (sudoku_game_erase (game, sudoku_cells_of (cell), SUDOKU_ENTRY_DIGIT));
}

static SudokuGame *
save_and_load (SudokuGame *game)
{
  g_autoptr (SudokuGameState) state = sudoku_game_snapshot (game);
  g_autofree char *text = sudoku_save_write_game (state, 1);
  SudokuGameState *loaded = sudoku_save_read_game ("id", text, NULL);

  g_assert_nonnull (loaded);
  return sudoku_game_new_from_state (loaded);
}

static void
test_erasing_returns_notes (void)
{
  g_autoptr (SudokuGame) game = sudoku_test_game_new (SUDOKU_VARIANT_CLASSIC, SUDOKU_LEVEL_HARD, 3);
  const SudokuBoard *board = sudoku_game_get_board (game);
  g_autoptr (SudokuGame) resumed = NULL;
  SudokuBoard before;

  sudoku_game_fill_candidates (game);
  sudoku_game_enter (game, sudoku_puzzle_peers (sudoku_game_get_puzzle (game), 1),
                     SUDOKU_ENTRY_CORNER, 5);
  before = *board;
  g_assert_true (enter (game, 1, SUDOKU_ENTRY_DIGIT, 5));
  g_assert_cmpint (sudoku_cells_count (sudoku_game_get_changed_cells (game)), >, 1);

  resumed = save_and_load (game);
  erase (resumed, 1);
  sudoku_test_assert_boards_equal (sudoku_game_get_board (resumed), &before);

  enter (game, 1, SUDOKU_ENTRY_DIGIT, 6);
  erase (game, 1);
  sudoku_test_assert_boards_equal (board, &before);
}

static void
test_notes_wait_for_the_last_digit (void)
{
  g_autoptr (SudokuGame) game = sudoku_test_game_from_record (SUDOKU_TEST_TINY);
  const SudokuBoard *board = sudoku_game_get_board (game);

  /* Cell 9 sees both 2s. The first was there before any notes. */
  enter (game, 1, SUDOKU_ENTRY_DIGIT, 2);
  sudoku_game_fill_candidates (game);
  enter (game, 8, SUDOKU_ENTRY_DIGIT, 2);
  erase (game, 1);
  g_assert_cmpint (board->centre[9], ==, SUDOKU_DIGITS (1));
  erase (game, 8);
  g_assert_cmpint (board->centre[9], ==, SUDOKU_DIGITS (1, 2));

  enter (game, 1, SUDOKU_ENTRY_DIGIT, 2);
  sudoku_game_erase (game, SUDOKU_CELLS (9), SUDOKU_ENTRY_CENTRE);
  erase (game, 1);
  g_assert_cmpint (board->centre[9], ==, 0);
}

static void
test_filling_keeps_eliminations (void)
{
  g_autoptr (SudokuGame) game = sudoku_test_game_from_record (SUDOKU_TEST_TINY);
  const SudokuBoard *board = sudoku_game_get_board (game);

  sudoku_game_fill_candidates (game);
  enter (game, 9, SUDOKU_ENTRY_CENTRE, 2);
  sudoku_game_erase (game, SUDOKU_CELLS (1), SUDOKU_ENTRY_CENTRE);
  g_assert_true (sudoku_game_fill_candidates (game));
  g_assert_cmpint (board->centre[9], ==, SUDOKU_DIGITS (1));
  g_assert_cmpint (board->centre[1], ==, SUDOKU_DIGITS (2, 4));
}

/* Whatever is entered, erased and undone, the candidates are those that fit, less the one struck.
 */
static void
test_automatic_candidates (gconstpointer data)
{
  g_autoptr (SudokuGame) game
      = sudoku_test_game_new (GPOINTER_TO_INT (data), SUDOKU_LEVEL_MEDIUM, 1);
  const SudokuPuzzle *puzzle = sudoku_game_get_puzzle (game);
  const guint8 *solution = sudoku_game_get_solution (game);
  const SudokuBoard *board = sudoku_game_get_board (game);
  SudokuRandom random = { 5 };
  const SudokuBoard *shown;
  int struck_cell = 0;
  int struck;
  int n_moves = 0;

  g_object_set (game, "auto-candidates", TRUE, NULL);
  shown = sudoku_game_get_shown_board (game);
  while (sudoku_count_bits (shown->centre[struck_cell]) < 3)
    struck_cell++;
  struck = sudoku_digits_lowest (shown->centre[struck_cell]
                                 & ~sudoku_digit_bit (solution[struck_cell]));
  g_assert_true (enter (game, struck_cell, SUDOKU_ENTRY_CENTRE, struck));

  for (int i = 0; i < 120; i++)
    {
      int cell = sudoku_random_below (&random, 81);
      SudokuDigits fitting[SUDOKU_MAX_CELLS];

      if (n_moves > 0 && sudoku_random_below (&random, 4) == 0)
        n_moves -= sudoku_game_undo (game);
      else if (cell != struck_cell)
        n_moves += sudoku_game_toggle (game, sudoku_cells_of (cell), SUDOKU_ENTRY_DIGIT,
                                       solution[cell]);

      sudoku_board_fitting_digits (board, puzzle, fitting);
      fitting[struck_cell] &= ~sudoku_digit_bit (struck);
      g_assert_cmpmem (shown->centre, 81 * sizeof *fitting, fitting, 81 * sizeof *fitting);
      g_assert_false (sudoku_cells_any (sudoku_board_wrong_notes (shown, puzzle, solution)));
    }

  for (; n_moves > 0; n_moves--)
    sudoku_game_undo (game);
  g_assert_true (enter (game, struck_cell, SUDOKU_ENTRY_CENTRE, struck));
  g_assert_true (sudoku_digits_has (shown->centre[struck_cell], struck));
}

static guint
count_links (SudokuGame *game)
{
  const SudokuBoard *board = sudoku_game_get_board (game);
  g_autoptr (GArray) links = sudoku_marks_list_links (board->marks, board->centre);

  return links->len;
}

static void
test_drawing (void)
{
  g_autoptr (SudokuGame) game = sudoku_test_game_from_record (SUDOKU_TEST_TINY);
  const SudokuBoard *board = sudoku_game_get_board (game);
  SudokuLink link = { { 1, 2 }, { 9, 2 }, TRUE };

  g_assert_false (sudoku_game_toggle_link (game, link));
  sudoku_game_fill_candidates (game);
  g_assert_true (sudoku_game_toggle_link (game, link));
  g_assert_true (sudoku_game_toggle_link (game, (SudokuLink){ link.to, link.from, FALSE }));
  g_assert_cmpint (count_links (game), ==, 1);
  g_assert_false (board->marks[1].links[0].strong);
  g_assert_false (sudoku_game_toggle_link (game, (SudokuLink){ link.to, link.to }));

  g_assert_false (sudoku_game_colour_note (game, SUDOKU_CELLS (0, 1), 3, 7));
  g_assert_true (sudoku_game_colour_note (game, SUDOKU_CELLS (1, 9), 2, 7));
  g_assert_cmpint (board->marks[9].note_colours[1], ==, 7);

  sudoku_game_erase (game, SUDOKU_CELLS (9), SUDOKU_ENTRY_COLOUR);
  g_assert_cmpint (count_links (game), ==, 0);
  g_assert_cmpint (board->marks[9].note_colours[1], ==, 0);
  g_assert_cmpint (board->marks[1].note_colours[1], ==, 7);
}

static void
test_marks_are_saved_with_their_undo (void)
{
  g_autoptr (SudokuGame) game = sudoku_test_game_from_record (SUDOKU_TEST_TINY_KILLER);
  const SudokuPuzzle *puzzle = sudoku_game_get_puzzle (game);
  g_autoptr (SudokuGame) resumed = NULL;
  g_autoptr (GArray) combinations = NULL;

  sudoku_game_enter (game, SUDOKU_CELLS (4, 8), SUDOKU_ENTRY_CORNER, 2);
  g_assert_true (sudoku_game_toggle_link (game, (SudokuLink){ { 4, 2 }, { 8, 2 }, TRUE }));
  g_assert_true (sudoku_game_colour_note (game, SUDOKU_CELLS (4), 2, 9));
  g_assert_true (sudoku_game_toggle_combination (game, puzzle->cage_of[4], SUDOKU_DIGITS (2, 3)));
  sudoku_game_set_bookmark (game);
  enter (game, 4, SUDOKU_ENTRY_DIGIT, 3);

  resumed = save_and_load (game);
  combinations
      = sudoku_list_combinations (puzzle, sudoku_game_get_board (resumed), puzzle->cage_of[4]);
  g_assert_cmpint (combinations->len, ==, 1);
  g_assert_true (g_array_index (combinations, SudokuCombination, 0).crossed);

  g_assert_true (sudoku_game_return_to_bookmark (game) && sudoku_game_return_to_bookmark (resumed));
  do
    sudoku_test_assert_boards_equal (sudoku_game_get_board (resumed), sudoku_game_get_board (game));
  while (sudoku_game_undo (game) && sudoku_game_undo (resumed));
}

static void
test_bad_marks_are_damage (void)
{
  static const char *const bad[] = {
    "\"board-marks\":[[16,\"colour\",1,1]]",
    "\"board-marks\":[[1,\"colour\",5,1]]",
    "\"board-marks\":[[1,\"link\",6,1,2,1,0]]",
    "\"board-marks\":[[1,\"link\",0,1,16,1,0]]",
    "\"board-marks\":[[1,\"crossed\",12,3]]",
    "\"board-marks\":[7]",
    "\"log\":[[5,\"move\",[[0,2,0,0,0,0]]]]",
    "\"log\":[[-5,\"move\",[]]]",
    "\"log\":[[5,\"nap\",[]]]",
    "\"log\":3",
  };

  for (int i = -1; i < (int)G_N_ELEMENTS (bad); i++)
    {
      g_autofree char *text = g_strdup_printf (
          "{\"version\":1,\"kind\":\"game\",\"saved-at\":1,\"puzzle\":" SUDOKU_TEST_TINY
          ",\"level\":\"easy\",\"milliseconds\":9,\"digits\":\"1......2..4..3..\"}\n"
          "{\"solution\":\"1234341221434321\",\"aids\":[],\"board\":[],\"undo\":0,\"redo\":0,%s}\n",
          i < 0 ? "\"log\":[]" : bad[i]);
      g_autoptr (SudokuGameState) state = sudoku_save_read_game ("id", text, NULL);

      g_assert_cmpint (state != NULL, ==, i < 0);
    }
}

static void
test_finished_cells (void)
{
  g_autoptr (SudokuGame) game = sudoku_test_game_from_record (SUDOKU_TEST_TINY_KILLER);
  const SudokuPuzzle *puzzle = sudoku_game_get_puzzle (game);
  const SudokuBoard *board = sudoku_game_get_board (game);

  enter (game, 1, SUDOKU_ENTRY_DIGIT, 4);
  g_assert_false (sudoku_cells_any (sudoku_board_finished_cells (board, puzzle, SUDOKU_CELLS (1))));
  enter (game, 1, SUDOKU_ENTRY_DIGIT, 2);
  g_assert_true (sudoku_cells_equal (sudoku_board_finished_cells (board, puzzle, SUDOKU_CELLS (1)),
                                     SUDOKU_CELLS (0, 1)));
  enter (game, 2, SUDOKU_ENTRY_DIGIT, 3);
  enter (game, 3, SUDOKU_ENTRY_DIGIT, 4);
  g_assert_true (sudoku_cells_equal (sudoku_board_finished_cells (board, puzzle, SUDOKU_CELLS (3)),
                                     SUDOKU_CELLS (0, 1, 2, 3, 7)));
  enter (game, 8, SUDOKU_ENTRY_DIGIT, 2);
  enter (game, 14, SUDOKU_ENTRY_DIGIT, 2);
  g_assert_true (sudoku_cells_equal (sudoku_board_finished_cells (board, puzzle, SUDOKU_CELLS (14)),
                                     SUDOKU_CELLS (1, 7, 8, 14)));
}

/* One puzzle of each set of rules among the test vectors, from its first notes to the win. */
static void
play_through (const char *record)
{
  g_autoptr (SudokuGame) game = sudoku_test_game_from_record (record);
  const SudokuPuzzle *puzzle = sudoku_game_get_puzzle (game);
  g_autoptr (SudokuGame) resumed = NULL;
  SudokuBoard start = *sudoku_game_get_board (game);

  for (int i = 0; i < 3; i++)
    {
      sudoku_game_fill_candidates (game);
      g_assert_false (sudoku_cells_any (sudoku_board_wrong_notes (
          sudoku_game_get_board (game), puzzle, sudoku_game_get_solution (game))));
      sudoku_test_make_move (game);
      g_assert_false (sudoku_cells_any (sudoku_game_get_mistakes (game, SUDOKU_MISTAKES_CLASH)));
    }

  resumed = save_and_load (game);
  g_assert_true (sudoku_puzzle_equal (sudoku_game_get_puzzle (resumed), puzzle));
  while (sudoku_game_can_undo (resumed))
    sudoku_game_undo (resumed);
  sudoku_test_assert_boards_equal (sudoku_game_get_board (resumed), &start);
  sudoku_test_win (NULL, resumed, 0);
  g_assert_true (sudoku_game_is_won (resumed));
}

static void
test_every_rule (void)
{
  g_auto (GStrv) records = sudoku_test_read_data ("ladder-rules.jsonl");
  SudokuRules played = 0;

  if (records == NULL)
    return;
  for (char **record = records; *record != NULL && **record != '\0'; record++)
    {
      g_autoptr (SudokuPuzzle) puzzle = sudoku_test_puzzle_from_record (*record);

      if (sudoku_puzzle_rule_set (puzzle) & ~played)
        play_through (*record);
      played |= sudoku_puzzle_rule_set (puzzle);
    }
  g_assert_cmphex (SUDOKU_LISTED_RULES & ~played, ==, SUDOKU_HAS (EXTRA_REGION));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/notes/erasing-returns-notes", test_erasing_returns_notes);
  g_test_add_func ("/notes/wait-for-the-last-digit", test_notes_wait_for_the_last_digit);
  g_test_add_func ("/notes/filling-keeps-eliminations", test_filling_keeps_eliminations);
  g_test_add_data_func ("/notes/automatic/classic", GINT_TO_POINTER (SUDOKU_VARIANT_CLASSIC),
                        test_automatic_candidates);
  g_test_add_data_func ("/notes/automatic/killer", GINT_TO_POINTER (SUDOKU_VARIANT_KILLER),
                        test_automatic_candidates);
  g_test_add_data_func ("/notes/automatic/thermo", GINT_TO_POINTER (SUDOKU_VARIANT_THERMO),
                        test_automatic_candidates);
  g_test_add_func ("/notes/drawing", test_drawing);
  g_test_add_func ("/notes/marks-are-saved", test_marks_are_saved_with_their_undo);
  g_test_add_func ("/notes/bad-marks-are-damage", test_bad_marks_are_damage);
  g_test_add_func ("/notes/finished-cells", test_finished_cells);
  g_test_add_func ("/notes/every-rule", test_every_rule);
  return g_test_run ();
}
