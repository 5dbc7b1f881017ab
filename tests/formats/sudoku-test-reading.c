#include "sudoku-test-reading.h"

#include "sudoku-export.h"
#include "sudoku-symbols.h"

static char *
describe (const SudokuEntry *entry)
{
  GString *text = g_string_new (NULL);

  if (entry->error != NULL)
    g_string_printf (text, "%d: %s", (int)entry->line, entry->error->message);
  else
    sudoku_append_digits (text, entry->puzzle->givens, sudoku_puzzle_n_cells (entry->puzzle));
  return g_string_free (text, FALSE);
}

static GStrv
read_in_pieces (const char *text, gsize length, gsize piece)
{
  g_autoptr (SudokuReader) reader = sudoku_reader_new ();
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();

  for (gsize done = 0; done < length; done += piece)
    sudoku_reader_feed (reader, text + done, MIN (piece, length - done));
  sudoku_reader_finish (reader);
  for (SudokuEntry *entry; (entry = sudoku_reader_take (reader)) != NULL; sudoku_entry_free (entry))
    {
      g_autofree char *line = NULL;

      sudoku_entry_confirm (entry, NULL);
      line = describe (entry);
      g_strv_builder_add (lines, line);
    }
  return g_strv_builder_end (lines);
}

static gboolean
matches (const char *found, const char *expected)
{
  const char *cause = strstr (expected, ": ");

  if (cause == NULL)
    return strcmp (found, expected) == 0;
  cause += strlen (": ");
  return strncmp (found, expected, cause - expected) == 0 && strstr (found, cause) != NULL;
}

void
sudoku_test_assert_reads (const char *text, gssize length, const char *expected)
{
  gsize n_bytes = length < 0 ? strlen (text) : (gsize)length;
  g_auto (GStrv) whole = read_in_pieces (text, n_bytes, n_bytes);
  g_auto (GStrv) bytewise = read_in_pieces (text, n_bytes, 1);
  g_auto (GStrv) wanted = g_strsplit (expected, "\n", -1);
  g_autofree char *found = g_strjoinv ("\n", whole);
  gboolean good = g_strv_length (whole) == g_strv_length (wanted);

  g_assert_cmpstrv (whole, bytewise);
  for (int i = 0; good && whole[i] != NULL; i++)
    good = matches (whole[i], wanted[i]);
  if (good)
    return;
  g_test_message ("Read:\n%.2000s\nExpected:\n%s\nFound:\n%s", text, expected, found);
  g_test_fail ();
}

void
sudoku_test_assert_cases (const SudokuTestCase *cases, gsize n_cases)
{
  for (gsize i = 0; i < n_cases; i++)
    sudoku_test_assert_reads (cases[i].text, -1, cases[i].expected);
}

SudokuPuzzle *
sudoku_test_read_one (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) entries = sudoku_read_all (text, -1, &error);
  SudokuEntry *entry;

  g_assert_no_error (error);
  entry = entries->pdata[0];
  g_assert_no_error (entry->error);
  g_assert_cmpuint (entries->len, ==, 1);
  return g_steal_pointer (&entry->puzzle);
}

char *
sudoku_test_lay_out (const char *givens, const char *blank, const char *between, const char *after)
{
  GString *text = g_string_new (NULL);
  gsize size = 1;

  while (size * size < strlen (givens))
    size++;
  for (gsize cell = 0; cell < size * size; cell++)
    {
      if (givens[cell] == '.')
        g_string_append (text, blank);
      else if (*between == '\0')
        g_string_append_c (text, givens[cell]);
      else
        sudoku_append_number (text, sudoku_digit_of_symbol (givens[cell]));
      g_string_append (text, cell % size == size - 1 ? after : between);
    }
  return g_string_free (text, FALSE);
}

char *
sudoku_test_replace (const char *text, const char *old, const char *replacement)
{
  GString *changed = g_string_new (text);

  g_assert_cmpuint (g_string_replace (changed, old, replacement, 0), >, 0);
  return g_string_free (changed, FALSE);
}

void
sudoku_test_assert_same (const char *text, const char *record)
{
  g_autoptr (SudokuPuzzle) found = sudoku_test_read_one (text);
  g_autoptr (SudokuPuzzle) expected = sudoku_test_read_one (record);
  g_autofree char *written = sudoku_export (found, SUDOKU_EXPORT_RECORD, NULL);

  if (!sudoku_puzzle_equal (found, expected))
    g_test_fail_printf ("Expected %s, but found %s", record, written);
}

char *
sudoku_test_json (const char *text)
{
  return g_strdelimit (g_strdup (text), "'", '"');
}
