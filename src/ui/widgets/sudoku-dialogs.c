#include "sudoku-dialogs.h"

#include "sudoku-compat.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* A toast's height is taken at its natural width, so that width must fit the narrowest window. */
#define TOAST_WIDTH_CHARS 30

#define TOAST_KEY "sudoku-toast"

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

/* A toast's own title is markup, and is cut short in a narrow window. The latest toast goes
 * first, or one that waits to be dismissed would hide it. */
AdwToast *
sudoku_toast_new (const char *message)
{
  GtkWidget *label = g_object_new (
      GTK_TYPE_LABEL, "label", message, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign",
      0.0, "max-width-chars", TOAST_WIDTH_CHARS, "natural-wrap-mode", GTK_NATURAL_WRAP_NONE, NULL);

  return g_object_new (ADW_TYPE_TOAST, "custom-title", label, "priority", ADW_TOAST_PRIORITY_HIGH,
                       NULL);
}

static void
forget_toast (GObject *overlay, AdwToast *toast)
{
  if (g_object_get_data (overlay, TOAST_KEY) == toast)
    g_object_set_data (overlay, TOAST_KEY, NULL);
}

void
sudoku_show_toast (AdwToastOverlay *overlay, const char *message)
{
  g_autoptr (AdwToast) earlier = g_object_steal_data (G_OBJECT (overlay), TOAST_KEY);
  AdwToast *toast = sudoku_toast_new (message);

  if (earlier != NULL)
    adw_toast_dismiss (earlier);
  g_object_set_data_full (G_OBJECT (overlay), TOAST_KEY, g_object_ref (toast), g_object_unref);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (forget_toast), overlay,
                           G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (overlay, toast);
  sudoku_announce (GTK_WIDGET (overlay), message);
}
