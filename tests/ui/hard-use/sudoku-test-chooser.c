/* The linker puts a plain question in place of the file chooser. GTK's own leaks, and crashes if it
 * is closed while it loads a folder, as only a program is quick enough to do.
 * test-exchange-window.py uses the real one. */
#include "sudoku-test-acts.h"

void __wrap_sudoku_choose_file_to_open (GtkWidget *parent, const char *title, GtkFileFilter *filter,
                                        GAsyncReadyCallback callback, gpointer user_data);
void __wrap_sudoku_choose_file_to_save (GtkWidget *parent, const char *title,
                                        const char *suggested_name, GtkFileFilter *filter,
                                        GAsyncReadyCallback callback, gpointer user_data);

/* Every fourth file is in a folder that does not exist. */
static GFile *
make_file (void)
{
  static guint count;
  g_autoptr (GRand) rand = g_rand_new_with_seed (++count);
  g_autofree char *text = sudoku_test_random_puzzle_text (rand);
  g_autofree char *path = g_build_filename (g_get_user_cache_dir (), "<b> & %s.txt", NULL);

  if (count % 4 == 0)
    return g_file_new_build_filename (path, "missing", NULL);
  g_assert_no_errno (g_mkdir_with_parents (g_get_user_cache_dir (), 0700));
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return g_file_new_for_path (path);
}

static void
answer (GtkWindow *question, const char *response, gpointer data)
{
  g_autoptr (GTask) task = data;

  g_signal_handlers_disconnect_by_data (question, task);
  g_task_return_pointer (task, g_str_equal (response, "choose") ? make_file () : NULL,
                         g_object_unref);
}

static void
dismiss (GtkWindow *question)
{
  g_signal_emit_by_name (question, "response::close", "close");
  gtk_window_destroy (question);
}

void
__wrap_sudoku_choose_file_to_open (GtkWidget *parent, const char *title, GtkFileFilter *filter,
                                   GAsyncReadyCallback callback, gpointer user_data)
{
  GtkWidget *question
      = adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (parent)), title, NULL);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (question), "choose", "Choose");
  g_signal_connect (question, "response", G_CALLBACK (answer),
                    g_task_new (parent, NULL, callback, user_data));
  g_signal_connect_object (parent, "unrealize", G_CALLBACK (dismiss), question, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (question));
}

void
__wrap_sudoku_choose_file_to_save (GtkWidget *parent, const char *title, const char *suggested_name,
                                   GtkFileFilter *filter, GAsyncReadyCallback callback,
                                   gpointer user_data)
{
  __wrap_sudoku_choose_file_to_open (parent, title, filter, callback, user_data);
}
