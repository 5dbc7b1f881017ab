/* Printing where GTK goes by the portal, on a session bus of our own that has none. */
#include "sudoku-test-print.h"

static void
test_offers_the_pdf (void)
{
  GtkWidget *dialog = sudoku_test_print_open (NULL);
  AdwMessageDialog *message;

  sudoku_test_print_set_count (dialog, 1);
  gtk_widget_activate_action (dialog, "dialog.print", NULL);
  SUDOKU_TEST_WAIT_UNTIL ((message = sudoku_test_find_window (ADW_TYPE_MESSAGE_DIALOG)) != NULL);
  g_assert_cmpstr (adw_message_dialog_get_heading (message), ==, "Printing Is Not Available");
  g_assert_true (adw_message_dialog_has_response (message, "save"));
  g_assert_false (sudoku_test_print_is_busy (dialog));
  gtk_window_destroy (GTK_WINDOW (dialog));
}

int
main (int argc, char **argv)
{
  g_autofree char *daemon = g_find_program_in_path ("dbus-daemon");
  g_autofree char *display = g_strdup (g_getenv ("DISPLAY"));
  g_autofree char *debug = g_strconcat ("portals,", g_getenv ("GDK_DEBUG"), NULL);
  static GTestDBus *bus;
  int status;

  if (daemon == NULL || display == NULL)
    {
      g_print ("1..0 # SKIP needs dbus-daemon and a display\n");
      return 0;
    }
  /* This forgets the display along with the user's bus. */
  bus = g_test_dbus_new (G_TEST_DBUS_NONE);
  g_test_dbus_up (bus);
  g_setenv ("DISPLAY", display, TRUE);
  g_setenv ("GDK_DEBUG", debug, TRUE);
  sudoku_test_ui_init (&argc, &argv);
  g_object_set (gtk_settings_get_default (), "gtk-print-backends", "file", NULL);
  /* GTK warns of each portal that it misses. */
  g_log_set_always_fatal (G_LOG_LEVEL_ERROR | G_LOG_LEVEL_CRITICAL);

  g_test_add_func ("/print-portal/offers-the-pdf", test_offers_the_pdf);
  status = g_test_run ();
  g_test_dbus_stop (bus);
  return status;
}
