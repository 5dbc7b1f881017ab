/* From the print dialog, through the system's, to a CUPS server of our own. It lives in a temporary
 * folder and listens only on a socket there. Its one printer keeps each job as a file. */
#include "sudoku-test-files.h"
#include "sudoku-test-print.h"

#include <glib/gstdio.h>
#include <gtk/gtkunixprint.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#define QUEUE "Keeper"
#define CUPSD "/usr/sbin/cupsd"
#define DRIVER "/usr/share/ppd/cupsfilters/Generic-PDF_Printer-PDF.ppd"

static char *folder;
static GPid server;

static const char set_up[]
    = "chmod 755 . && mkdir -m 777 jobs && mkdir etc spool cache state bin bin/backend\n"
      "ln -s /usr/lib/cups/filter /usr/lib/cups/daemon bin\n"
      "cat > bin/backend/keep <<END\n"
      "#!/bin/sh\n"
      "[ -e '$PWD/jobs/jam' ] && exit 5\n"
      "echo \"\\$3|\\$5\" > '$PWD/jobs/ticket'\n"
      "cat \\$6 > '$PWD/jobs/part' && mv '$PWD/jobs/part' '$PWD/jobs/job.pdf'\n"
      "END\n"
      "chmod 755 bin/backend/keep\n"
      "cat > etc/cups-files.conf <<END\n"
      "ServerRoot $PWD/etc\nServerBin $PWD/bin\nRequestRoot $PWD/spool\nTempDir $PWD/jobs\n"
      "CacheDir $PWD/cache\nStateDir $PWD/state\nPrintcap $PWD/printcap\n"
      "ErrorLog $PWD/errors\nAccessLog $PWD/access\nPageLog $PWD/pages\n"
      "END\n"
      "cat > etc/cupsd.conf <<END\n"
      "Listen $PWD/socket\nBrowsing Off\nWebInterface No\n"
      "<Policy default>\n<Limit All>\nOrder deny,allow\n</Limit>\n</Policy>\n"
      "END\n";

static void
shell (const char *script)
{
  const char *arguments[] = { "/bin/sh", "-ec", script, NULL };
  g_autofree char *complaints = NULL;
  int status;

  g_assert_true (g_spawn_sync (NULL, (char **)arguments, NULL, G_SPAWN_STDOUT_TO_DEV_NULL, NULL,
                               NULL, NULL, &complaints, &status, NULL));
  g_assert_cmpstr (status == 0 ? "" : complaints, ==, "");
}

static void
end_with_parent (gpointer data)
{
  prctl (PR_SET_PDEATHSIG, SIGTERM);
}

static void
start_server (void)
{
  g_autofree char *main_file = g_build_filename (folder, "etc", "cupsd.conf", NULL);
  g_autofree char *files = g_build_filename (folder, "etc", "cups-files.conf", NULL);
  const char *arguments[] = { CUPSD, "-f", "-c", main_file, "-s", files, NULL };

  shell (set_up);
  g_assert_true (g_spawn_async (NULL, (char **)arguments, NULL,
                                G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL,
                                end_with_parent, NULL, &server, NULL));
  SUDOKU_TEST_WAIT_UNTIL (g_file_test ("socket", G_FILE_TEST_EXISTS));
  shell ("/usr/sbin/lpadmin -p " QUEUE " -E -v keep:/ -P " DRIVER "; /usr/sbin/lpadmin -d " QUEUE);
}

static gboolean
is_ready (GtkPrintUnixDialog *chooser)
{
  GtkPrinter *printer = gtk_print_unix_dialog_get_selected_printer (chooser);

  return printer != NULL && g_str_equal (gtk_printer_get_name (printer), QUEUE)
         && gtk_printer_has_details (printer)
         && gtk_widget_get_sensitive (
             gtk_dialog_get_widget_for_response (GTK_DIALOG (chooser), GTK_RESPONSE_OK));
}

static GtkPrintUnixDialog *
open_chooser (GtkWidget *dialog)
{
  GtkPrintUnixDialog *chooser;

  (void)g_remove ("jobs/job.pdf");
  gtk_widget_activate_action (dialog, "dialog.print", NULL);
  SUDOKU_TEST_WAIT_UNTIL ((chooser = sudoku_test_find_window (GTK_TYPE_PRINT_UNIX_DIALOG)) != NULL);
  SUDOKU_TEST_WAIT_UNTIL (is_ready (chooser));
  return chooser;
}

static gpointer
find_in_chooser (GtkPrintUnixDialog *chooser, const char *id)
{
  return gtk_widget_get_template_child (GTK_WIDGET (chooser), GTK_TYPE_PRINT_UNIX_DIALOG, id);
}

static GStrv
print_and_fetch (GtkWidget *dialog, GtkPrintUnixDialog *chooser)
{
  gtk_dialog_response (GTK_DIALOG (chooser), GTK_RESPONSE_OK);
  SUDOKU_TEST_WAIT_UNTIL (!sudoku_test_print_is_busy (dialog));
  g_assert_null (sudoku_test_find_window (ADW_TYPE_MESSAGE_DIALOG));
  SUDOKU_TEST_WAIT_UNTIL (sudoku_test_find_text (dialog, "Sent to the printer") != NULL);
  SUDOKU_TEST_WAIT_UNTIL (g_file_test ("jobs/job.pdf", G_FILE_TEST_EXISTS));
  g_assert_true (gtk_widget_get_mapped (dialog));
  return sudoku_test_pdf_pages ("jobs/job.pdf");
}

static void
assert_ticket_has (const char *words)
{
  g_autofree char *ticket = NULL;

  g_assert_true (g_file_get_contents ("jobs/ticket", &ticket, NULL, NULL));
  SUDOKU_ASSERT_HAS (ticket, words);
}

static void
test_job_arrives (void)
{
  GtkWidget *dialog = sudoku_test_print_open (NULL);
  GtkPrintUnixDialog *chooser;
  g_auto (GStrv) halved = NULL;
  g_auto (GStrv) pages = NULL;
  g_autofree char *info = NULL;

  sudoku_test_print_set_count (dialog, 7);
  sudoku_test_print_type (dialog, "heading", "Week<3>&4");
  sudoku_test_print_choose (dialog, "paper", 1);

  chooser = open_chooser (dialog);
  g_assert_true (gtk_widget_get_sensitive (find_in_chooser (chooser, "paper_size_combo")));
  g_assert_true (gtk_widget_get_sensitive (find_in_chooser (chooser, "orientation_combo")));
  gtk_drop_down_set_selected (
      sudoku_test_find_type (find_in_chooser (chooser, "pages_per_sheet"), GTK_TYPE_DROP_DOWN), 1);
  gtk_check_button_set_active (find_in_chooser (chooser, "collate_check"), FALSE);
  halved = print_and_fetch (dialog, chooser);
  g_assert_cmpuint (g_strv_length (halved), ==, 1);

  /* The same booklet is still there, and nothing of the last job is. */
  chooser = open_chooser (dialog);
  g_assert_true (gtk_check_button_get_active (find_in_chooser (chooser, "collate_check")));
  pages = print_and_fetch (dialog, chooser);
  info = sudoku_test_pdf_tool ("pdfinfo", "jobs/job.pdf", NULL);
  g_assert_cmpuint (g_strv_length (pages), ==, 2);
  SUDOKU_ASSERT_HAS (pages[0], "Week<3>&4");
  SUDOKU_ASSERT_HAS (pages[1], "7. Classic");
  SUDOKU_ASSERT_HAS (halved[0], "7. Classic");
  SUDOKU_ASSERT_HAS (info, "(letter)");
  assert_ticket_has ("Week<3>&4|");
  assert_ticket_has ("=Letter");
  gtk_window_destroy (GTK_WINDOW (dialog));
}

static void
test_folded_booklet (void)
{
  GtkWidget *dialog = sudoku_test_print_open (NULL);
  g_auto (GStrv) sides = NULL;

  sudoku_test_print_toggle (dialog, "starts", "Folded Booklet");
  sudoku_test_print_set_count (dialog, 2);
  sides = print_and_fetch (dialog, open_chooser (dialog));
  g_assert_cmpuint (g_strv_length (sides), ==, 2);
  SUDOKU_ASSERT_HAS (sides[0], "Page 4 of 4");
  SUDOKU_ASSERT_HAS (sides[1], "Page 2 of 4");
  SUDOKU_ASSERT_HAS (sides[1], "Page 3 of 4");
  assert_ticket_has ("DuplexTumble");
  assert_ticket_has ("=A4");
  gtk_window_destroy (GTK_WINDOW (dialog));
}

static void
assert_printing_fails (GtkWidget *dialog, const char *mishap, const char *words)
{
  GtkPrintUnixDialog *chooser = open_chooser (dialog);
  AdwMessageDialog *message;

  /* Before the system's dialog can hear of it. */
  shell (mishap);
  gtk_dialog_response (GTK_DIALOG (chooser), GTK_RESPONSE_OK);
  SUDOKU_TEST_WAIT_UNTIL ((message = sudoku_test_find_window (ADW_TYPE_MESSAGE_DIALOG)) != NULL);
  SUDOKU_ASSERT_HAS (adw_message_dialog_get_body (message), words);
  g_assert_false (sudoku_test_print_is_busy (dialog));
  g_assert_false (g_file_test ("jobs/job.pdf", G_FILE_TEST_EXISTS));
  gtk_window_destroy (GTK_WINDOW (message));
}

static void
test_job_is_refused (void)
{
  GtkWidget *dialog = sudoku_test_print_open (NULL);

  sudoku_test_print_set_count (dialog, 1);
  assert_printing_fails (dialog, "/usr/sbin/cupsreject " QUEUE, "“" QUEUE "” did not accept");
  g_assert_null (sudoku_test_find_text (dialog, "Sent to the printer"));
  shell ("/usr/sbin/cupsaccept " QUEUE);
  assert_printing_fails (dialog, "touch jobs/jam", "was stopped");
  shell ("rm jobs/jam");
  gtk_window_destroy (GTK_WINDOW (dialog));
}

static void
test_preview_keeps_the_dialog (void)
{
  GtkWidget *dialog = sudoku_test_print_open (NULL);

  g_object_set (gtk_settings_get_default (), "gtk-print-preview-command", "mv %f previewed.pdf",
                NULL);
  sudoku_test_print_set_count (dialog, 1);
  gtk_dialog_response (GTK_DIALOG (open_chooser (dialog)), GTK_RESPONSE_APPLY);
  SUDOKU_TEST_WAIT_UNTIL (g_file_test ("previewed.pdf", G_FILE_TEST_EXISTS)
                          && !sudoku_test_print_is_busy (dialog));
  g_assert_true (gtk_widget_get_mapped (dialog));
  g_assert_null (sudoku_test_find_text (dialog, "Sent to the printer"));
  g_assert_null (sudoku_test_find_window (ADW_TYPE_MESSAGE_DIALOG));
  gtk_window_destroy (GTK_WINDOW (dialog));
}

int
main (int argc, char **argv)
{
  g_autofree char *pdftotext = g_find_program_in_path ("pdftotext");
  g_autofree char *socket = NULL;
  g_autofree char *no_bus = NULL;
  int status;

  sudoku_test_ui_init (&argc, &argv);
  if (pdftotext == NULL || !g_file_test (CUPSD, G_FILE_TEST_EXISTS)
      || !g_file_test (DRIVER, G_FILE_TEST_EXISTS))
    {
      g_print ("1..0 # SKIP needs cups and pdftotext\n");
      return 0;
    }

  folder = g_dir_make_tmp ("sudoku-cups-XXXXXX", NULL);
  g_assert_no_errno (g_chdir (folder));
  socket = g_build_filename (folder, "socket", NULL);
  no_bus = g_strconcat ("unix:path=", folder, "/no-bus", NULL);
  g_setenv ("CUPS_SERVER", socket, TRUE);
  /* Neither side is to find the machine's printers or colour service, and GTK warns about that. */
  g_setenv ("DBUS_SYSTEM_BUS_ADDRESS", no_bus, TRUE);
  g_log_set_always_fatal (G_LOG_LEVEL_ERROR | G_LOG_LEVEL_CRITICAL);
  g_object_set (gtk_settings_get_default (), "gtk-print-backends", "cups", NULL);
  start_server ();

  g_test_add_func ("/print-queue/job-arrives", test_job_arrives);
  g_test_add_func ("/print-queue/folded-booklet", test_folded_booklet);
  g_test_add_func ("/print-queue/job-is-refused", test_job_is_refused);
  g_test_add_func ("/print-queue/preview-keeps-the-dialog", test_preview_keeps_the_dialog);
  status = g_test_run ();

  kill (server, SIGTERM);
  waitpid (server, NULL, 0);
  sudoku_test_remove_tree (folder);
  g_free (folder);
  return status;
}
