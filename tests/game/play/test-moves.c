#include "sudoku-clash.h"
#include "sudoku-random.h"
#include "sudoku-test-game.h"

#include <string.h>

#define assert_cells(a, b) g_assert_true (sudoku_cells_equal (a, b))

static gboolean
put (SudokuGame *game, int cell, int digit)
{
  return sudoku_game_enter (game, sudoku_cells_of (cell), SUDOKU_ENTRY_DIGIT, digit);
}

static void
count_signal (int *count)
{
  (*count)++;
}

static void
test_digits (void)
{
  g_autoptr (SudokuGame) game = sudoku_test_game_from_record (SUDOKU_TEST_TINY);
  const SudokuBoard *board = sudoku_game_get_board (game);

  g_assert_false (put (game, 0, 2));
  g_assert_false (put (game, 1, 5));
  g_assert_false (put (game, 16, 1));
  g_assert_false (sudoku_game_can_undo (game));

  g_assert_true (sudoku_game_enter (game, SUDOKU_CELLS (0, 1, 8), SUDOKU_ENTRY_DIGIT, 2));
  g_assert_cmpmem (board->values, 9, "\1\2\0\0\0\0\0\2\2", 9);
  assert_cells (sudoku_game_get_changed_cells (game), SUDOKU_CELLS (1, 8));

  g_assert_false (put (game, 1, 2));
  g_assert_true (sudoku_game_toggle (game, SUDOKU_CELLS (1), SUDOKU_ENTRY_DIGIT, 2));
  g_assert_cmpint (board->values[1], ==, 0);
}

static void
test_notes_and_colours (void)
{
  g_autoptr (SudokuGame) game = sudoku_test_game_from_record (SUDOKU_TEST_TINY);
  const SudokuBoard *board = sudoku_game_get_board (game);

  sudoku_game_enter (game, SUDOKU_CELLS (1), SUDOKU_ENTRY_CORNER, 4);
  sudoku_game_enter (game, SUDOKU_CELLS (0, 1, 2), SUDOKU_ENTRY_CORNER, 4);
  g_assert_cmpint (board->corner[0], ==, 0);
  g_assert_cmpint (board->corner[1], ==, SUDOKU_DIGITS (4));
  g_assert_cmpint (board->corner[2], ==, SUDOKU_DIGITS (4));
  sudoku_game_enter (game, SUDOKU_CELLS (0, 1, 2), SUDOKU_ENTRY_CORNER, 4);
  g_assert_cmpint (board->corner[1] | board->corner[2], ==, 0);

  sudoku_game_enter (game, SUDOKU_CELLS (0, 1), SUDOKU_ENTRY_COLOUR, 9);
  g_assert_cmpint (board->colours[0], ==, 9);
  g_assert_false (sudoku_game_enter (game, SUDOKU_CELLS (0), SUDOKU_ENTRY_COLOUR, 10));
  sudoku_game_enter (game, SUDOKU_CELLS (0), SUDOKU_ENTRY_COLOUR, 9);
  g_assert_cmpmem (board->colours, 2, "\0\11", 2);
}

static void
test_erase_by_layers (void)
{
  g_autoptr (SudokuGame) game = sudoku_test_game_from_record (SUDOKU_TEST_TINY);
  const SudokuBoard *board = sudoku_game_get_board (game);
  SudokuCells cells = SUDOKU_CELLS (0, 1);

  for (int mode = SUDOKU_ENTRY_COLOUR; mode >= SUDOKU_ENTRY_DIGIT; mode--)
    sudoku_game_enter (game, cells, mode, 2);

  sudoku_game_erase (game, cells, SUDOKU_ENTRY_DIGIT);
  g_assert_cmpmem (board->values, 2, "\1\0", 2);
  g_assert_cmpint (board->centre[1], ==, SUDOKU_DIGITS (2));
  sudoku_game_erase (game, cells, SUDOKU_ENTRY_CORNER);
  g_assert_cmpint (board->corner[1], ==, 0);
  g_assert_cmpint (board->centre[1], ==, SUDOKU_DIGITS (2));
  sudoku_game_erase (game, cells, SUDOKU_ENTRY_DIGIT);
  g_assert_cmpint (board->centre[1], ==, 0);
  g_assert_cmpint (board->colours[1], ==, 2);
  sudoku_game_erase (game, cells, SUDOKU_ENTRY_DIGIT);
  g_assert_cmpint (board->colours[1], ==, 0);
  g_assert_false (sudoku_game_erase (game, cells, SUDOKU_ENTRY_DIGIT));
}

static void
test_candidates_fit_the_sums (void)
{
  g_autoptr (SudokuGame) game = sudoku_test_game_new (SUDOKU_VARIANT_KILLER, SUDOKU_LEVEL_EASY, 1);
  g_autoptr (SudokuGame) tiny = sudoku_test_game_from_record (SUDOKU_TEST_TINY_KILLER);

  /* Its row, column and box allow a 4 too, but its cage of two adds up to 3. */
  sudoku_game_fill_candidates (tiny);
  g_assert_cmpint (sudoku_game_get_board (tiny)->centre[1], ==, SUDOKU_DIGITS (2));
  g_assert_false (sudoku_game_fill_candidates (tiny));

  for (; !sudoku_game_is_won (game); sudoku_test_make_move (game))
    {
      const SudokuBoard *board = sudoku_game_get_board (game);

      sudoku_game_fill_candidates (game);
      for (int cell = 0; cell < 81; cell++)
        g_assert_true (
            board->values[cell] != 0
            || sudoku_digits_has (board->centre[cell], sudoku_game_get_solution (game)[cell]));
    }
}

static void
test_clearing_notes (void)
{
  g_autoptr (SudokuGame) game = sudoku_test_game_from_record (SUDOKU_TEST_TINY);
  const SudokuBoard *board = sudoku_game_get_board (game);
  SudokuBoard before;

  sudoku_game_fill_candidates (game);
  sudoku_game_enter (game, SUDOKU_CELLS (2), SUDOKU_ENTRY_CORNER, 2);
  g_assert_cmpint (board->centre[9], ==, SUDOKU_DIGITS (1, 2));
  before = *board;

  put (game, 1, 2);
  g_assert_cmpint (board->centre[9], ==, SUDOKU_DIGITS (1));
  g_assert_cmpint (board->corner[2], ==, 0);
  g_assert_cmpint (board->centre[8], ==, SUDOKU_DIGITS (2));
  sudoku_game_undo (game);
  sudoku_test_assert_boards_equal (board, &before);

  /* This 2 clashes with the given in its row. */
  put (game, 5, 2);
  g_assert_cmpmem (board->centre, sizeof board->centre, before.centre, sizeof before.centre);
  sudoku_game_undo (game);

  g_object_set (game, "clear-notes", FALSE, NULL);
  put (game, 1, 2);
  g_assert_cmpmem (board->centre, sizeof board->centre, before.centre, sizeof before.centre);
}

static void
test_two_keys_make_one_move (void)
{
  g_autoptr (SudokuGame) game
      = sudoku_test_game_new (SUDOKU_VARIANT_12X12, SUDOKU_LEVEL_BEGINNER, 1);
  const SudokuBoard *board = sudoku_game_get_board (game);
  int cell = (int)((const guint8 *)memchr (board->values, 0, 144) - board->values);
  SudokuCells cells = sudoku_cells_of (cell);
  SudokuBoard before;

  sudoku_game_enter (game, cells, SUDOKU_ENTRY_CENTRE, 1);
  sudoku_game_amend (game, cells, SUDOKU_ENTRY_CENTRE, 11);
  g_assert_cmpint (board->centre[cell], ==, SUDOKU_DIGITS (11));
  before = *board;

  put (game, cell, 1);
  sudoku_game_amend (game, cells, SUDOKU_ENTRY_DIGIT, 12);
  g_assert_cmpint (board->values[cell], ==, 12);

  /* Typing what is there already leaves no trace. */
  put (game, cell, 1);
  sudoku_game_amend (game, cells, SUDOKU_ENTRY_DIGIT, 12);
  g_assert_cmpint (board->values[cell], ==, 12);
  g_assert_false (sudoku_game_can_redo (game));
  sudoku_game_undo (game);
  sudoku_test_assert_boards_equal (board, &before);

  /* A first key that changed nothing must not take an earlier move with it. */
  put (game, cell, 1);
  put (game, cell, 1);
  sudoku_game_amend (game, cells, SUDOKU_ENTRY_DIGIT, 10);
  sudoku_game_undo (game);
  g_assert_cmpint (board->values[cell], ==, 1);
}

static gboolean
make_random_move (SudokuGame *game, SudokuRandom *random)
{
  int first = sudoku_random_below (random, 81);
  SudokuCells cells = SUDOKU_CELLS (first, (first + 10) % 81);
  int mode = sudoku_random_below (random, SUDOKU_N_ENTRY_MODES);

  switch (sudoku_random_below (random, 16))
    {
    case 0:
      return sudoku_game_fill_candidates (game);
    case 1:
      return sudoku_game_rewind (game);
    case 2:
      return sudoku_game_restart (game);
    case 3:
      return sudoku_game_reveal (game, cells);
    case 4:
      return sudoku_game_erase (game, cells, mode);
    default:
      return sudoku_game_toggle (game, cells, mode, 1 + sudoku_random_below (random, 9));
    }
}

static void
test_each_action_is_one_step (void)
{
  g_autoptr (SudokuGame) game = sudoku_test_game_new (SUDOKU_VARIANT_KILLER, SUDOKU_LEVEL_EASY, 1);
  g_autoptr (GArray) boards = g_array_new (FALSE, FALSE, sizeof (SudokuBoard));
  const SudokuBoard *board = sudoku_game_get_board (game);
  SudokuRandom random = { 7 };

  g_array_append_vals (boards, board, 1);
  while (boards->len < 500)
    if (make_random_move (game, &random))
      g_array_append_vals (boards, board, 1);

  for (guint i = boards->len - 1; i > 0; i--)
    {
      g_assert_true (sudoku_game_undo (game));
      sudoku_test_assert_boards_equal (board, &g_array_index (boards, SudokuBoard, i - 1));
    }
  g_assert_false (sudoku_game_undo (game));
  for (guint i = 1; i < boards->len; i++)
    {
      g_assert_true (sudoku_game_redo (game));
      sudoku_test_assert_boards_equal (board, &g_array_index (boards, SudokuBoard, i));
    }
  g_assert_false (sudoku_game_redo (game));

  sudoku_game_undo (game);
  sudoku_test_make_move (game);
  g_assert_false (sudoku_game_can_redo (game));
}

static void
assert_frozen (SudokuGame *game)
{
  SudokuBoard before = *sudoku_game_get_board (game);

  g_assert_false (put (game, 1, 4));
  g_assert_false (sudoku_game_amend (game, SUDOKU_CELLS (1), SUDOKU_ENTRY_DIGIT, 4));
  g_assert_false (sudoku_game_erase (game, SUDOKU_CELLS (1), SUDOKU_ENTRY_DIGIT));
  g_assert_false (sudoku_game_reveal (game, SUDOKU_CELLS (15)));
  g_assert_false (sudoku_game_undo (game));
  g_assert_false (sudoku_game_redo (game));
  g_assert_false (sudoku_game_restart (game));
  sudoku_test_assert_boards_equal (sudoku_game_get_board (game), &before);
  g_assert_cmpint (sudoku_game_get_aids (game), ==, SUDOKU_AID_NONE);
}

static void
test_paused_and_won_take_no_moves (void)
{
  g_autoptr (SudokuGame) game = sudoku_test_game_from_record (SUDOKU_TEST_TINY);
  int wins = 0;

  g_signal_connect_swapped (game, "won", G_CALLBACK (count_signal), &wins);
  put (game, 1, 2);
  put (game, 2, 3);
  sudoku_game_undo (game);
  sudoku_game_set_held (game, SUDOKU_HOLD_PAUSE, TRUE);
  assert_frozen (game);

  sudoku_game_set_held (game, SUDOKU_HOLD_PAUSE, FALSE);
  sudoku_test_win (NULL, game, 3);
  sudoku_game_add_aids (game, SUDOKU_AID_REVEAL);
  assert_frozen (game);
  g_assert_cmpint (wins, ==, 1);
}

/* A grid that is sound as a plain Sudoku, but for the variant's own rule. */
static void
test_win_keeps_every_rule (gconstpointer data)
{
  g_autoptr (SudokuGame) game = sudoku_test_game_new (GPOINTER_TO_INT (data), SUDOKU_LEVEL_EASY, 2);
  g_autoptr (SudokuPuzzle) plain = sudoku_puzzle_new (9);
  SudokuSolutions grids;
  const guint8 *grid;

  memcpy (plain->givens, sudoku_game_get_puzzle (game)->givens, sizeof plain->givens);
  sudoku_solve (plain, NULL, &grids);
  g_assert_cmpint (grids.count, ==, 2);
  grid
      = memcmp (grids.first, sudoku_game_get_solution (game), 81) != 0 ? grids.first : grids.second;

  g_assert_false (sudoku_game_is_full_but_wrong (game));
  for (int cell = 0; cell < 81; cell++)
    put (game, cell, grid[cell]);
  g_assert_false (sudoku_game_is_won (game));
  g_assert_true (sudoku_game_is_full_but_wrong (game));

  sudoku_test_win (NULL, game, 1);
  g_assert_false (sudoku_game_is_full_but_wrong (game));
}

static void
test_mistakes (void)
{
  g_autoptr (SudokuGame) game = sudoku_test_game_from_record (SUDOKU_TEST_TINY);

  put (game, 1, 4);
  put (game, 3, 1);
  assert_cells (sudoku_game_get_mistakes (game, SUDOKU_MISTAKES_NEVER), SUDOKU_NO_CELLS);
  assert_cells (sudoku_game_get_mistakes (game, SUDOKU_MISTAKES_CLASH), SUDOKU_CELLS (0, 3));
  assert_cells (sudoku_game_get_mistakes (game, SUDOKU_MISTAKES_SOLUTION), SUDOKU_CELLS (1, 3));
}

static void
test_rewind (void)
{
  g_autoptr (SudokuGame) game = sudoku_test_game_from_record (SUDOKU_TEST_TINY);
  const SudokuBoard *board = sudoku_game_get_board (game);
  SudokuBoard correct;
  SudokuBoard wrong;

  /* A slip that was mended does not count. */
  put (game, 1, 4);
  put (game, 1, 2);
  put (game, 2, 3);
  g_assert_false (sudoku_game_rewind (game));
  correct = *board;

  put (game, 4, 4);
  put (game, 15, 1);
  put (game, 5, 3);
  wrong = *board;
  g_assert_true (sudoku_game_rewind (game));
  sudoku_test_assert_boards_equal (board, &correct);
  sudoku_game_undo (game);
  sudoku_test_assert_boards_equal (board, &wrong);
}

static void
test_bookmark_and_restart (void)
{
  g_autoptr (SudokuGame) game = sudoku_test_game_from_record (SUDOKU_TEST_TINY);
  const SudokuBoard *board = sudoku_game_get_board (game);
  SudokuBoard start = *board;
  SudokuBoard marked;

  g_assert_false (sudoku_game_return_to_bookmark (game));
  sudoku_game_fill_candidates (game);
  sudoku_game_set_bookmark (game);
  marked = *board;
  put (game, 1, 4);
  sudoku_game_reveal (game, SUDOKU_CELLS (15));
  g_assert_cmpint (board->values[15], ==, 1);

  g_assert_true (sudoku_game_return_to_bookmark (game));
  sudoku_test_assert_boards_equal (board, &marked);
  g_assert_true (sudoku_game_restart (game));
  sudoku_test_assert_boards_equal (board, &start);
  g_assert_cmpint (sudoku_game_get_aids (game), ==, SUDOKU_AID_REVEAL);
}

static void
test_mend (void)
{
  g_autoptr (SudokuGame) game = sudoku_test_game_from_record (SUDOKU_TEST_TINY);
  const SudokuPuzzle *puzzle = sudoku_game_get_puzzle (game);
  const SudokuBoard *board = sudoku_game_get_board (game);

  put (game, 1, 4);
  put (game, 2, 3);
  sudoku_game_enter (game, SUDOKU_CELLS (15), SUDOKU_ENTRY_CENTRE, 2);
  sudoku_game_enter (game, SUDOKU_CELLS (14), SUDOKU_ENTRY_CORNER, 1);
  assert_cells (sudoku_board_wrong_notes (board, puzzle, sudoku_game_get_solution (game)),
                SUDOKU_CELLS (15));

  sudoku_game_mend (game, SUDOKU_CELLS (0, 1, 2, 14, 15));
  g_assert_cmpmem (board->values, 3, "\1\0\3", 3);
  g_assert_cmpint (board->centre[14], ==, 0);
  g_assert_cmpint (board->centre[15], ==, SUDOKU_DIGITS (1, 2));
  g_assert_cmpint (sudoku_game_get_aids (game), ==, SUDOKU_AID_HINT);
}

/* With no notes of the player's, only remembered eliminations let single steps reach the end. */
static void
test_steps_are_remembered (void)
{
  g_autoptr (SudokuGame) game
      = sudoku_test_game_new (SUDOKU_VARIANT_KILLER, SUDOKU_LEVEL_MEDIUM, 3);
  const SudokuPuzzle *puzzle = sudoku_game_get_puzzle (game);
  const SudokuBoard *board = sudoku_game_get_board (game);
  const SudokuDigits no_notes[SUDOKU_MAX_CELLS] = { 0 };

  while (!sudoku_game_is_won (game))
    {
      g_autoptr (SudokuPosition) position
          = sudoku_board_to_position (board, puzzle, sudoku_game_get_solution (game));
      g_autoptr (GPtrArray) steps
          = g_ptr_array_new_with_free_func ((GDestroyNotify)sudoku_step_unref);

      g_ptr_array_add (steps, sudoku_position_next_step (position, SUDOKU_STEPS_LADDER, NULL));
      g_assert_true (sudoku_game_apply_steps (game, steps));
      for (int cell = 0; cell < 81; cell++)
        g_assert_true (board->centre[cell] == 0 || board->ruled_out[cell] != 0);
    }
  g_assert_cmpint (memcmp (board->ruled_out, no_notes, sizeof no_notes), !=, 0);
  g_assert_cmpint (sudoku_game_get_aids (game), ==, SUDOKU_AID_HINT);
}

static void
test_head_start (void)
{
  g_autoptr (SudokuGame) whole = sudoku_test_game_from_record (SUDOKU_TEST_TINY);
  const guint8 *solution = sudoku_game_get_solution (whole);
  g_autoptr (SudokuPosition) start = sudoku_position_new (sudoku_game_get_puzzle (whole), solution);
  g_autoptr (SudokuGame) game = NULL;
  SudokuBoard first;

  sudoku_position_place (start, 15, 1);
  sudoku_position_eliminate (start, 1, SUDOKU_DIGITS (4));
  game = sudoku_game_new_at_position (start, solution, SUDOKU_LEVEL_EASY);
  first = *sudoku_game_get_board (game);
  g_assert_cmpint (first.values[15], ==, 1);
  g_assert_cmpint (first.centre[1], ==, SUDOKU_DIGITS (2));
  g_assert_cmpint (sudoku_game_get_aids (game), ==, SUDOKU_AID_HEAD_START);
  g_assert_false (sudoku_game_can_undo (game));
  g_assert_false (sudoku_game_fill_candidates (game));

  sudoku_test_make_move (game);
  sudoku_game_restart (game);
  sudoku_test_assert_boards_equal (sudoku_game_get_board (game), &first);
}

int
main (int argc, char **argv)
{
  static const SudokuVariant with_rules[] = { SUDOKU_VARIANT_KILLER, SUDOKU_VARIANT_X,
                                              SUDOKU_VARIANT_WINDOKU, SUDOKU_VARIANT_EVEN_ODD };

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/moves/digits", test_digits);
  g_test_add_func ("/moves/notes-and-colours", test_notes_and_colours);
  g_test_add_func ("/moves/erase-by-layers", test_erase_by_layers);
  g_test_add_func ("/moves/clearing-notes", test_clearing_notes);
  g_test_add_func ("/moves/two-keys-make-one-move", test_two_keys_make_one_move);
  g_test_add_func ("/moves/each-action-is-one-step", test_each_action_is_one_step);
  g_test_add_func ("/moves/paused-and-won-take-no-moves", test_paused_and_won_take_no_moves);
  g_test_add_func ("/moves/candidates-fit-the-sums", test_candidates_fit_the_sums);
  g_test_add_func ("/moves/mistakes", test_mistakes);
  g_test_add_func ("/moves/rewind", test_rewind);
  g_test_add_func ("/moves/bookmark-and-restart", test_bookmark_and_restart);
  g_test_add_func ("/moves/mend", test_mend);
  g_test_add_func ("/moves/steps-are-remembered", test_steps_are_remembered);
  g_test_add_func ("/moves/head-start", test_head_start);
  for (guint i = 0; i < G_N_ELEMENTS (with_rules); i++)
    {
      g_autofree char *path
          = g_strconcat ("/moves/win-keeps-every-rule/", sudoku_variant_id (with_rules[i]), NULL);

      g_test_add_data_func (path, GINT_TO_POINTER (with_rules[i]), test_win_keeps_every_rule);
    }
  return g_test_run ();
}
