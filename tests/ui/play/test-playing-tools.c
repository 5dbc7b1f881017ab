/* The tools of strong players, hints in a narrow window, and the review, through the game's page.
 */
#include "sudoku-digit-pad.h"
#include "sudoku-hint-panel.h"
#include "sudoku-hint.h"
#include "sudoku-killer-panel.h"
#include "sudoku-test-game.h"
#include "sudoku-test-window.h"

static void
play_record (SudokuTestWindow *f, const char *record)
{
  g_autoptr (SudokuGame) game = sudoku_test_game_from_record (record);

  sudoku_window_play (f->window, game);
  sudoku_test_window_await_game (f);
}

static gboolean
is_spoken (SudokuTestWindow *f, int cell, const char *text)
{
  return strstr (sudoku_board_view_describe_cell (f->view, cell), text) != NULL;
}

static void
assert_pad_button (SudokuTestWindow *f, int digit, const char *name)
{
  GtkWidget *button
      = gtk_widget_get_first_child (sudoku_test_find_type (f->root, SUDOKU_TYPE_DIGIT_PAD));

  for (int i = 1; i < digit; i++)
    button = gtk_widget_get_next_sibling (button);
  gtk_test_accessible_assert_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       name);
}

static void
test_a_clash_is_not_counted (SudokuTestWindow *f)
{
  play_record (f, SUDOKU_TEST_TINY);
  sudoku_test_window_type (f, 6, 1, 0);
  sudoku_test_window_type (f, 9, 1, 0);
  sudoku_test_window_type (f, 12, 1, 0);
  assert_pad_button (f, 1, "1, 2 left");
}

static void
test_automatic_candidates (SudokuTestWindow *f)
{
  play_record (f, SUDOKU_TEST_TINY);
  sudoku_test_window_activate (f, "game.auto-candidates");
  g_assert_true (is_spoken (f, 9, "Centre notes: 1, 2."));
  sudoku_test_window_type (f, 9, 2, GDK_CONTROL_MASK);
  sudoku_test_window_restart (f);
  sudoku_test_window_await_game (f);
  g_assert_true (is_spoken (f, 9, "Centre notes: 1."));

  while (!sudoku_game_is_won (f->game))
    {
      sudoku_test_window_activate (f, "game.hint");
      sudoku_test_await_workers ();
    }
}

static void
test_pens (SudokuTestWindow *f)
{
  play_record (f, SUDOKU_TEST_TINY);
  sudoku_test_window_activate (f, "game.fill-candidates");
  sudoku_test_window_activate (f, "game.next-pen");
  sudoku_test_click (f->root, "Colour Single Notes");
  g_signal_emit_by_name (sudoku_test_find_type (f->root, SUDOKU_TYPE_DIGIT_PAD), "pressed", 7);
  g_signal_emit_by_name (f->view, "candidate-tapped", 9, 2);
  g_assert_cmpint (f->board->marks[9].note_colours[1], ==, 7);

  sudoku_test_window_activate (f, "game.next-pen");
  sudoku_test_window_type (f, 9, 2, 0);
  g_assert_true (sudoku_test_window_shows (f, "Now the note at the other end."));
  sudoku_test_window_type (f, 1, 2, 0);
  g_assert_cmpmem (f->board->marks[9].links, sizeof (SudokuNoteLink),
                   (&(SudokuNoteLink){ 2, 1, 2, TRUE }), sizeof (SudokuNoteLink));
}

static void
test_pen_complaint_passes (SudokuTestWindow *f)
{
  const char *complaint = "No selected cell has that note.";

  play_record (f, SUDOKU_TEST_TINY);
  sudoku_test_window_activate (f, "game.fill-candidates");
  sudoku_test_window_activate (f, "game.next-pen");
  sudoku_test_click (f->root, "Colour Single Notes");
  sudoku_test_window_activate (f, "game.next-pen");
  sudoku_test_window_type (f, 0, 2, 0);
  g_assert_true (sudoku_test_window_shows (f, complaint));
  sudoku_board_view_select_cell (f->view, 9);
  g_assert_false (sudoku_test_window_shows (f, complaint));

  sudoku_test_press_key (GTK_WIDGET (f->view), GDK_KEY_4, 0);
  g_assert_true (sudoku_test_window_shows (f, complaint));
  sudoku_test_press_key (GTK_WIDGET (f->view), GDK_KEY_2, 0);
  g_assert_false (sudoku_test_window_shows (f, complaint));
  g_assert_true (sudoku_test_window_shows (f, "Now the note at the other end."));
}

static void
test_long_titles_fit_the_header (SudokuTestWindow *f)
{
  GtkWidget *title;
  GtkWidget *subtitle;
  GtkWidget *header;
  graphene_rect_t top;
  graphene_rect_t bottom;

  gtk_window_set_default_size (GTK_WINDOW (f->window), 360, 650);
  play_record (f, "{\"size\":4,\"givens\":\"1......2..4..3..\","
                  "\"title\":\"A title that is too long for a single line\","
                  "\"author\":\"An author whose name is just as long\"}");
  title = GTK_WIDGET (sudoku_test_find_text (f->root, "A title that"));
  header = gtk_widget_get_ancestor (title, ADW_TYPE_HEADER_BAR);
  subtitle = sudoku_test_find_id (header, "subtitle");
  SUDOKU_TEST_WAIT_UNTIL (gtk_widget_has_css_class (header, "narrow"));
  sudoku_test_settle (f->root);

  g_assert_cmpint (pango_layout_get_line_count (gtk_label_get_layout (GTK_LABEL (title))), ==, 2);
  g_assert_true (gtk_widget_compute_bounds (title, header, &top));
  g_assert_true (gtk_widget_compute_bounds (subtitle, header, &bottom));
  g_assert_cmpint ((int)top.origin.y, >=, 0);
  g_assert_cmpint ((int)(bottom.origin.y + bottom.size.height), <=, gtk_widget_get_height (header));
}

static void
test_double_click (SudokuTestWindow *f)
{
  play_record (f, SUDOKU_TEST_TINY);
  sudoku_test_window_type (f, 6, 1, 0);
  g_signal_emit_by_name (f->view, "cell-double-tapped", 6);
  g_assert_true (
      sudoku_cells_equal (sudoku_board_view_get_selection (f->view), SUDOKU_CELLS (0, 6)));

  sudoku_game_enter (f->game, SUDOKU_CELLS (2, 7, 15), SUDOKU_ENTRY_COLOUR, 3);
  sudoku_board_view_select_cell (f->view, 15);
  g_signal_emit_by_name (f->view, "cell-double-tapped", 15);
  g_assert_true (
      sudoku_cells_equal (sudoku_board_view_get_selection (f->view), SUDOKU_CELLS (2, 7, 15)));
}

static void
test_crossing_off (SudokuTestWindow *f)
{
  gboolean handled;

  play_record (f, SUDOKU_TEST_TINY_KILLER);
  sudoku_board_view_select_cell (f->view, 4);
  g_signal_emit_by_name (sudoku_test_find_text (f->root, "5 in 2 cells"), "activate-link", "6",
                         &handled);
  SUDOKU_TEST_WAIT_UNTIL (sudoku_game_can_undo (f->game));
  sudoku_test_window_restart (f);
  sudoku_test_window_await_game (f);
  g_assert_true (g_pattern_match_simple (
      "*href='6'><span*strikethrough*>23<*",
      gtk_label_get_label (sudoku_test_find_text (f->root, "5 in 2 cells"))));
}

static void
test_symbols (SudokuTestWindow *f)
{
  g_settings_set_string (f->settings, "symbols", "letters");
  play_record (f, SUDOKU_TEST_TINY);
  sudoku_board_view_select_cell (f->view, 2);
  sudoku_test_press_key (GTK_WIDGET (f->view), GDK_KEY_c, 0);
  g_assert_cmpint (f->board->values[2], ==, 3);
  assert_pad_button (f, 3, "C, 2 left");
  g_settings_set_string (f->settings, "symbols", "shapes");
  assert_pad_button (f, 3, "triangle, 2 left");

  play_record (f, SUDOKU_TEST_TINY_KILLER);
  assert_pad_button (f, 3, "3, 3 left");
}

static graphene_rect_t
bounds_of (SudokuTestWindow *f, gpointer widget)
{
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (widget, f->root, &bounds));
  return bounds;
}

static void
test_a_hint_on_a_phone (SudokuTestWindow *f)
{
  graphene_rect_t before;

  gtk_window_set_default_size (GTK_WINDOW (f->window), 360, 640);
  sudoku_test_window_play (f, SUDOKU_VARIANT_KILLER);
  SUDOKU_TEST_WAIT_UNTIL (gtk_widget_get_width (f->root) <= 360);
  sudoku_board_view_select_cell (f->view, sudoku_test_window_find_empty (f, 0));
  sudoku_test_settle (f->root);
  before = bounds_of (f, gtk_widget_get_first_child (GTK_WIDGET (f->view)));

  for (int stage = 0; stage < 2; stage++)
    {
      graphene_rect_t now;

      sudoku_test_window_activate (f, "game.hint");
      sudoku_test_await_workers ();
      sudoku_test_settle (f->root);
      now = bounds_of (f, gtk_widget_get_first_child (GTK_WIDGET (f->view)));
      g_assert_true (graphene_rect_equal (&now, &before));
      now = bounds_of (f, sudoku_test_find_type (f->root, SUDOKU_TYPE_HINT_PANEL));
      g_assert_cmpint ((int)(now.origin.y + now.size.height), <=, gtk_widget_get_height (f->root));
      g_assert_nonnull (sudoku_test_find_type (f->root, SUDOKU_TYPE_DIGIT_PAD));
      g_assert_nonnull (sudoku_test_find_type (f->root, SUDOKU_TYPE_KILLER_PANEL));
    }
}

static void
note_drill (GSimpleAction *action, GVariant *id, gpointer drilled)
{
  g_string_assign (drilled, g_variant_get_string (id, NULL));
}

static void
test_review (SudokuTestWindow *f)
{
  g_autoptr (GString) drilled = g_string_new (NULL);

  g_action_map_remove_action (G_ACTION_MAP (f->window), "drill");
  play_record (f, SUDOKU_TEST_TINY);
  sudoku_test_pass_seconds (f->game, 40);
  sudoku_test_window_type (f, 1, 4, 0);
  sudoku_test_pass_seconds (f->game, 3);
  sudoku_test_window_solve (f, -1);

  sudoku_test_click (f->root, "Review My Solve");
  sudoku_test_await_workers ();
  g_assert_true (
      sudoku_test_window_shows (f, "1 long pause took 0:40 of your 0:43. You made 1 mistake."));
  sudoku_test_click (f->root, "Next Moment");
  g_assert_true (sudoku_test_window_shows (f, "The simplest step here: "));
  g_assert_false (sudoku_test_window_shows (f, "Drill This Step"));

  g_action_map_add_action_entries (G_ACTION_MAP (f->window),
                                   &(GActionEntry){ "drill", note_drill, "s" }, 1, drilled);
  sudoku_test_click (f->root, "Next Moment");
  g_assert_true (sudoku_test_window_shows (
      f, "You put 4 in r1c2, where 2 belongs. It stayed there for 0:03."));
  g_assert_true (is_spoken (f, 1, "Mistake."));
  sudoku_test_click (f->root, "Previous Moment");
  sudoku_test_click (f->root, "Drill This Step");
  g_assert_cmpstr (drilled->str, ==, "hidden-single-box");
  /* As on coming back from the drill */
  gtk_widget_grab_focus (
      gtk_widget_get_ancestor (GTK_WIDGET (f->view), g_type_from_name ("SudokuPlayPage")));
  g_assert_cmpstr (G_OBJECT_TYPE_NAME (gtk_root_get_focus (GTK_ROOT (f->window))), ==,
                   "SudokuTimeline");

  sudoku_test_click (f->root, "Close Review");
  g_assert_true (sudoku_test_window_shows (f, "Solved in 0:43"));
  g_assert_false (is_spoken (f, 15, "empty"));
  sudoku_test_await_workers ();
}

static void
test_review_names_an_applied_hint (SudokuTestWindow *f)
{
  g_autoptr (SudokuHint) hint = NULL;

  play_record (f, SUDOKU_TEST_TINY);
  hint = sudoku_hint_find (sudoku_game_get_puzzle (f->game), sudoku_game_get_solution (f->game),
                           sudoku_game_get_board (f->game), SUDOKU_STEPS_LADDER, NULL);
  sudoku_game_add_aids (f->game, SUDOKU_AID_HINT);
  sudoku_game_add_aids (f->game, SUDOKU_AID_HINT);
  sudoku_hint_apply (hint, f->game);
  sudoku_test_window_solve (f, -1);

  sudoku_test_click (f->root, "Review My Solve");
  sudoku_test_await_workers ();
  g_assert_true (sudoku_test_window_shows (f, "You took help 2 times."));
  g_assert_true (sudoku_test_window_shows (f, "Hint: Scanning"));
  sudoku_test_click (f->root, "Next Moment");
  g_assert_true (sudoku_test_window_shows (f, "The simplest step here: Scanning."));
  g_assert_true (sudoku_test_window_shows (f, "Drill This Step"));
}

static void
test_comparison (SudokuTestWindow *f)
{
  static const struct
  {
    int seconds;
    const char *words;
  } wins[] = {
    { 100, "Your first win at this level." },
    { 60, "0:40 faster than your usual 1:40." },
    { 95, "0:15 slower than your usual 1:20." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (wins); i++)
    {
      g_autoptr (SudokuGame) game
          = sudoku_test_game_new (SUDOKU_VARIANT_MINI, SUDOKU_LEVEL_EASY, i);

      sudoku_window_play (f->window, game);
      sudoku_test_window_await_game (f);
      sudoku_test_pass_seconds (game, wins[i].seconds);
      sudoku_test_window_solve (f, -1);
      g_assert_true (sudoku_test_window_shows (f, wins[i].words));
    }
}

int
main (int argc, char **argv)
{
  sudoku_test_ui_init (&argc, &argv);
  sudoku_test_window_add ("/playing-tools/a-clash-is-not-counted", test_a_clash_is_not_counted);
  sudoku_test_window_add ("/playing-tools/automatic-candidates", test_automatic_candidates);
  sudoku_test_window_add ("/playing-tools/long-titles", test_long_titles_fit_the_header);
  sudoku_test_window_add ("/playing-tools/pens", test_pens);
  sudoku_test_window_add ("/playing-tools/pen-complaint-passes", test_pen_complaint_passes);
  sudoku_test_window_add ("/playing-tools/double-click", test_double_click);
  sudoku_test_window_add ("/playing-tools/crossing-off", test_crossing_off);
  sudoku_test_window_add ("/playing-tools/symbols", test_symbols);
  sudoku_test_window_add ("/playing-tools/a-hint-on-a-phone", test_a_hint_on_a_phone);
  sudoku_test_window_add ("/playing-tools/review", test_review);
  sudoku_test_window_add ("/playing-tools/review-names-an-applied-hint",
                          test_review_names_an_applied_hint);
  sudoku_test_window_add ("/playing-tools/comparison", test_comparison);
  return g_test_run ();
}
