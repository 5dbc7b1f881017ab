/* The question before something that can't be undone. */
#pragma once

#include <gtk/gtk.h>

/* Shows a dialog over the window of @parent. Connect to its signal "response::confirm". */
GtkWidget *sudoku_confirm_destructive (GtkWidget *parent, const char *heading, const char *body,
                                       const char *verb);
