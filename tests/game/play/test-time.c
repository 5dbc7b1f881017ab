#include "sudoku-test-game.h"

static GDateTime *fake_date;

static SudokuGame *
start_game (void)
{
  SudokuGame *game = sudoku_test_game_from_record (SUDOKU_TEST_TINY);

  sudoku_test_pass_seconds (game, 4);
  g_assert_cmpuint (sudoku_game_get_seconds (game), ==, 0);
  sudoku_game_set_held (game, SUDOKU_HOLD_AWAY, FALSE);
  return game;
}

static void
test_each_reason_holds (void)
{
  g_autoptr (SudokuGame) game = start_game ();
  guint expected = 0;

  for (SudokuHold reason = SUDOKU_HOLD_AWAY; reason <= SUDOKU_HOLD_MINIMIZED; reason <<= 1)
    {
      sudoku_test_pass_seconds (game, 5);
      expected += 5;
      sudoku_game_set_held (game, reason, TRUE);
      sudoku_test_pass_seconds (game, 3);
      g_assert_cmpint (sudoku_game_is_paused (game), ==, reason == SUDOKU_HOLD_PAUSE);
      sudoku_game_set_held (game, reason, FALSE);
      g_assert_cmpuint (sudoku_game_get_seconds (game), ==, expected);
    }
}

static void
test_reasons_overlap (void)
{
  g_autoptr (SudokuGame) game = start_game ();

  sudoku_game_set_held (game, SUDOKU_HOLD_PAUSE, TRUE);
  sudoku_game_set_held (game, SUDOKU_HOLD_DIALOG, TRUE);
  sudoku_game_set_held (game, SUDOKU_HOLD_DIALOG, FALSE);
  g_assert_false (sudoku_game_is_clock_running (game));
  sudoku_game_set_held (game, SUDOKU_HOLD_PAUSE, FALSE);
  g_assert_true (sudoku_game_is_clock_running (game));
}

static void
test_suspend (void)
{
  g_autoptr (SudokuGame) game = start_game ();

  sudoku_test_pass_seconds (game, 5);
  sudoku_test_leap_seconds (8 * 3600);
  g_assert_cmpuint (sudoku_game_get_seconds (game), ==, 5);
  sudoku_test_pass_seconds (game, 2);
  g_assert_cmpuint (sudoku_game_get_seconds (game), ==, 7);
}

static void
test_stops_on_a_win (void)
{
  g_autoptr (SudokuGame) game = start_game ();

  sudoku_test_win (NULL, game, 61);
  sudoku_game_set_held (game, SUDOKU_HOLD_DIALOG, TRUE);
  sudoku_game_set_held (game, SUDOKU_HOLD_DIALOG, FALSE);
  sudoku_test_pass_seconds (game, 5);
  g_assert_cmpuint (sudoku_game_get_seconds (game), ==, 61);
}

static void
count_signal (int *count)
{
  (*count)++;
}

/* A real second passes, and with it the system time, but the clock follows only its own source. */
static void
test_ticks_by_its_own_source (void)
{
  g_autoptr (SudokuGame) game = start_game ();
  int ticks = 0;

  g_signal_connect_swapped (game, "tick", G_CALLBACK (count_signal), &ticks);
  while (ticks == 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (sudoku_game_get_seconds (game), ==, 0);
}

static void
test_days (void)
{
  static const char *const bad[]
      = { "",           "2027-02-29", "2027-13-01", "2027-1-01", "2027-01-01 ",
          "0000-01-01", "2027/01/01", "+027-01-01" };
  g_autofree char *next = sudoku_day_to_string (sudoku_day_parse ("2028-02-28") + 1);

  g_assert_cmpstr (next, ==, "2028-02-29");
  g_assert_cmpuint (sudoku_day_parse ("2026-12-31") + 1, ==, sudoku_day_from_date (2027, 1, 1));
  for (guint i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_cmpuint (sudoku_day_parse (bad[i]), ==, SUDOKU_NO_DAY);
}

static GDateTime *
get_fake_date (void)
{
  return g_date_time_ref (fake_date);
}

/* In UTC it is the same day throughout. */
static void
test_local_midnight (void)
{
  g_autoptr (GDateTime) before
      = g_date_time_new_from_iso8601 ("2026-12-31T23:59:59.95+09:00", NULL);
  g_autoptr (GDateTime) after = g_date_time_add_seconds (before, 0.1);
  g_autoptr (SudokuToday) today = NULL;
  int changes = 0;

  fake_date = before;
  today = sudoku_today_new (get_fake_date);
  g_signal_connect_swapped (today, "changed", G_CALLBACK (count_signal), &changes);
  g_assert_cmpuint (sudoku_today_get_day (today), ==, sudoku_day_from_date (2026, 12, 31));

  fake_date = after;
  while (changes == 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (sudoku_today_get_day (today), ==, sudoku_day_from_date (2027, 1, 1));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clock/each-reason-holds", test_each_reason_holds);
  g_test_add_func ("/clock/reasons-overlap", test_reasons_overlap);
  g_test_add_func ("/clock/suspend", test_suspend);
  g_test_add_func ("/clock/stops-on-a-win", test_stops_on_a_win);
  g_test_add_func ("/clock/ticks-by-its-own-source", test_ticks_by_its_own_source);
  g_test_add_func ("/day/parse", test_days);
  g_test_add_func ("/day/local-midnight", test_local_midnight);
  return g_test_run ();
}
