#include "sudoku-board-view-private.h"
#include "sudoku-ideas.h"
#include "sudoku-settings.h"
#include "sudoku-step-text.h"
#include "sudoku-test-teach.h"
#include "sudoku-test-ui.h"
#include "sudoku-walkthrough-page.h"

static void
walk_through (GtkWidget *page, SudokuGame *game)
{
  sudoku_walkthrough_page_set_puzzle (SUDOKU_WALKTHROUGH_PAGE (page), sudoku_game_get_puzzle (game),
                                      sudoku_game_get_solution (game));
}

static GtkWidget *
new_page (void)
{
  g_autoptr (GSettings) settings = sudoku_settings_new (NULL, NULL);

  return sudoku_walkthrough_page_new (settings);
}

static const char *
shown (GtkWidget *page, const char *id)
{
  GtkLabel *label = sudoku_test_find_id (page, id);

  return label != NULL ? gtk_label_get_text (label) : "";
}

static void
assert_shows (GtkWidget *page, const char *text)
{
  g_autoptr (GString) plain = g_string_new (shown (page, "text"));

  g_string_replace (plain, "\u00a0", " ", 0);
  g_assert_cmpstr (plain->str, ==, text);
}

static void
read_to_the_end (GtkWidget *page)
{
  while (sudoku_test_find_id (page, "unfold_button") != NULL)
    gtk_widget_activate_action (page, "walkthrough.next", NULL);
}

static void
test_forwards_and_backwards (void)
{
  g_autoptr (SudokuGame) game
      = sudoku_test_generated_game (SUDOKU_VARIANT_MINI, SUDOKU_LEVEL_HARD, 1);
  g_autoptr (SudokuPosition) position
      = sudoku_position_new (sudoku_game_get_puzzle (game), sudoku_game_get_solution (game));
  g_autoptr (GPtrArray) steps = sudoku_solve_by_ideas (position, SUDOKU_STEPS_LADDER, NULL);
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  GtkWidget *page = new_page ();
  GtkWindow *window = sudoku_test_show (page, 900, 640);

  walk_through (page, game);
  SUDOKU_TEST_WAIT_UNTIL (g_str_has_prefix (shown (page, "counter"), "1 of"));
  g_assert_false (gtk_widget_is_sensitive (sudoku_test_find_id (page, "previous_button")));

  for (guint i = 0; i < steps->len; i++)
    {
      g_ptr_array_add (texts,
                       sudoku_step_text (steps->pdata[i], position, SUDOKU_NOTATION_NUMBERS));
      read_to_the_end (page);
      assert_shows (page, texts->pdata[i]);
      g_assert_true (gtk_toggle_button_get_active (sudoku_test_find_id (page, "before_button")));
      sudoku_position_apply (position, steps->pdata[i]);
      gtk_widget_activate_action (page, "walkthrough.next", NULL);
    }
  g_assert_true (gtk_toggle_button_get_active (sudoku_test_find_id (page, "after_button")));
  g_assert_false (gtk_widget_is_sensitive (sudoku_test_find_id (page, "next_button")));

  for (guint i = steps->len; i-- > 0;)
    {
      assert_shows (page, texts->pdata[i]);
      gtk_widget_activate_action (page, "walkthrough.previous", NULL);
    }
  gtk_window_destroy (window);
}

static void
test_a_long_reason_unfolds (void)
{
  g_autoptr (SudokuGame) game = sudoku_test_extreme_game (FALSE);
  g_autoptr (SudokuPosition) position
      = sudoku_position_new (sudoku_game_get_puzzle (game), sudoku_game_get_solution (game));
  g_autoptr (GPtrArray) steps = sudoku_solve_by_ideas (position, SUDOKU_STEPS_LADDER, NULL);
  g_autoptr (SudokuExplanation) words = NULL;
  GtkWidget *page = new_page ();
  GtkWindow *window = sudoku_test_show (page, 360, 600);
  const SudokuFocus *focus;
  guint index = 0;

  walk_through (page, game);
  SUDOKU_TEST_WAIT_UNTIL (g_str_has_prefix (shown (page, "counter"), "1 of"));
  for (; ((SudokuStep *)steps->pdata[index])->technique != SUDOKU_TECHNIQUE_FORCING_CHAIN; index++)
    {
      sudoku_position_apply (position, steps->pdata[index]);
      gtk_widget_activate_action (page, "walkthrough.skip", NULL);
    }
  words = sudoku_step_explain (steps->pdata[index], position, SUDOKU_NOTATION_NUMBERS);
  focus = &SUDOKU_BOARD_VIEW (sudoku_test_find_id (page, "board"))->canvas.scene.focus;
  g_assert_cmpint (words->n_lines, >, 2);

  for (int n_lines = 1; n_lines <= words->n_lines; n_lines++)
    {
      g_autofree char *text = sudoku_explanation_text (words, n_lines);

      assert_shows (page, text);
      g_assert_cmpint (focus->n_links, ==, words->lines[n_lines - 1].focus.n_links);
      g_assert_cmpint (focus->concluded, ==, n_lines == words->n_lines);
      gtk_widget_activate_action (page, "walkthrough.next", NULL);
    }
  g_assert_cmpint (g_ascii_strtoull (shown (page, "counter"), NULL, 10), ==, index + 2);
  gtk_window_destroy (window);
}

static void
test_jump (void)
{
  g_autoptr (SudokuGame) game = sudoku_test_generated_game (SUDOKU_VARIANT_X, SUDOKU_LEVEL_EASY, 1);
  GtkWidget *page = new_page ();
  GtkWindow *window = sudoku_test_show (page, 900, 640);

  walk_through (page, game);
  SUDOKU_TEST_WAIT_UNTIL (g_str_has_prefix (shown (page, "counter"), "1 of"));
  sudoku_test_settle (page);
  gtk_widget_activate_action (sudoku_test_find_type (page, GTK_TYPE_LIST_VIEW), "list.select-item",
                              "(ubb)", 19, FALSE, FALSE);
  g_assert_true (g_str_has_prefix (shown (page, "counter"), "20 of"));
  gtk_window_destroy (window);
}

static void
test_only_the_latest_puzzle_shows (void)
{
  g_autoptr (SudokuGame) slow = sudoku_test_extreme_game (FALSE);
  g_autoptr (SudokuPuzzle) full = sudoku_puzzle_copy (sudoku_game_get_puzzle (slow));
  GtkWidget *page = new_page ();
  GtkWindow *window = sudoku_test_show (page, 360, 550);

  memcpy (full->givens, sudoku_game_get_solution (slow), sudoku_puzzle_n_cells (full));
  walk_through (page, slow);
  sudoku_walkthrough_page_set_puzzle (SUDOKU_WALKTHROUGH_PAGE (page), full, full->givens);
  SUDOKU_TEST_WAIT_UNTIL (sudoku_test_find_text (page, "Nothing to Solve") != NULL);
  sudoku_test_await_workers ();
  g_assert_nonnull (sudoku_test_find_text (page, "Nothing to Solve"));

  walk_through (page, slow);
  gtk_window_destroy (window);
  sudoku_test_await_workers ();
}

int
main (int argc, char **argv)
{
  sudoku_test_ui_init (&argc, &argv);
  g_test_add_func ("/walkthrough/forwards-and-backwards", test_forwards_and_backwards);
  g_test_add_func ("/walkthrough/long-reason", test_a_long_reason_unfolds);
  g_test_add_func ("/walkthrough/jump", test_jump);
  g_test_add_func ("/walkthrough/latest-puzzle", test_only_the_latest_puzzle_shows);
  return g_test_run ();
}
