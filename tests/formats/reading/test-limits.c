/* Input that is too large, too deep or not text is refused at once. */
#include "sudoku-json.h"
#include "sudoku-lz-string.h"
#include "sudoku-test-reading.h"

#include <glib/gstdio.h>
#include <unistd.h>

static char *
repeat (const char *start, const char *piece, gsize count)
{
  GString *text = g_string_new (start);

  for (; count > 0; count--)
    g_string_append (text, piece);
  return g_string_free (text, FALSE);
}

static void
assert_over_limit (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) entries = sudoku_read_all (text, -1, &error);
  const GError *first = entries == NULL ? error : ((SudokuEntry *)entries->pdata[0])->error;

  g_assert_error (first, SUDOKU_FORMAT_ERROR, SUDOKU_FORMAT_ERROR_LIMIT);
}

static void
test_endless_line (void)
{
  g_autoptr (SudokuReader) reader = sudoku_reader_new ();
  g_autofree char *piece = g_strnfill (1024, '1');
  g_autoptr (SudokuEntry) entry = NULL;

  for (gsize fed = 0; fed < SUDOKU_MAX_LINE_BYTES; fed += 1024)
    g_assert_true (sudoku_reader_feed (reader, piece, 1024));
  g_assert_false (sudoku_reader_feed (reader, piece, 1));
  entry = sudoku_reader_take (reader);
  g_assert_error (entry->error, SUDOKU_FORMAT_ERROR, SUDOKU_FORMAT_ERROR_LIMIT);
}

static void
test_binary (void)
{
  static const char zip[] = "PK\3\4\24\0\6\0";
  static const char spoilt[] = PUZZLE "\n\0" OTHER;

  sudoku_test_assert_reads (zip, sizeof zip - 1, "0: not text");
  sudoku_test_assert_reads (spoilt, sizeof spoilt - 1, PUZZLE "\n2: not text");
}

static void
test_nesting (void)
{
  g_autofree char *json = repeat ("{\"a\":", "[", 100000);
  g_autofree char *xml = repeat ("<opensudoku>", "<a>", 100000);
  g_autofree char *opened = repeat ("", "[", SUDOKU_MAX_NESTING);
  g_autofree char *deepest = repeat (opened, "]", SUDOKU_MAX_NESTING);
  g_autoptr (JsonNode) node = sudoku_json_parse (deepest, -1, NULL);
  g_autoptr (GString) link = g_string_new ("https://f-puzzles.com/?load=");

  g_assert_nonnull (node);
  sudoku_lz_string_pack (link, json);
  assert_over_limit (json);
  assert_over_limit (xml);
  assert_over_limit (link->str);
}

static void
test_documents (void)
{
  gsize n_lines = SUDOKU_MAX_DOCUMENT_BYTES / 16 + 1;
  g_autofree char *json = repeat ("{\"a\":[\n", "\"sixteen bytes\",\n", n_lines);
  g_autofree char *xml = repeat ("<opensudoku><name>", "just sixteen now\n", n_lines);
  g_autoptr (GString) link = g_string_new ("https://f-puzzles.com/?load=");

  /* A few kilobytes that unpack to megabytes. */
  sudoku_lz_string_pack (link, json);
  g_assert_cmpuint (link->len, <, 65536);
  assert_over_limit (json);
  assert_over_limit (xml);
  assert_over_limit (link->str);
}

static void
test_too_many_puzzles (void)
{
  g_autofree char *list = repeat ("", PUZZLE "\n", SUDOKU_MAX_FILE_PUZZLES + 1);

  assert_over_limit (list);
}

static void
test_files (void)
{
  g_autofree char *path = NULL;
  int descriptor = g_file_open_tmp (NULL, &path, NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GPtrArray) entries = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (write (descriptor, PUZZLE, strlen (PUZZLE)), ==, strlen (PUZZLE));
  entries = sudoku_read_file (file, NULL, &error);
  g_assert_no_error (error);
  g_assert_cmpuint (entries->len, ==, 1);

  g_assert_no_errno (ftruncate (descriptor, SUDOKU_MAX_FILE_BYTES + 1));
  g_assert_null (sudoku_read_file (file, NULL, &error));
  g_assert_error (error, SUDOKU_FORMAT_ERROR, SUDOKU_FORMAT_ERROR_LIMIT);
  g_clear_error (&error);

  close (descriptor);
  g_unlink (path);
  g_assert_null (sudoku_read_file (file, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
}

/* Each of these would outlast the test's timeout if a finder started afresh at every character. */
static void
test_long_lines_end (void)
{
  static const char *const pieces[] = { " ",
                                        "s ",
                                        "1x1",
                                        "1j",
                                        "3x3:",
                                        "1:",
                                        "\"a\",",
                                        "-",
                                        ",",
                                        "| ",
                                        "(",
                                        "[",
                                        "SDK1 ",
                                        "s-",
                                        "<^",
                                        "…",
                                        "s\t",
                                        "sclN4 ",
                                        "sudokuwiki.org? ",
                                        "\"1j:a\" " };

  for (gsize i = 0; i < G_N_ELEMENTS (pieces); i++)
    {
      g_autofree char *start = repeat ("", pieces[i], 450000 / strlen (pieces[i]));
      g_autofree char *text = g_strconcat (start, "\n" PUZZLE, NULL);
      g_autoptr (GPtrArray) entries = sudoku_read_all (text, -1, NULL);
      const SudokuEntry *last = entries->pdata[entries->len - 1];

      g_assert_nonnull (last->puzzle);
      g_assert_cmpuint (last->line, ==, 2);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/limits/endless-line", test_endless_line);
  g_test_add_func ("/limits/binary", test_binary);
  g_test_add_func ("/limits/nesting", test_nesting);
  g_test_add_func ("/limits/documents", test_documents);
  g_test_add_func ("/limits/too-many-puzzles", test_too_many_puzzles);
  g_test_add_func ("/limits/files", test_files);
  g_test_add_func ("/limits/long-lines-end", test_long_lines_end);
  return g_test_run ();
}
