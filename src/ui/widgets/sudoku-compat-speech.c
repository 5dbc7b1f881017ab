/* Speaking to screen readers, in the way that this version of GTK allows. */
#include "sudoku-compat.h"

#define DESCRIPTION_KEY "sudoku-description"

static void
show_description (GtkWidget *widget, const char *description)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description != NULL ? description : "", -1);
}

/* GTK has no call that reads a description back, so a copy is kept. */
void
sudoku_set_description (GtkWidget *widget, const char *description)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  /* Setting it again would cut an announcement short. */
  if (g_strcmp0 (g_object_get_data (G_OBJECT (widget), DESCRIPTION_KEY), description) == 0)
    return;
  g_object_set_data_full (G_OBJECT (widget), DESCRIPTION_KEY, g_strdup (description), g_free);
  show_description (widget, description);
}

#if GTK_CHECK_VERSION(4, 14, 0)

/* These calls are newer than the oldest GTK that the build allows for. */
G_GNUC_BEGIN_IGNORE_DEPRECATIONS

/* Without an accessibility bus GTK falls back on its context for tests, which crashes when asked
 * to announce. */
static gboolean
can_announce (GtkAccessible *accessible)
{
  g_autoptr (GtkATContext) context = gtk_accessible_get_at_context (accessible);

  return context != NULL && !g_str_equal (G_OBJECT_TYPE_NAME (context), "GtkTestATContext");
}

void
sudoku_announce (GtkWidget *widget, const char *message)
{
  GtkRoot *root;

  g_return_if_fail (GTK_IS_WIDGET (widget));
  g_return_if_fail (message != NULL);

  root = gtk_widget_get_root (widget);
  if (root != NULL && can_announce (GTK_ACCESSIBLE (root)))
    gtk_accessible_announce (GTK_ACCESSIBLE (root), message,
                             GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

G_GNUC_END_IGNORE_DEPRECATIONS

/* An item is labelled by a child that is hidden from screen readers, and so gets no name. */
static void
mend_name (GObject *widget)
{
  g_autofree char *text = NULL;
  g_autofree char *name = NULL;

  if (!g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkModelButton"))
    return;

  g_object_get (widget, "text", &text, NULL);
  name = g_markup_escape_text (text != NULL ? text : "", -1);
  g_clear_pointer (&text, g_free);
  pango_parse_markup (name, -1, '_', NULL, &text, NULL, NULL);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
}

#else

#define ANNOUNCEMENT_KEY "sudoku-announcement"
#define ANNOUNCEMENT_DELAY_MS 50
#define ANNOUNCEMENT_LIFE_MS 3000

/* Older GTK cannot announce. But screen readers speak a change in the description of the widget
 * that has the focus, so the message becomes that description for a moment. */
typedef struct
{
  GtkRoot *root;
  char *message;      /* until it is spoken */
  GtkWidget *speaker; /* from then on */
  guint timeout;
} Announcement;

static void
restore_description (GtkWidget *widget)
{
  show_description (widget, g_object_get_data (G_OBJECT (widget), DESCRIPTION_KEY));
}

static void
announcement_free (gpointer data)
{
  Announcement *announcement = data;

  if (announcement->speaker != NULL)
    restore_description (announcement->speaker);
  g_clear_weak_pointer (&announcement->speaker);
  g_clear_handle_id (&announcement->timeout, g_source_remove);
  g_free (announcement->message);
  g_free (announcement);
}

static void
end_announcement (gpointer data)
{
  Announcement *announcement = data;

  announcement->timeout = 0;
  g_object_set_data (G_OBJECT (announcement->root), ANNOUNCEMENT_KEY, NULL);
}

static void
speak_announcement (gpointer data)
{
  Announcement *announcement = data;
  g_autofree char *message = g_steal_pointer (&announcement->message);
  GtkWidget *focus = gtk_root_get_focus (announcement->root);

  announcement->timeout = g_timeout_add_once (ANNOUNCEMENT_LIFE_MS, end_announcement, data);
  if (focus == NULL)
    return;

  g_set_weak_pointer (&announcement->speaker, focus);
  show_description (focus, message);
}

void
sudoku_announce (GtkWidget *widget, const char *message)
{
  Announcement *earlier;
  Announcement *announcement;
  GtkRoot *root;

  g_return_if_fail (GTK_IS_WIDGET (widget));
  g_return_if_fail (message != NULL);

  root = gtk_widget_get_root (widget);
  if (root == NULL)
    return;

  earlier = g_object_get_data (G_OBJECT (root), ANNOUNCEMENT_KEY);
  announcement = g_new0 (Announcement, 1);
  announcement->root = root;
  if (earlier != NULL && earlier->message != NULL)
    announcement->message = g_strjoin (" ", earlier->message, message, NULL);
  else
    announcement->message = g_strdup (message);
  /* The delay lets the focus settle, as a move of it would cut the speech short. */
  announcement->timeout
      = g_timeout_add_once (ANNOUNCEMENT_DELAY_MS, speak_announcement, announcement);
  g_object_set_data_full (G_OBJECT (root), ANNOUNCEMENT_KEY, announcement, announcement_free);
}

static void
mend_name (GObject *widget)
{
  /* Newer GTK falls back on the tooltip by itself. */
  if (GTK_IS_MENU_BUTTON (widget) && gtk_menu_button_get_label (GTK_MENU_BUTTON (widget)) == NULL
      && gtk_widget_get_tooltip_text (GTK_WIDGET (widget)) != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    gtk_widget_get_tooltip_text (GTK_WIDGET (widget)), -1);
  if (!GTK_IS_BUTTON (widget))
    return;

  /* A new label brings the fault back. */
  g_signal_handlers_disconnect_by_func (widget, mend_name, NULL);
  g_signal_connect (widget, "notify::label", G_CALLBACK (mend_name), NULL);
  if (gtk_button_get_icon_name (GTK_BUTTON (widget)) != NULL)
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  else if (gtk_button_get_use_underline (GTK_BUTTON (widget))
           && gtk_button_get_label (GTK_BUTTON (widget)) != NULL)
    gtk_accessible_reset_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL);
}

#endif

static gboolean
on_map (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  mend_name (g_value_get_object (values));
  return TRUE;
}

void
sudoku_mend_button_names (void)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("map", G_TYPE_FROM_CLASS (widget_class)), 0, on_map,
                              NULL, NULL);
}
