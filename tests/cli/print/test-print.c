#include "sudoku-code.h"
#include "sudoku-record.h"
#include "sudoku-test-pages.h"

#include <glib/gstdio.h>
#include <string.h>

#define SOLUTION "892563147647218935351947862278395614465821793913476258784159326126734589539682471"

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
  static const char *const cases[][2] = { { "--paper a4", "(A4)" },
                                          { "--paper letter", "(letter)" },
                                          { "--paper a5", "419.528 x 595.276" },
                                          { "--paper 6x9", "432 x 648" } };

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

  g_assert_cmpuint (g_strv_length (pages), ==, 5);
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
assert_footer_prints_it_again (const char *order)
{
  g_autofree char *first = g_strconcat (order, " --answers --per-page 4", NULL);
  g_auto (GStrv) pages = print (first);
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
test_footer_prints_it_again (void)
{
  assert_footer_prints_it_again (
      "--variant x,mini --level easy,beginner --count 4 --symmetry mirror");
  assert_footer_prints_it_again ("--level any --technique als-chain --seed 5");
  assert_footer_prints_it_again ("--level any --technique naked-pair --seed 5");
  assert_footer_prints_it_again ("--level hard --technique x-wing --seed 5");
  assert_footer_prints_it_again ("--level hard --technique x-wing --givens 26-30 --seed 5");
  assert_footer_prints_it_again ("--technique x-wing --givens 26-30 --seed 5");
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

/* The steps are those of explain's text, which tells as one what its JSON lists digit by digit. */
static void
test_walkthrough_has_every_step (void)
{
  g_autoptr (SudokuTestRun) run = sudoku_test_cli_script (
      "\"$0\" generate --json --level hard --seed 2 | tee in.json | \"$0\" explain");
  g_autoptr (GRegex) step
      = g_regex_new ("^ *(\\d+\\. .+?) · .*\n +([^.]+)", G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_auto (GStrv) pages = print ("--walkthrough in.json");
  g_autofree char *all = g_strjoinv (" ", pages);
  g_autofree char *plain = g_utf8_normalize (all, -1, G_NORMALIZE_NFKC);
  int n_steps = 0;

  for (g_regex_match (step, run->output, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL), n_steps++)
    {
      g_autofree char *opening = g_match_info_expand_references (match, "\\1\\2", NULL);
      g_autofree char *words = without_spaces (opening);

      assert_says (plain, words);
    }
  g_assert_cmpint (n_steps, >, 40);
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
  assert_fails ("\"$0\" print -o out.pdf --gutter 41", 2, "--gutter");
  assert_fails ("\"$0\" print -o out.pdf --gutter nan", 2, "--gutter");
  assert_fails ("\"$0\" print -o out.pdf --gutter 5mm", 2, "--gutter");
  assert_fails ("\"$0\" print -o out.pdf --symbols stars", 2, "shapes");
  assert_fails ("\"$0\" print -o out.pdf --chapters size", 2, "variant");
  assert_fails ("\"$0\" print -o out.pdf --sort level", 2, "score");
  assert_fails ("\"$0\" print -o out.pdf --large --per-page 4", 2, "one grid");
  assert_fails ("\"$0\" print -o out.pdf --blank --chapters level", 2, "Blank");
  assert_fails ("\"$0\" print -o out.pdf --count 501", 2, "500");
  assert_fails ("\"$0\" print -o out.pdf --blank --answers", 2, "Blank");
  assert_fails ("\"$0\" print -o out.pdf --seed 1 in.txt", 2, "not both");
  g_assert_false (g_file_test (PDF, G_FILE_TEST_EXISTS));
}

static void
test_keeps_puzzle_files (void)
{
  static const char *const scripts[] = {
    "\"$0\" print -o a.sdk a.sdk",
    "\"$0\" print -o a.sdk < a.sdk",
    "ln -s a.sdk link.pdf; \"$0\" print -o link.pdf a.sdk",
    "\"$0\" print -o *.sdk",
    "\"$0\" print -o a.sdk --count 2",
  };

  g_assert_true (g_file_set_contents ("a.sdk", GIVENS, -1, NULL));
  g_assert_true (g_file_set_contents ("b.sdk", GIVENS, -1, NULL));
  for (size_t i = 0; i < G_N_ELEMENTS (scripts); i++)
    {
      g_autoptr (SudokuTestRun) run = sudoku_test_cli_script (scripts[i]);
      g_autofree char *kept = NULL;

      g_assert_cmpint (run->status, !=, 0);
      g_assert_cmpstr (run->messages, !=, "");
      g_assert_true (g_file_get_contents ("a.sdk", &kept, NULL, NULL));
      g_assert_cmpstr (kept, ==, GIVENS);
    }
}

/* The bad puzzle would be reported if the input had been read. */
static void
test_missing_folder_comes_first (void)
{
  g_autoptr (SudokuTestRun) run
      = sudoku_test_cli_script ("echo 123 > in.txt; \"$0\" print -o nodir/b.pdf in.txt");

  g_assert_cmpint (run->status, ==, 1);
  SUDOKU_ASSERT_HAS (run->messages, "nodir");
  g_assert_null (strstr (run->messages, "in.txt"));
}

static void
test_folder_is_no_output (void)
{
  g_autoptr (SudokuTestRun) run
      = sudoku_test_cli_script ("\"$0\" print -o new/; echo $?; ls -d new");

  g_assert_cmpstr (run->output, ==, "1\n");
  SUDOKU_ASSERT_HAS (run->messages, "could not be written");
}

static void
test_bad_titles (void)
{
  g_auto (GStrv) pages = NULL;

  g_assert_true (g_file_set_contents (
      "in.json", "{\"size\":9,\"title\":\"One\\uFFFF\\ntwo\",\"givens\":\"" GIVENS "\"}", -1,
      NULL));
  pages = print ("--cover --chapters level --title 'Week\xef\xbf\xbf\n3\xef\xb7\x90' in.json");
  assert_says (pages[0], "Week3");
  assert_says (pages[3], "Onetwo");
}

static void
test_ignored_input_is_reported (void)
{
  g_autoptr (SudokuTestRun) run
      = sudoku_test_cli (GIVENS "\n", "print", "-o", PDF, "--count", "2", NULL);
  g_auto (GStrv) pages = sudoku_test_pdf_pages (PDF);
  g_autoptr (SudokuTestRun) empty = sudoku_test_cli_script (": | \"$0\" print -o " PDF " --seed 1");

  g_assert_cmpint (run->status, ==, 0);
  SUDOKU_ASSERT_HAS (run->messages, "standard input was not printed");
  g_assert_cmpuint (g_strv_length (pages), ==, 2);
  g_assert_cmpstr (empty->messages, ==, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_print_test ("/print/none-dropped", test_none_dropped);
  add_print_test ("/print/paper", test_paper);
  add_print_test ("/print/is-vector", test_is_vector);
  add_print_test ("/print/titles-print-as-typed", test_titles_print_as_typed);
  add_print_test ("/print/input-with-answers", test_input_with_answers);
  add_print_test ("/print/right-to-left", test_right_to_left);
  add_print_test ("/print/footer-prints-it-again", test_footer_prints_it_again);
  add_print_test ("/print/matches-generate", test_matches_generate);
  add_print_test ("/print/blank", test_blank);
  add_print_test ("/print/walkthrough-has-every-step", test_walkthrough_has_every_step);
  add_print_test ("/print/bad-puzzle-among-good", test_bad_puzzle_among_good);
  add_print_test ("/print/failed-write-leaves-nothing", test_failed_write_leaves_nothing);
  add_print_test ("/print/links-and-pipes", test_links_and_pipes);
  add_print_test ("/print/wrong-usage", test_wrong_usage);
  add_print_test ("/print/keeps-puzzle-files", test_keeps_puzzle_files);
  add_print_test ("/print/missing-folder-comes-first", test_missing_folder_comes_first);
  add_print_test ("/print/folder-is-no-output", test_folder_is_no_output);
  add_print_test ("/print/bad-titles", test_bad_titles);
  add_print_test ("/print/ignored-input-is-reported", test_ignored_input_is_reported);
  return g_test_run ();
}
