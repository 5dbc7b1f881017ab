#include "sudoku-code.h"
#include "sudoku-record.h"
#include "sudoku-test-cli.h"
#include "sudoku-test-files.h"
#include "sudoku-test-pdf.h"

#include <glib/gstdio.h>
#include <string.h>

#define PDF "out.pdf"
#define GIVENS "8.....1.......8..535..4.8.22..3......65...79......6..87.4.5..261..7.......9.....1"
#define SOLUTION "892563147647218935351947862278395614465821793913476258784159326126734589539682471"

/* Each test runs in an empty folder of its own. */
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

/* Runs print in a shell, with @options, and returns the text of its pages. */
static GStrv
print (const char *options)
{
  g_autofree char *script = g_strdup_printf ("\"$0\" print --output " PDF " %s", options);
  g_autoptr (SudokuTestRun) run = sudoku_test_cli_script (script);

  g_assert_cmpstr (run->messages, ==, "");
  g_assert_cmpint (run->status, ==, 0);
  return sudoku_test_pdf_pages (PDF);
}

static char *
without_spaces (const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);

  return g_strjoinv ("", words);
}

/* Spaces aside, as those that a reader of PDF finds depend on the font. */
static void
assert_says (const char *page, const char *words)
{
  g_autofree char *text = without_spaces (page);

  SUDOKU_ASSERT_HAS (text, words);
}

static void
test_none_dropped (void)
{
  g_auto (GStrv) pages
      = print ("--count 7 --per-page 4 --variant classic,mini --level easy --seed 5");

  g_assert_cmpuint (g_strv_length (pages), ==, 2);
  for (int i = 0; i < 7; i++)
    {
      g_autofree char *heading
          = g_strdup_printf ("%d.%sEasy", i + 1, i % 2 == 0 ? "Classic" : "Mini");

      assert_says (pages[i / 4], heading);
    }
  assert_says (pages[1], "Page2of2");
  assert_says (pages[1], "Eachrow,columnandboxholds1to6once.");
}

static void
test_paper (void)
{
  static const char *const cases[][2]
      = { { "--paper a4", "(A4)" }, { "--paper letter", "(letter)" } };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (GStrv) pages = print (cases[i][0]);
      g_autofree char *info = sudoku_test_pdf_tool ("pdfinfo", PDF, NULL);

      g_assert_cmpuint (g_strv_length (pages), ==, 1);
      SUDOKU_ASSERT_HAS (info, cases[i][1]);
    }
}

static void
test_is_vector (void)
{
  g_auto (GStrv) pages
      = print ("--variant all --level easy --count 8 --per-page 6 --answers --cover");
  g_autofree char *images = sudoku_test_pdf_tool ("pdfimages", "-list", PDF, NULL);

  g_assert_cmpuint (g_strv_length (pages), ==, 4);
  g_assert_true (g_str_has_suffix (images, "---\n"));
}

static void
test_titles_print_as_typed (void)
{
  static const char *const titles[]
      = { "<b>Tom</b> & Jerry, 100%s", "Größe · Судоку · Σπάσιμο", "数独の練習" };

  for (size_t i = 0; i < G_N_ELEMENTS (titles); i++)
    {
      g_autofree char *options = g_strdup_printf ("--variant mini --title '%s'", titles[i]);
      g_auto (GStrv) pages = print (options);
      g_autofree char *title = without_spaces (titles[i]);

      assert_says (pages[0], title);
    }
}

static void
test_input_with_answers (void)
{
  g_auto (GStrv) pages = NULL;

  g_assert_true (g_file_set_contents (
      "in.json", "{\"size\":9,\"title\":\"A <i>&\",\"author\":\"Ann\",\"givens\":\"" GIVENS "\"}",
      -1, NULL));
  pages = print ("--answers --name-line < in.json");
  g_assert_cmpuint (g_strv_length (pages), ==, 2);
  assert_says (pages[0], "NameDate");
  assert_says (pages[0], "ClassicBeginner");
  assert_says (pages[0], "A<i>&ByAnn");
  assert_says (pages[0], "8185354822365796874526179");
  assert_says (pages[1], SOLUTION);
}

/* The order of the digits shows that the grid is not mirrored along with the words. */
static void
test_right_to_left (void)
{
  g_auto (GStrv) pages = NULL;

  g_assert_true (g_file_set_contents ("in.txt", GIVENS, -1, NULL));
  g_setenv ("LANGUAGE", "he", TRUE);
  pages = print ("--answers-only --title 'סודוקו' in.txt");
  g_unsetenv ("LANGUAGE");
  g_assert_cmpuint (g_strv_length (pages), ==, 1);
  g_free (pages[0]);
  pages[0] = sudoku_test_pdf_tool ("pdftotext", "-layout", PDF, "-", NULL);
  assert_says (pages[0], "892563147");
}

static void
test_footer_prints_it_again (void)
{
  g_auto (GStrv) pages = print (
      "--variant x,mini --level easy,beginner --count 4 --symmetry mirror --answers --per-page 4");
  g_autofree char *text = sudoku_test_pdf_tool ("pdftotext", "-l", "1", PDF, "-", NULL);
  const char *command = strstr (text, "sudoku-cli print ");
  g_autofree char *options = NULL;
  g_auto (GStrv) again = NULL;

  g_assert_nonnull (command);
  command += strlen ("sudoku-cli print ");
  options = g_strdup_printf ("%.*s --answers --per-page 4", (int)strcspn (command, "\n"), command);
  again = print (options);
  g_assert_cmpstrv (again, pages);
}

static void
test_matches_generate (void)
{
  g_autoptr (SudokuTestRun) run
      = sudoku_test_cli (NULL, "generate", "--json", "--variant", "killer", "--seed", "9", NULL);
  g_autoptr (SudokuPuzzle) generated = sudoku_record_from_string (run->output, NULL);

  for (int per_page = 1; per_page <= 6; per_page += 5)
    {
      g_autofree char *options
          = g_strdup_printf ("--variant killer --seed 9 --per-page %d", per_page);
      g_auto (GStrv) pages = print (options);
      const char *start = strstr (pages[0], "SDK1");
      g_autofree char *code = g_strndup (start, (gsize)(strstr (start, "Seed") - start));
      g_autoptr (SudokuPuzzle) printed = sudoku_code_decode (code, NULL);

      g_assert_nonnull (printed);
      g_assert_true (sudoku_puzzle_equal (printed, generated));
    }
}

static void
test_blank (void)
{
  g_auto (GStrv) pages = print ("--blank --count 7 --per-page 6");

  g_assert_cmpuint (g_strv_length (pages), ==, 2);
  g_assert_true (g_str_has_prefix (pages[0], "Page"));
}

static void
test_walkthrough_has_every_step (void)
{
  g_autoptr (SudokuTestRun) run = sudoku_test_cli_script (
      "\"$0\" generate --json --level hard --seed 2 | tee in.json | \"$0\" explain --json");
  g_autoptr (GPtrArray) records = sudoku_test_run_objects (run);
  JsonArray *steps
      = json_object_get_array_member (json_node_get_object (records->pdata[0]), "steps");
  g_auto (GStrv) pages = print ("--walkthrough in.json");
  g_autofree char *all = g_strjoinv (" ", pages);

  g_assert_cmpuint (json_array_get_length (steps), >, 40);
  for (guint i = 0; i < json_array_get_length (steps); i++)
    {
      g_autofree char *text = without_spaces (
          json_object_get_string_member (json_array_get_object_element (steps, i), "text"));
      g_autofree char *opening = g_strndup (text, strcspn (text, "."));
      g_autofree char *plain = g_utf8_normalize (all, -1, G_NORMALIZE_NFKC);

      assert_says (plain, opening);
    }
}

static void
test_bad_puzzle_among_good (void)
{
  g_autofree char *empty = g_strnfill (81, '.');
  g_autofree char *input = g_strconcat (GIVENS "\n1", empty + 1, "\n" GIVENS "\n", NULL);
  g_autoptr (SudokuTestRun) run = sudoku_test_cli (input, "print", "--output", PDF, NULL);
  g_auto (GStrv) pages = sudoku_test_pdf_pages (PDF);

  g_assert_cmpint (run->status, ==, 1);
  SUDOKU_ASSERT_HAS (run->messages, ":2:");
  SUDOKU_ASSERT_HAS (run->messages, "more than one solution");
  g_assert_cmpuint (g_strv_length (pages), ==, 2);
}

static void
assert_fails (const char *script, int status, const char *cause)
{
  g_autoptr (SudokuTestRun) run = sudoku_test_cli_script (script);

  g_assert_cmpint (run->status, ==, status);
  SUDOKU_ASSERT_HAS (run->messages, cause);
}

static int
count_files (const char *folder)
{
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  int count = 0;

  while (g_dir_read_name (files) != NULL)
    count++;
  return count;
}

static void
test_failed_write_leaves_nothing (void)
{
  g_autofree char *old = NULL;

  g_assert_cmpint (g_mkdir ("folder", 0700), ==, 0);
  assert_fails ("\"$0\" print -o folder/missing/out.pdf", 1, "out.pdf");
  assert_fails ("\"$0\" print -o folder", 1, "could not be written");
  assert_fails ("ulimit -f 1; \"$0\" print -o folder/out.pdf", 1, "could not be written");
  assert_fails ("echo words | \"$0\" print -o folder/out.pdf", 1, "puzzle");
  g_assert_cmpint (count_files ("folder"), ==, 0);

  g_assert_true (g_file_set_contents ("folder/out.pdf", "old", -1, NULL));
  assert_fails ("ulimit -f 1; \"$0\" print -o folder/out.pdf", 1, "could not be written");
  g_assert_true (g_file_get_contents ("folder/out.pdf", &old, NULL, NULL));
  g_assert_cmpstr (old, ==, "old");
  g_assert_cmpint (count_files ("folder"), ==, 1);
}

static void
test_links_and_pipes (void)
{
  g_autoptr (SudokuTestRun) run
      = sudoku_test_cli_script ("echo old > real.pdf && ln -s real.pdf link.pdf && \"$0\" print -o "
                                "link.pdf && test -L link.pdf"
                                " && \"$0\" print --count 2 -o - | cat > piped.pdf");
  g_auto (GStrv) real = sudoku_test_pdf_pages ("real.pdf");
  g_auto (GStrv) piped = sudoku_test_pdf_pages ("piped.pdf");

  g_assert_cmpint (run->status, ==, 0);
  g_assert_cmpuint (g_strv_length (real), ==, 1);
  g_assert_cmpuint (g_strv_length (piped), ==, 2);
}

static void
test_wrong_usage (void)
{
  assert_fails ("\"$0\" print", 2, "--output");
  assert_fails ("\"$0\" print -o out.pdf --per-page 3", 2, "--per-page");
  assert_fails ("\"$0\" print -o out.pdf --paper a3", 2, "--paper");
  assert_fails ("\"$0\" print -o out.pdf --count 501", 2, "500");
  assert_fails ("\"$0\" print -o out.pdf --blank --answers", 2, "Blank");
  assert_fails ("\"$0\" print -o out.pdf --seed 1 in.txt", 2, "not both");
  g_assert_false (g_file_test (PDF, G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    GTestFunc func;
  } tests[] = {
    { "/print/none-dropped", test_none_dropped },
    { "/print/paper", test_paper },
    { "/print/is-vector", test_is_vector },
    { "/print/titles-print-as-typed", test_titles_print_as_typed },
    { "/print/input-with-answers", test_input_with_answers },
    { "/print/right-to-left", test_right_to_left },
    { "/print/footer-prints-it-again", test_footer_prints_it_again },
    { "/print/matches-generate", test_matches_generate },
    { "/print/blank", test_blank },
    { "/print/walkthrough-has-every-step", test_walkthrough_has_every_step },
    { "/print/bad-puzzle-among-good", test_bad_puzzle_among_good },
    { "/print/failed-write-leaves-nothing", test_failed_write_leaves_nothing },
    { "/print/links-and-pipes", test_links_and_pipes },
    { "/print/wrong-usage", test_wrong_usage },
  };

  g_test_init (&argc, &argv, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add_data_func (tests[i].path, &tests[i].func, run_test);
  return g_test_run ();
}
