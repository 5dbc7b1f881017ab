/* Stops the game's clock while the player cannot see the board or reach it. */
#include "sudoku-window-private.h"

#include "sudoku-compat.h"

static gboolean
has_dialog (SudokuWindow *self)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (gtk_window_get_transient_for (link->data) == GTK_WINDOW (self)
        && gtk_widget_get_mapped (link->data))
      return TRUE;
  return self->behind_chooser;
}

void
sudoku_window_update_holds (SudokuWindow *self)
{
  if (self->game == NULL || !gtk_widget_get_realized (GTK_WIDGET (self)))
    return;

  sudoku_game_set_held (self->game, SUDOKU_HOLD_DIALOG, has_dialog (self));
  sudoku_game_set_held (self->game, SUDOKU_HOLD_MINIMIZED, sudoku_is_minimized (GTK_WINDOW (self)));
  sudoku_game_set_held (self->game, SUDOKU_HOLD_AWAY, self->page != SUDOKU_PAGE_PLAY);
}

static void
update_holds_on (SudokuWindow *self, gpointer instance, const char *signal)
{
  g_signal_connect_object (instance, signal, G_CALLBACK (sudoku_window_update_holds), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

/* A task may keep a closed dialog alive, and GTK would leave it a dangling pointer to its parent.
 */
static void
forget_parent (GtkWindow *dialog)
{
  gtk_window_set_transient_for (dialog, NULL);
}

/* Watching every window catches the dialogs that GTK opens by itself too. */
static void
on_windows_changed (SudokuWindow *self, guint position, guint removed, guint added,
                    GListModel *windows)
{
  for (guint i = position; i < position + added; i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      update_holds_on (self, window, "map");
      update_holds_on (self, window, "unmap");
      g_signal_connect_after (window, "unrealize", G_CALLBACK (forget_parent), NULL);
    }
}

static void
on_realize (SudokuWindow *self)
{
  update_holds_on (self, gtk_native_get_surface (GTK_NATIVE (self)), "notify::state");
  sudoku_window_update_holds (self);
}

void
sudoku_window_watch_holds (SudokuWindow *self)
{
  g_signal_connect_object (gtk_window_get_toplevels (), "items-changed",
                           G_CALLBACK (on_windows_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "realize", G_CALLBACK (on_realize), NULL);
}

static void
set_behind_chooser (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SudokuWindow *self = SUDOKU_WINDOW (widget);

  self->behind_chooser = g_variant_get_boolean (parameter);
  sudoku_window_update_holds (self);
}

void
sudoku_window_class_add_holds (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, SUDOKU_CHOOSER_ACTION, "b", set_behind_chooser);
}
