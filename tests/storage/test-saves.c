#include "sudoku-random.h"
#include "sudoku-save-format.h"
#include "sudoku-test-game.h"

#include <glib/gstdio.h>
#include <string.h>

static char *
read_fixture (const char *name)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "storage", "fixtures", name, NULL), &text, NULL, NULL));
  return text;
}

static void
test_resume (SudokuTestStore *fixture, gconstpointer data)
{
  SudokuVariants modern = SUDOKU_VARIANTS (SUDOKU_VARIANT_THERMO, SUDOKU_VARIANT_SANDWICH,
                                           SUDOKU_VARIANT_ANTI_KNIGHT);

  g_assert_null (sudoku_store_load_current (fixture->store));

  SUDOKU_FOR_EACH_VARIANT (variant, sudoku_variants_or (SUDOKU_FIRST_VARIANTS, modern))
    {
      g_autoptr (SudokuGame) game = sudoku_test_game_new (variant, SUDOKU_LEVEL_EASY, 1);
      g_autoptr (SudokuGame) resumed = NULL;

      sudoku_store_play (fixture->store, game);
      sudoku_game_set_held (game, SUDOKU_HOLD_AWAY, FALSE);
      sudoku_game_fill_candidates (game);
      sudoku_game_set_bookmark (game);
      sudoku_game_enter (game, SUDOKU_CELLS (0, 1, 2, 3, 4, 5, 6), SUDOKU_ENTRY_COLOUR, 3);
      sudoku_game_enter (game, SUDOKU_CELLS (7, 8, 9, 10, 11, 12), SUDOKU_ENTRY_CORNER, 6);
      sudoku_game_enter (game, SUDOKU_CELLS (sudoku_test_make_move (game)), SUDOKU_ENTRY_DIGIT, 1);
      sudoku_test_make_move (game);
      sudoku_game_undo (game);
      sudoku_test_pass_seconds (game, 75);

      sudoku_test_store_reopen (fixture);
      resumed = sudoku_store_load_current (fixture->store);
      g_assert_true (
          sudoku_puzzle_equal (sudoku_game_get_puzzle (resumed), sudoku_game_get_puzzle (game)));
      g_assert_cmpint (sudoku_game_get_level (resumed), ==, SUDOKU_LEVEL_EASY);
      g_assert_cmpuint (sudoku_game_get_seconds (resumed), ==, 75);
      g_assert_true (
          sudoku_cells_equal (sudoku_game_get_mistakes (resumed, SUDOKU_MISTAKES_SOLUTION),
                              sudoku_game_get_mistakes (game, SUDOKU_MISTAKES_SOLUTION)));
      g_assert_true (sudoku_game_redo (game) && sudoku_game_redo (resumed));
      g_assert_true (sudoku_game_return_to_bookmark (game)
                     && sudoku_game_return_to_bookmark (resumed));
      while (sudoku_game_undo (game))
        {
          g_assert_true (sudoku_game_undo (resumed));
          sudoku_test_assert_boards_equal (sudoku_game_get_board (resumed),
                                           sudoku_game_get_board (game));
        }
      g_assert_false (sudoku_game_can_undo (resumed));
    }
}

static void
test_list_and_delete (SudokuTestStore *fixture, gconstpointer data)
{
  g_autoptr (SudokuGame) old = sudoku_test_game_from_record (SUDOKU_TEST_TINY);
  g_autoptr (SudokuGame) new = sudoku_test_game_from_record (SUDOKU_TEST_TINY_KILLER);
  g_autoptr (GPtrArray) both = NULL;
  g_autoptr (GPtrArray) none = NULL;
  g_autoptr (SudokuGame) resumed = NULL;

  sudoku_store_play (fixture->store, old);
  for (int i = 0; i < 3; i++)
    sudoku_test_make_move (old);
  sudoku_store_play (fixture->store, new);
  g_assert_false (sudoku_game_can_undo (new));

  both = sudoku_test_store_list (fixture);
  g_assert_cmpuint (both->len, ==, 2);
  g_assert_cmpstr (SUDOKU_SUMMARY (both->pdata[0])->id, ==, sudoku_game_get_id (new));
  g_assert_cmpint (sudoku_summary_get_progress (both->pdata[1]), ==, 25);

  sudoku_store_delete (fixture->store, sudoku_game_get_id (old));
  sudoku_store_delete (fixture->store, sudoku_game_get_id (new));
  sudoku_store_flush (fixture->store);
  none = sudoku_test_store_list (fixture);
  g_assert_cmpuint (none->len, ==, 0);
  g_assert_null (sudoku_store_load_current (fixture->store));

  /* Whoever plays on in a deleted game wants it after all. */
  sudoku_test_make_move (new);
  sudoku_test_store_reopen (fixture);
  resumed = sudoku_store_load_current (fixture->store);
  g_assert_true (sudoku_game_can_undo (resumed));
}

/* A file in the place of the folder stops every write, even by root. */
static void
test_unwritten_games_can_be_continued (SudokuTestStore *fixture, gconstpointer data)
{
  g_autoptr (SudokuGame) old = sudoku_test_game_from_record (SUDOKU_TEST_TINY);
  g_autoptr (SudokuGame) new = sudoku_test_game_from_record (SUDOKU_TEST_TINY_KILLER);
  g_autofree char *obstacle = g_build_filename (fixture->folder, "saves", NULL);
  g_autoptr (GPtrArray) saves = NULL;
  g_autoptr (SudokuGame) continued = NULL;
  g_autoptr (SudokuGame) written = NULL;

  sudoku_test_store_write (fixture, "saves", "");
  sudoku_store_play (fixture->store, old);
  sudoku_test_make_move (old);
  sudoku_store_play (fixture->store, new);
  g_assert_false (sudoku_store_flush (fixture->store));
  sudoku_test_store_expect_problem (fixture, "can’t be saved");

  saves = sudoku_test_store_list (fixture);
  g_assert_cmpuint (saves->len, ==, 2);
  continued = sudoku_store_load_game (fixture->store, sudoku_game_get_id (old));
  g_assert_true (sudoku_game_can_undo (continued));

  g_assert_no_errno (g_unlink (obstacle));
  sudoku_test_store_reopen (fixture);
  written = sudoku_store_load_game (fixture->store, sudoku_game_get_id (old));
  g_assert_true (sudoku_game_can_undo (written));
}

static void
test_won_game_leaves_the_list (SudokuTestStore *fixture, gconstpointer data)
{
  g_autoptr (SudokuGame) game = sudoku_test_game_from_record (SUDOKU_TEST_TINY);
  g_autoptr (GPtrArray) saves = NULL;

  sudoku_test_win (fixture->store, game, 5);
  sudoku_test_store_reopen (fixture);
  saves = sudoku_test_store_list (fixture);
  g_assert_cmpuint (saves->len, ==, 0);
  g_assert_null (sudoku_store_load_current (fixture->store));
}

static void
test_version_1_game (SudokuTestStore *fixture, gconstpointer data)
{
  g_autofree char *text = read_fixture ("version-1/game.jsonl");
  g_autoptr (SudokuGame) game = NULL;
  const SudokuBoard *board;

  sudoku_test_store_write (fixture, "saves/old.jsonl", text);
  game = sudoku_store_load_game (fixture->store, "old");
  board = sudoku_game_get_board (game);
  g_assert_cmpstr (sudoku_game_get_puzzle (game)->title, ==, "Tea & <toast>");
  g_assert_cmpuint (sudoku_game_get_day (game), ==, sudoku_day_from_date (2026, 12, 25));
  g_assert_cmpuint (sudoku_game_get_seconds (game), ==, 83);
  g_assert_cmpint (sudoku_game_get_aids (game), ==, SUDOKU_AID_HINT);
  g_assert_cmpint (board->corner[4], ==, SUDOKU_DIGITS (3));
  g_assert_cmpint (board->centre[4], ==, SUDOKU_DIGITS (3, 4));
  g_assert_cmpint (board->colours[4], ==, 5);
  g_assert_cmpint (board->ruled_out[4], ==, SUDOKU_DIGITS (2));
  g_assert_true (sudoku_game_redo (game));
  g_assert_cmpint (board->values[15], ==, 1);
  g_assert_true (sudoku_game_return_to_bookmark (game));
  g_assert_cmpint (board->values[1] + board->values[15] + board->centre[4], ==, 2);
}

/* Among the rest, this keeps what hints have ruled out. It only gains the keys that 1.0 lacked. */
static void
test_rewriting_loses_nothing (void)
{
  g_autofree char *text = read_fixture ("version-1/game.jsonl");
  g_autoptr (SudokuGameState) state = sudoku_save_read_game ("old", text, NULL);
  g_autofree char *again = sudoku_save_write_game (state, 1798187400000000);
  g_autoptr (GRegex) new_keys = g_regex_new (",\"[a-z]+-marks\":\\[\\]|,\"log\":[^}]*", 0, 0, NULL);
  g_autofree char *old_keys = g_regex_replace_literal (new_keys, again, -1, 0, "", 0, NULL);

  g_assert_cmpstr (strstr (old_keys, "\"level\""), ==, strstr (text, "\"level\""));
}

static void
test_version_1_draft (SudokuTestStore *fixture, gconstpointer data)
{
  g_autofree char *text = read_fixture ("version-1/draft.jsonl");
  g_autoptr (SudokuDraft) draft = NULL;

  sudoku_test_store_write (fixture, "saves/old.jsonl", text);
  draft = sudoku_store_load_draft (fixture->store, "old");
  g_assert_cmpint (draft->variant, ==, SUDOKU_VARIANT_IRREGULAR);
  g_assert_cmpuint (draft->states->len, ==, 3);
  g_assert_cmpuint (draft->current, ==, 1);
  g_assert_cmpint (sudoku_puzzle_find_flaw (draft->states->pdata[0], NULL), ==, SUDOKU_FLAW_NONE);
  g_assert_cmpint (sudoku_puzzle_find_flaw (draft->states->pdata[1], NULL), ==,
                   SUDOKU_FLAW_REGION_SIZE);
  g_assert_cmpint (sudoku_puzzle_count_givens (draft->states->pdata[2]), ==, 2);
}

static void
test_flawed_draft (SudokuTestStore *fixture, gconstpointer data)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (9);
  g_autoptr (SudokuDraft) draft = sudoku_draft_new (SUDOKU_VARIANT_KILLER, puzzle);
  g_autoptr (SudokuDraft) loaded = NULL;
  g_autoptr (GPtrArray) saves = NULL;

  puzzle->title = g_strdup ("Back\\slash \"%s\" 数独");
  puzzle->regions[0] = 8;
  puzzle->givens[0] = puzzle->givens[1] = 5;
  sudoku_puzzle_add_cage (puzzle, SUDOKU_CELLS (40, 41), 0);
  for (int sum = 1; sum <= 150; sum++)
    {
      sudoku_puzzle_add_cage (puzzle, SUDOKU_CELLS (0, 80), sum);
      g_ptr_array_add (draft->states, sudoku_puzzle_copy (puzzle));
    }
  draft->current = 140;
  sudoku_store_save_draft (fixture->store, draft);

  sudoku_test_store_reopen (fixture);
  saves = sudoku_test_store_list (fixture);
  g_assert_true (saves->len == 1 && SUDOKU_SUMMARY (saves->pdata[0])->is_draft);
  loaded = sudoku_store_load_draft (fixture->store, draft->id);
  g_assert_cmpuint (loaded->current, ==, SUDOKU_DRAFT_SAVED_STEPS);
  g_assert_cmpuint (loaded->states->len, ==, 111);
  for (guint i = 0; i < loaded->states->len; i++)
    g_assert_true (sudoku_puzzle_equal (loaded->states->pdata[i], draft->states->pdata[40 + i]));
  g_assert_cmpstr (((SudokuPuzzle *)loaded->states->pdata[0])->title, ==, puzzle->title);
}

static void
assert_set_aside (SudokuTestStore *fixture, const char *text, int number, const char *words)
{
  g_autofree char *name = g_strdup_printf ("set-aside/bad.jsonl.%d", number);
  g_autofree char *kept = NULL;

  sudoku_test_store_write (fixture, "saves/bad.jsonl", text);
  sudoku_test_store_write (fixture, "current", "bad\n");
  g_assert_null (sudoku_store_load_current (fixture->store));
  sudoku_test_store_expect_problem (fixture, words);
  kept = sudoku_test_store_read (fixture, name);
  g_assert_cmpstr (kept, ==, text);

  /* The next start is quiet. */
  sudoku_test_store_reopen (fixture);
  g_assert_null (sudoku_store_load_current (fixture->store));
  g_assert_cmpstr (fixture->problems->str, ==, "");
}

static void
test_bad_saves_are_set_aside (SudokuTestStore *fixture, gconstpointer data)
{
  static const char *const damage[][2] = {
    { "\"version\":1", "\"version\":\"1\"" },
    { "\"easy\"", "\"simple\"" },
    { "1234341221434321", "1234341221434312" },
    { "[[15,1,", "[[16,1," },
    { "[[15,1,", "[[0,2," },
    { "12,5,2]", "12,5,4]" },
    { "\"undo\":2", "\"undo\":3" },
    { "83500", "-1" },
    { "\"hint\"", "7" },
    { "\"digits\":\"12", "\"digits\":\"14" },
  };
  g_autofree char *good = read_fixture ("version-1/game.jsonl");
  int number = 0;

  assert_set_aside (fixture, "", ++number, "damaged");
  assert_set_aside (fixture, "{\"version\":2,\"all\":\"new\"}\n", ++number, "newer");
  for (guint i = 0; i < G_N_ELEMENTS (damage); i++)
    {
      g_autoptr (GString) text = g_string_new (good);

      g_assert_cmpuint (g_string_replace (text, damage[i][0], damage[i][1], 1), ==, 1);
      assert_set_aside (fixture, text->str, ++number, "damaged");
    }
}

static void
test_missing_save (SudokuTestStore *fixture, gconstpointer data)
{
  sudoku_test_store_write (fixture, "current", "gone\n");
  g_assert_null (sudoku_store_load_current (fixture->store));
  sudoku_test_store_expect_problem (fixture, "missing");
  g_assert_null (sudoku_store_load_current (fixture->store));
}

static void
test_any_damage_is_survived (gconstpointer name)
{
  static const char noise[] = "0123456789[]{},:\"\n-.e\\\xff";
  g_autofree char *good = read_fixture (name);
  SudokuRandom random = { 1 };

  for (gsize length = 0; length < strlen (good); length++)
    {
      g_autofree char *cut = g_strndup (good, length);

      g_assert_null (sudoku_save_read_game ("cut", cut, NULL));
      g_assert_null (sudoku_save_read_draft ("cut", cut, NULL));
    }
  for (int round = 0; round < 4000; round++)
    {
      g_autofree char *text = g_strdup (good);
      g_autoptr (GError) game_error = NULL;
      g_autoptr (GError) draft_error = NULL;
      g_autoptr (SudokuGameState) game = NULL;
      g_autoptr (SudokuDraft) draft = NULL;
      int position = sudoku_random_below (&random, (int)strlen (good));

      text[position] = noise[sudoku_random_below (&random, (int)strlen (noise))];
      game = sudoku_save_read_game ("noisy", text, &game_error);
      draft = sudoku_save_read_draft ("noisy", text, &draft_error);
      g_assert_true ((game == NULL) != (game_error == NULL));
      g_assert_true ((draft == NULL) != (draft_error == NULL));
    }
}

static void
test_a_thousand_saves (SudokuTestStore *fixture, gconstpointer data)
{
  g_autoptr (SudokuGame) game = sudoku_test_game_new (SUDOKU_VARIANT_KILLER, SUDOKU_LEVEL_EASY, 1);
  g_autoptr (SudokuGameState) state = sudoku_game_state_new (
      sudoku_game_get_puzzle (game), sudoku_game_get_solution (game), SUDOKU_LEVEL_EASY);
  g_autoptr (GPtrArray) saves = NULL;

  for (int i = 0; i < 1002; i++)
    {
      g_autofree char *name = g_strdup_printf ("saves/%d.jsonl", i);
      g_autofree char *text = sudoku_save_write_game (state, i);

      sudoku_test_store_write (fixture, name, i < 1000 ? text : "[");
    }
  saves = sudoku_test_store_list (fixture);
  sudoku_test_store_expect_problem (fixture, "2 saves are damaged");
  g_assert_cmpuint (saves->len, ==, 1000);
  for (guint i = 0; i < saves->len; i++)
    g_assert_cmpint (SUDOKU_SUMMARY (saves->pdata[i])->saved_at, ==, 999 - i);
}

static void
test_daily_is_stored_whole (SudokuTestStore *fixture, gconstpointer data)
{
  SudokuDay day = sudoku_day_from_date (2027, 3, 5);
  g_autoptr (SudokuGame) game = sudoku_test_daily_new (day, SUDOKU_VARIANT_MINI, SUDOKU_LEVEL_EASY);
  g_autoptr (SudokuGame) twin = sudoku_test_daily_new (day, SUDOKU_VARIANT_MINI, SUDOKU_LEVEL_EASY);
  g_autoptr (SudokuGame) resumed = NULL;
  g_autoptr (SudokuGame) again = NULL;

  g_assert_null (
      sudoku_store_load_daily (fixture->store, day, SUDOKU_VARIANT_MINI, SUDOKU_LEVEL_EASY));
  sudoku_store_play (fixture->store, game);
  sudoku_test_make_move (game);
  /* The same daily, made again, must not overwrite the one under way. */
  sudoku_store_play (fixture->store, twin);

  sudoku_test_store_reopen (fixture);
  resumed = sudoku_store_load_daily (fixture->store, day, SUDOKU_VARIANT_MINI, SUDOKU_LEVEL_EASY);
  g_assert_true (sudoku_game_can_undo (resumed));
  sudoku_test_win (fixture->store, resumed, 30);

  again = sudoku_store_load_daily (fixture->store, day, SUDOKU_VARIANT_MINI, SUDOKU_LEVEL_EASY);
  sudoku_store_play (fixture->store, again);
  g_assert_true (
      sudoku_puzzle_equal (sudoku_game_get_puzzle (again), sudoku_game_get_puzzle (game)));
  g_assert_false (sudoku_game_can_undo (again));
  g_assert_cmpuint (sudoku_game_get_seconds (again), ==, 0);
  g_assert_cmpint (sudoku_game_get_aids (again), ==, SUDOKU_AID_REPLAY);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  SUDOKU_TEST_ADD_STORE ("/saves/resume", test_resume);
  SUDOKU_TEST_ADD_STORE ("/saves/list-and-delete", test_list_and_delete);
  SUDOKU_TEST_ADD_STORE ("/saves/unwritten-games-can-be-continued",
                         test_unwritten_games_can_be_continued);
  SUDOKU_TEST_ADD_STORE ("/saves/won-game-leaves-the-list", test_won_game_leaves_the_list);
  SUDOKU_TEST_ADD_STORE ("/saves/version-1/game", test_version_1_game);
  SUDOKU_TEST_ADD_STORE ("/saves/version-1/draft", test_version_1_draft);
  g_test_add_func ("/saves/rewriting-loses-nothing", test_rewriting_loses_nothing);
  SUDOKU_TEST_ADD_STORE ("/saves/flawed-draft", test_flawed_draft);
  SUDOKU_TEST_ADD_STORE ("/saves/bad-saves-are-set-aside", test_bad_saves_are_set_aside);
  SUDOKU_TEST_ADD_STORE ("/saves/missing", test_missing_save);
  g_test_add_data_func ("/saves/any-damage/game", "version-1/game.jsonl",
                        test_any_damage_is_survived);
  g_test_add_data_func ("/saves/any-damage/draft", "version-1/draft.jsonl",
                        test_any_damage_is_survived);
  SUDOKU_TEST_ADD_STORE ("/saves/a-thousand", test_a_thousand_saves);
  SUDOKU_TEST_ADD_STORE ("/saves/daily-is-stored-whole", test_daily_is_stored_whole);
  return g_test_run ();
}
