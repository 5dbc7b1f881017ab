/* Toasts, with animations on. */
#include "sudoku-test-window.h"
#include "sudoku-toasts.h"

static AdwToastOverlay *
animate (SudokuTestWindow *f)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  return sudoku_test_find_type (f->root, ADW_TYPE_TOAST_OVERLAY);
}

static void
ignore_value (double value, gpointer data)
{
}

/* Waits for an animation that is longer than any of a toast. */
static void
outlast_animations (SudokuTestWindow *f)
{
  g_autoptr (AdwAnimation) animation = adw_timed_animation_new (
      f->root, 1, 1, 600, adw_callback_animation_target_new (ignore_value, NULL, NULL));

  adw_animation_play (animation);
  SUDOKU_TEST_WAIT_UNTIL (adw_animation_get_state (animation) == ADW_ANIMATION_FINISHED);
}

/* Runs the overlay's shortcuts for the key in the order in which GTK would. */
static void
press_escape (AdwToastOverlay *overlay)
{
  GtkWidget *widget = GTK_WIDGET (overlay);
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GListModel) shortcuts = g_list_model_get_item (controllers, i);
      g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (shortcuts, 0);

      if (shortcut != NULL
          && gtk_shortcut_action_activate (gtk_shortcut_get_action (shortcut), 0, widget, NULL))
        return;
    }
}

static void
test_quick_succession (SudokuTestWindow *f)
{
  AdwToastOverlay *overlay = animate (f);

  for (int i = 0; i < 8; i++)
    {
      g_autofree char *message = g_strdup_printf ("Message %d", i);

      if (i % 3 == 2)
        sudoku_window_report_problem (f->window, message);
      else
        sudoku_show_toast (overlay, message);
      sudoku_test_settle (f->root);
      g_assert_true (sudoku_test_window_shows (f, message));
    }
  outlast_animations (f);
  g_assert_true (sudoku_test_window_shows (f, "Message 7"));
  g_assert_false (sudoku_test_window_shows (f, "Message 6"));
}

static void
test_dismissed_at_once (SudokuTestWindow *f)
{
  static const char *const messages[] = { "Passing", "Second problem", "First problem" };
  AdwToastOverlay *overlay = animate (f);

  sudoku_window_report_problem (f->window, messages[2]);
  sudoku_window_report_problem (f->window, messages[1]);
  sudoku_window_report_problem (f->window, messages[1]);
  sudoku_show_toast (overlay, messages[0]);
  for (gsize i = 0; i < G_N_ELEMENTS (messages); i++)
    {
      g_assert_true (sudoku_test_window_shows (f, messages[i]));
      press_escape (overlay);
      SUDOKU_TEST_WAIT_UNTIL (!sudoku_test_window_shows (f, messages[i]));
    }
  outlast_animations (f);
  g_assert_false (sudoku_test_window_shows (f, "problem"));
}

static void
test_closed_by_pointer_once_arrived (SudokuTestWindow *f)
{
  AdwToastOverlay *overlay = animate (f);
  GtkWidget *toast;

  sudoku_show_toast (overlay, "Passing");
  toast = gtk_widget_get_last_child (GTK_WIDGET (overlay));
  g_assert_cmpstr (gtk_widget_get_css_name (toast), ==, "toast");
  g_assert_false (gtk_widget_get_can_target (toast));
  SUDOKU_TEST_WAIT_UNTIL (gtk_widget_get_can_target (toast));
}

static gboolean
is_gone (GWeakRef *ref)
{
  g_autoptr (GObject) object = g_weak_ref_get (ref);

  return object == NULL;
}

static void
test_problem_returns (SudokuTestWindow *f)
{
  AdwToastOverlay *overlay = animate (f);
  GWeakRef label;

  sudoku_window_report_problem (f->window, "A problem");
  sudoku_show_toast (overlay, "Passing");
  g_weak_ref_init (&label, sudoku_test_find_text (f->root, "Passing"));
  g_assert_false (is_gone (&label));
  SUDOKU_TEST_WAIT_UNTIL (is_gone (&label));
  g_weak_ref_clear (&label);
  g_assert_true (sudoku_test_window_shows (f, "A problem"));
}

int
main (int argc, char **argv)
{
  sudoku_test_ui_init (&argc, &argv);
  sudoku_test_window_add ("/toasts/quick-succession", test_quick_succession);
  sudoku_test_window_add ("/toasts/dismissed-at-once", test_dismissed_at_once);
  sudoku_test_window_add ("/toasts/closed-by-pointer", test_closed_by_pointer_once_arrived);
  sudoku_test_window_add ("/toasts/problem-returns", test_problem_returns);
  return g_test_run ();
}
