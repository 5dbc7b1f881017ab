#include "sudoku-print-run.h"

#include <glib/gi18n.h>

#define PAGES_KEY "sudoku-pages"

struct _SudokuPrintRun
{
  GtkPrintOperation *operation;
  GCancellable *probing;
  SudokuPrintFunc report;
  gpointer data;

  gboolean in_process; /* the dialog is GTK's own, and not a portal's */
  gboolean previewed;
  gboolean done;
  gboolean accepted;
  gboolean settled; /* there is nothing more to report */
};

/* Only the printer carries over to the next job. All else belongs to one document. */
static char *last_printer;

static void
on_begin_print (GtkPrintOperation *operation, GtkPrintContext *context, SudokuPrintJob *job)
{
  SudokuPageOptions options = *sudoku_print_job_get_options (job);
  SudokuPages *pages;

  options.size.width = gtk_print_context_get_width (context);
  options.size.height = gtk_print_context_get_height (context);
  pages = sudoku_pages_new (sudoku_print_job_get_booklet (job), &options);
  gtk_print_operation_set_n_pages (operation, sudoku_pages_get_count (pages));
  g_object_set_data_full (G_OBJECT (operation), PAGES_KEY, pages,
                          (GDestroyNotify)sudoku_pages_free);
}

static void
on_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, SudokuPrintJob *job)
{
  SudokuPages *pages = g_object_get_data (G_OBJECT (operation), PAGES_KEY);
  cairo_t *cr = gtk_print_context_get_cairo_context (context);
  SudokuPageSize size = sudoku_pages_get_size (pages);

  /* A folded booklet lies on its side, even if the sheet has been stood up. */
  if (size.width > gtk_print_context_get_width (context) + 1)
    {
      cairo_translate (cr, 0, size.width);
      cairo_rotate (cr, -G_PI_2);
    }
  sudoku_pages_draw (pages, page, cr);
  sudoku_print_job_note_drawn (job, (page + 1) * 1000 / sudoku_pages_get_count (pages));
}

static GtkPaperSize *
create_paper (SudokuPageSize size)
{
  static const char *const names[SUDOKU_N_PAPERS] = {
    [SUDOKU_PAPER_A4] = GTK_PAPER_NAME_A4,
    [SUDOKU_PAPER_LETTER] = GTK_PAPER_NAME_LETTER,
    [SUDOKU_PAPER_A5] = GTK_PAPER_NAME_A5,
  };

  for (SudokuPaper paper = 0; paper < SUDOKU_N_PAPERS; paper++)
    if (names[paper] != NULL && sudoku_paper_size (paper).width == size.width)
      return gtk_paper_size_new (names[paper]);
  return gtk_paper_size_new_custom ("custom_book", C_ ("print", "6×9 Inches"), size.width,
                                    size.height, GTK_UNIT_POINTS);
}

static GtkPageSetup *
create_page_setup (const SudokuPageOptions *options)
{
  GtkPageSetup *setup = gtk_page_setup_new ();
  GtkPaperSize *paper = create_paper (options->size);

  gtk_page_setup_set_paper_size_and_default_margins (setup, paper);
  gtk_paper_size_free (paper);
  if (options->fold)
    gtk_page_setup_set_orientation (setup, GTK_PAGE_ORIENTATION_LANDSCAPE);
  return setup;
}

static GtkPrintOperation *
create_operation (SudokuPrintJob *job)
{
  const SudokuPageOptions *options = sudoku_print_job_get_options (job);
  GtkPrintOperation *operation = gtk_print_operation_new ();
  g_autoptr (GtkPageSetup) setup = create_page_setup (options);
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new ();

  gtk_print_settings_set_printer (settings, last_printer);
  if (options->fold)
    gtk_print_settings_set_duplex (settings, GTK_PRINT_DUPLEX_VERTICAL);
  gtk_print_operation_set_print_settings (operation, settings);
  gtk_print_operation_set_default_page_setup (operation, setup);
  gtk_print_operation_set_embed_page_setup (operation, TRUE);
  gtk_print_operation_set_use_full_page (operation, TRUE);
  gtk_print_operation_set_unit (operation, GTK_UNIT_POINTS);
  gtk_print_operation_set_job_name (operation, sudoku_print_job_get_name (job));
  gtk_print_operation_set_track_print_status (operation, TRUE);
  gtk_print_operation_set_allow_async (operation, TRUE);

  g_object_set_data_full (G_OBJECT (operation), "sudoku-job", sudoku_print_job_ref (job),
                          (GDestroyNotify)sudoku_print_job_unref);
  g_signal_connect (operation, "begin-print", G_CALLBACK (on_begin_print), job);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), job);
  return operation;
}

static void
settle (SudokuPrintRun *run, SudokuPrintOutcome outcome, const GError *error)
{
  if (run->settled)
    return;
  run->settled = TRUE;
  if (outcome != SUDOKU_PRINT_ACCEPTED || !run->accepted)
    run->report (outcome, error, run->data);
}

static void
note_cups_key (const char *key, const char *value, gpointer found)
{
  *(gboolean *)found |= g_str_has_prefix (key, "cups-");
}

static gboolean
goes_to_cups (GtkPrintOperation *operation)
{
  gboolean found = FALSE;

  gtk_print_settings_foreach (gtk_print_operation_get_print_settings (operation), note_cups_key,
                              &found);
  return found;
}

/* GTK calls a job that CUPS turns away finished, with no error. What gives it away is that it never
 * waited in the queue, as every job that is taken does. */
static void
follow_job (SudokuPrintRun *run)
{
  GtkPrintStatus status = gtk_print_operation_get_status (run->operation);
  g_autoptr (GError) error = NULL;

  if (!run->done || run->settled || status < GTK_PRINT_STATUS_PENDING)
    return;
  if (status < GTK_PRINT_STATUS_FINISHED)
    {
      if (!run->accepted)
        run->report (SUDOKU_PRINT_ACCEPTED, NULL, run->data);
      run->accepted = TRUE;
    }
  else if (status == GTK_PRINT_STATUS_FINISHED && (run->accepted || !goes_to_cups (run->operation)))
    settle (run, SUDOKU_PRINT_ACCEPTED, NULL);
  else
    {
      error = g_error_new (GTK_PRINT_ERROR, GTK_PRINT_ERROR_GENERAL,
                           run->accepted
                               ? _ ("The job was stopped before “%s” had printed it.")
                               : _ ("“%s” did not accept the job. Check the printer, or choose "
                                    "another."),
                           last_printer);
      settle (run, SUDOKU_PRINT_FAILED, error);
    }
}

static gboolean
on_preview (SudokuPrintRun *run)
{
  run->previewed = TRUE;
  return FALSE;
}

static void
on_done (SudokuPrintRun *run, GtkPrintOperationResult result)
{
  g_autoptr (GError) error = NULL;

  run->done = TRUE;
  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    {
      gtk_print_operation_get_error (run->operation, &error);
      settle (run, SUDOKU_PRINT_FAILED, error);
      return;
    }
  if (result != GTK_PRINT_OPERATION_RESULT_APPLY || run->previewed)
    {
      settle (run, SUDOKU_PRINT_DISMISSED, NULL);
      return;
    }

  g_free (last_printer);
  last_printer = g_strdup (
      gtk_print_settings_get_printer (gtk_print_operation_get_print_settings (run->operation)));
  /* A portal takes the job over, and tells no more. */
  if (run->in_process)
    follow_job (run);
  else
    settle (run, SUDOKU_PRINT_ACCEPTED, NULL);
}

static void
on_portal_answered (GObject *bus, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GVariant) version
      = g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, &error);

  if (version == NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    settle (data, SUDOKU_PRINT_UNAVAILABLE, NULL);
}

/* Where the portal has no printing, GTK never says so and never ends. So it is asked here too. */
static void
probe_portal (SudokuPrintRun *run)
{
  /* GTK has just used this connection, so getting it does not wait. */
  g_autoptr (GDBusConnection) bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);

  if (bus == NULL)
    settle (run, SUDOKU_PRINT_UNAVAILABLE, NULL);
  else
    g_dbus_connection_call (bus, "org.freedesktop.portal.Desktop",
                            "/org/freedesktop/portal/desktop", "org.freedesktop.DBus.Properties",
                            "Get",
                            g_variant_new ("(ss)", "org.freedesktop.portal.Print", "version"), NULL,
                            G_DBUS_CALL_FLAGS_NONE, -1, run->probing, on_portal_answered, run);
}

SudokuPrintRun *
sudoku_print_run_start (SudokuPrintJob *job, GtkWindow *parent, SudokuPrintFunc report,
                        gpointer data)
{
  SudokuPrintRun *run = g_new (SudokuPrintRun, 1);
  guint n_windows = g_list_model_get_n_items (gtk_window_get_toplevels ());

  *run = (SudokuPrintRun){ create_operation (job), g_cancellable_new (), report, data };
  /* GTK keeps a bare pointer to the parent for as long as the operation runs. */
  g_object_set_data_full (G_OBJECT (run->operation), "sudoku-parent", g_object_ref (parent),
                          g_object_unref);
  g_signal_connect_swapped (run->operation, "preview", G_CALLBACK (on_preview), run);
  g_signal_connect_swapped (run->operation, "done", G_CALLBACK (on_done), run);
  g_signal_connect_swapped (run->operation, "status-changed", G_CALLBACK (follow_job), run);
  gtk_print_operation_run (run->operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL);

  run->in_process = g_list_model_get_n_items (gtk_window_get_toplevels ()) > n_windows;
  if (!run->in_process)
    probe_portal (run);
  return run;
}

void
sudoku_print_run_free (SudokuPrintRun *run)
{
  g_signal_handlers_disconnect_by_data (run->operation, run);
  if (!run->done)
    gtk_print_operation_cancel (run->operation);
  g_cancellable_cancel (run->probing);
  g_object_unref (run->probing);
  g_object_unref (run->operation);
  g_free (run);
}
