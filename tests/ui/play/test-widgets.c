/* What all pages share: announcements and shortcuts. */
#include "sudoku-actions.h"
#include "sudoku-compat.h"
#include "sudoku-test-ui.h"

static void
test_description_outlasts_an_announcement (void)
{
  GtkWidget *button = gtk_button_new_with_label ("Classic");
  GtkWindow *window = sudoku_test_show (button, 100, 100);

  sudoku_set_description (button, "The usual rules");
  gtk_widget_grab_focus (button);
  sudoku_announce (button, "A save is missing.");
#if !GTK_CHECK_VERSION(4, 14, 0)
  SUDOKU_TEST_WAIT_UNTIL (sudoku_test_is_described_as (button, "A save is missing."));
#endif
  SUDOKU_TEST_WAIT_UNTIL (sudoku_test_is_described_as (button, "The usual rules"));
  gtk_window_destroy (window);
}

static void
name_undo (GtkWidget *widget)
{
  gtk_widget_set_name (widget, "undo");
}

static void
name_redo (GtkWidget *widget)
{
  gtk_widget_set_name (widget, "redo");
}

static void
test_shortcuts_without_latin_letters (void)
{
  static const SudokuCommand commands[] = {
    { "undo", G_CALLBACK (name_undo), "<Control>z|p" },
    { "redo", G_CALLBACK (name_redo), "<Control><Shift>z" },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();
  GtkWidget *owner = adw_bin_new ();
  GtkWindow *window = sudoku_test_show (owner, 100, 100);

  sudoku_add_commands (owner, G_ACTION_MAP (actions), "test", GTK_SHORTCUT_CONTROLLER (shortcuts),
                       commands, G_N_ELEMENTS (commands));
  gtk_widget_insert_action_group (owner, "test", G_ACTION_GROUP (actions));
  gtk_widget_add_controller (owner, shortcuts);

  g_assert_true (sudoku_test_press_keycode (owner, GDK_KEY_Cyrillic_ya, 52, GDK_CONTROL_MASK));
  g_assert_cmpstr (gtk_widget_get_name (owner), ==, "undo");
  g_assert_true (sudoku_test_press_keycode (owner, GDK_KEY_Cyrillic_YA, 52,
                                            GDK_CONTROL_MASK | GDK_SHIFT_MASK));
  g_assert_cmpstr (gtk_widget_get_name (owner), ==, "redo");
  g_assert_true (sudoku_test_press_keycode (owner, GDK_KEY_Greek_pi, 33, GDK_LOCK_MASK));
  g_assert_cmpstr (gtk_widget_get_name (owner), ==, "undo");

  g_assert_false (sudoku_test_press_keycode (owner, GDK_KEY_Cyrillic_ya, 52, 0));
  /* AZERTY has its own Z elsewhere. */
  g_assert_false (sudoku_test_press_keycode (owner, GDK_KEY_w, 52, GDK_CONTROL_MASK));
  gtk_window_destroy (window);
}

int
main (int argc, char **argv)
{
  sudoku_test_ui_init (&argc, &argv);
  g_test_add_func ("/widgets/description-outlasts-an-announcement",
                   test_description_outlasts_an_announcement);
  g_test_add_func ("/widgets/shortcuts-without-latin-letters",
                   test_shortcuts_without_latin_letters);
  return g_test_run ();
}
