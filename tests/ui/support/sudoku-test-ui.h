/* What the tests of widgets share. */
#pragma once

#include <adwaita.h>

/* Runs the main loop until @condition holds, and fails the test if it never does. */
#define SUDOKU_TEST_WAIT_UNTIL(condition)                                                          \
  for (gint64 deadline_ = g_get_monotonic_time () + 30 * G_TIME_SPAN_SECOND; !(condition);)        \
  sudoku_test_wait_step (deadline_, G_STRLOC ": " #condition)

/* In place of g_test_init(). Gives the program a home folder of its own, and starts GTK with the
 * game's style sheet. Without a display, exits as skipped. */
void sudoku_test_ui_init (int *argc, char ***argv);

void sudoku_test_wait_step (gint64 deadline, const char *what);
/* Runs the main loop until every task of sudoku_run_task() has ended, and its result has been
 * delivered or thrown away. */
void sudoku_test_await_workers (void);
/* Runs the main loop until @widget, which must be mapped, has been laid out and drawn. */
void sudoku_test_settle (GtkWidget *widget);

/* Shows @widget, in a new window unless it is one. End with gtk_window_destroy(). */
GtkWindow *sudoku_test_show (GtkWidget *widget, int width, int height);

/* These search @root and its descendants, pass over hidden ones, and return NULL for none. */
gpointer sudoku_test_find_type (GtkWidget *root, GType type);
/* By its id in a GtkBuilder file, or its widget name. */
gpointer sudoku_test_find_id (GtkWidget *root, const char *id);
/* The first label that contains @text. */
GtkLabel *sudoku_test_find_text (GtkWidget *root, const char *text);
/* Activates the sensitive button or row whose label or tooltip is @text, or fails the test. */
void sudoku_test_click (GtkWidget *root, const char *text);
/* For screen readers. */
gboolean sudoku_test_is_described_as (GtkWidget *widget, const char *text);
/* The visible window of @type, such as a dialog. */
gpointer sudoku_test_find_window (GType type);

/* Sends a key to the key controllers of @widget, from its usual place on the keyboard. Returns
 * whether one of them took it. */
gboolean sudoku_test_press_key (GtkWidget *widget, guint keyval, GdkModifierType modifiers);
/* The same, as another layout would send it. */
gboolean sudoku_test_press_keycode (GtkWidget *widget, guint keyval, guint keycode,
                                    GdkModifierType modifiers);
