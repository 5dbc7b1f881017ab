/* Files that the user names. */
#include "sudoku-test-reading.h"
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
assert_output (const char *path, SudokuOutputKind kind, const char *input, const char *cause)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  const char *inputs[] = { "no such file", input, NULL };

  g_assert_cmpint (sudoku_check_output (file, kind, inputs, &error), ==, cause == NULL);
  if (cause != NULL)
    g_assert_nonnull (strstr (error->message, cause));
}

static void
test_outputs (void)
{
  static const char *const old_files[][2] = {
    { PUZZLE "\n", "holds puzzles" },
    { PUZZLE "1\n", "holds puzzles" },
    { "{\"variant\":\"of the future\"}", "holds puzzles" },
    { "", NULL },
    { "%PDF-1.5\n" PUZZLE "\n", NULL },
    { "<?xml version=\"1.0\"?>\n<svg/>\n", NULL },
  };
  g_autofree char *folder = g_dir_make_tmp ("sudoku-write-XXXXXX", NULL);
  g_autofree char *path = g_build_filename (folder, "puzzles", NULL);
  g_autofree char *alias = g_build_filename (folder, "alias", NULL);
  g_autofree char *astray = g_build_filename (folder, "missing", "book.pdf", NULL);

  assert_output (path, SUDOKU_OUTPUT_PICTURE, NULL, NULL);
  assert_output ("/dev/null", SUDOKU_OUTPUT_PICTURE, "/dev/null", NULL);
  assert_output (astray, SUDOKU_OUTPUT_PICTURE, NULL, "No such file");
  assert_output (folder, SUDOKU_OUTPUT_PUZZLES, NULL, "Is a directory");
  g_assert_no_errno (symlink (path, alias));
  for (gsize i = 0; i < G_N_ELEMENTS (old_files); i++)
    {
      g_assert_true (write_text (path, old_files[i][0], NULL));
      assert_output (path, SUDOKU_OUTPUT_PICTURE, NULL, old_files[i][1]);
      assert_output (path, SUDOKU_OUTPUT_PUZZLES, NULL, NULL);
      assert_output (path, SUDOKU_OUTPUT_PUZZLES, alias, "is an input");
      assert_output (alias, SUDOKU_OUTPUT_PUZZLES, path, "is an input");
    }

  g_assert_no_errno (g_remove (alias));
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
  g_test_add_func ("/write-file/outputs", test_outputs);
  return g_test_run ();
}
