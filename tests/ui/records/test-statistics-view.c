#include "sudoku-settings.h"
#include "sudoku-statistics-view.h"
#include "sudoku-test-game.h"
#include "sudoku-test-ui.h"

static void
assert_figures (GtkWidget *view, const char *expected)
{
  g_autofree char *shown
      = g_strjoin (" ", gtk_label_get_text (sudoku_test_find_id (view, "played")),
                   gtk_label_get_text (sudoku_test_find_id (view, "solved")),
                   gtk_label_get_text (sudoku_test_find_id (view, "best")),
                   gtk_label_get_text (sudoku_test_find_id (view, "median")), NULL);

  g_assert_cmpstr (shown, ==, expected);
}

static void
answer_reset (GtkWidget *view, const char *response)
{
  sudoku_test_click (view, "Reset Statistics…");
  SUDOKU_TEST_WAIT_UNTIL (sudoku_test_find_window (ADW_TYPE_MESSAGE_DIALOG) != NULL);
  sudoku_test_click (sudoku_test_find_window (ADW_TYPE_MESSAGE_DIALOG), response);
  SUDOKU_TEST_WAIT_UNTIL (sudoku_test_find_window (ADW_TYPE_MESSAGE_DIALOG) == NULL);
}

static void
test_figures_and_reset (SudokuTestStore *fixture, gconstpointer data)
{
  GtkWidget *view
      = sudoku_statistics_view_new (sudoku_store_get_records (fixture->store), fixture->settings);
  g_autoptr (SudokuGame) other = sudoku_test_game_new (SUDOKU_VARIANT_X, SUDOKU_LEVEL_EASY, 1);
  GtkWindow *window;

  sudoku_settings_set_choice (fixture->settings, SUDOKU_VARIANT_MINI, SUDOKU_LEVEL_EASY);
  window = sudoku_test_show (view, 360, 550);
  assert_figures (view, "0 0 – –");

  for (int i = 1; i <= 3; i++)
    {
      g_autoptr (SudokuGame) game
          = sudoku_test_game_new (SUDOKU_VARIANT_MINI, SUDOKU_LEVEL_EASY, i);

      sudoku_test_win (fixture->store, game, 50 * i);
    }
  sudoku_store_play (fixture->store, other);
  sudoku_test_settle (view);
  assert_figures (view, "3 3 0:50 1:40");
  gtk_widget_activate (
      GTK_WIDGET (gtk_list_box_get_row_at_index (sudoku_test_find_id (view, "overview"), 1)));
  assert_figures (view, "1 0 – –");

  answer_reset (view, "Cancel");
  assert_figures (view, "1 0 – –");
  answer_reset (view, "Reset");
  assert_figures (view, "0 0 – –");
  g_assert_null (sudoku_test_find_text (view, "Mini · Easy"));
  gtk_window_destroy (window);
}

int
main (int argc, char **argv)
{
  sudoku_test_ui_init (&argc, &argv);
  SUDOKU_TEST_ADD_STORE ("/statistics-view/figures-and-reset", test_figures_and_reset);
  return g_test_run ();
}
