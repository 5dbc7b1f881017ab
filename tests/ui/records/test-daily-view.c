#include "sudoku-daily-view.h"
#include "sudoku-settings.h"
#include "sudoku-test-game.h"
#include "sudoku-test-ui.h"

static const char *fake_date;

static GDateTime *
get_fake_date (void)
{
  return g_date_time_new_from_iso8601 (fake_date, NULL);
}

static void
note_play (GString *asked, SudokuDay day, SudokuVariant variant, SudokuLevel level)
{
  g_autofree char *date = sudoku_day_to_string (day);

  g_string_printf (asked, "%s %s %s", date, sudoku_variant_id (variant), sudoku_level_id (level));
}

static GtkWidget *
show_view (SudokuTestStore *fixture, const char *date, GString *asked)
{
  GtkWidget *view = sudoku_daily_view_new (fixture->store, fixture->settings);

  fake_date = date;
  sudoku_settings_set_choice (fixture->settings, SUDOKU_VARIANT_MINI, SUDOKU_LEVEL_EASY);
  sudoku_daily_view_set_now_func (SUDOKU_DAILY_VIEW (view), get_fake_date);
  g_signal_connect_swapped (view, "play", G_CALLBACK (note_play), asked);
  sudoku_test_show (view, 360, 550);
  return view;
}

/* In the C locale, a week starts on Sunday. Weeks count from 1. */
static GtkWidget *
day_at (GtkWidget *view, int column, int week)
{
  return gtk_grid_get_child_at (sudoku_test_find_id (view, "grid"), column, week);
}

static void
test_calendar (SudokuTestStore *fixture, gconstpointer data)
{
  g_autoptr (GString) asked = g_string_new (NULL);
  GtkWidget *view = show_view (fixture, "2028-03-02T10:00:00Z", asked);

  g_assert_nonnull (sudoku_test_find_text (view, "March 2028"));
  g_assert_true (gtk_widget_has_css_class (day_at (view, 4, 1), "today"));
  g_assert_false (gtk_widget_get_sensitive (day_at (view, 5, 1)));
  g_assert_false (gtk_widget_get_sensitive (sudoku_test_find_id (view, "next")));
  sudoku_test_click (view, "Play");
  SUDOKU_TEST_WAIT_UNTIL (g_str_equal (asked->str, "2028-03-02 mini easy"));

  sudoku_test_click (view, "Previous Month");
  SUDOKU_TEST_WAIT_UNTIL (sudoku_test_find_text (view, "February 2028") != NULL);
  g_assert_nonnull (sudoku_test_find_text (view, "29"));
  g_assert_null (sudoku_test_find_text (view, "30"));
  g_signal_emit_by_name (day_at (view, 1, 3), "clicked");
  sudoku_test_click (view, "Play");
  SUDOKU_TEST_WAIT_UNTIL (g_str_equal (asked->str, "2028-02-14 mini easy"));
  gtk_window_destroy (GTK_WINDOW (gtk_widget_get_root (view)));
}

static void
test_streak_and_progress (SudokuTestStore *fixture, gconstpointer data)
{
  SudokuDay today = sudoku_day_from_date (2028, 3, 2);
  g_autoptr (SudokuGame) first
      = sudoku_test_daily_new (today - 1, SUDOKU_VARIANT_MINI, SUDOKU_LEVEL_EASY);
  g_autoptr (SudokuGame) second
      = sudoku_test_daily_new (today, SUDOKU_VARIANT_MINI, SUDOKU_LEVEL_EASY);
  g_autoptr (GString) asked = g_string_new (NULL);
  GtkWidget *view = show_view (fixture, "2028-03-02T10:00:00Z", asked);

  g_assert_nonnull (sudoku_test_find_text (view, "Start a Streak"));
  sudoku_test_win (fixture->store, first, 5);
  sudoku_store_play (fixture->store, second);
  SUDOKU_TEST_WAIT_UNTIL (sudoku_test_find_text (view, "Continue") != NULL);
  g_assert_nonnull (sudoku_test_find_text (view, "1-Day Streak"));
  g_assert_nonnull (sudoku_test_find_text (day_at (view, 3, 1), "0:05"));
  g_assert_true (gtk_widget_has_css_class (day_at (view, 4, 1), "started"));
  g_assert_true (gtk_widget_has_css_class (day_at (view, 3, 1), "solved"));
  g_assert_false (gtk_widget_has_css_class (day_at (view, 4, 1), "solved"));

  sudoku_test_win (fixture->store, second, 67);
  SUDOKU_TEST_WAIT_UNTIL (sudoku_test_find_text (view, "Play Again") != NULL);
  g_assert_nonnull (sudoku_test_find_text (view, "2-Day Streak"));
  g_assert_nonnull (sudoku_test_find_text (view, "Solved in 1:07"));
  g_assert_false (gtk_widget_has_css_class (day_at (view, 4, 1), "started"));
  gtk_window_destroy (GTK_WINDOW (gtk_widget_get_root (view)));
}

static void
test_turns_over_while_open (SudokuTestStore *fixture, gconstpointer data)
{
  g_autoptr (GString) asked = g_string_new (NULL);
  GtkWidget *view = show_view (fixture, "2027-12-31T23:59:59.9-05:00", asked);

  g_assert_nonnull (sudoku_test_find_text (view, "December 2027"));
  fake_date = "2028-01-01T00:00:00-05:00";
  SUDOKU_TEST_WAIT_UNTIL (sudoku_test_find_text (view, "January 2028") != NULL);
  sudoku_test_click (view, "Play");
  SUDOKU_TEST_WAIT_UNTIL (g_str_equal (asked->str, "2028-01-01 mini easy"));
  gtk_window_destroy (GTK_WINDOW (gtk_widget_get_root (view)));
}

int
main (int argc, char **argv)
{
  sudoku_test_ui_init (&argc, &argv);
  SUDOKU_TEST_ADD_STORE ("/daily-view/calendar", test_calendar);
  SUDOKU_TEST_ADD_STORE ("/daily-view/streak-and-progress", test_streak_and_progress);
  SUDOKU_TEST_ADD_STORE ("/daily-view/turns-over-while-open", test_turns_over_while_open);
  return g_test_run ();
}
