#include "sudoku-hint.h"
#include "sudoku-test-game.h"
#include "sudoku-test-teach.h"

static SudokuGame *
new_game (SudokuVariant variant, SudokuLevel level)
{
  return sudoku_test_generated_game (variant, level, 1);
}

static SudokuHint *
find_hint (SudokuGame *game)
{
  return sudoku_hint_find (sudoku_game_get_puzzle (game), sudoku_game_get_solution (game),
                           sudoku_game_get_board (game), SUDOKU_STEPS_LADDER, NULL);
}

/* Applies hints up to the first that places nothing, and returns that one. */
static SudokuHint *
find_elimination (SudokuGame *game)
{
  for (;;)
    {
      g_autoptr (SudokuHint) hint = find_hint (game);

      if (hint->step->placements->len == 0)
        return g_steal_pointer (&hint);
      g_assert_true (sudoku_hint_apply (hint, game));
    }
}

static void
test_wrong_digit_is_told_in_stages (void)
{
  g_autoptr (SudokuGame) game = new_game (SUDOKU_VARIANT_CLASSIC, SUDOKU_LEVEL_EASY);
  int cell = sudoku_test_first_empty_cell (game);
  g_autofree char *name = sudoku_cell_name (sudoku_game_get_puzzle (game), cell);
  g_autoptr (SudokuHint) hint = NULL;
  g_autofree char *where = NULL;
  g_autofree char *text = NULL;

  sudoku_game_enter (game, sudoku_cells_of (cell), SUDOKU_ENTRY_DIGIT,
                     sudoku_test_wrong_digit (game, cell));
  hint = find_hint (game);
  where = sudoku_hint_where (hint, SUDOKU_NOTATION_NUMBERS);
  text = sudoku_hint_text (hint, SUDOKU_NOTATION_NUMBERS);

  g_assert_cmpstr (sudoku_hint_title (hint), ==, "Wrong Digit");
  g_assert_cmpint (sudoku_cells_count (hint->area), ==, 9);
  g_assert_true (sudoku_cells_has (&hint->area, cell));
  g_assert_null (strstr (where, name));
  g_assert_nonnull (strstr (text, name));
  g_assert_true (sudoku_hint_apply (hint, game));
  g_assert_cmpint (sudoku_game_get_board (game)->values[cell], ==, 0);
}

static void
test_only_centre_notes_can_be_wrong (void)
{
  g_autoptr (SudokuGame) game = new_game (SUDOKU_VARIANT_CLASSIC, SUDOKU_LEVEL_EASY);
  int cell = sudoku_test_first_empty_cell (game);
  int wrong = sudoku_test_wrong_digit (game, cell);
  g_autoptr (SudokuHint) with_corner = NULL;
  g_autoptr (SudokuHint) with_centre = NULL;

  sudoku_game_enter (game, sudoku_cells_of (cell), SUDOKU_ENTRY_CORNER, wrong);
  with_corner = find_hint (game);
  g_assert_cmpint (with_corner->kind, ==, SUDOKU_HINT_STEP);

  sudoku_game_enter (game, sudoku_cells_of (cell), SUDOKU_ENTRY_CENTRE, wrong);
  with_centre = find_hint (game);
  g_assert_cmpint (with_centre->kind, ==, SUDOKU_HINT_WRONG_NOTES);
  g_assert_true (sudoku_hint_apply (with_centre, game));
  g_assert_true (sudoku_digits_has (sudoku_game_get_board (game)->centre[cell],
                                    sudoku_game_get_solution (game)[cell]));
}

static void
test_the_players_eliminations_count (void)
{
  g_autoptr (SudokuGame) game = new_game (SUDOKU_VARIANT_CLASSIC, SUDOKU_LEVEL_MEDIUM);
  g_autoptr (SudokuHint) hint = NULL;
  int cell;

  sudoku_hint_free (find_elimination (game));
  cell = sudoku_test_first_empty_cell (game);

  sudoku_game_enter (game, sudoku_cells_of (cell), SUDOKU_ENTRY_CENTRE,
                     sudoku_game_get_solution (game)[cell]);
  hint = find_hint (game);
  g_assert_cmpuint (hint->step->placements->len, ==, 1);
}

static void
test_applying_is_one_move (void)
{
  g_autoptr (SudokuGame) game = new_game (SUDOKU_VARIANT_KILLER, SUDOKU_LEVEL_MEDIUM);
  g_autoptr (SudokuHint) hint = NULL;

  sudoku_game_fill_candidates (game);
  hint = find_elimination (game);
  g_assert_true (sudoku_hint_apply (hint, game));
  g_assert_false (sudoku_boards_hint_alike (&hint->board, sudoku_game_get_board (game)));
  g_assert_true (sudoku_game_undo (game));
  g_assert_cmpmem (&hint->board, sizeof hint->board, sudoku_game_get_board (game),
                   sizeof hint->board);
}

static void
test_a_stale_hint_does_nothing (void)
{
  g_autoptr (SudokuGame) game = new_game (SUDOKU_VARIANT_MINI, SUDOKU_LEVEL_EASY);
  g_autoptr (SudokuHint) hint = find_hint (game);
  SudokuCells cells = sudoku_cells_of (sudoku_test_first_empty_cell (game));

  sudoku_game_enter (game, cells, SUDOKU_ENTRY_DIGIT, 1);
  g_assert_false (sudoku_hint_apply (hint, game));
  sudoku_game_undo (game);
  sudoku_game_enter (game, cells, SUDOKU_ENTRY_COLOUR, 1);
  g_assert_true (sudoku_hint_apply (hint, game));
}

static void
test_no_repeat_after_a_restart (SudokuTestStore *fixture, gconstpointer data)
{
  g_autoptr (SudokuGame) game = new_game (SUDOKU_VARIANT_CLASSIC, SUDOKU_LEVEL_HARD);
  g_autoptr (SudokuHint) given = find_elimination (game);
  g_autoptr (SudokuGame) resumed = NULL;
  g_autoptr (SudokuHint) next = NULL;

  sudoku_store_play (fixture->store, game);
  g_assert_true (sudoku_hint_apply (given, game));
  sudoku_test_store_reopen (fixture);
  resumed = sudoku_store_load_current (fixture->store);
  next = find_hint (resumed);
  for (guint i = 0; i < given->step->eliminations->len; i++)
    {
      SudokuCandidate gone = g_array_index (given->step->eliminations, SudokuCandidate, i);

      g_assert_false (sudoku_digits_has (sudoku_position_get_candidates (next->position)[gone.cell],
                                         gone.digit));
    }
}

/* The simplest-first solve of a Killer goes through every cage before it places much. */
static void
test_detours_are_skipped (void)
{
  g_autoptr (SudokuGame) game = new_game (SUDOKU_VARIANT_KILLER, SUDOKU_LEVEL_HARD);
  g_autoptr (SudokuPosition) start
      = sudoku_position_new (sudoku_game_get_puzzle (game), sudoku_game_get_solution (game));
  g_autoptr (GPtrArray) all = sudoku_position_solve (start, SUDOKU_STEPS_LADDER, NULL);
  guint n_hints = 0;

  for (; !sudoku_game_is_won (game); n_hints++)
    {
      g_autoptr (SudokuHint) hint = find_hint (game);

      g_assert_cmpint (hint->steps_after == 0, ==,
                       hint->step->placements->len > 0 || sudoku_cells_any (hint->settled));
      g_assert_true (sudoku_hint_apply (hint, game));
    }
  g_assert_cmpuint (n_hints, <, all->len);
  g_assert_null (find_hint (game));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hints/wrong-digit", test_wrong_digit_is_told_in_stages);
  g_test_add_func ("/hints/wrong-notes", test_only_centre_notes_can_be_wrong);
  g_test_add_func ("/hints/own-eliminations", test_the_players_eliminations_count);
  g_test_add_func ("/hints/one-move", test_applying_is_one_move);
  g_test_add_func ("/hints/stale", test_a_stale_hint_does_nothing);
  SUDOKU_TEST_ADD_STORE ("/hints/restart", test_no_repeat_after_a_restart);
  g_test_add_func ("/hints/detours", test_detours_are_skipped);
  return g_test_run ();
}
