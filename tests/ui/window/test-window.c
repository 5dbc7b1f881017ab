/* New games, the clock, the pages and the layout of the main window. */
#include <glib/gstdio.h>

#include "sudoku-continue-list.h"
#include "sudoku-daily-view.h"
#include "sudoku-digit-pad.h"
#include "sudoku-hint-panel.h"
#include "sudoku-learn-page.h"
#include "sudoku-play-page.h"
#include "sudoku-shortcuts.h"
#include "sudoku-start-page.h"
#include "sudoku-test-window.h"

/* No search finds this within the time that a test waits for the spinner. */
static SudokuRequest
make_endless_request (void)
{
  return (SudokuRequest){
    .mix = sudoku_mix_of (SUDOKU_VARIANT_12X12),
    .techniques = SUDOKU_TECHNIQUES (SUDOKU_TECHNIQUE_JELLYFISH, SUDOKU_TECHNIQUE_HIDDEN_QUAD,
                                     SUDOKU_TECHNIQUE_SWORDFISH),
    .only = TRUE,
  };
}

static gboolean
is_on_start_page (SudokuTestWindow *f)
{
  return sudoku_test_find_type (f->root, SUDOKU_TYPE_START_PAGE) != NULL;
}

static void
test_start_page (SudokuTestWindow *f)
{
  g_settings_set_value (f->settings, "best-times",
                        g_variant_new_parsed ("{'windoku/medium': uint32 754}"));
  sudoku_test_window_restart (f);
  SUDOKU_TEST_WAIT_UNTIL (sudoku_test_window_shows (f, "Windoku"));
  g_assert_false (sudoku_test_window_shows (f, "12:34"));
  sudoku_test_click (f->root, "Medium");
  g_assert_true (sudoku_test_window_shows (f, "12:34"));
  g_assert_true (sudoku_test_window_shows (f, "pairs and triples"));

  sudoku_test_click (f->root, "Windoku");
  sudoku_test_window_await_game (f);
  g_assert_cmpint (sudoku_game_get_variant (f->game), ==, SUDOKU_VARIANT_WINDOKU);
  g_assert_cmpint (sudoku_game_get_level (f->game), ==, SUDOKU_LEVEL_MEDIUM);
  g_assert_true (sudoku_test_window_board_has_focus (f));

  sudoku_test_window_activate (f, "win.play-level::beginner");
  sudoku_test_window_await_game (f);
  g_assert_cmpint (sudoku_game_get_variant (f->game), ==, SUDOKU_VARIANT_WINDOKU);
  g_assert_cmpint (sudoku_game_get_level (f->game), ==, SUDOKU_LEVEL_BEGINNER);
  g_assert_cmpuint (sudoku_game_get_seconds (f->game), ==, 0);
}

static void
test_resume (SudokuTestWindow *f)
{
  int cell;

  sudoku_test_window_play (f, SUDOKU_VARIANT_X);
  cell = sudoku_test_window_find_empty (f, 40);
  sudoku_test_window_type (f, cell, 5, 0);
  SUDOKU_TEST_WAIT_UNTIL (sudoku_test_window_shows (f, "0:01"));

  sudoku_test_window_restart (f);
  sudoku_test_window_await_game (f);
  g_assert_cmpint (f->board->values[cell], ==, 5);
  g_assert_cmpuint (sudoku_game_get_seconds (f->game), >=, 1);
  g_assert_true (sudoku_game_is_clock_running (f->game));
  g_assert_true (sudoku_test_window_board_has_focus (f));
  g_assert_true (
      sudoku_cells_equal (sudoku_board_view_get_selection (f->view), sudoku_cells_of (cell)));
  sudoku_test_window_activate (f, "game.undo");
  g_assert_cmpint (f->board->values[cell], ==, 0);
}

static void
test_cancel (SudokuTestWindow *f)
{
  SudokuRequest endless_request = make_endless_request ();
  sudoku_window_generate (f->window, &endless_request);
  g_assert_false (sudoku_test_window_shows (f, "Making a puzzle"));
  SUDOKU_TEST_WAIT_UNTIL (sudoku_test_window_shows (f, "Making a puzzle"));
  SUDOKU_TEST_WAIT_UNTIL (
      gtk_progress_bar_get_fraction (sudoku_test_find_type (f->root, GTK_TYPE_PROGRESS_BAR)) > 0);
  sudoku_test_click (f->root, "Cancel");
  g_assert_false (sudoku_test_window_shows (f, "Making a puzzle"));
  g_assert_true (is_on_start_page (f));

  /* The fixture closes the window in the middle of this one. */
  sudoku_window_generate (f->window, &endless_request);
}

static void
test_late_result (SudokuTestWindow *f)
{
  SudokuRequest request = { .mix = sudoku_mix_of (SUDOKU_VARIANT_MINI) };

  /* The main loop stands still until the next line, so the Mini can't be delivered before it. */
  sudoku_window_generate (f->window, &request);
  sudoku_test_window_play (f, SUDOKU_VARIANT_X);
  sudoku_test_await_workers ();
  g_assert_true (sudoku_window_get_game (f->window) == f->game);
  g_assert_cmpint (sudoku_game_get_variant (f->game), ==, SUDOKU_VARIANT_X);

  sudoku_window_generate (f->window, &request);
  sudoku_test_window_activate (f, "win.back");
  sudoku_test_await_workers ();
  g_assert_true (sudoku_window_get_game (f->window) == f->game);
  g_assert_true (is_on_start_page (f));

  sudoku_window_generate (f->window, &request);
  sudoku_test_window_restart (f);
  g_assert_cmpint (sudoku_game_get_variant (sudoku_window_get_game (f->window)), ==,
                   SUDOKU_VARIANT_X);
}

static void
test_pause (SudokuTestWindow *f)
{
  int cell;

  sudoku_test_window_play (f, SUDOKU_VARIANT_KILLER);
  cell = sudoku_test_window_find_empty (f, 0);
  sudoku_test_window_type (f, cell, 5, 0);
  sudoku_test_click (f->root, "Pause");
  g_assert_false (sudoku_game_is_clock_running (f->game));
  g_assert_true (g_str_has_suffix (sudoku_board_view_describe_cell (f->view, cell), "paused."));

  sudoku_test_window_type (f, cell, 6, 0);
  sudoku_test_window_activate (f, "game.undo");
  g_assert_cmpint (f->board->values[cell], ==, 5);

  sudoku_test_click (f->root, "Resume");
  g_assert_true (sudoku_game_is_clock_running (f->game));
  g_assert_true (sudoku_test_window_board_has_focus (f));
}

static GtkWindow *
find_dialog (SudokuTestWindow *f)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (gtk_window_get_transient_for (link->data) == GTK_WINDOW (f->window))
      return link->data;
  return NULL;
}

static void
test_dialogs (SudokuTestWindow *f)
{
  static const char *const actions[] = {
    "win.preferences", "win.rules", "win.shortcuts",   "win.about",
    "win.share",       "win.print", "win.walkthrough",
  };

  sudoku_test_window_play (f, SUDOKU_VARIANT_MINI);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      g_test_message ("%s", actions[i]);
      sudoku_test_window_activate (f, actions[i]);
      sudoku_test_settle (GTK_WIDGET (find_dialog (f)));
      g_assert_false (sudoku_game_is_clock_running (f->game));

      gtk_window_close (find_dialog (f));
      SUDOKU_TEST_WAIT_UNTIL (sudoku_game_is_clock_running (f->game));
      g_assert_true (sudoku_test_window_board_has_focus (f));
    }
  g_assert_cmpint (sudoku_game_get_aids (f->game), ==, SUDOKU_AID_NONE);
}

static void
test_print_follows_the_page (SudokuTestWindow *f)
{
  sudoku_test_window_play (f, SUDOKU_VARIANT_MINI);
  sudoku_test_window_activate (f, "win.print");
  sudoku_test_settle (GTK_WIDGET (find_dialog (f)));
  g_assert_null (sudoku_test_find_text (GTK_WIDGET (find_dialog (f)), "Levels"));
  gtk_window_destroy (find_dialog (f));

  sudoku_test_window_activate (f, "win.back");
  sudoku_test_window_activate (f, "win.print");
  sudoku_test_settle (GTK_WIDGET (find_dialog (f)));
  g_assert_nonnull (sudoku_test_find_text (GTK_WIDGET (find_dialog (f)), "Levels"));
  gtk_window_destroy (find_dialog (f));
}

static void
test_pages (SudokuTestWindow *f)
{
  static const char *const actions[] = {
    "win.mix", "win.continue", "win.daily", "win.statistics", "win.learn", "win.editor", "win.back",
  };

  sudoku_test_window_play (f, SUDOKU_VARIANT_MINI);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      int least_width;

      g_test_message ("%s", actions[i]);
      sudoku_test_window_activate (f, actions[i]);
      sudoku_test_settle (f->root);
      g_assert_null (sudoku_test_find_type (f->root, SUDOKU_TYPE_PLAY_PAGE));
      g_assert_false (sudoku_game_is_clock_running (f->game));
      gtk_widget_measure (adw_application_window_get_content (ADW_APPLICATION_WINDOW (f->window)),
                          GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
      g_assert_cmpint (least_width, <=, 360);

      sudoku_test_window_activate (f, "win.back");
      g_assert_true (sudoku_game_is_clock_running (f->game));
      g_assert_true (sudoku_test_window_board_has_focus (f));
    }
}

static void
test_walkthrough (SudokuTestWindow *f)
{
  sudoku_test_window_play (f, SUDOKU_VARIANT_MINI);
  sudoku_test_window_activate (f, "win.walkthrough");
  sudoku_test_click (GTK_WIDGET (find_dialog (f)), "Show");
  g_assert_null (sudoku_test_find_type (f->root, SUDOKU_TYPE_PLAY_PAGE));
  g_assert_cmpint (sudoku_game_get_aids (f->game), ==, SUDOKU_AID_REVEAL);
}

static graphene_rect_t
bounds_of (SudokuTestWindow *f, GType type)
{
  graphene_rect_t bounds;

  g_assert_true (
      gtk_widget_compute_bounds (sudoku_test_find_type (f->root, type), f->root, &bounds));
  return bounds;
}

static void
assert_beside_board (SudokuTestWindow *f, GType type)
{
  graphene_rect_t board = bounds_of (f, SUDOKU_TYPE_BOARD_VIEW);
  graphene_rect_t other = bounds_of (f, type);
  graphene_rect_t page = bounds_of (f, SUDOKU_TYPE_PLAY_PAGE);

  g_assert_true (graphene_rect_contains_rect (&page, &board));
  g_assert_true (graphene_rect_contains_rect (&page, &other));
  g_assert_false (graphene_rect_intersection (&board, &other, NULL));
}

static void
restart_at_size (SudokuTestWindow *f, int width, int height)
{
  gtk_window_set_default_size (GTK_WINDOW (f->window), width, height);
  sudoku_test_window_restart (f);
  sudoku_test_window_await_game (f);
}

static void
test_sizes (SudokuTestWindow *f)
{
  static const int sizes[][3] = {
    /* width, height, and the least side of the board */
    { 360, 600, 330 },
    { 720, 400, 300 },
    { 1000, 720, 620 },
  };

  sudoku_test_window_play (f, SUDOKU_VARIANT_12X12);
  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      restart_at_size (f, sizes[i][0], sizes[i][1]);
      g_assert_cmpint (gtk_widget_get_width (f->root), <=, sizes[i][0]);
      g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (f->view)), >=, sizes[i][2]);
      assert_beside_board (f, SUDOKU_TYPE_DIGIT_PAD);

      sudoku_test_window_activate (f, "game.hint");
      SUDOKU_TEST_WAIT_UNTIL (sudoku_game_get_aids (f->game) != SUDOKU_AID_NONE
                              && sudoku_test_find_type (f->root, SUDOKU_TYPE_HINT_PANEL) != NULL);
      sudoku_test_settle (f->root);
      assert_beside_board (f, SUDOKU_TYPE_HINT_PANEL);
    }
}

static void
test_right_to_left (SudokuTestWindow *f)
{
  sudoku_test_window_play (f, SUDOKU_VARIANT_CLASSIC);
  g_assert_true (bounds_of (f, SUDOKU_TYPE_BOARD_VIEW).origin.x
                 < bounds_of (f, SUDOKU_TYPE_DIGIT_PAD).origin.x);

  gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
  sudoku_test_settle (f->root);
  g_assert_true (bounds_of (f, SUDOKU_TYPE_BOARD_VIEW).origin.x
                 > bounds_of (f, SUDOKU_TYPE_DIGIT_PAD).origin.x);
  gtk_widget_set_default_direction (GTK_TEXT_DIR_LTR);
}

static void
collect_keys (GtkWidget *widget, GString *keys)
{
  if (GTK_IS_SHORTCUT_LABEL (widget))
    g_string_append_printf (keys, " %s ",
                            gtk_shortcut_label_get_accelerator (GTK_SHORTCUT_LABEL (widget)));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect_keys (child, keys);
}

/* The keys of the shortcuts window, each between spaces, and each as GTK would write it. */
static char *
list_documented_keys (void)
{
  GtkWindow *window = sudoku_shortcuts_window_new ();
  GString *keys = g_string_new (NULL);

  collect_keys (GTK_WIDGET (window), keys);
  gtk_window_destroy (window);
  g_string_replace (keys, "<Control><Shift>", "<Shift><Control>", 0);
  return g_string_free (keys, FALSE);
}

static void
check_shortcut (GtkShortcut *shortcut, const char *documented, int *n_checked)
{
  g_autofree char *action = gtk_shortcut_action_to_string (gtk_shortcut_get_action (shortcut));
  g_autofree char *trigger = gtk_shortcut_trigger_to_string (gtk_shortcut_get_trigger (shortcut));
  g_auto (GStrv) keys = g_strsplit (trigger, "|", 0);
  g_autofree char *first = g_strdup_printf (" %s ", keys[0]);

  if (!g_str_has_prefix (action, "action(win.") && !g_str_has_prefix (action, "action(game."))
    return;

  g_test_message ("%s: %s", action, trigger);
  g_assert_nonnull (strstr (documented, first));
  /* The board takes C first where it is a digit: see test-real-window.py. */
  if (!g_str_equal (trigger, "c"))
    g_assert_false (g_regex_match_simple ("(^|\\|)(<Shift>)?[a-g]($|\\|)", trigger, 0, 0));
  ++*n_checked;
}

static int
check_shortcuts_of (GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);
  g_autofree char *documented = list_documented_keys ();
  int n_checked = 0;

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);
      guint count
          = G_IS_LIST_MODEL (controller) ? g_list_model_get_n_items (G_LIST_MODEL (controller)) : 0;

      for (guint j = 0; j < count; j++)
        {
          g_autoptr (GObject) shortcut = g_list_model_get_item (G_LIST_MODEL (controller), j);

          check_shortcut (GTK_SHORTCUT (shortcut), documented, &n_checked);
        }
    }
  return n_checked;
}

/* Each shortcut is in the shortcuts window, and none takes a letter that can be a digit. */
static void
test_shortcuts (SudokuTestWindow *f)
{
  sudoku_test_window_play (f, SUDOKU_VARIANT_MINI);
  g_assert_cmpint (check_shortcuts_of (f->root), >=, 19);
  g_assert_cmpint (check_shortcuts_of (sudoku_test_find_type (f->root, SUDOKU_TYPE_PLAY_PAGE)), >=,
                   15);
}

static void
test_problem_is_plain_text (SudokuTestWindow *f)
{
  sudoku_window_report_problem (f->window, "<b>R&D %s");
  g_assert_true (sudoku_test_window_shows (f, "<b>R&D %s"));
}

static void
test_quitting_unsaved (SudokuTestWindow *f)
{
  g_autofree char *parent = g_path_get_dirname (f->data_folder);

  /* No folder can be made where a file is in the way. */
  g_mkdir_with_parents (parent, 0700);
  g_assert_true (g_file_set_contents (f->data_folder, "", 0, NULL));
  sudoku_test_window_play (f, SUDOKU_VARIANT_MINI);
  sudoku_test_window_type (f, sudoku_test_window_find_empty (f, 0), 5, 0);

  gtk_window_close (GTK_WINDOW (f->window));
  SUDOKU_TEST_WAIT_UNTIL (find_dialog (f) != NULL);
  g_assert_true (gtk_widget_get_mapped (f->root));
  sudoku_test_click (GTK_WIDGET (find_dialog (f)), "Cancel");

  g_assert_no_errno (g_remove (f->data_folder));
  sudoku_test_window_restart (f);
  sudoku_test_window_await_game (f);
  g_assert_true (sudoku_game_can_undo (f->game));
}

static void
test_new_game_stays_in_practice (SudokuTestWindow *f)
{
  SudokuTechniques pair = SUDOKU_TECHNIQUES (SUDOKU_TECHNIQUE_NAKED_PAIR);

  sudoku_test_window_activate (f, "win.learn");
  sudoku_learn_page_practise (sudoku_test_find_type (f->root, SUDOKU_TYPE_LEARN_PAGE), pair,
                              SUDOKU_VARIANT_X);
  sudoku_test_window_await_game (f);
  sudoku_test_window_restart (f);
  sudoku_test_window_await_game (f);

  sudoku_test_window_activate (f, "win.new-game");
  sudoku_test_window_await_game (f);
  g_assert_true (sudoku_techniques_equal (sudoku_game_get_practice (f->game), pair));
  g_assert_cmpint (sudoku_game_get_variant (f->game), ==, SUDOKU_VARIANT_X);

  sudoku_test_window_activate (f, "win.continue");
  SUDOKU_TEST_WAIT_UNTIL (sudoku_test_window_shows (f, "Practice: Naked Pair · X"));
}

static void
test_other_ways_to_a_game (SudokuTestWindow *f)
{
  g_autofree char *id = NULL;

  sudoku_test_window_play (f, SUDOKU_VARIANT_MINI);
  id = g_strdup (sudoku_game_get_id (f->game));
  sudoku_test_window_type (f, sudoku_test_window_find_empty (f, 0), 5, 0);

  sudoku_test_window_activate (f, "win.daily");
  g_signal_emit_by_name (sudoku_test_find_type (f->root, SUDOKU_TYPE_DAILY_VIEW), "play",
                         sudoku_day_from_date (2024, 3, 7), SUDOKU_VARIANT_X, SUDOKU_LEVEL_EASY);
  sudoku_test_window_await_game (f);
  g_assert_true (sudoku_test_window_shows (f, "Easy · Daily of 7 Mar"));

  sudoku_test_window_activate (f, "win.continue");
  g_signal_emit_by_name (sudoku_test_find_type (f->root, SUDOKU_TYPE_CONTINUE_LIST),
                         "game-activated", id);
  sudoku_test_window_await_game (f);
  g_assert_cmpstr (sudoku_game_get_id (f->game), ==, id);
  g_assert_true (sudoku_game_is_clock_running (f->game));

  sudoku_test_window_activate (f, "win.copy");
  sudoku_test_window_activate (f, "win.paste");
  sudoku_test_window_await_game (f);
  g_assert_cmpint (sudoku_game_get_variant (f->game), ==, SUDOKU_VARIANT_MINI);
  g_assert_false (sudoku_game_can_undo (f->game));
  g_assert_true (sudoku_test_window_board_has_focus (f));
}

int
main (int argc, char **argv)
{
  sudoku_test_ui_init (&argc, &argv);
  sudoku_test_window_add ("/window/start-page", test_start_page);
  sudoku_test_window_add ("/window/resume", test_resume);
  sudoku_test_window_add ("/window/generation/cancel", test_cancel);
  sudoku_test_window_add ("/window/generation/late-result", test_late_result);
  sudoku_test_window_add ("/window/clock/pause", test_pause);
  sudoku_test_window_add ("/window/clock/dialogs", test_dialogs);
  sudoku_test_window_add ("/window/clock/pages", test_pages);
  sudoku_test_window_add ("/window/print-follows-the-page", test_print_follows_the_page);
  sudoku_test_window_add ("/window/walkthrough", test_walkthrough);
  sudoku_test_window_add ("/window/sizes", test_sizes);
  sudoku_test_window_add ("/window/right-to-left", test_right_to_left);
  sudoku_test_window_add ("/window/shortcuts", test_shortcuts);
  sudoku_test_window_add ("/window/problem-is-plain-text", test_problem_is_plain_text);
  sudoku_test_window_add ("/window/quitting-unsaved", test_quitting_unsaved);
  sudoku_test_window_add ("/window/other-ways-to-a-game", test_other_ways_to_a_game);
  sudoku_test_window_add ("/window/new-game-stays-in-practice", test_new_game_stays_in_practice);
  return g_test_run ();
}
