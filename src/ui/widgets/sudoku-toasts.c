/* libadwaita 1.2 uses freed memory if a toast is dismissed or pushed aside while it slides in. So
 * an overlay has one toast, whose text changes, and nothing dismisses it before it has arrived. */
#include "sudoku-toasts.h"

#include "sudoku-compat.h"

/* A toast's height is taken at its natural width, so that width must fit the narrowest window. */
#define TOAST_WIDTH_CHARS 30
#define TIMEOUT_SECONDS 5
#define LONGEST_SLIDE (500 * G_TIME_SPAN_MILLISECOND)

#define TOASTS_KEY "sudoku-toasts"

typedef struct
{
  AdwToastOverlay *overlay;
  AdwToast *toast;     /* the overlay's, or NULL */
  GQueue lasting;      /* messages, the latest first */
  gboolean is_passing; /* the toast shows none of those */
  gboolean is_sliding;
  gboolean is_unwanted; /* Escape was pressed during the slide */
  gint64 slide_start;
} Toasts;

static void show (Toasts *self, const char *message, gboolean is_passing);

static void
restart_timeout (Toasts *self)
{
  adw_toast_set_timeout (self->toast, self->is_passing ? TIMEOUT_SECONDS : 0);
  adw_toast_overlay_add_toast (self->overlay, g_object_ref (self->toast));
}

static void
set_sliding (Toasts *self, gboolean is_sliding)
{
  self->is_sliding = is_sliding;
  gtk_widget_set_can_target (gtk_widget_get_last_child (GTK_WIDGET (self->overlay)), !is_sliding);
}

/* It goes by frames, as the slide does, and those stop while the window is hidden. */
static gboolean
await_arrival (GtkWidget *overlay, GdkFrameClock *clock, gpointer data)
{
  Toasts *self = data;

  if (self->slide_start == 0)
    self->slide_start = gdk_frame_clock_get_frame_time (clock);
  if (gdk_frame_clock_get_frame_time (clock) - self->slide_start <= LONGEST_SLIDE)
    return G_SOURCE_CONTINUE;
  if (self->toast == NULL)
    return G_SOURCE_REMOVE;

  set_sliding (self, FALSE);
  if (self->is_unwanted)
    adw_toast_dismiss (self->toast);
  else
    restart_timeout (self);
  return G_SOURCE_REMOVE;
}

static gboolean
put_off_escape (GtkWidget *overlay, GVariant *arguments, gpointer data)
{
  Toasts *self = data;

  self->is_unwanted = self->is_sliding;
  return self->is_sliding;
}

static void
on_dismissed (Toasts *self)
{
  self->toast = NULL;
  self->is_sliding = FALSE;
  if (!self->is_passing)
    g_free (g_queue_pop_head (&self->lasting));
  /* An overlay also dismisses its toast as it is destroyed. */
  if (self->lasting.length > 0 && gtk_widget_get_root (GTK_WIDGET (self->overlay)) != NULL)
    show (self, g_queue_peek_head (&self->lasting), FALSE);
}

/* A toast's own title is markup, and is cut short in a narrow window. */
static void
add_toast (Toasts *self)
{
  GtkWidget *overlay = GTK_WIDGET (self->overlay);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                   "xalign", 0.0, "max-width-chars", TOAST_WIDTH_CHARS,
                                   "natural-wrap-mode", GTK_NATURAL_WRAP_NONE, NULL);

  self->toast = g_object_new (ADW_TYPE_TOAST, "custom-title", label, "timeout", 0, NULL);
  adw_toast_overlay_add_toast (self->overlay, self->toast);
  g_signal_connect_swapped (self->toast, "dismissed", G_CALLBACK (on_dismissed), self);
  if (!adw_get_enable_animations (overlay))
    return;
  set_sliding (self, TRUE);
  self->slide_start = 0;
  gtk_widget_add_tick_callback (overlay, await_arrival, self, NULL);
}

static void
show (Toasts *self, const char *message, gboolean is_passing)
{
  if (self->toast == NULL)
    add_toast (self);
  gtk_label_set_text (GTK_LABEL (adw_toast_get_custom_title (self->toast)), message);
  self->is_passing = is_passing;
  self->is_unwanted = FALSE;
  if (!self->is_sliding)
    restart_timeout (self);
}

static void
free_toasts (gpointer data)
{
  Toasts *self = data;

  g_queue_clear_full (&self->lasting, g_free);
  g_free (self);
}

static Toasts *
get_toasts (AdwToastOverlay *overlay)
{
  Toasts *self = g_object_get_data (G_OBJECT (overlay), TOASTS_KEY);
  GtkEventController *keys;

  if (self != NULL)
    return self;
  self = g_new0 (Toasts, 1);
  self->overlay = overlay;
  g_object_set_data_full (G_OBJECT (overlay), TOASTS_KEY, self, free_toasts);

  keys = gtk_shortcut_controller_new ();
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                        gtk_callback_action_new (put_off_escape, self, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (overlay), keys);
  return self;
}

void
sudoku_show_toast (AdwToastOverlay *overlay, const char *message)
{
  show (get_toasts (overlay), message, TRUE);
  sudoku_announce (GTK_WIDGET (overlay), message);
}

void
sudoku_show_lasting_toast (AdwToastOverlay *overlay, const char *message)
{
  Toasts *self = get_toasts (overlay);

  if (g_queue_find_custom (&self->lasting, message, (GCompareFunc)g_strcmp0) != NULL)
    return;
  g_queue_push_head (&self->lasting, g_strdup (message));
  show (self, message, FALSE);
  sudoku_announce (GTK_WIDGET (overlay), message);
}

gboolean
sudoku_has_lasting_toast (AdwToastOverlay *overlay)
{
  return get_toasts (overlay)->lasting.length > 0;
}
