#include "sudoku-fingerprint.h"
#include "sudoku-test-game.h"

#define VARIANT SUDOKU_VARIANT_MINI
#define LEVEL SUDOKU_LEVEL_EASY

static SudokuRecords *
records (SudokuTestStore *fixture)
{
  return sudoku_store_get_records (fixture->store);
}

static SudokuStatistics
statistics (SudokuTestStore *fixture)
{
  return sudoku_records_get_statistics (records (fixture), VARIANT, LEVEL);
}

/* Returns whether it set a best time. */
static gboolean
win (SudokuTestStore *fixture, guint64 seed, int seconds, SudokuAids aids)
{
  g_autoptr (SudokuGame) game = sudoku_test_game_new (VARIANT, LEVEL, seed);

  sudoku_game_add_aids (game, aids);
  sudoku_test_win (fixture->store, game, seconds);
  return sudoku_records_is_new_best (records (fixture), game);
}

static void
win_daily (SudokuTestStore *fixture, SudokuDay day, SudokuLevel level)
{
  g_autoptr (SudokuGame) game = sudoku_test_daily_new (day, VARIANT, level);

  sudoku_test_win (fixture->store, game, 10);
}

static void
test_statistics (SudokuTestStore *fixture, gconstpointer data)
{
  g_autoptr (SudokuGame) unfinished = sudoku_test_game_new (VARIANT, LEVEL, 9);
  g_autoptr (SudokuGame) resumed = NULL;
  g_autoptr (GVariant) stored = NULL;
  g_autofree char *stored_text = NULL;

  g_assert_true (win (fixture, 1, 100, SUDOKU_AID_NONE));
  g_assert_false (win (fixture, 2, 100, SUDOKU_AID_NONE));
  g_assert_true (win (fixture, 3, 40, SUDOKU_AID_NONE));
  g_assert_cmpuint (statistics (fixture).median, ==, 100);
  g_assert_false (win (fixture, 4, 60, SUDOKU_AID_NONE));
  sudoku_store_play (fixture->store, unfinished);

  sudoku_test_store_reopen (fixture);
  resumed = sudoku_store_load_current (fixture->store);
  sudoku_store_play (fixture->store, resumed);
  g_assert_cmpuint (statistics (fixture).played, ==, 5);
  g_assert_cmpuint (statistics (fixture).solved, ==, 4);
  g_assert_cmpuint (statistics (fixture).best, ==, 40);
  g_assert_cmpuint (statistics (fixture).median, ==, 80);
  g_assert_cmpuint (sudoku_records_get_statistics (records (fixture), VARIANT, LEVEL + 1).played,
                    ==, 0);

  stored = g_settings_get_value (fixture->settings, "best-times");
  stored_text = g_variant_print (stored, FALSE);
  g_assert_cmpstr (stored_text, ==, "{'mini/easy': 40}");
}

static void
test_recent_times (SudokuTestStore *fixture, gconstpointer data)
{
  for (int i = 1; i <= SUDOKU_RECENT_TIMES + 3; i++)
    win (fixture, i, i, SUDOKU_AID_NONE);
  g_assert_cmpuint (statistics (fixture).n_recent, ==, SUDOKU_RECENT_TIMES);
  g_assert_cmpuint (statistics (fixture).recent[0].seconds, ==, 4);
  g_assert_cmpuint (statistics (fixture).recent[SUDOKU_RECENT_TIMES - 1].seconds, ==,
                    SUDOKU_RECENT_TIMES + 3);
}

static void
test_aids_set_no_best_time (SudokuTestStore *fixture, gconstpointer data)
{
  for (SudokuAids aid = SUDOKU_AID_HINT; aid <= SUDOKU_AID_HEAD_START; aid <<= 1)
    g_assert_false (win (fixture, aid, 5, aid));
  g_assert_cmpuint (statistics (fixture).solved, ==, 4);
  g_assert_cmpuint (statistics (fixture).best, ==, 0);
  g_assert_cmpuint (statistics (fixture).median, ==, 0);
  g_assert_true (statistics (fixture).recent[0].aided);
}

static void
test_replays (SudokuTestStore *fixture, gconstpointer data)
{
  g_autoptr (SudokuGame) revealed = sudoku_test_game_new (VARIANT, LEVEL, 2);
  g_autoptr (SudokuGame) studied = sudoku_test_game_new (VARIANT, LEVEL, 3);
  g_autoptr (SudokuGame) abandoned = sudoku_test_game_new (VARIANT, LEVEL, 4);

  win (fixture, 1, 100, SUDOKU_AID_NONE);
  sudoku_store_play (fixture->store, revealed);
  g_assert_true (
      sudoku_game_reveal (revealed, SUDOKU_CELLS (0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11)));
  sudoku_store_play (fixture->store, abandoned);
  sudoku_test_make_move (abandoned);

  sudoku_store_play (fixture->store, studied);
  sudoku_records_mark_seen (records (fixture), sudoku_game_get_puzzle (studied));
  sudoku_test_win (fixture->store, studied, 5);

  sudoku_test_store_reopen (fixture);
  g_assert_false (win (fixture, 1, 5, SUDOKU_AID_NONE));
  g_assert_false (win (fixture, 2, 5, SUDOKU_AID_NONE));
  g_assert_true (win (fixture, 4, 50, SUDOKU_AID_NONE));
  g_assert_cmpuint (statistics (fixture).solved, ==, 5);
}

static void
test_reset (SudokuTestStore *fixture, gconstpointer data)
{
  SudokuDay day = sudoku_day_from_date (2027, 1, 1);
  g_autoptr (SudokuGame) under_way = sudoku_test_game_new (VARIANT, LEVEL, 2);

  win (fixture, 1, 100, SUDOKU_AID_NONE);
  win_daily (fixture, day, LEVEL);
  sudoku_store_play (fixture->store, under_way);
  sudoku_records_reset (records (fixture));

  sudoku_test_store_reopen (fixture);
  g_assert_cmpuint (
      statistics (fixture).played + statistics (fixture).solved + statistics (fixture).best, ==, 0);
  g_assert_cmpint (sudoku_records_get_streak (records (fixture), day), ==, 1);

  sudoku_test_win (fixture->store, under_way, 200);
  g_assert_cmpuint (statistics (fixture).played, ==, 1);
  g_assert_false (win (fixture, 1, 5, SUDOKU_AID_NONE));
}

static void
test_streak (SudokuTestStore *fixture, gconstpointer data)
{
  static const int days[] = { 0, 1, 2, 4, 5 };
  SudokuDay first = sudoku_day_from_date (2026, 12, 30);

  for (guint i = 0; i < G_N_ELEMENTS (days); i++)
    win_daily (fixture, first + days[i], LEVEL);
  win_daily (fixture, first, SUDOKU_LEVEL_BEGINNER);

  sudoku_test_store_reopen (fixture);
  g_assert_cmpint (sudoku_records_get_streak (records (fixture), first + 5), ==, 2);
  g_assert_cmpint (sudoku_records_get_streak (records (fixture), first + 6), ==, 2);
  g_assert_cmpint (sudoku_records_get_streak (records (fixture), first + 7), ==, 0);
  g_assert_cmpint (sudoku_records_get_longest_streak (records (fixture)), ==, 3);
  g_assert_cmpint (sudoku_records_count_dailies (records (fixture), first), ==, 2);
  g_assert_true (sudoku_records_is_daily_solved (records (fixture), first + 1, VARIANT, LEVEL));
  g_assert_false (sudoku_records_is_daily_solved (records (fixture), first + 1, VARIANT,
                                                  SUDOKU_LEVEL_BEGINNER));
}

static void
test_every_variant_has_dailies (SudokuTestStore *fixture, gconstpointer data)
{
  SudokuDay day = sudoku_day_from_date (2027, 1, 1);

  for (SudokuVariant variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    {
      g_autoptr (SudokuGame) game = sudoku_test_daily_new (day, variant, SUDOKU_LEVEL_BEGINNER);

      sudoku_test_win (fixture->store, game, 10 + (int)variant);
    }

  sudoku_test_store_reopen (fixture);
  for (SudokuVariant variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    {
      g_autoptr (SudokuGame) kept
          = sudoku_store_load_daily (fixture->store, day, variant, SUDOKU_LEVEL_BEGINNER);
      const SudokuSolvedDaily *daily
          = sudoku_records_find_daily (records (fixture), day, variant, SUDOKU_LEVEL_BEGINNER);

      g_assert_cmpuint (daily->seconds, ==, 10 + variant);
      g_assert_cmpuint (
          sudoku_records_get_best_time (records (fixture), variant, SUDOKU_LEVEL_BEGINNER), ==,
          10 + variant);
      g_assert_true (sudoku_records_has_seen (records (fixture), sudoku_game_get_puzzle (kept)));
    }
}

static void
test_custom_puzzles_have_no_statistics (SudokuTestStore *fixture, gconstpointer data)
{
  g_autoptr (SudokuGame) game = sudoku_test_game_from_record (SUDOKU_TEST_TINY);

  sudoku_test_win (fixture->store, game, 5);
  g_assert_false (sudoku_records_is_new_best (records (fixture), game));
  g_assert_cmpuint (sudoku_records_get_statistics (records (fixture), SUDOKU_VARIANT_CUSTOM,
                                                   SUDOKU_LEVEL_BEGINNER)
                        .solved,
                    ==, 0);
}

#define TINY_WITH(rules) "{\"size\":4,\"givens\":\"1......2..4..3..\",\"rules\":[" rules "]}"
#define THERMO(cells) "{\"rule\":\"thermometer\",\"cells\":[" cells "]}"

static void
test_other_sizes_have_no_statistics (SudokuTestStore *fixture, gconstpointer data)
{
  g_autoptr (SudokuGame) game = sudoku_test_game_from_record (TINY_WITH (THERMO ("0,1")));
  SudokuStatistics thermo;

  g_assert_cmpint (sudoku_game_get_variant (game), ==, SUDOKU_VARIANT_THERMO);
  sudoku_test_win (fixture->store, game, 5);
  thermo = sudoku_records_get_statistics (records (fixture), SUDOKU_VARIANT_THERMO,
                                          sudoku_game_get_level (game));
  g_assert_cmpuint (thermo.played + thermo.solved + thermo.best, ==, 0);
  g_assert_true (sudoku_records_has_seen (records (fixture), sudoku_game_get_puzzle (game)));
}

static void
test_fingerprints_of_version_1 (void)
{
  g_autoptr (SudokuPuzzle) marked = sudoku_test_puzzle_from_record (SUDOKU_TEST_TINY);
  g_autoptr (SudokuPuzzle) windowed = sudoku_puzzle_copy (marked);
  SudokuFingerprint fingerprint;

  sudoku_puzzle_set_switch (marked, SUDOKU_RULE_DIAGONALS, TRUE);
  marked->parity[1] = SUDOKU_PARITY_EVEN;
  marked->parity[2] = SUDOKU_PARITY_ODD;
  sudoku_puzzle_add_cage (marked, SUDOKU_CELLS (2, 3, 7), 9);
  sudoku_puzzle_add_cage (marked, SUDOKU_CELLS (0, 1), 3);
  fingerprint = sudoku_fingerprint (marked);
  g_assert_cmpstr (fingerprint.text, ==, "08727e81892460e0");

  sudoku_puzzle_set_switch (windowed, SUDOKU_RULE_WINDOWS, TRUE);
  fingerprint = sudoku_fingerprint (windowed);
  g_assert_cmpstr (fingerprint.text, ==, "859bea97614795a3");
}

static gboolean
is_same_puzzle (const char *record, const char *other_record)
{
  g_autoptr (SudokuPuzzle) one = sudoku_test_puzzle_from_record (record);
  g_autoptr (SudokuPuzzle) other = sudoku_test_puzzle_from_record (other_record);
  SudokuFingerprint fingerprints[] = { sudoku_fingerprint (one), sudoku_fingerprint (other) };

  return g_str_equal (fingerprints[0].text, fingerprints[1].text);
}

static void
test_fingerprints_hold_every_rule (void)
{
  g_assert_false (is_same_puzzle (SUDOKU_TEST_TINY, TINY_WITH (THERMO ("0,1"))));
  g_assert_false (is_same_puzzle (SUDOKU_TEST_TINY, TINY_WITH ("{\"rule\":\"anti-king\"}")));
  g_assert_false (is_same_puzzle (TINY_WITH (THERMO ("1,2")), TINY_WITH (THERMO ("2,1"))));
  g_assert_true (is_same_puzzle (TINY_WITH (THERMO ("0,1") "," THERMO ("4,5")),
                                 TINY_WITH (THERMO ("4,5") "," THERMO ("0,1"))));
}

/* The settings are empty, so the best time comes back from the journal. */
static void
test_version_1 (SudokuTestStore *fixture, gconstpointer data)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "storage/fixtures/version-1/records", NULL);
  g_autoptr (SudokuPuzzle) seen = sudoku_test_puzzle_from_record (SUDOKU_TEST_TINY);
  g_autofree char *text = NULL;
  SudokuStatistics killer;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  sudoku_test_store_write (fixture, "records", text);
  killer
      = sudoku_records_get_statistics (records (fixture), SUDOKU_VARIANT_KILLER, SUDOKU_LEVEL_HARD);
  g_assert_cmpuint (killer.played, ==, 3);
  g_assert_cmpuint (killer.solved, ==, 2);
  g_assert_cmpuint (killer.best, ==, 754);
  g_assert_cmpuint (statistics (fixture).best, ==, 0);
  g_assert_cmpint (
      sudoku_records_count_dailies (records (fixture), sudoku_day_from_date (2026, 12, 25)), ==, 1);
  g_assert_true (sudoku_records_has_seen (records (fixture), seen));
}

static void
assert_salvaged (SudokuTestStore *fixture, const char *text, const char *words, guint solved)
{
  g_autofree char *kept = NULL;

  sudoku_test_store_write (fixture, "records", text);
  g_assert_cmpuint (statistics (fixture).solved, ==, solved);
  sudoku_test_store_expect_problem (fixture, words);
  win (fixture, 1, 100, SUDOKU_AID_NONE);

  sudoku_test_store_reopen (fixture);
  g_assert_cmpuint (statistics (fixture).solved, ==, solved + 1);
  kept = sudoku_test_store_read (fixture, "set-aside/records.1");
  g_assert_cmpstr (kept, ==, text);
}

static void
test_damaged (SudokuTestStore *fixture, gconstpointer data)
{
  assert_salvaged (fixture,
                   "sudoku-records 1\nsolved mini easy 20 unaided\n\nsolved mini easy -3 unaided\n"
                   "solved custom easy 9 aided\n\xff\nsolved mini easy 30 aided\nsolved mini ea",
                   "damaged", 2);
}

static void
test_newer (SudokuTestStore *fixture, gconstpointer data)
{
  assert_salvaged (fixture, "sudoku-records 2\nsolved mini easy 20 unaided\n", "newer", 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  SUDOKU_TEST_ADD_STORE ("/records/statistics", test_statistics);
  SUDOKU_TEST_ADD_STORE ("/records/recent-times", test_recent_times);
  SUDOKU_TEST_ADD_STORE ("/records/aids-set-no-best-time", test_aids_set_no_best_time);
  SUDOKU_TEST_ADD_STORE ("/records/replays", test_replays);
  SUDOKU_TEST_ADD_STORE ("/records/reset", test_reset);
  SUDOKU_TEST_ADD_STORE ("/records/streak", test_streak);
  SUDOKU_TEST_ADD_STORE ("/records/every-variant", test_every_variant_has_dailies);
  SUDOKU_TEST_ADD_STORE ("/records/custom-puzzles", test_custom_puzzles_have_no_statistics);
  SUDOKU_TEST_ADD_STORE ("/records/other-sizes", test_other_sizes_have_no_statistics);
  g_test_add_func ("/records/fingerprints/version-1", test_fingerprints_of_version_1);
  g_test_add_func ("/records/fingerprints/every-rule", test_fingerprints_hold_every_rule);
  SUDOKU_TEST_ADD_STORE ("/records/version-1", test_version_1);
  SUDOKU_TEST_ADD_STORE ("/records/damaged", test_damaged);
  SUDOKU_TEST_ADD_STORE ("/records/newer", test_newer);
  return g_test_run ();
}
