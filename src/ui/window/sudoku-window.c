#include "sudoku-window-private.h"

#include <glib/gi18n.h>

#include "sudoku-dialogs.h"
#include "sudoku-style.h"
#include "sudoku-toasts.h"

G_DEFINE_FINAL_TYPE (SudokuWindow, sudoku_window, ADW_TYPE_APPLICATION_WINDOW)

void
sudoku_window_report_problem (SudokuWindow *self, const char *message)
{
  g_return_if_fail (SUDOKU_IS_WINDOW (self));
  g_return_if_fail (message != NULL);

  sudoku_show_lasting_toast (self->toasts, message);
}

static void
restore_size (SudokuWindow *self)
{
  gtk_window_set_default_size (GTK_WINDOW (self),
                               g_settings_get_int (self->settings, "window-width"),
                               g_settings_get_int (self->settings, "window-height"));
  if (g_settings_get_boolean (self->settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
}

static void
save_size (SudokuWindow *self)
{
  int least_width;
  int least_height;
  int width;
  int height;

  gtk_widget_get_size_request (GTK_WIDGET (self), &least_width, &least_height);
  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set_int (self->settings, "window-width", MAX (width, least_width));
  g_settings_set_int (self->settings, "window-height", MAX (height, least_height));
  g_settings_set_boolean (self->settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));
}

static void
on_flushed (GObject *source, GAsyncResult *result, gpointer data)
{
  SudokuWindow *self = data;
  g_autoptr (GError) error = NULL;
  gboolean saved = sudoku_store_flush_finish (result, &error);
  GtkWidget *dialog;

  if (error != NULL)
    return;
  g_clear_object (&self->closing);
  if (saved)
    {
      gtk_window_destroy (GTK_WINDOW (self));
      return;
    }

  dialog = sudoku_confirm_destructive (
      GTK_WIDGET (self), _ ("Quit Without Saving?"),
      _ ("Your latest moves could not be saved. Make room on the disk, or let Sudoku write to its "
         "data folder, and try again."),
      _ ("_Quit Anyway"));
  g_signal_connect_object (dialog, "response::confirm", G_CALLBACK (gtk_window_destroy), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static gboolean
sudoku_window_close_request (GtkWindow *window)
{
  SudokuWindow *self = SUDOKU_WINDOW (window);

  if (self->generation != NULL)
    sudoku_window_stop_waiting (self);
  if (self->closing == NULL)
    {
      self->closing = g_cancellable_new ();
      sudoku_store_flush_async (self->store, self->closing, on_flushed, self);
    }
  return GDK_EVENT_STOP;
}

gboolean
sudoku_window_save (SudokuWindow *self)
{
  g_return_val_if_fail (SUDOKU_IS_WINDOW (self), FALSE);

  return sudoku_store_flush (self->store);
}

/* However the window goes, it passes through here, even while a task still holds on to it. */
static void
sudoku_window_unrealize (GtkWidget *widget)
{
  SudokuWindow *self = SUDOKU_WINDOW (widget);

  sudoku_window_cancel_generation (self);
  g_cancellable_cancel (self->closing);
  sudoku_importer_cancel (self->importer);
  if (self->game != NULL)
    sudoku_game_set_held (self->game, SUDOKU_HOLD_AWAY, TRUE);
  save_size (self);
  sudoku_store_flush (self->store);

  GTK_WIDGET_CLASS (sudoku_window_parent_class)->unrealize (widget);
}

static void
sudoku_window_dispose (GObject *object)
{
  SudokuWindow *self = SUDOKU_WINDOW (object);

  sudoku_window_cancel_generation (self);
  /* GTK can keep the actions beyond the window, and this one would go on reporting to it. */
  g_action_map_remove_action (G_ACTION_MAP (self), "level");

  G_OBJECT_CLASS (sudoku_window_parent_class)->dispose (object);
}

static void
sudoku_window_finalize (GObject *object)
{
  SudokuWindow *self = SUDOKU_WINDOW (object);

  g_clear_object (&self->closing);
  g_clear_object (&self->importer);
  g_clear_object (&self->game);
  g_clear_object (&self->store);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (sudoku_window_parent_class)->finalize (object);
}

static void
sudoku_window_class_init (SudokuWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sudoku_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = sudoku_window_finalize;
  widget_class->unrealize = sudoku_window_unrealize;
  GTK_WINDOW_CLASS (klass)->close_request = sudoku_window_close_request;

  gtk_widget_class_set_template_from_resource (widget_class, SUDOKU_RESOURCE ("sudoku-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, SudokuWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, SudokuWindow, overlay);
  gtk_widget_class_bind_template_child (widget_class, SudokuWindow, stack);
  sudoku_window_class_add_holds (widget_class);
}

static void
sudoku_window_init (SudokuWindow *self)
{
  self->home = SUDOKU_PAGE_START;
  gtk_widget_init_template (GTK_WIDGET (self));
}

SudokuWindow *
sudoku_window_new (GtkApplication *application, GSettings *settings, const char *data_folder)
{
  SudokuWindow *self;

  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  self = g_object_new (SUDOKU_TYPE_WINDOW, "application", application, NULL);
  self->settings = g_object_ref (settings);
  self->store = sudoku_store_new (data_folder, settings);
  self->importer = sudoku_importer_new (GTK_WINDOW (self), settings);
  g_signal_connect_object (self->store, "problem", G_CALLBACK (sudoku_window_report_problem), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->importer, "play", G_CALLBACK (sudoku_window_play_graded), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->importer, "edit", G_CALLBACK (sudoku_window_edit), self,
                           G_CONNECT_SWAPPED);

  restore_size (self);
  sudoku_window_add_actions (self);
  sudoku_window_add_dealing (self);
  sudoku_window_add_guides (self);
  sudoku_window_add_drills (self);
  sudoku_window_watch_holds (self);
  return self;
}

void
sudoku_window_open_argument (SudokuWindow *self, const char *argument, const char *directory)
{
  g_return_if_fail (SUDOKU_IS_WINDOW (self));

  sudoku_window_cancel_generation (self);
  sudoku_importer_open_argument (self->importer, argument, directory);
}

SudokuGame *
sudoku_window_get_game (SudokuWindow *self)
{
  g_return_val_if_fail (SUDOKU_IS_WINDOW (self), NULL);

  return self->game;
}
