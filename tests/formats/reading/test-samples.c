/* Real files of other programs, against the readings in their EXPECTED.tsv. */
#include "sudoku-lz-string.h"
#include "sudoku-record.h"
#include "sudoku-symbols.h"
#include "sudoku-test-puzzles.h"
#include "sudoku-test-reading.h"

enum
{
  COLUMN_FILE,
  COLUMN_PUZZLES,
  COLUMN_VARIANT,
  COLUMN_GIVENS,
  COLUMN_NOTE,
  N_COLUMNS
};

static void
check_note (const SudokuPuzzle *puzzle, const char *note)
{
  g_autofree char *cages = NULL;
  SudokuSolutions solutions;
  int n_caged = 0;

  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    n_caged += puzzle->cage_of[cell] != SUDOKU_NO_CAGE;
  cages = g_strdup_printf ("%d cages over %d cells; not solved", puzzle->n_cages, n_caged);

  if (g_ascii_isdigit (*note))
    g_assert_cmpstr (cages, ==, note);
  else if (strcmp (note, "cages and diagonals together") == 0)
    g_assert_true (puzzle->diagonals && puzzle->n_cages > 0);
  else
    {
      g_assert_cmpint (sudoku_solve (puzzle, NULL, &solutions), ==, SUDOKU_OUTCOME_DONE);
      g_assert_cmpint (solutions.count, ==, g_str_has_prefix (note, "one solution") ? 1 : 2);
    }
}

static void
check_refusal (const GPtrArray *entries, const char *reason)
{
  const char *cause = strstr (reason, "givens conflict") != NULL ? "givens conflict" : "10 cells";

  for (guint i = 0; i < entries->len; i++)
    {
      const SudokuEntry *entry = entries->pdata[i];

      /* Those that were listed as refused for a rule have one that we have since learned. */
      if (strstr (reason, "unsupported rule") != NULL)
        {
          g_assert_no_error (entry->error);
          g_assert_cmpint (sudoku_puzzle_n_clues (entry->puzzle), >, 0);
          continue;
        }
      g_assert_nonnull (entry->error);
      g_assert_nonnull (strstr (entry->error->message, cause));
    }
}

static void
check_file (char **columns)
{
  g_autoptr (GFile) file = g_file_new_build_filename (g_getenv ("SUDOKU_TEST_DATA"), "formats",
                                                      columns[COLUMN_FILE], NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) entries = sudoku_read_file (file, NULL, &error);
  g_autoptr (GString) givens = g_string_new (NULL);
  guint64 count = g_ascii_strtoull (columns[COLUMN_PUZZLES], NULL, 10);
  const SudokuPuzzle *first;

  g_test_message ("%s", columns[COLUMN_FILE]);
  g_assert_no_error (error);
  if (count == 0)
    {
      check_refusal (entries, columns[COLUMN_GIVENS]);
      return;
    }

  g_assert_cmpuint (entries->len, ==, count);
  for (guint i = 0; i < entries->len; i++)
    g_assert_no_error (((SudokuEntry *)entries->pdata[i])->error);
  first = ((SudokuEntry *)entries->pdata[0])->puzzle;
  sudoku_append_digits (givens, first->givens, sudoku_puzzle_n_cells (first));
  g_assert_cmpstr (givens->str, ==, columns[COLUMN_GIVENS]);
  if (strcmp (columns[COLUMN_VARIANT], "*") != 0)
    g_assert_cmpstr (sudoku_variant_id (sudoku_puzzle_variant (first)), ==,
                     columns[COLUMN_VARIANT]);
  check_note (first, columns[COLUMN_NOTE]);
}

static void
test_expected (void)
{
  g_auto (GStrv) lines = sudoku_test_read_data ("formats/EXPECTED.tsv");
  int n_files = 0;

  if (lines == NULL)
    return;
  for (int i = 1; lines[i] != NULL; i++)
    {
      g_auto (GStrv) columns = g_strsplit (lines[i], "\t", N_COLUMNS);

      if (g_strv_length (columns) > COLUMN_GIVENS)
        {
          check_file (columns);
          n_files++;
        }
    }
  g_assert_cmpint (n_files, >=, 50);
}

static void
check_link (JsonNode *sample)
{
  const char *link = sudoku_json_get_string (sudoku_json_get_member (sample, "link"));
  const char *cause = sudoku_json_get_string (sudoku_json_get_member (sample, "refuse"));
  g_autoptr (SudokuPuzzle) expected
      = sudoku_record_read (sudoku_json_get_member (sample, "record"), NULL);
  g_autoptr (SudokuEntry) entry = sudoku_read_first (link, strlen (link));

  if (cause != NULL)
    {
      g_assert_error (entry->error, SUDOKU_FORMAT_ERROR, SUDOKU_FORMAT_ERROR_UNSUPPORTED);
      g_assert_nonnull (strstr (entry->error->message, cause));
      return;
    }
  g_assert_no_error (entry->error);
  g_assert_true (sudoku_puzzle_equal (entry->puzzle, expected));
  g_assert_cmpstr (entry->puzzle->title, ==, expected->title);
}

static void
test_links (void)
{
  g_auto (GStrv) lines = sudoku_test_read_data ("links.jsonl");
  int count = 0;

  if (lines == NULL)
    return;
  for (; lines[count] != NULL && *lines[count] != '\0'; count++)
    {
      g_autoptr (JsonNode) sample = sudoku_json_parse (lines[count], -1, NULL);

      check_link (sample);
    }
  g_assert_cmpint (count, >=, 100);
}

/* Sites must be able to unpack what we pack, and it is safest to pack just as they do. */
static void
test_packs_as_the_site_does (void)
{
  g_auto (GStrv) lines = sudoku_test_read_data ("formats/fpuzzles_irregular_thermo.txt");
  g_autoptr (GString) packed = g_string_new (NULL);
  g_autofree char *json = NULL;
  const char *payload;

  if (lines == NULL)
    return;
  payload = strstr (lines[0], "N4Ig");
  json = sudoku_lz_string_unpack (payload, NULL);
  sudoku_lz_string_pack (packed, json);
  g_assert_cmpstr (packed->str, ==, payload);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/samples/expected", test_expected);
  g_test_add_func ("/samples/packs-as-the-site-does", test_packs_as_the_site_does);
  g_test_add_func ("/samples/links", test_links);
  return g_test_run ();
}
