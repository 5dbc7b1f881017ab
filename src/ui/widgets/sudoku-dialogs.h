/* Dialogs. All their text is plain, never markup. */
#pragma once

#include <adwaita.h>

/* Shows @dialog as a modal window that goes when @parent does. */
void sudoku_present_dialog (GtkWindow *parent, GtkWindow *dialog);
/* @error may be NULL. */
void sudoku_show_error (GtkWindow *parent, const char *heading, const GError *error);
/* Asks before something that can't be undone, over the window of @parent. Connect to the dialog's
 * signal "response::confirm". */
GtkWidget *sudoku_confirm_destructive (GtkWidget *parent, const char *heading, const char *body,
                                       const char *verb);
