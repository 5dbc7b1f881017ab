#include "sudoku-board-view-private.h"
#include "sudoku-cell.h"
#include "sudoku-test-ui.h"

/* Where X11 and Wayland have these keys. */
#define KEYCODE_3 12
#define KEYCODE_7 16
#define KEYCODE_0 19
#define KEYCODE_Q 24
#define KEYCODE_A 38
#define KEYCODE_B 56
#define KEYCODE_KEYPAD_7 79

typedef struct
{
  GtkWindow *window;
  GtkWidget *before;
  GtkWidget *widget;
  GtkWidget *after;
  SudokuBoardView *view;
  GString *log;
} Fixture;

static void
log_digit (GString *log, int digit, SudokuTyping typing, gboolean amends)
{
  static const char *const prefixes[] = { "", "shift+", "ctrl+" };

  g_string_append_printf (log, "%s%s%d ", amends ? "amend:" : "", prefixes[typing], digit);
}

static void
log_clear (GString *log)
{
  g_string_append (log, "clear ");
}

static void
log_next_mode (GString *log)
{
  g_string_append (log, "mode ");
}

static void
log_tap (GString *log, int cell)
{
  g_string_append_printf (log, "tap:%d ", cell);
}

static void
show_blank_board (Fixture *f, int size)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (size);
  SudokuScene scene;

  sudoku_scene_init (&scene, puzzle);
  sudoku_board_view_set_scene (f->view, &scene);
}

static void
set_up (Fixture *f, gconstpointer size)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  f->before = gtk_button_new ();
  f->widget = sudoku_board_view_new ();
  f->after = gtk_button_new ();
  f->view = SUDOKU_BOARD_VIEW (f->widget);
  f->log = g_string_new (NULL);
  g_object_connect (f->view, "swapped-signal::digit-typed", log_digit, f->log,
                    "swapped-signal::clear-typed", log_clear, f->log, "swapped-signal::next-mode",
                    log_next_mode, f->log, "swapped-signal::cell-tapped", log_tap, f->log, NULL);
  show_blank_board (f, GPOINTER_TO_INT (size));

  gtk_box_append (GTK_BOX (box), f->before);
  gtk_box_append (GTK_BOX (box), f->widget);
  gtk_box_append (GTK_BOX (box), f->after);
  f->window = sudoku_test_show (box, 400, 480);
  gtk_widget_grab_focus (f->widget);
}

static void
tear_down (Fixture *f, gconstpointer size)
{
  gtk_window_destroy (f->window);
  g_string_free (f->log, TRUE);
}

static void
press (Fixture *f, guint keyval, GdkModifierType modifiers)
{
  g_assert_true (sudoku_test_press_key (f->widget, keyval, modifiers));
}

static void
assert_moves_to (Fixture *f, guint keyval, GdkModifierType modifiers, int cell)
{
  press (f, keyval, modifiers);
  g_assert_cmpint (sudoku_board_view_get_cursor (f->view), ==, cell);
  g_assert_true (
      sudoku_cells_equal (sudoku_board_view_get_selection (f->view), sudoku_cells_of (cell)));
}

static int
count_selected (Fixture *f)
{
  return sudoku_cells_count (sudoku_board_view_get_selection (f->view));
}

static void
test_movement (Fixture *f, gconstpointer size)
{
  g_assert_cmpint (count_selected (f), ==, 0);
  assert_moves_to (f, GDK_KEY_Down, 0, 0);
  assert_moves_to (f, GDK_KEY_Left, 0, 0);
  assert_moves_to (f, GDK_KEY_Up, 0, 0);
  assert_moves_to (f, GDK_KEY_Down, 0, 9);
  assert_moves_to (f, GDK_KEY_Right, 0, 10);
  assert_moves_to (f, GDK_KEY_End, 0, 17);
  assert_moves_to (f, GDK_KEY_Right, 0, 17);
  assert_moves_to (f, GDK_KEY_Page_Down, 0, 80);
  assert_moves_to (f, GDK_KEY_Home, 0, 72);
  assert_moves_to (f, GDK_KEY_Home, GDK_CONTROL_MASK, 0);
  assert_moves_to (f, GDK_KEY_End, GDK_CONTROL_MASK, 80);
  assert_moves_to (f, GDK_KEY_Page_Up, 0, 8);
}

static void
test_selecting_several (Fixture *f, gconstpointer size)
{
  sudoku_board_view_select_cell (f->view, 0);
  press (f, GDK_KEY_Right, GDK_SHIFT_MASK);
  press (f, GDK_KEY_Down, GDK_SHIFT_MASK);
  g_assert_cmphex (sudoku_board_view_get_selection (f->view).words[0], ==, 0x403);

  press (f, GDK_KEY_Right, GDK_CONTROL_MASK);
  press (f, GDK_KEY_Right, GDK_CONTROL_MASK);
  g_assert_cmpint (count_selected (f), ==, 3);
  press (f, GDK_KEY_space, GDK_CONTROL_MASK);
  g_assert_cmphex (sudoku_board_view_get_selection (f->view).words[0], ==, 0x1403);
  press (f, GDK_KEY_space, GDK_CONTROL_MASK);
  g_assert_cmpint (count_selected (f), ==, 3);

  press (f, GDK_KEY_a, GDK_CONTROL_MASK);
  g_assert_cmpint (count_selected (f), ==, 81);
  press (f, GDK_KEY_Escape, 0);
  g_assert_cmpint (count_selected (f), ==, 0);
  g_assert_false (sudoku_test_press_key (f->widget, GDK_KEY_Escape, 0));

  assert_moves_to (f, GDK_KEY_Home, 0, 9);
  press (f, GDK_KEY_End, GDK_SHIFT_MASK);
  g_assert_cmphex (sudoku_board_view_get_selection (f->view).words[0], ==, 0x1ff << 9);
}

static void
test_commands (Fixture *f, gconstpointer size)
{
  sudoku_board_view_select_cell (f->view, 5);
  press (f, GDK_KEY_0, 0);
  press (f, GDK_KEY_BackSpace, 0);
  press (f, GDK_KEY_Delete, 0);
  press (f, GDK_KEY_space, 0);
  press (f, GDK_KEY_Return, 0);
  g_assert_cmpstr (f->log->str, ==, "clear clear clear mode tap:5 ");
}

static void
test_layouts (Fixture *f, gconstpointer size)
{
  static const struct
  {
    guint keyval;
    guint keycode;
    GdkModifierType modifiers;
    const char *typed;
  } keys[] = {
    { GDK_KEY_3, KEYCODE_3, 0, "3 " },
    { GDK_KEY_numbersign, KEYCODE_3, GDK_SHIFT_MASK, "shift+3 " },
    { GDK_KEY_3, KEYCODE_3, GDK_CONTROL_MASK, "ctrl+3 " },
    { GDK_KEY_3, KEYCODE_3, GDK_LOCK_MASK, "3 " },
    /* French */
    { GDK_KEY_quotedbl, KEYCODE_3, 0, "3 " },
    { GDK_KEY_3, KEYCODE_3, GDK_SHIFT_MASK, "shift+3 " },
    { GDK_KEY_agrave, KEYCODE_0, 0, "clear " },
    /* Czech, Russian and Persian */
    { GDK_KEY_scaron, KEYCODE_3, 0, "3 " },
    { GDK_KEY_question, KEYCODE_7, GDK_SHIFT_MASK, "shift+7 " },
    { GDK_KEY_Farsi_3, KEYCODE_3, 0, "3 " },
    /* The keypad, and a keyboard on the screen */
    { GDK_KEY_KP_7, KEYCODE_KEYPAD_7, 0, "7 " },
    { GDK_KEY_KP_Home, KEYCODE_KEYPAD_7, 0, "7 " },
    { GDK_KEY_KP_Home, KEYCODE_KEYPAD_7, GDK_SHIFT_MASK, "shift+7 " },
    { GDK_KEY_KP_7, KEYCODE_KEYPAD_7, GDK_CONTROL_MASK, "ctrl+7 " },
    { GDK_KEY_4, 0, 0, "4 " },
    /* Not digits */
    { GDK_KEY_3, KEYCODE_3, GDK_ALT_MASK, "" },
    { GDK_KEY_question, KEYCODE_7, GDK_CONTROL_MASK | GDK_SHIFT_MASK, "" },
    { GDK_KEY_b, KEYCODE_B, 0, "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      gboolean taken = sudoku_test_press_keycode (f->widget, keys[i].keyval, keys[i].keycode,
                                                  keys[i].modifiers);

      g_assert_cmpstr (f->log->str, ==, keys[i].typed);
      g_assert_cmpint (taken, ==, *keys[i].typed != '\0');
      g_string_truncate (f->log, 0);
    }
}

static void
test_small_board (Fixture *f, gconstpointer size)
{
  press (f, GDK_KEY_1, 0);
  press (f, GDK_KEY_0, 0);
  press (f, GDK_KEY_6, 0);
  press (f, GDK_KEY_7, 0);
  g_assert_cmpstr (f->log->str, ==, "1 clear 6 ");
}

static void
test_letters (Fixture *f, gconstpointer size)
{
  press (f, GDK_KEY_a, 0);
  press (f, GDK_KEY_C, GDK_SHIFT_MASK);
  sudoku_test_press_keycode (f->widget, GDK_KEY_Cyrillic_i, KEYCODE_B, 0);
  sudoku_test_press_keycode (f->widget, GDK_KEY_a, KEYCODE_Q, 0);
  g_assert_false (sudoku_test_press_keycode (f->widget, GDK_KEY_q, KEYCODE_A, 0));
  g_assert_false (sudoku_test_press_key (f->widget, GDK_KEY_d, 0));
  g_assert_false (sudoku_test_press_key (f->widget, GDK_KEY_c, GDK_CONTROL_MASK));
  g_assert_cmpstr (f->log->str, ==, "10 shift+12 11 10 ");
}

static void
assert_typed (Fixture *f, const char *keys, const char *typed)
{
  for (const char *key = keys; *key != '\0'; key++)
    if (*key == '>')
      press (f, GDK_KEY_Right, 0);
    else if (*key == '_')
      f->view->one_typed_at -= G_TIME_SPAN_SECOND;
    else
      press (f, (guint)*key, 0);
  g_assert_cmpstr (f->log->str, ==, typed);
  g_string_truncate (f->log, 0);
}

static void
test_two_digit_numbers (Fixture *f, gconstpointer size)
{
  assert_typed (f, ">12", "1 amend:12 ");
  assert_typed (f, ">10", "1 amend:10 ");
  assert_typed (f, ">112", "1 amend:11 2 ");
  assert_typed (f, ">13", "1 3 ");
  assert_typed (f, ">1>2", "1 2 ");
  assert_typed (f, ">1_2", "1 2 ");

  press (f, GDK_KEY_1, GDK_CONTROL_MASK);
  press (f, GDK_KEY_2, GDK_CONTROL_MASK);
  press (f, GDK_KEY_1, GDK_CONTROL_MASK);
  assert_typed (f, "2", "ctrl+1 amend:ctrl+12 ctrl+1 2 ");

  sudoku_board_view_set_raw_digits (f->view, TRUE);
  assert_typed (f, "10", "1 0 ");
}

static void
test_tab (Fixture *f, gconstpointer size)
{
  GtkWidget *cell;

  sudoku_board_view_select_cell (f->view, 40);
  cell = gtk_window_get_focus (f->window);
  g_assert_true (g_str_has_prefix (sudoku_cell_get_speech (SUDOKU_CELL (cell)), "Row 5, column 5"));

  g_signal_emit_by_name (f->window, "move-focus", GTK_DIR_TAB_FORWARD);
  g_assert_true (gtk_window_get_focus (f->window) == f->after);
  g_signal_emit_by_name (f->window, "move-focus", GTK_DIR_TAB_BACKWARD);
  g_assert_true (gtk_window_get_focus (f->window) == cell);
  g_signal_emit_by_name (f->window, "move-focus", GTK_DIR_TAB_BACKWARD);
  g_assert_true (gtk_window_get_focus (f->window) == f->before);
}

static void
test_other_size (Fixture *f, gconstpointer size)
{
  sudoku_board_view_select_cell (f->view, 80);
  show_blank_board (f, 9);
  g_assert_cmpint (sudoku_board_view_get_cursor (f->view), ==, 80);

  show_blank_board (f, 6);
  sudoku_test_settle (f->widget);
  g_assert_cmpint (count_selected (f), ==, 0);
  g_assert_true (gtk_window_get_focus (f->window) == f->widget);
  assert_moves_to (f, GDK_KEY_End, GDK_CONTROL_MASK, 35);
}

static void
test_right_to_left (Fixture *f, gconstpointer size)
{
  GtkWidget *first = gtk_widget_get_first_child (f->widget);
  GtkAllocation left;
  GtkAllocation right;

  gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
  sudoku_test_settle (f->widget);
  gtk_widget_get_allocation (first, &left);
  gtk_widget_get_allocation (gtk_widget_get_next_sibling (first), &right);
  g_assert_cmpint (left.x, <, right.x);

  sudoku_board_view_select_cell (f->view, 0);
  assert_moves_to (f, GDK_KEY_Right, 0, 1);
  gtk_widget_set_default_direction (GTK_TEXT_DIR_LTR);
}

static void
test_mode_keys_stay_free (Fixture *f, gconstpointer size)
{
  static const guint keys[] = { GDK_KEY_z, GDK_KEY_x, GDK_KEY_c, GDK_KEY_v };

  sudoku_board_view_select_cell (f->view, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    g_assert_false (sudoku_test_press_key (f->widget, keys[i], 0));
  show_blank_board (f, 12);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    g_assert_cmpint (sudoku_test_press_key (f->widget, keys[i], 0), ==, keys[i] == GDK_KEY_c);
  g_assert_cmpstr (f->log->str, ==, "12 ");
}

static void
test_letters_from_one (Fixture *f, gconstpointer size)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (4);
  SudokuScene scene;

  sudoku_scene_init (&scene, puzzle);
  scene.symbols = SUDOKU_SYMBOLS_LETTERS;
  sudoku_board_view_set_scene (f->view, &scene);
  press (f, GDK_KEY_a, 0);
  press (f, GDK_KEY_D, GDK_SHIFT_MASK);
  g_assert_false (sudoku_test_press_key (f->widget, GDK_KEY_e, 0));
  g_assert_cmpstr (f->log->str, ==, "1 shift+4 ");
}

static void
test_cells_follow_the_rules (Fixture *f, gconstpointer size)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (9);
  graphene_rect_t bounds;
  SudokuScene scene;
  double column;
  double row;

  sudoku_test_settle (f->widget);
  sudoku_scene_init (&scene, puzzle);
  scene.room_outside = TRUE;
  sudoku_board_view_set_scene (f->view, &scene);
  sudoku_test_settle (f->widget);

  g_assert_true (gtk_widget_compute_bounds (GTK_WIDGET (f->view->cells[9]), f->widget, &bounds));
  g_assert_true (sudoku_board_view_locate (f->view, (double)bounds.origin.x,
                                           (double)bounds.origin.y, &column, &row));
  g_assert_cmpfloat_with_epsilon (column, 0, 0.05);
  g_assert_cmpfloat_with_epsilon (row, 1, 0.05);
}

static void
test_rewards (Fixture *f, gconstpointer size)
{
  GtkSettings *settings = gtk_widget_get_settings (f->widget);
  const float *glow = f->view->canvas.scene.glow;

  sudoku_test_settle (f->widget);
  g_object_set (settings, "gtk-enable-animations", FALSE, NULL);
  g_assert_cmpint (sudoku_board_view_celebrate_win (f->view, 0), ==, 0);
  g_assert_cmpuint (f->view->ripple_tick, ==, 0);

  g_object_set (settings, "gtk-enable-animations", TRUE, NULL);
  g_assert_cmpint (sudoku_board_view_celebrate (f->view, sudoku_cells_of (3), 3), >, 0);
  /* A frame in the middle of the pulse, however slowly this machine draws. */
  f->view->ripple.start = gdk_frame_clock_get_frame_time (gtk_widget_get_frame_clock (f->widget))
                          - 180 * G_TIME_SPAN_MILLISECOND;
  sudoku_board_view_update_glow (f->view);
  g_assert_cmpfloat (glow[3], >, 0);
  g_assert_cmpfloat (glow[4], ==, 0);
  SUDOKU_TEST_WAIT_UNTIL (f->view->ripple_tick == 0);
  g_assert_cmpfloat (glow[3], ==, 0);
  gtk_settings_reset_property (settings, "gtk-enable-animations");
}

static void
add_test (const char *path, int size, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, GINT_TO_POINTER (size), set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  sudoku_test_ui_init (&argc, &argv);
  add_test ("/board-view/movement", 9, test_movement);
  add_test ("/board-view/selecting-several", 9, test_selecting_several);
  add_test ("/board-view/commands", 9, test_commands);
  add_test ("/board-view/layouts", 9, test_layouts);
  add_test ("/board-view/small-board", 6, test_small_board);
  add_test ("/board-view/letters", 12, test_letters);
  add_test ("/board-view/two-digit-numbers", 12, test_two_digit_numbers);
  add_test ("/board-view/tab", 9, test_tab);
  add_test ("/board-view/other-size", 9, test_other_size);
  add_test ("/board-view/right-to-left", 9, test_right_to_left);
  add_test ("/board-view/mode-keys-stay-free", 9, test_mode_keys_stay_free);
  add_test ("/board-view/letters-from-one", 4, test_letters_from_one);
  add_test ("/board-view/cells-follow-the-rules", 9, test_cells_follow_the_rules);
  add_test ("/board-view/rewards", 9, test_rewards);
  return g_test_run ();
}
