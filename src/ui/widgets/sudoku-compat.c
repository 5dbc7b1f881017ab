#include "sudoku-compat.h"

G_GNUC_BEGIN_IGNORE_DEPRECATIONS

static void
dismiss_chooser (GtkNativeDialog *chooser)
{
  gtk_native_dialog_hide (chooser);
  g_signal_emit_by_name (chooser, "response", GTK_RESPONSE_CANCEL);
}

static void
on_chooser_response (GtkNativeDialog *chooser, int response, gpointer data)
{
  g_autoptr (GTask) task = data;
  GtkWidget *parent = g_task_get_source_object (task);
  GFile *file = NULL;

  if (response == GTK_RESPONSE_ACCEPT)
    file = gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser));
  g_signal_handlers_disconnect_by_data (parent, chooser);
  gtk_widget_activate_action (parent, SUDOKU_CHOOSER_ACTION, "b", FALSE);
  g_signal_handlers_disconnect_by_data (chooser, task);
  /* A portal's call may keep the chooser for longer than its window lives. */
  gtk_native_dialog_set_transient_for (chooser, NULL);
  g_task_return_pointer (task, file, g_object_unref);
  g_object_unref (chooser);
}

static void
run_chooser (GtkWidget *parent, const char *title, const char *suggested_name,
             GtkFileFilter *filter, GAsyncReadyCallback callback, gpointer user_data)
{
  gboolean saving = suggested_name != NULL;
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, GTK_WINDOW (gtk_widget_get_root (parent)),
      saving ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);

  if (saving)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), suggested_name);
  if (filter != NULL)
    gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), filter);

  g_signal_connect (chooser, "response", G_CALLBACK (on_chooser_response),
                    g_task_new (parent, NULL, callback, user_data));
  g_signal_connect_swapped (parent, "unrealize", G_CALLBACK (dismiss_chooser), chooser);
  gtk_widget_activate_action (parent, SUDOKU_CHOOSER_ACTION, "b", TRUE);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
sudoku_choose_file_to_open (GtkWidget *parent, const char *title, GtkFileFilter *filter,
                            GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail (GTK_IS_WIDGET (parent));

  run_chooser (parent, title, NULL, filter, callback, user_data);
}

void
sudoku_choose_file_to_save (GtkWidget *parent, const char *title, const char *suggested_name,
                            GtkFileFilter *filter, GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail (GTK_IS_WIDGET (parent));
  g_return_if_fail (suggested_name != NULL);

  run_chooser (parent, title, suggested_name, filter, callback, user_data);
}

GFile *
sudoku_choose_file_finish (GAsyncResult *result)
{
  g_return_val_if_fail (G_IS_TASK (result), NULL);

  return g_task_propagate_pointer (G_TASK (result), NULL);
}

GdkRGBA
sudoku_widget_get_color (GtkWidget *widget)
{
  GdkRGBA color;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
  return color;
}

GdkRGBA
sudoku_widget_get_named_color (GtkWidget *widget, const char *name)
{
  GdkRGBA color;

  if (gtk_style_context_lookup_color (gtk_widget_get_style_context (widget), name, &color))
    return color;
  return sudoku_widget_get_color (widget);
}

void
sudoku_load_style_sheet (const char *resource_path)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  gtk_css_provider_load_from_resource (provider, resource_path);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

gboolean
sudoku_is_minimized (GtkWindow *window)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));
  GdkToplevelState unseen = GDK_TOPLEVEL_STATE_MINIMIZED;

#if GTK_CHECK_VERSION(4, 12, 0)
  unseen |= GDK_TOPLEVEL_STATE_SUSPENDED; /* which is all that Wayland tells */
#endif
  return surface != NULL && (gdk_toplevel_get_state (GDK_TOPLEVEL (surface)) & unseen) != 0;
}

G_GNUC_END_IGNORE_DEPRECATIONS

static gboolean
allocate_again (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  gtk_widget_queue_allocate (widget);
  return G_SOURCE_REMOVE;
}

void
sudoku_scroll_in_layout (GtkScrolledWindow *scroller, double value)
{
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (scroller), value);
  gtk_widget_add_tick_callback (gtk_scrolled_window_get_child (scroller), allocate_again, NULL,
                                NULL);
}

/* Unless the chosen item has taken the focus elsewhere, such as to another page. */
static gboolean
leave_menu_button (gpointer data)
{
  GtkWidget *widget = data;
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (gtk_widget_get_mapped (widget)
      && (focus == NULL || gtk_widget_get_ancestor (focus, GTK_TYPE_MENU_BUTTON) != NULL))
    gtk_widget_grab_focus (widget);
  return G_SOURCE_REMOVE;
}

/* It has to wait, as newer GTK gives the focus to the button after the menu has closed. */
static void
give_focus (GtkWidget *widget)
{
  g_idle_add_full (G_PRIORITY_HIGH, leave_menu_button, g_object_ref (widget), g_object_unref);
}

void
sudoku_focus_after_menu (GtkMenuButton *button, GtkWidget *widget)
{
  g_signal_connect_object (gtk_menu_button_get_popover (button), "closed", G_CALLBACK (give_focus),
                           widget, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}
