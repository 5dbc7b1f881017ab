/* Files that the user names. */
#include "sudoku-write-file.h"

#include <glib/gstdio.h>
#include <unistd.h>

static gboolean
write_text (const char *path, const char *text, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return sudoku_write_file (file, bytes, error);
}

static void
test_replacing (void)
{
  g_autofree char *folder = g_dir_make_tmp ("sudoku-write-XXXXXX", NULL);
  g_autofree char *path = g_build_filename (folder, "puzzle", NULL);
  g_autofree char *link = g_build_filename (folder, "link", NULL);
  g_autofree char *contents = NULL;
  g_autoptr (GError) error = NULL;
  GStatBuf status;

  g_assert_no_errno (g_rmdir (folder));
  g_assert_false (write_text (path, "old", &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  g_assert_nonnull (strstr (error->message, "/puzzle” could not be written"));

  g_assert_no_errno (g_mkdir (folder, 0700));
  g_assert_true (write_text (path, "old", NULL));
  g_assert_no_errno (g_chmod (path, 0660));
  g_assert_no_errno (symlink (path, link));
  umask (077);
  g_assert_true (write_text (link, "new", NULL));

  g_assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  g_assert_cmpstr (contents, ==, "new");
  g_assert_no_errno (g_stat (path, &status));
  g_assert_cmpuint (status.st_mode & 0777, ==, 0660);

  g_assert_no_errno (g_remove (link));
  g_assert_no_errno (g_remove (path));
  g_assert_no_errno (g_rmdir (folder));
}

static void
test_names (void)
{
  static const char *const cases[][2] = {
    { NULL, "plain.pdf" },
    { "..", "plain.pdf" },
    { "...and more?", "and more-.pdf" },
    { "../Week 3/4: 数独", "-Week 3-4- 数独.pdf" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *name = sudoku_file_name_for (cases[i][0], "plain", "pdf");

      g_assert_cmpstr (name, ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/write-file/replacing", test_replacing);
  g_test_add_func ("/write-file/names", test_names);
  return g_test_run ();
}
