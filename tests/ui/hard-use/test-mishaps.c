/* Unlucky moments and changes from outside, in the real window. */
#include "sudoku-killer-panel.h"
#include "sudoku-test-window.h"

#include <glib/gstdio.h>
#include <time.h>

static gint64 system_time_offset;

/* This takes the place of GLib's. */
gint64
g_get_real_time (void)
{
  struct timespec now;

  clock_gettime (CLOCK_REALTIME, &now);
  return now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000 + system_time_offset;
}

/* The steps are too small to be taken for a suspend. */
static void
test_system_time (SudokuTestWindow *f)
{
  gint64 start = g_get_monotonic_time ();

  sudoku_test_window_play (f, SUDOKU_VARIANT_MINI);
  for (int step = 0; step < 100; step++)
    {
      system_time_offset += 5 * G_TIME_SPAN_SECOND;
      g_assert_cmpint (sudoku_game_get_seconds (f->game), <=,
                       (g_get_monotonic_time () - start) / G_USEC_PER_SEC);
    }
  system_time_offset = -G_TIME_SPAN_DAY;
  SUDOKU_TEST_WAIT_UNTIL (sudoku_game_get_seconds (f->game) >= 1);
  system_time_offset = 0;
}

static char *
read_records (SudokuTestWindow *f)
{
  g_autofree char *path = g_build_filename (f->data_folder, "records", NULL);
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static void
test_one_record_for_a_win (SudokuTestWindow *f)
{
  g_autofree char *records = NULL;
  int cell;

  sudoku_test_window_play (f, SUDOKU_VARIANT_MINI);
  cell = sudoku_test_window_find_empty (f, 0);
  sudoku_test_window_solve (f, -1);
  sudoku_test_window_activate (f, "game.undo");
  sudoku_test_window_activate (f, "game.redo");
  sudoku_test_window_type (f, cell, f->solution[cell] % 6 + 1, 0);
  sudoku_test_window_type (f, cell, f->solution[cell], 0);

  sudoku_test_window_restart (f);
  records = read_records (f);
  g_assert_true (g_regex_match_simple ("^solved mini easy", records, G_REGEX_MULTILINE, 0));
  g_assert_false (g_regex_match_simple ("solved.*solved", records, G_REGEX_DOTALL, 0));
}

static void
test_undo_stays_in_its_puzzle (SudokuTestWindow *f)
{
  g_autoptr (SudokuGame) first = NULL;
  SudokuBoard second;
  int cell;

  sudoku_test_window_play (f, SUDOKU_VARIANT_CLASSIC);
  first = g_object_ref (f->game);
  cell = sudoku_test_window_find_empty (f, 0);
  sudoku_test_window_type (f, cell, 5, 0);

  sudoku_test_window_play (f, SUDOKU_VARIANT_X);
  second = *f->board;
  sudoku_test_window_activate (f, "game.undo");
  g_assert_cmpmem (f->board, sizeof second, &second, sizeof second);
  g_assert_cmpint (sudoku_game_get_board (first)->values[cell], ==, 5);
}

static void
test_data_folder_vanishes (SudokuTestWindow *f)
{
  g_autofree char *elsewhere = g_strconcat (f->data_folder, "-moved", NULL);
  int cell;

  sudoku_test_window_play (f, SUDOKU_VARIANT_CLASSIC);
  sudoku_test_window_restart (f);
  sudoku_test_window_await_game (f);
  g_assert_no_errno (g_rename (f->data_folder, elsewhere));
  cell = sudoku_test_window_find_empty (f, 0);
  sudoku_test_window_type (f, cell, 5, 0);

  sudoku_test_window_restart (f);
  sudoku_test_window_activate (f, "win.continue");
  SUDOKU_TEST_WAIT_UNTIL (sudoku_test_window_shows (f, "Classic"));
  g_signal_emit_by_name (sudoku_test_find_type (f->root, GTK_TYPE_LIST_VIEW), "activate", 0);
  sudoku_test_window_await_game (f);
  g_assert_cmpint (f->board->values[cell], ==, 5);
}

static void
test_puzzle_cannot_be_had (SudokuTestWindow *f)
{
  SudokuRequest request = {
    .mix = sudoku_mix_of (SUDOKU_VARIANT_CLASSIC),
    .techniques = SUDOKU_TECHNIQUES (SUDOKU_TECHNIQUE_JELLYFISH, SUDOKU_TECHNIQUE_HIDDEN_QUAD),
    .only = TRUE,
    .max_attempts = 1,
  };

  sudoku_test_window_play (f, SUDOKU_VARIANT_MINI);
  sudoku_window_generate (f->window, &request);
  SUDOKU_TEST_WAIT_UNTIL (sudoku_test_window_shows (f, "The search ended without"));
  g_assert_true (sudoku_window_get_game (f->window) == f->game);
  g_assert_true (sudoku_game_is_clock_running (f->game));
  g_assert_false (sudoku_test_window_shows (f, "Making a puzzle"));
}

/* As it does when a worker or a file chooser still holds it. */
static void
test_dialog_outlives_the_window (SudokuTestWindow *f)
{
  static const char *const actions[] = { "win.print", "win.share", "win.preferences" };

  sudoku_test_window_play (f, SUDOKU_VARIANT_MINI);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      g_autoptr (GtkWindow) dialog = NULL;

      sudoku_test_window_activate (f, actions[i]);
      dialog = g_object_ref (sudoku_test_find_window (ADW_TYPE_WINDOW));
      sudoku_test_window_restart (f);
      g_assert_null (gtk_window_get_transient_for (dialog));
    }
}

/* The arithmetic moves into the hint, and back. */
static void
test_hint_moves_the_focused_panel (SudokuTestWindow *f)
{
  sudoku_test_window_play (f, SUDOKU_VARIANT_KILLER);
  sudoku_board_view_select_cell (f->view, sudoku_test_window_find_empty (f, 0));
  sudoku_test_window_activate (f, "game.hint");
  g_assert_true (gtk_widget_child_focus (sudoku_test_find_type (f->root, SUDOKU_TYPE_KILLER_PANEL),
                                         GTK_DIR_TAB_FORWARD));
  sudoku_test_await_workers ();
  g_assert_true (sudoku_test_window_board_has_focus (f));
}

static void
test_menu_of_a_button_out_of_sight (SudokuTestWindow *f)
{
  GtkAdjustment *scroll;
  GtkWidget *picker;

  sudoku_test_window_activate (f, "win.editor");
  sudoku_test_click (f->root, "Blank Board");
  gtk_window_set_default_size (GTK_WINDOW (f->window), 360, 500);
  picker = sudoku_test_find_id (f->root, "picker");
  scroll = gtk_scrolled_window_get_vadjustment (
      GTK_SCROLLED_WINDOW (gtk_widget_get_ancestor (picker, GTK_TYPE_SCROLLED_WINDOW)));
  SUDOKU_TEST_WAIT_UNTIL (gtk_widget_get_width (f->root) <= 360);
  sudoku_test_settle (f->root);
  gtk_adjustment_set_value (scroll, gtk_adjustment_get_upper (scroll));
  sudoku_test_settle (f->root);
  g_assert_cmpfloat (gtk_adjustment_get_value (scroll), >, 100);

  g_assert_true (gtk_widget_activate_action (picker, "editor.choose-rule", NULL));
  SUDOKU_TEST_WAIT_UNTIL (sudoku_test_find_type (picker, GTK_TYPE_POPOVER) != NULL);
  g_assert_cmpfloat (gtk_adjustment_get_value (scroll), ==, 0);
}

static GBytes *
draw_board (SudokuTestWindow *f)
{
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (GTK_WIDGET (f->view));
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GdkTexture) texture = NULL;
  GskRenderNode *node;

  sudoku_test_settle (f->root);
  gdk_paintable_snapshot (paintable, snapshot, gdk_paintable_get_intrinsic_width (paintable),
                          gdk_paintable_get_intrinsic_height (paintable));
  node = gtk_snapshot_free_to_node (snapshot);
  texture
      = gsk_renderer_render_texture (gtk_native_get_renderer (GTK_NATIVE (f->root)), node, NULL);
  gsk_render_node_unref (node);
  return gdk_texture_save_to_png_bytes (texture);
}

/* Checks whether the board looks as it did in @picture, and takes that anew. */
static gboolean
looks_the_same (SudokuTestWindow *f, GBytes **picture)
{
  g_autoptr (GBytes) before = *picture;

  *picture = draw_board (f);
  return g_bytes_equal (before, *picture);
}

static void
test_board_follows_the_style (SudokuTestWindow *f)
{
  g_autoptr (GBytes) picture = NULL;

  sudoku_test_window_play (f, SUDOKU_VARIANT_12X12);
  sudoku_test_window_activate (f, "game.fill-candidates");
  picture = draw_board (f);
  g_assert_true (looks_the_same (f, &picture));

  g_settings_set_string (f->settings, "centre-notes", "keypad");
  g_assert_false (looks_the_same (f, &picture));
  g_settings_set_string (f->settings, "large-digits", "letters");
  g_assert_false (looks_the_same (f, &picture));
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      ADW_COLOR_SCHEME_FORCE_DARK);
  g_assert_false (looks_the_same (f, &picture));
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), ADW_COLOR_SCHEME_DEFAULT);
}

static void
test_drawing_is_not_mirrored (SudokuTestWindow *f)
{
  g_autoptr (GBytes) picture = NULL;

  sudoku_test_window_play (f, SUDOKU_VARIANT_KILLER);
  sudoku_test_window_activate (f, "game.fill-candidates");
  picture = draw_board (f);
  gtk_widget_set_direction (GTK_WIDGET (f->view), GTK_TEXT_DIR_RTL);
  gtk_widget_queue_draw (GTK_WIDGET (f->view));
  g_assert_true (looks_the_same (f, &picture));
}

int
main (int argc, char **argv)
{
  sudoku_test_ui_init (&argc, &argv);
  sudoku_test_window_add ("/mishaps/system-time", test_system_time);
  sudoku_test_window_add ("/mishaps/one-record-for-a-win", test_one_record_for_a_win);
  sudoku_test_window_add ("/mishaps/undo-stays-in-its-puzzle", test_undo_stays_in_its_puzzle);
  sudoku_test_window_add ("/mishaps/data-folder-vanishes", test_data_folder_vanishes);
  sudoku_test_window_add ("/mishaps/puzzle-cannot-be-had", test_puzzle_cannot_be_had);
  sudoku_test_window_add ("/mishaps/dialog-outlives-the-window", test_dialog_outlives_the_window);
  sudoku_test_window_add ("/mishaps/hint-moves-the-focused-panel",
                          test_hint_moves_the_focused_panel);
  sudoku_test_window_add ("/mishaps/menu-of-a-button-out-of-sight",
                          test_menu_of_a_button_out_of_sight);
  sudoku_test_window_add ("/mishaps/board-follows-the-style", test_board_follows_the_style);
  sudoku_test_window_add ("/mishaps/drawing-is-not-mirrored", test_drawing_is_not_mirrored);
  return g_test_run ();
}
