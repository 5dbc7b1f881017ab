#include "sudoku-test-pages.h"

#include "sudoku-test-files.h"

#include <glib/gstdio.h>

static void
run_test (gconstpointer data)
{
  g_autofree char *folder = g_dir_make_tmp ("sudoku-print-XXXXXX", NULL);

  g_assert_cmpint (g_chdir (folder), ==, 0);
  if (sudoku_test_can_read_pdf ())
    (*(const GTestFunc *)data) ();
  g_assert_cmpint (g_chdir ("/"), ==, 0);
  sudoku_test_remove_tree (folder);
  g_assert_false (g_file_test (folder, G_FILE_TEST_EXISTS));
}

void
add_print_test (const char *path, GTestFunc func)
{
  g_test_add_data_func_full (path, g_memdup2 ((gconstpointer)&func, sizeof func), run_test, g_free);
}

GStrv
print (const char *options)
{
  g_autofree char *script = g_strdup_printf ("\"$0\" print --output " PDF " %s", options);
  g_autoptr (SudokuTestRun) run = sudoku_test_cli_script (script);

  g_assert_cmpstr (run->messages, ==, "");
  g_assert_cmpint (run->status, ==, 0);
  return sudoku_test_pdf_pages (PDF);
}

char *
without_spaces (const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);

  return g_strjoinv ("", words);
}

void
assert_says (const char *page, const char *words)
{
  g_autofree char *text = without_spaces (page);

  SUDOKU_ASSERT_HAS (text, words);
}

void
assert_fails (const char *script, int status, const char *cause)
{
  g_autoptr (SudokuTestRun) run = sudoku_test_cli_script (script);

  g_assert_cmpint (run->status, ==, status);
  SUDOKU_ASSERT_HAS (run->messages, cause);
}
