/* Players compare their dailies, so these may change only on purpose. Each line of dailies.txt is a
 * date, a variant, a level, and the code that `sudoku-cli daily` gives for them. */
#include "sudoku-code.h"
#include "sudoku-generator.h"

static void
assert_daily (const char *line)
{
  g_auto (GStrv) words = g_strsplit (line, " ", 4);
  g_autoptr (GDate) date = g_date_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (SudokuPuzzle) pinned = sudoku_code_decode (words[3], &error);
  g_autoptr (SudokuPuzzle) puzzle = NULL;
  SudokuVariant variant;
  SudokuRequest request;
  SudokuLevel level;
  SudokuGrade grade;

  g_assert_no_error (error);
  g_date_set_parse (date, words[0]);
  g_assert_true (sudoku_variant_from_id (words[1], &variant));
  g_assert_true (sudoku_level_from_id (words[2], &level));
  request = sudoku_daily_request (g_date_get_year (date), g_date_get_month (date),
                                  g_date_get_day (date), variant, level);

  g_test_message ("%s", line);
  g_assert_cmpint (sudoku_generate (&request, 2, NULL, &puzzle, &grade), ==, SUDOKU_OUTCOME_DONE);
  g_assert_true (sudoku_puzzle_equal (puzzle, pinned));
}

static void
test_pinned (void)
{
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "core", "generator", "dailies.txt", NULL), &text, NULL,
      NULL));
  lines = g_strsplit (g_strstrip (text), "\n", -1);
  g_assert_cmpuint (g_strv_length (lines), ==, SUDOKU_N_VARIANTS * SUDOKU_N_LEVELS);
  for (char **line = lines; *line != NULL; line++)
    assert_daily (*line);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/dailies/pinned", test_pinned);
  return g_test_run ();
}
