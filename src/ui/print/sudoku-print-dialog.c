#include "sudoku-print-dialog.h"

#include "sudoku-compat.h"
#include "sudoku-dialogs.h"
#include "sudoku-print-form.h"
#include "sudoku-print-preview.h"
#include "sudoku-print-run.h"
#include "sudoku-toasts.h"
#include "sudoku-write-file.h"

#include <glib/gi18n.h>

#define PROGRESS_INTERVAL_MS 100

struct _SudokuPrintDialog
{
  AdwWindow parent_instance;

  AdwToastOverlay *toasts;
  AdwLeaflet *leaflet;
  GtkToggleButton *preview_toggle;
  SudokuPrintForm *form;
  SudokuPrintPreview *preview;
  GtkLabel *problem;
  GtkStack *footer;
  GtkProgressBar *progress_bar;
  GtkWidget *stop_button;
  GtkWidget *print_button;
  guint fold_idle;
  SudokuPrintRun *run; /* the last job for a printer, which may yet fail */

  /* These are set only while a job runs. */
  SudokuPrintJob *job;
  GCancellable *cancellable;
  char *file_name;
  guint progress_timer;
};

G_DEFINE_FINAL_TYPE (SudokuPrintDialog, sudoku_print_dialog, ADW_TYPE_WINDOW)

static void
enable_actions (SudokuPrintDialog *self, gboolean enabled)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "dialog.print", enabled);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "dialog.save", enabled);
}

static void
on_form_changed (SudokuPrintDialog *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SudokuPrintJob) job = sudoku_print_form_create_job (self->form, &error);
  const char *problem = error != NULL ? error->message : "";

  if (error != NULL && !g_str_equal (problem, gtk_label_get_text (self->problem))
      && gtk_widget_get_mapped (GTK_WIDGET (self)))
    sudoku_announce (GTK_WIDGET (self), problem);
  gtk_label_set_text (self->problem, problem);
  gtk_widget_set_visible (GTK_WIDGET (self->problem), error != NULL);
  enable_actions (self, job != NULL && self->job == NULL);
  sudoku_print_preview_set_job (self->preview, job);
}

static void
on_preview_toggled (SudokuPrintDialog *self)
{
  adw_leaflet_set_visible_child (self->leaflet, gtk_toggle_button_get_active (self->preview_toggle)
                                                    ? GTK_WIDGET (self->preview)
                                                    : GTK_WIDGET (self->form));
}

static gboolean
update_preview_toggle (gpointer data)
{
  SudokuPrintDialog *self = data;

  self->fold_idle = 0;
  gtk_widget_set_visible (GTK_WIDGET (self->preview_toggle),
                          adw_leaflet_get_folded (self->leaflet));
  return G_SOURCE_REMOVE;
}

/* The leaflet folds during allocation, when it is too late to change the header bar. */
static void
on_folded (SudokuPrintDialog *self)
{
  if (self->fold_idle == 0)
    self->fold_idle = g_idle_add (update_preview_toggle, self);
}

static gboolean
show_progress (gpointer data)
{
  SudokuPrintDialog *self = data;
  double fraction;
  g_autofree char *text = sudoku_print_job_get_progress (self->job, &fraction);

  gtk_progress_bar_set_text (self->progress_bar, text);
  gtk_progress_bar_set_fraction (self->progress_bar, fraction);
  return G_SOURCE_CONTINUE;
}

static gboolean
begin_job (SudokuPrintDialog *self)
{
  if (self->job != NULL)
    return FALSE;
  /* A number that is still being typed counts when its field loses the focus. */
  gtk_widget_grab_focus (self->print_button);
  self->job = sudoku_print_form_create_job (self->form, NULL);
  if (self->job == NULL)
    return FALSE;

  g_clear_pointer (&self->run, sudoku_print_run_free);
  self->cancellable = g_cancellable_new ();
  self->progress_timer = g_timeout_add (PROGRESS_INTERVAL_MS, show_progress, self);
  show_progress (self);
  gtk_stack_set_visible_child_name (self->footer, "progress");
  gtk_widget_grab_focus (self->stop_button);
  gtk_widget_set_sensitive (GTK_WIDGET (self->form), FALSE);
  enable_actions (self, FALSE);
  return TRUE;
}

/* After this, no worker of the job calls back into the dialog. */
static void
drop_job (SudokuPrintDialog *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_handle_id (&self->progress_timer, g_source_remove);
  g_clear_pointer (&self->job, sudoku_print_job_unref);
  g_clear_pointer (&self->file_name, g_free);
}

static void
end_job (SudokuPrintDialog *self)
{
  drop_job (self);
  gtk_stack_set_visible_child_name (self->footer, "actions");
  gtk_widget_set_sensitive (GTK_WIDGET (self->form), TRUE);
  enable_actions (self, TRUE);
  gtk_widget_grab_focus (self->print_button);
}

static void
stop_job (SudokuPrintDialog *self)
{
  g_clear_pointer (&self->run, sudoku_print_run_free);
  end_job (self);
}

static void
fail_job (SudokuPrintDialog *self, const char *heading, const GError *error)
{
  end_job (self);
  sudoku_show_error (GTK_WINDOW (self), heading, error);
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer data)
{
  SudokuPrintDialog *self = data;
  g_autoptr (GError) error = NULL;

  if (sudoku_print_job_finish (result, &error))
    {
      g_autofree char *text = g_strdup_printf (_ ("Saved “%s”"), self->file_name);

      end_job (self);
      sudoku_show_toast (self->toasts, text);
    }
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    fail_job (self, _ ("Could Not Save the PDF"), error);
}

void
sudoku_print_dialog_save (SudokuPrintDialog *self, GFile *file)
{
  g_autofree char *name = NULL;

  g_return_if_fail (SUDOKU_IS_PRINT_DIALOG (self) && G_IS_FILE (file));

  if (!begin_job (self))
    return;
  name = g_file_get_basename (file);
  self->file_name = g_filename_display_name (name);
  sudoku_print_job_save_async (self->job, file, self->cancellable, on_saved, self);
}

static void
on_file_chosen (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GFile) file = sudoku_choose_file_finish (result);

  if (file != NULL)
    sudoku_print_dialog_save (SUDOKU_PRINT_DIALOG (source), file);
}

static void
activate_save (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (SudokuPrintJob) job
      = sudoku_print_form_create_job (SUDOKU_PRINT_DIALOG (widget)->form, NULL);
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  g_autofree char *name
      = sudoku_file_name_for (sudoku_print_job_get_name (job), _ ("Sudoku"), "pdf");

  gtk_file_filter_set_name (filter, _ ("PDF documents"));
  gtk_file_filter_add_suffix (filter, "pdf");
  sudoku_choose_file_to_save (widget, _ ("Save as PDF"), name, filter, on_file_chosen, NULL);
}

static void
save_instead (GtkWidget *dialog)
{
  gtk_widget_activate_action (dialog, "dialog.save", NULL);
}

static void
offer_pdf (SudokuPrintDialog *self)
{
  GtkWidget *message = adw_message_dialog_new (
      NULL, _ ("Printing Is Not Available"),
      _ ("This desktop offers the game no way to reach a printer. You can save a PDF, and print "
         "that from another program."));

  adw_message_dialog_add_responses (ADW_MESSAGE_DIALOG (message), "close", _ ("_Cancel"), "save",
                                    _ ("Save as P_DF…"), NULL);
  adw_message_dialog_set_response_appearance (ADW_MESSAGE_DIALOG (message), "save",
                                              ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (ADW_MESSAGE_DIALOG (message), "save");
  g_signal_connect_object (message, "response::save", G_CALLBACK (save_instead), self,
                           G_CONNECT_SWAPPED);
  sudoku_present_dialog (GTK_WINDOW (self), GTK_WINDOW (message));
}

/* Whatever happens the dialog stays, and with it the booklet. */
static void
on_printed (SudokuPrintOutcome outcome, const GError *error, gpointer data)
{
  SudokuPrintDialog *self = data;

  if (self->job != NULL)
    end_job (self);
  if (outcome == SUDOKU_PRINT_ACCEPTED)
    sudoku_show_toast (self->toasts, _ ("Sent to the printer"));
  else if (outcome == SUDOKU_PRINT_FAILED)
    sudoku_show_error (GTK_WINDOW (self), _ ("Could Not Print"), error);
  else if (outcome == SUDOKU_PRINT_UNAVAILABLE)
    offer_pdf (self);
}

static void
on_prepared (GObject *source, GAsyncResult *result, gpointer data)
{
  SudokuPrintDialog *self = data;
  g_autoptr (GError) error = NULL;

  if (sudoku_print_job_finish (result, &error))
    self->run = sudoku_print_run_start (self->job, GTK_WINDOW (self), on_printed, self);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    fail_job (self, _ ("Could Not Print"), error);
}

static void
activate_print (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SudokuPrintDialog *self = SUDOKU_PRINT_DIALOG (widget);

  if (begin_job (self))
    sudoku_print_job_prepare_async (
        self->job, 0, sudoku_booklet_get_count (sudoku_print_job_get_booklet (self->job)),
        self->cancellable, on_prepared, self);
}

static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  if (SUDOKU_PRINT_DIALOG (widget)->job != NULL)
    stop_job (SUDOKU_PRINT_DIALOG (widget));
  else
    gtk_window_close (GTK_WINDOW (widget));
  return TRUE;
}

/* GTK's own print dialog would stay behind. */
static void
close_children (GtkWindow *parent)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (windows); i > 0; i--)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i - 1);

      if (window != NULL && gtk_window_get_transient_for (window) == parent)
        gtk_window_close (window);
    }
}

/* A running job holds on to the dialog, so closing it need not dispose of it. */
static void
sudoku_print_dialog_unrealize (GtkWidget *widget)
{
  g_clear_pointer (&SUDOKU_PRINT_DIALOG (widget)->run, sudoku_print_run_free);
  drop_job (SUDOKU_PRINT_DIALOG (widget));
  close_children (GTK_WINDOW (widget));
  GTK_WIDGET_CLASS (sudoku_print_dialog_parent_class)->unrealize (widget);
}

static void
sudoku_print_dialog_dispose (GObject *object)
{
  SudokuPrintDialog *self = SUDOKU_PRINT_DIALOG (object);

  drop_job (self);
  g_clear_handle_id (&self->fold_idle, g_source_remove);
  if (self->form != NULL)
    g_signal_handlers_disconnect_by_data (g_steal_pointer (&self->form), self);
  G_OBJECT_CLASS (sudoku_print_dialog_parent_class)->dispose (object);
}

static void
sudoku_print_dialog_class_init (SudokuPrintDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sudoku_print_dialog_dispose;
  widget_class->unrealize = sudoku_print_dialog_unrealize;

  g_type_ensure (SUDOKU_TYPE_PRINT_FORM);
  g_type_ensure (SUDOKU_TYPE_PRINT_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Sudoku/sudoku-print-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintDialog, toasts);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintDialog, leaflet);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintDialog, preview_toggle);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintDialog, form);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintDialog, problem);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintDialog, footer);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintDialog, progress_bar);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintDialog, stop_button);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintDialog, print_button);
  gtk_widget_class_bind_template_callback (widget_class, on_preview_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_folded);
  gtk_widget_class_bind_template_callback (widget_class, stop_job);

  gtk_widget_class_install_action (widget_class, "dialog.print", NULL, activate_print);
  gtk_widget_class_install_action (widget_class, "dialog.save", NULL, activate_save);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_p, GDK_CONTROL_MASK, "dialog.print",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "dialog.save",
                                       NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
}

static void
sudoku_print_dialog_init (SudokuPrintDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWidget *
follow_form (SudokuPrintDialog *self)
{
  g_signal_connect_swapped (self->form, "changed", G_CALLBACK (on_form_changed), self);
  on_form_changed (self);
  gtk_window_set_focus (GTK_WINDOW (self), self->print_button);
  return GTK_WIDGET (self);
}

GtkWidget *
sudoku_print_dialog_new (GtkWindow *parent, const SudokuScene *current)
{
  SudokuPrintDialog *self = g_object_new (SUDOKU_TYPE_PRINT_DIALOG, "transient-for", parent, NULL);

  if (current != NULL)
    sudoku_print_form_set_current (self->form, current);
  return follow_form (self);
}

GtkWidget *
sudoku_print_dialog_new_for_collection (GtkWindow *parent, const char *name,
                                        const SudokuPuzzle *const *puzzles, int count)
{
  SudokuPrintDialog *self = g_object_new (SUDOKU_TYPE_PRINT_DIALOG, "transient-for", parent, NULL);

  sudoku_print_form_set_collection (self->form, name, puzzles, count);
  return follow_form (self);
}

void
sudoku_print_dialog_set_settings (SudokuPrintDialog *self, GSettings *settings)
{
  g_return_if_fail (SUDOKU_IS_PRINT_DIALOG (self));

  sudoku_print_form_set_settings (self->form, settings);
}
