#include "sudoku-code.h"
#include "sudoku-exchange-io.h"
#include "sudoku-export.h"
#include "sudoku-generator.h"
#include "sudoku-share-dialog.h"
#include "sudoku-test-ui.h"
#include "sudoku-toasts.h"

#include <glib/gstdio.h>
#include <unistd.h>

static void
keep_result (GObject *source, GAsyncResult *result, gpointer slot)
{
  *(GAsyncResult **)slot = g_object_ref (result);
}

static void
wait_for_result (GAsyncResult *const *slot)
{
  SUDOKU_TEST_WAIT_UNTIL (*slot != NULL);
}

static char *
read_clipboard (GtkWidget *widget)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (widget);
  g_autoptr (GAsyncResult) result = NULL;

  gdk_clipboard_read_text_async (clipboard, NULL, keep_result, &result);
  wait_for_result (&result);
  return gdk_clipboard_read_text_finish (clipboard, result, NULL);
}

static void
assert_clipboard_holds (GtkWidget *widget, const SudokuPuzzle *puzzle)
{
  g_autofree char *text = read_clipboard (widget);
  g_autoptr (GPtrArray) entries = sudoku_read_all (text, -1, NULL);
  const SudokuEntry *entry;

  g_assert_nonnull (entries);
  entry = g_ptr_array_index (entries, 0);
  g_assert_no_error (entry->error);
  g_assert_true (sudoku_puzzle_equal (entry->puzzle, puzzle));
  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), "");
}

static void
test_copies_or_says_why (gconstpointer variant)
{
  g_autoptr (SudokuPuzzle) puzzle
      = sudoku_generate_full (sudoku_mix_of (GPOINTER_TO_INT (variant)), 1, NULL);
  GtkWidget *dialog = GTK_WIDGET (sudoku_share_dialog_new (NULL, puzzle, FALSE));
  g_autofree char *message = NULL;

  sudoku_test_show (dialog, 360, 600);
  g_assert_cmpint (gtk_widget_get_width (dialog), <=, 360);

  for (SudokuExport format = 0; format < SUDOKU_N_EXPORTS; format++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *text = sudoku_export (puzzle, format, &error);
      g_autofree char *button = g_strconcat ("Copy as ", sudoku_export_name (format), NULL);

      if (text == NULL)
        {
          g_assert_nonnull (sudoku_test_find_text (dialog, error->message));
          continue;
        }
      sudoku_test_click (dialog, format == SUDOKU_EXPORT_CODE ? "Copy Code" : button);
      assert_clipboard_holds (dialog, puzzle);
    }

  message = sudoku_copy_puzzle (dialog, puzzle);
  g_assert_true (g_str_has_prefix (message, "Copied"));
  assert_clipboard_holds (dialog, puzzle);
  gtk_window_destroy (GTK_WINDOW (dialog));
}

static void
test_copies_picture (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (9);
  GtkWidget *dialog = GTK_WIDGET (sudoku_share_dialog_new (NULL, puzzle, FALSE));

  sudoku_test_show (dialog, 480, 600);
  sudoku_test_click (dialog, "Copy as PNG Picture");
  g_assert_true (gdk_content_formats_contain_mime_type (
      gdk_clipboard_get_formats (gtk_widget_get_clipboard (dialog)), "image/png"));
  gtk_window_destroy (GTK_WINDOW (dialog));
}

static void
test_toasts_fit (void)
{
  AdwToastOverlay *toasts = ADW_TOAST_OVERLAY (adw_toast_overlay_new ());
  GtkWindow *window = sudoku_test_show (GTK_WIDGET (toasts), 360, 600);
  GtkLabel *label;

  sudoku_show_toast (toasts, "Added 23 givens");
  sudoku_test_settle (GTK_WIDGET (toasts));
  label = sudoku_test_find_text (GTK_WIDGET (toasts), "Added");
  g_assert_cmpint (pango_layout_get_line_count (gtk_label_get_layout (label)), ==, 1);

  sudoku_show_toast (toasts, "Your progress cannot be saved, because the disk that holds your "
                             "home folder has no room left on it for even a very small file.");
  sudoku_test_settle (GTK_WIDGET (toasts));
  label = sudoku_test_find_text (GTK_WIDGET (toasts), "Your progress");
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (label)), <, 280);
  gtk_window_destroy (window);
}

static void
test_latest_toast_shows (void)
{
  AdwToastOverlay *toasts = ADW_TOAST_OVERLAY (adw_toast_overlay_new ());
  GtkWindow *window = sudoku_test_show (GTK_WIDGET (toasts), 360, 600);

  sudoku_show_toast (toasts, "First");
  sudoku_show_toast (toasts, "Saved “<b> & co”");
  g_assert_nonnull (sudoku_test_find_text (GTK_WIDGET (toasts), "Saved “<b> & co”"));
  SUDOKU_TEST_WAIT_UNTIL (sudoku_test_find_text (GTK_WIDGET (toasts), "First") == NULL);
  gtk_window_destroy (window);
}

static gboolean
save (const char *path, const char *text, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GAsyncResult) result = NULL;

  sudoku_save_bytes_async (file, bytes, keep_result, &result);
  wait_for_result (&result);
  return sudoku_save_bytes_finish (result, error);
}

static void
test_saves (void)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "new", "puzzle", NULL);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *link = g_build_filename (folder, "link", NULL);
  g_autofree char *contents = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_false (save (path, "old", &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (save (path, "old", NULL));
  g_assert_no_errno (symlink (path, link));
  g_assert_true (save (link, "new", NULL));
  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  g_assert_cmpstr (contents, ==, "new");
}

static void
test_file_names (void)
{
  static const char *const cases[][2] = {
    { NULL, "sudoku-classic.svg" },
    { "..", "sudoku-classic.svg" },
    { "../Week 3/4: 数独", "-Week 3-4- 数独.svg" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (9);
      g_autofree char *name = NULL;

      puzzle->title = g_strdup (cases[i][0]);
      name = sudoku_suggest_file_name (puzzle, "svg");
      g_assert_cmpstr (name, ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  sudoku_test_ui_init (&argc, &argv);
  for (int variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    {
      g_autofree char *path = g_strconcat ("/share/text/", sudoku_variant_id (variant), NULL);

      g_test_add_data_func (path, GINT_TO_POINTER (variant), test_copies_or_says_why);
    }
  g_test_add_func ("/share/copies-picture", test_copies_picture);
  g_test_add_func ("/share/toasts-fit", test_toasts_fit);
  g_test_add_func ("/share/latest-toast-shows", test_latest_toast_shows);
  g_test_add_func ("/share/saves", test_saves);
  g_test_add_func ("/share/file-names", test_file_names);
  return g_test_run ();
}
