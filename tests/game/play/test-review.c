#include "sudoku-game-private.h"
#include "sudoku-review.h"
#include "sudoku-save-format.h"
#include "sudoku-test-game.h"

static SudokuGame *
start (SudokuVariant variant, SudokuLevel level)
{
  SudokuGame *game = sudoku_test_game_new (variant, level, 1);

  sudoku_game_set_held (game, SUDOKU_HOLD_AWAY, FALSE);
  return game;
}

static GPtrArray *
find_steps (SudokuGame *game)
{
  g_autoptr (SudokuPosition) position = sudoku_board_to_position (
      sudoku_game_get_board (game), sudoku_game_get_puzzle (game), sudoku_game_get_solution (game));

  return sudoku_position_steps_to_placement (position, SUDOKU_STEPS_LADDER, NULL);
}

/* Enters the next digit that logic gives, as a player who keeps no notes would. */
static void
reason (SudokuGame *game, int seconds)
{
  g_autoptr (GPtrArray) steps = find_steps (game);
  const SudokuStep *last = g_ptr_array_index (steps, steps->len - 1);
  SudokuCandidate found = g_array_index (last->placements, SudokuCandidate, 0);

  sudoku_test_pass_seconds (game, seconds);
  sudoku_game_enter (game, sudoku_cells_of (found.cell), SUDOKU_ENTRY_DIGIT, found.digit);
}

static SudokuReview *
finish (SudokuGame *game)
{
  while (!sudoku_game_is_won (game))
    reason (game, 2);
  return sudoku_review_new (sudoku_game_snapshot (game), NULL);
}

static void
test_a_clean_solve_has_no_moments (void)
{
  static const SudokuVariant variants[]
      = { SUDOKU_VARIANT_CLASSIC, SUDOKU_VARIANT_KILLER, SUDOKU_VARIANT_THERMO };

  for (guint i = 0; i < G_N_ELEMENTS (variants); i++)
    {
      g_autoptr (SudokuGame) game
          = start (variants[i], i == 0 ? SUDOKU_LEVEL_EXPERT : SUDOKU_LEVEL_MEDIUM);
      g_autoptr (SudokuReview) review = finish (game);
      int n_givens = sudoku_puzzle_count_givens (sudoku_game_get_puzzle (game));

      g_assert_cmpint (review->moments->len, ==, 0);
      g_assert_cmpint (review->frames->len, ==, 81 - n_givens + 1);
      g_assert_cmpint (sudoku_review_frame (review, 3)->n_right, ==, n_givens + 3);
      g_assert_cmpint (sudoku_review_frame_at (review, 7999), ==, 3);
    }
}

static void
assert_moment (const SudokuReview *review, guint index, SudokuMomentKind kind, guint frame,
               gint64 length)
{
  g_assert_cmpint (index, <, review->moments->len);
  g_assert_cmpint (sudoku_review_moment (review, index)->kind, ==, kind);
  g_assert_cmpint (sudoku_review_moment (review, index)->frame, ==, frame);
  g_assert_cmpint (sudoku_review_moment (review, index)->length, ==, length);
}

static void
test_planted_moments (void)
{
  g_autoptr (SudokuGame) game = start (SUDOKU_VARIANT_CLASSIC, SUDOKU_LEVEL_EASY);
  const guint8 *solution = sudoku_game_get_solution (game);
  g_autoptr (SudokuGameState) state = NULL;
  g_autoptr (SudokuGame) resumed = NULL;
  g_autoptr (SudokuReview) review = NULL;
  g_autoptr (GPtrArray) steps = NULL;
  g_autofree char *text = NULL;
  SudokuBoard board;
  int cell = 80;

  reason (game, 2);
  reason (game, 45);
  while (sudoku_game_get_board (game)->values[cell] != 0)
    cell--;
  sudoku_game_enter (game, sudoku_cells_of (cell), SUDOKU_ENTRY_DIGIT, solution[cell] % 9 + 1);
  sudoku_test_pass_seconds (game, 30);
  sudoku_game_undo (game);
  sudoku_game_add_aids (game, SUDOKU_AID_HINT);
  sudoku_test_pass_seconds (game, 40);
  steps = find_steps (game);
  sudoku_game_apply_steps (game, steps);

  state = sudoku_game_snapshot (game);
  text = sudoku_save_write_game (state, 1);
  resumed = sudoku_game_new_from_state (sudoku_save_read_game ("id", text, NULL));
  review = finish (resumed);

  assert_moment (review, 0, SUDOKU_MOMENT_PAUSE, 1, 45000);
  assert_moment (review, 1, SUDOKU_MOMENT_MISTAKE, 3, 30000);
  assert_moment (review, 2, SUDOKU_MOMENT_PAUSE, 3, 30000);
  assert_moment (review, 3, SUDOKU_MOMENT_HINT, 5, 0);
  g_assert_cmpint (review->moments->len, ==, 4);

  /* The hint stands on the board that it was for, with its step and the cells that it filled. */
  g_assert_cmpmem (sudoku_review_moment (review, 3)->step->placements->data,
                   sizeof (SudokuCandidate), ((SudokuStep *)steps->pdata[0])->placements->data,
                   sizeof (SudokuCandidate));
  g_assert_true (sudoku_cells_equal (sudoku_review_moment (review, 3)->cells,
                                     sudoku_review_get_board (review, 6, &board)));

  /* The step at the pause is the one that was then played. */
  g_assert_true (sudoku_cells_equal (
      sudoku_review_get_board (review, 2, &board),
      sudoku_cells_of (
          g_array_index (sudoku_review_moment (review, 0)->step->placements, SudokuCandidate, 0)
              .cell)));
  g_assert_null (sudoku_review_moment (review, 2)->step);
  sudoku_review_get_board (review, 3, &board);
  g_assert_cmpint (board.values[cell], ==, solution[cell] % 9 + 1);
}

static void
test_a_hint_at_a_mistake_has_no_step (void)
{
  g_autoptr (SudokuGame) game = start (SUDOKU_VARIANT_CLASSIC, SUDOKU_LEVEL_EASY);
  g_autoptr (SudokuReview) review = NULL;
  int cell = 0;

  while (sudoku_game_get_board (game)->values[cell] != 0)
    cell++;
  sudoku_game_enter (game, sudoku_cells_of (cell), SUDOKU_ENTRY_DIGIT,
                     sudoku_game_get_solution (game)[cell] % 9 + 1);
  sudoku_game_add_aids (game, SUDOKU_AID_HINT);
  sudoku_game_mend (game, sudoku_cells_of (cell));
  review = finish (game);

  assert_moment (review, 1, SUDOKU_MOMENT_HINT, 2, 0);
  g_assert_null (sudoku_review_moment (review, 1)->step);
  g_assert_true (
      sudoku_cells_equal (sudoku_review_moment (review, 1)->cells, sudoku_cells_of (cell)));
}

/* Above Easy, eliminations alone would reach any digit if nothing held them back. */
static void
test_early_digit (void)
{
  static const struct
  {
    SudokuVariant variant;
    SudokuLevel level;
  } kinds[] = {
    { SUDOKU_VARIANT_CLASSIC, SUDOKU_LEVEL_EASY },  { SUDOKU_VARIANT_CLASSIC, SUDOKU_LEVEL_MEDIUM },
    { SUDOKU_VARIANT_CLASSIC, SUDOKU_LEVEL_HARD },  { SUDOKU_VARIANT_KILLER, SUDOKU_LEVEL_MEDIUM },
    { SUDOKU_VARIANT_THERMO, SUDOKU_LEVEL_MEDIUM },
  };

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_autoptr (SudokuGame) model = start (kinds[i].variant, kinds[i].level);
      g_autoptr (SudokuGame) game = start (kinds[i].variant, kinds[i].level);
      g_autoptr (SudokuReview) clean = finish (model);
      g_autoptr (SudokuReview) review = NULL;
      SudokuCells last = sudoku_game_get_changed_cells (model);

      sudoku_game_enter (game, last, SUDOKU_ENTRY_DIGIT,
                         sudoku_game_get_solution (game)[sudoku_cells_first (last)]);
      review = finish (game);
      g_assert_cmpint (clean->moments->len, ==, 0);
      g_assert_cmpint (review->moments->len, ==, 1);
      assert_moment (review, 0, SUDOKU_MOMENT_GUESS, 1, 0);
    }
}

static void
test_a_save_without_a_log (void)
{
  static const char save[]
      = "{\"version\":1,\"kind\":\"game\",\"saved-at\":1,\"puzzle\":" SUDOKU_TEST_TINY
        ",\"level\":\"easy\",\"milliseconds\":80000,\"digits\":\"12.....2..4..3..\"}\n"
        "{\"solution\":\"1234341221434321\",\"aids\":[],\"board\":[[1,2,0,0,0,0]],\"undo\":2,"
        "\"redo\":0}\n"
        "[[1,0,0,0,0,0]]\n[[1,4,0,0,0,0]]\n";
  g_autoptr (SudokuGame) game
      = sudoku_game_new_from_state (sudoku_save_read_game ("id", save, NULL));
  g_autoptr (SudokuReview) review = finish (game);

  g_assert_false (sudoku_review_frame (review, 2)->timed);
  g_assert_true (sudoku_review_frame (review, 3)->timed);
  g_assert_cmpint (sudoku_review_moment (review, 0)->kind, ==, SUDOKU_MOMENT_MISTAKE);
  for (guint i = 0; i < review->moments->len; i++)
    g_assert_cmpint (sudoku_review_moment (review, i)->kind, !=, SUDOKU_MOMENT_PAUSE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/review/clean-solve", test_a_clean_solve_has_no_moments);
  g_test_add_func ("/review/planted-moments", test_planted_moments);
  g_test_add_func ("/review/hint-at-a-mistake", test_a_hint_at_a_mistake_has_no_step);
  g_test_add_func ("/review/early-digit", test_early_digit);
  g_test_add_func ("/review/save-without-a-log", test_a_save_without_a_log);
  return g_test_run ();
}
