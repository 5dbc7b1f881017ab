/* Children's sheets, large print, folded booklets and books. */
#include "sudoku-code.h"
#include "sudoku-grader.h"
#include "sudoku-test-pages.h"

#include <stdlib.h>
#include <string.h>

typedef struct
{
  int page;
  double left;
  double right;
  double size; /* of the font, in points */
  char text[64];
} Piece;

/* The runs of text in PDF, with sizes to a third of a point. */
static GArray *
read_pieces (void)
{
  g_autofree char *xml = sudoku_test_pdf_tool ("pdftohtml", "-xml", "-stdout", "-q", "-i", "-zoom",
                                               "3", "-noroundcoord", PDF, NULL);
  g_autoptr (GRegex) tag = g_regex_new (
      "<page |<fontspec id=\"(\\d+)\" size=\"([\\d.]+)\"|<text top=\"[-\\d.]+\" left=\"([\\d.]+)\" "
      "width=\"([\\d.]+)\" height=\"[\\d.]+\" font=\"(\\d+)\">(.*)</text>",
      0, 0, NULL);
  g_autoptr (GArray) sizes = g_array_new (FALSE, TRUE, sizeof (double));
  GArray *pieces = g_array_new (FALSE, TRUE, sizeof (Piece));
  g_autoptr (GMatchInfo) match = NULL;
  Piece piece = { -1 };

  for (g_regex_match (tag, xml, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_auto (GStrv) fields = g_match_info_fetch_all (match);

      if (fields[1] == NULL)
        piece.page++;
      else if (fields[3] == NULL)
        g_array_append_vals (sizes, &(double){ g_ascii_strtod (fields[2], NULL) / 3 }, 1);
      else
        {
          piece.left = g_ascii_strtod (fields[3], NULL) / 3;
          piece.right = piece.left + g_ascii_strtod (fields[4], NULL) / 3;
          piece.size = g_array_index (sizes, double, g_ascii_strtoull (fields[5], NULL, 10));
          g_strlcpy (piece.text, fields[6], sizeof piece.text);
          g_array_append_val (pieces, piece);
        }
    }
  g_assert_cmpuint (pieces->len, >, 0);
  return pieces;
}

/* The leftmost and the rightmost text of @page, and its smallest type. */
static Piece
measure_page (const GArray *pieces, int page)
{
  Piece bounds = { page, G_MAXDOUBLE, 0, G_MAXDOUBLE };

  for (guint i = 0; i < pieces->len; i++)
    {
      const Piece *piece = &g_array_index (pieces, Piece, i);

      if (piece->page == page)
        bounds = (Piece){ page, MIN (bounds.left, piece->left), MAX (bounds.right, piece->right),
                          MIN (bounds.size, piece->size) };
    }
  g_assert_cmpfloat (bounds.left, <, bounds.right);
  return bounds;
}

static int
count_words (const char *text, const char *words)
{
  g_autofree char *bare = without_spaces (text);
  g_auto (GStrv) parts = g_strsplit (bare, words, -1);

  return MAX (0, (int)g_strv_length (parts) - 1);
}

static void
test_symbols (void)
{
  g_auto (GStrv) letters = print ("--size 4 --symbols letters --answers-only --no-footer");
  g_auto (GStrv) shapes = print ("--size 6 --level easy --symbols shapes --no-codes --no-footer");

  g_assert_cmpint (count_words (letters[0], "D"), ==, 4);
  /* The shapes are drawn, so the page has no text but its words. */
  g_assert_cmpstr (g_strstrip (shapes[0]), ==,
                   "1. Mini Easy Each row, column and box holds each shape once. Page 1 of 1");
  assert_fails ("\"$0\" print -o no.pdf --variant classic,killer --count 2 --symbols shapes", 1,
                "hapes");
  assert_fails ("\"$0\" print -o no.pdf --size 12 --symbols shapes", 1, "hapes");
  assert_fails ("(echo " GIVENS
                "; \"$0\" generate --json --variant arrow) | \"$0\" print -o no.pdf "
                "--symbols shapes",
                1, "Puzzle 2: ");
  g_assert_false (g_file_test ("no.pdf", G_FILE_TEST_EXISTS));
}

static void
test_givens_report_the_level (void)
{
  g_auto (GStrv) pages = print ("--givens 41 --seed 4");
  const char *start = strstr (pages[0], "SDK1");
  g_autofree char *code = g_strndup (start, strcspn (start, " "));
  g_autoptr (SudokuPuzzle) puzzle = sudoku_code_decode (code, NULL);
  g_autofree char *page = g_ascii_strdown (pages[0], -1);
  g_autofree char *heading = NULL;
  SudokuGrade grade;

  sudoku_grade (puzzle, SUDOKU_GRADE_LEVEL_ONLY, NULL, &grade);
  heading = g_strconcat ("1.classic", sudoku_level_id (grade.level), NULL);
  g_assert_cmpint (sudoku_puzzle_count_givens (puzzle), ==, 41);
  assert_says (page, heading);
}

static void
test_large_print (void)
{
  g_auto (GStrv) pages = print (
      "--large --paper letter --variant classic,killer,xv,sandwich,quadruple,little-killer "
      "--level easy --count 6 --seed 1 --answers --name-line --cover --title 'Rose Court'");
  g_autoptr (GArray) pieces = read_pieces ();
  int n_digits = 0;

  g_assert_cmpuint (g_strv_length (pages), ==, 1 + 6 + 2);
  g_assert_cmpint (count_words (pages[7], "Easy"), ==, 4);
  for (guint i = 0; i < pieces->len; i++)
    {
      const Piece *piece = &g_array_index (pieces, Piece, i);

      g_test_message ("page %d: %s", piece->page, piece->text);
      g_assert_cmpfloat (piece->size, >=, 16);
      if (piece->page == 1 && g_regex_match_simple ("^<b>[1-9 ]+</b>$", piece->text, 0, 0))
        {
          g_assert_cmpfloat (piece->size, >=, 28);
          n_digits++;
        }
    }
  g_assert_cmpint (n_digits, >=, 9);
}

static void
test_killer_answers_can_be_read (void)
{
  g_auto (GStrv) classics = print ("--paper a4 --count 12 --level easy --answers-only");
  g_auto (GStrv) killers
      = print ("--paper a4 --variant killer --count 12 --level easy --answers-only");
  g_autoptr (GArray) pieces = read_pieces ();

  g_assert_cmpuint (g_strv_length (classics), ==, 1);
  g_assert_cmpuint (g_strv_length (killers), ==, 2);
  g_assert_cmpfloat (measure_page (pieces, 0).size, >=, 6.3);
}

static void
test_two_a_page_are_centred (void)
{
  g_auto (GStrv) pages = print ("--paper letter --count 2 --per-page 2 --no-footer --seed 1");
  g_autoptr (GArray) pieces = read_pieces ();
  const Piece *heading = &g_array_index (pieces, Piece, 0);

  g_assert_cmpuint (g_strv_length (pages), ==, 1);
  /* The heading spans the board. */
  SUDOKU_ASSERT_HAS (heading[0].text, "Classic");
  SUDOKU_ASSERT_HAS (heading[1].text, "Medium");
  g_assert_cmpfloat_with_epsilon ((heading[0].left + heading[1].right) / 2, 8.5 * 72 / 2, 1);
}

static void
test_gutter (void)
{
  g_auto (GStrv) pages = print ("--paper 6x9 --count 2 --gutter 12.7 --seed 1");
  g_autoptr (GArray) pieces = read_pieces ();
  Piece odd = measure_page (pieces, 0);
  Piece even = measure_page (pieces, 1);

  g_assert_cmpuint (g_strv_length (pages), ==, 2);
  g_assert_cmpfloat_with_epsilon (odd.left - (6 * 72 - odd.right), 36, 1);
  g_assert_cmpfloat_with_epsilon (even.left - (6 * 72 - even.right), -36, 1);
}

static char *
read_half (int side, int half)
{
  g_autofree char *page = g_strdup_printf ("%d", side + 1);

  return sudoku_test_pdf_tool ("pdftotext", "-raw", "-f", page, "-l", page, "-x",
                               half ? "421" : "0", "-y", "0", "-W", "421", "-H", "596", PDF, "-",
                               NULL);
}

static void
test_fold (void)
{
  static const int order[][2] = { { 0, 1 }, { 2, 0 }, { 10, 3 }, { 4, 9 }, { 8, 5 }, { 6, 7 } };
  g_auto (GStrv) sides = print ("--paper a4 --fold --count 10 --variant mini --level easy");
  g_autofree char *info = sudoku_test_pdf_tool ("pdfinfo", PDF, NULL);

  g_assert_cmpuint (g_strv_length (sides), ==, G_N_ELEMENTS (order));
  SUDOKU_ASSERT_HAS (info, "841.89 x 595.276");
  for (int i = 0; i < 2 * (int)G_N_ELEMENTS (order); i++)
    {
      int number = order[i / 2][i % 2];
      g_autofree char *text = read_half (i / 2, i % 2);
      g_autofree char *words = g_strdup_printf ("Page%dof10", number);

      if (number == 0)
        g_assert_cmpstr (g_strstrip (text), ==, "");
      else
        assert_says (text, words);
    }
}

static int
number_after (const char *text, const char *words)
{
  const char *found = strstr (text, words);

  g_assert_nonnull (found);
  return (int)strtol (found + strcspn (found, "0123456789"), NULL, 10);
}

static void
assert_chapter (GStrv pages, const char *outline, const char *name)
{
  int page = number_after (pages[1], name);
  g_autofree char *bookmark = g_strdup_printf ("<item page=\"%d\">%s</item>", page, name);

  SUDOKU_ASSERT_HAS (pages[page - 1], name);
  SUDOKU_ASSERT_HAS (outline, bookmark);
}

static void
test_book (void)
{
  g_auto (GStrv) pages
      = print ("--paper a5 --variant classic,killer,thermo --level easy,medium --count 12 --seed 2 "
               "--chapters variant --cover --answers --no-codes --no-footer");
  g_autofree char *all = g_strjoinv (" ", pages);
  g_autofree char *outline
      = sudoku_test_pdf_tool ("pdftohtml", "-xml", "-stdout", "-q", "-i", PDF, NULL);
  g_autofree char *fonts = sudoku_test_pdf_tool ("pdffonts", PDF, NULL);
  static const char *const names[] = { "Classic", "Killer", "Thermo", "Answers" };
  int number = 0;

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    assert_chapter (pages, outline, names[i]);
  for (int page = 0; pages[page] != NULL; page++)
    if (strstr (pages[page], "Answer on") != NULL)
      {
        g_autofree char *heading = g_strdup_printf ("%d.%s", number + 1, names[number / 4]);

        assert_says (pages[page], heading);
        assert_says (pages[number_after (pages[page], "Answer on") - 1], heading);
        number++;
      }
  g_assert_cmpint (number, ==, 12);
  g_assert_cmpint (count_words (all, "Eachrow,column"), ==, 1);
  g_assert_cmpint (count_words (all, "Eachcage"), ==, 1);
  assert_says (pages[number_after (pages[1], "Killer") - 1], "Eachcage");
  g_assert_cmpint (count_words (all, "SDK") + count_words (all, "Seed"), ==, 0);
  g_assert_true (g_regex_match_simple ("\\A.*\\n.*\\n(.* yes +yes +yes .*\\n)+\\z", fonts, 0, 0));
}

static void
test_unseen_rules_are_named (void)
{
  g_auto (GStrv) pages = print ("--variant classic,anti-king --level easy --count 2 --seed 1 "
                                "--paper a4 --chapters level --no-footer");

  g_assert_cmpuint (g_strv_length (pages), ==, 4);
  g_assert_cmpint (count_words (pages[1], "onlyforpuzzlesthathaveitsname"), ==, 1);
  g_assert_cmpint (count_words (pages[2], "Anti-King"), ==, 0);
  g_assert_cmpint (count_words (pages[3], "Anti-King"), ==, 2);
}

static void
test_footer_breaks_between_options (void)
{
  g_auto (GStrv) pages = print ("--large --paper a4 --variant classic,killer,thermo --seed 1 "
                                "--level medium --count 1");

  SUDOKU_ASSERT_HAS (pages[0], " --count 1 --seed 1");
}

static void
test_chapters_are_sorted (void)
{
  g_autoptr (SudokuTestRun) run = sudoku_test_cli_script (
      "\"$0\" generate --level easy,hard --count 10 --seed 3 --json | tac > in.jsonl");
  g_auto (GStrv) pages = print ("--chapters level --sort score in.jsonl");
  SudokuGrade last = { 0 };
  int count = 0;

  g_assert_cmpint (run->status, ==, 0);
  for (int page = 0; pages[page] != NULL; page++)
    if (strstr (pages[page], "SDK1") != NULL)
      {
        const char *start = strstr (pages[page], "SDK1");
        g_autofree char *code = g_strndup (start, strcspn (start, " "));
        g_autoptr (SudokuPuzzle) puzzle = sudoku_code_decode (code, NULL);
        SudokuGrade grade;

        sudoku_grade (puzzle, SUDOKU_GRADE_FULL, NULL, &grade);
        g_assert_cmpint (grade.level, ==, count++ < 5 ? SUDOKU_LEVEL_EASY : SUDOKU_LEVEL_HARD);
        g_assert_true (grade.level > last.level || grade.score >= last.score);
        last = grade;
      }
  g_assert_cmpint (count, ==, 10);
}

static void
test_cover (void)
{
  g_auto (GStrv) pages = print ("--cover --no-codes " GIVENS);
  static const char first_rows[] = "818535482";

  assert_says (pages[1], first_rows);
  assert_says (pages[1], "Page2of2");
  g_assert_cmpint (count_words (pages[0], first_rows) + count_words (pages[0], "Page"), ==, 0);
}

static void
test_copies (void)
{
  g_auto (GStrv) pages = print ("--per-page 6 --copies --answers " GIVENS);

  g_assert_cmpint (count_words (pages[0], "818535482"), ==, 6);
  g_assert_cmpint (count_words (pages[1], "892563147"), ==, 1);
}

static void
test_mixes_state_their_rules (void)
{
  g_auto (GStrv) pages
      = print ("--variant renban+whisper+anti-king --level easy --per-page 6 --seed 1 --paper a4");

  assert_says (pages[0], "RenbanLine");
  assert_says (pages[0], "WhisperLine");
  assert_says (pages[0], "consecutive");
  assert_says (pages[0], "atleast5");
  assert_says (pages[0], "SDK2");
}

static void
test_unusable_pages_are_refused (void)
{
  static const char *const cases[][2] = {
    { "--gutter 40 --paper a5 --fold --per-page 6 --variant sandwich --count 6", "fewer grids" },
    { "--paper a5 --fold --per-page 6 --variant classic,killer --count 6", "too small" },
    { "--paper a5 --fold --per-page 6 --blank", "too small" },
    { "--paper a5 --fold --gutter 40 --size 16", "the gutter" },
    { "--paper a5 --fold --gutter 40 --walkthrough", "the gutter" },
    { "--paper a5 --fold --large --variant kropki", "28 points" },
    { "--paper a5 --large --variant killer", "28 points" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *script
          = g_strconcat ("\"$0\" print --seed 1 -o " PDF " ", cases[i][0], NULL);

      assert_fails (script, 1, cases[i][1]);
      g_assert_false (g_file_test (PDF, G_FILE_TEST_EXISTS));
    }
}

static void
test_codes_give_way_on_small_pages (void)
{
  g_auto (GStrv) small = print ("--paper a5 --per-page 6 --variant killer --size 6 --seed 1");
  g_auto (GStrv) ample = print ("--paper a5 --variant killer --size 6 --seed 1");

  g_assert_cmpint (count_words (small[0], "SDK"), ==, 0);
  g_assert_cmpint (count_words (ample[0], "SDK"), ==, 1);
}

static void
test_sandwich_in_letters (void)
{
  g_auto (GStrv) pages
      = print ("--symbols letters --variant sandwich --size 6 --seed 1 --walkthrough");
  g_autofree char *all = g_strjoinv (" ", pages);

  assert_says (pages[0], "betweenitsAanditsF");
  assert_says (all, "betweentheAandtheF");
  g_assert_cmpint (count_words (all, "he1and"), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_print_test ("/print-books/symbols", test_symbols);
  add_print_test ("/print-books/givens-report-the-level", test_givens_report_the_level);
  add_print_test ("/print-books/large-print", test_large_print);
  add_print_test ("/print-books/killer-answers-can-be-read", test_killer_answers_can_be_read);
  add_print_test ("/print-books/two-a-page-are-centred", test_two_a_page_are_centred);
  add_print_test ("/print-books/gutter", test_gutter);
  add_print_test ("/print-books/fold", test_fold);
  add_print_test ("/print-books/book", test_book);
  add_print_test ("/print-books/unseen-rules-are-named", test_unseen_rules_are_named);
  add_print_test ("/print-books/footer-breaks-between-options", test_footer_breaks_between_options);
  add_print_test ("/print-books/chapters-are-sorted", test_chapters_are_sorted);
  add_print_test ("/print-books/cover", test_cover);
  add_print_test ("/print-books/copies", test_copies);
  add_print_test ("/print-books/mixes-state-their-rules", test_mixes_state_their_rules);
  add_print_test ("/print-books/unusable-pages-are-refused", test_unusable_pages_are_refused);
  add_print_test ("/print-books/codes-give-way-on-small-pages", test_codes_give_way_on_small_pages);
  add_print_test ("/print-books/sandwich-in-letters", test_sandwich_in_letters);
  return g_test_run ();
}
