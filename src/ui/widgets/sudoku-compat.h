/* The calls that differ between versions of GTK. */
#pragma once

#include <gtk/gtk.h>

/* A chooser may belong to another process. A window that has this action hears from it, with a
 * boolean, when one opens and closes. */
#define SUDOKU_CHOOSER_ACTION "window.set-behind-chooser"

/* Both open a file chooser over the window of @parent, which is the callback's source object.
 * @filter may be NULL, and stays the caller's. */
void sudoku_choose_file_to_open (GtkWidget *parent, const char *title, GtkFileFilter *filter,
                                 GAsyncReadyCallback callback, gpointer user_data);
void sudoku_choose_file_to_save (GtkWidget *parent, const char *title, const char *suggested_name,
                                 GtkFileFilter *filter, GAsyncReadyCallback callback,
                                 gpointer user_data);
/* Returns NULL when the chooser was dismissed, or its window closed. */
GFile *sudoku_choose_file_finish (GAsyncResult *result);

/* The colour of the text in @widget. */
GdkRGBA sudoku_widget_get_color (GtkWidget *widget);
/* A colour that the style sheet names, such as "accent_color", or else that of the text. */
GdkRGBA sudoku_widget_get_named_color (GtkWidget *widget, const char *name);
void sudoku_load_style_sheet (const char *resource_path);

gboolean sudoku_is_minimized (GtkWindow *window);

/* Has a screen reader speak @message now, wherever the focus is in the window of @widget. */
void sudoku_announce (GtkWidget *widget, const char *message);
/* Sets the accessible description of @widget so that it outlasts an announcement. */
void sudoku_set_description (GtkWidget *widget, const char *description);
/* Call it once. Older GTK would have buttons spoken as "GtkImage Undo" and "_Open Open",
 * and newer GTK leaves the items of menus without a name. */
void sudoku_mend_button_names (void);

/* For use when the vertical adjustment emits "changed". That is during layout, when GTK would move
 * the scrollbar but leave the content where it is. */
void sudoku_scroll_in_layout (GtkScrolledWindow *scroller, double value);

/* Gives @widget the focus whenever the menu that @button has now closes. Every menu with submenus
 * needs it: older GTK leaves the focus in the closed menu, where no key works. */
void sudoku_focus_after_menu (GtkMenuButton *button, GtkWidget *widget);
