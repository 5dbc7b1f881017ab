#include "sudoku-dialogs.h"

#include <adwaita.h>
#include <glib/gi18n.h>

void
sudoku_present_dialog (GtkWindow *parent, GtkWindow *dialog)
{
  g_object_set (dialog, "transient-for", parent, "modal", TRUE, "destroy-with-parent", TRUE, NULL);
  gtk_window_present (dialog);
}

void
sudoku_show_error (GtkWindow *parent, const char *heading, const GError *error)
{
  GtkWidget *dialog
      = adw_message_dialog_new (parent, heading, error != NULL ? error->message : NULL);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  sudoku_present_dialog (parent, GTK_WINDOW (dialog));
}

GtkWidget *
sudoku_confirm_destructive (GtkWidget *parent, const char *heading, const char *body,
                            const char *verb)
{
  GtkWidget *window
      = adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (parent)), heading, body);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (window);

  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "confirm", verb, NULL);
  adw_message_dialog_set_response_appearance (dialog, "confirm", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "cancel");
  adw_message_dialog_set_close_response (dialog, "cancel");
  gtk_window_present (GTK_WINDOW (window));
  return window;
}
