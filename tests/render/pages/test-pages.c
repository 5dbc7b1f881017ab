/* Where the ink falls on a page. Most of what they say is tested through sudoku-cli. */
#include "sudoku-cell-layout.h"
#include "sudoku-pdf.h"
#include "sudoku-step-text.h"
#include "sudoku-test-pdf.h"
#include "sudoku-test-puzzles.h"

#include <glib/gstdio.h>

/* A quarter of an inch, which common printers reach. */
#define UNPRINTABLE 18

static SudokuBooklet *
prepare (SudokuVariants variants, int count, SudokuBookletFlags flags)
{
  SudokuSeries series = { .request.seed = G_MAXUINT64,
                          .levels = 1U << SUDOKU_LEVEL_EASY | 1U << SUDOKU_LEVEL_MEDIUM,
                          .count = (guint64)count };
  SudokuBooklet *booklet;

  sudoku_series_add_variants (&series, variants);
  booklet = sudoku_booklet_new_fresh (&series, flags);
  g_assert_true (sudoku_booklet_prepare (booklet, 0, count, 2, NULL, NULL));
  return booklet;
}

static void
assert_pages_fit (SudokuBooklet *booklet, const SudokuPageOptions *options)
{
  g_autoptr (SudokuPages) pages = sudoku_pages_new (booklet, options);
  SudokuPageSize sheet = sudoku_pages_get_size (pages);

  for (int page = 0; page < sudoku_pages_get_count (pages); page++)
    {
      cairo_surface_t *record = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
      cairo_t *cr = cairo_create (record);
      cairo_rectangle_t ink;

      sudoku_pages_draw (pages, page, cr);
      g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
      cairo_recording_surface_ink_extents (record, &ink.x, &ink.y, &ink.width, &ink.height);
      g_assert_cmpfloat (ink.x, >=, UNPRINTABLE);
      g_assert_cmpfloat (ink.y, >=, UNPRINTABLE);
      g_assert_cmpfloat (ink.x + ink.width, <=, sheet.width - UNPRINTABLE);
      g_assert_cmpfloat (ink.y + ink.height, <=, sheet.height - UNPRINTABLE);
      g_assert_cmpfloat (ink.height, >, sheet.height / 2);
      cairo_destroy (cr);
      cairo_surface_destroy (record);
    }
}

static void
test_every_paper_fits (void)
{
  g_autoptr (SudokuBooklet) booklet
      = prepare (sudoku_variants_before (SUDOKU_VARIANT_12X12), 7, SUDOKU_BOOKLET_PLAIN);
  g_autoptr (SudokuBooklet) solve
      = prepare (sudoku_variants_of (SUDOKU_VARIANT_CLASSIC), 1, SUDOKU_BOOKLET_STEPS);
  g_autofree char *title = g_strnfill (600, 'W');
  SudokuPageSize a4 = sudoku_paper_size (SUDOKU_PAPER_A4);
  SudokuPageSize sizes[] = { a4, sudoku_paper_size (SUDOKU_PAPER_LETTER), { a4.height, a4.width } };
  SudokuPageOptions options
      = { .title = title, .name_line = TRUE, .cover = TRUE, .answers = SUDOKU_ANSWERS_AT_BACK };

  for (size_t i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      options.size = sizes[i];
      for (options.per_page = 1; options.per_page <= 6; options.per_page++)
        if (sudoku_per_page_is_valid (options.per_page))
          assert_pages_fit (booklet, &options);
      options.per_page = 1;
      assert_pages_fit (solve, &options);
    }
}

static void
test_books_fit (void)
{
  g_autoptr (SudokuBooklet) booklet = prepare (
      SUDOKU_VARIANTS (SUDOKU_VARIANT_12X12, SUDOKU_VARIANT_KROPKI, SUDOKU_VARIANT_LITTLE_KILLER),
      4, SUDOKU_BOOKLET_SCORES);
  g_autoptr (SudokuBooklet) solve
      = prepare (sudoku_variants_of (SUDOKU_VARIANT_SANDWICH), 1, SUDOKU_BOOKLET_STEPS);
  g_autofree char *title = g_strnfill (600, 'W');
  SudokuPageOptions options = { .title = title, .cover = TRUE, .answers = SUDOKU_ANSWERS_AT_BACK };

  /* Each bit of the count turns one option on. */
  for (int bits = 0; bits < 16; bits++)
    {
      options.size = sudoku_paper_size (bits % 3 == 0 ? SUDOKU_PAPER_A5 : SUDOKU_PAPER_LETTER);
      options.per_page = bits % 5 == 0 ? 6 : 2;
      options.large = (bits & 1) != 0;
      options.fold = (bits & 2) != 0 && bits % 3 != 0;
      options.chapters = (bits & 4) != 0 ? SUDOKU_CHAPTERS_BY_VARIANT : SUDOKU_CHAPTERS_NONE;
      options.gutter = (bits & 8) != 0 ? SUDOKU_MAX_GUTTER_MM * SUDOKU_POINTS_PER_MM / 2 : 0;
      g_test_message ("options %d", bits);
      assert_pages_fit (booklet, &options);
    }
  options = (SudokuPageOptions){ sudoku_paper_size (SUDOKU_PAPER_A5), 1 };
  assert_pages_fit (solve, &options);
}

/* Returns the path of a temporary file. */
static char *
save_pdf (SudokuBooklet *booklet, const SudokuPageOptions *options)
{
  g_autoptr (GBytes) pdf = sudoku_pdf_render (booklet, options, NULL, NULL);
  char *path = NULL;

  g_close (g_file_open_tmp ("sudoku-test-XXXXXX.pdf", &path, NULL), NULL);
  g_assert_true (g_file_set_contents (path, g_bytes_get_data (pdf, NULL),
                                      (gssize)g_bytes_get_size (pdf), NULL));
  return path;
}

static char *
remove_matches (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);

  return g_regex_replace_literal (regex, text, -1, 0, "", 0, NULL);
}

/* By their letters, as a board's digits come in between. */
static void
assert_steps_are_whole (const SudokuBookletEntry *entry, const char *path)
{
  g_autoptr (SudokuPosition) position = sudoku_position_new (entry->puzzle, entry->solution);
  g_auto (GStrv) pages = sudoku_test_pdf_pages (path);
  g_autofree char *all = g_strjoinv (" ", pages);
  g_autofree char *printed = remove_matches ("Walkthrough: Classic|Page \\d+ of|[^A-Za-z]", all);
  const char *rest = printed;

  for (guint i = 0; i < entry->steps->len; i++)
    {
      g_autofree char *text
          = sudoku_step_text (entry->steps->pdata[i], position, SUDOKU_NOTATION_NUMBERS);
      g_autofree char *letters = remove_matches ("[^A-Za-z]", text);

      rest = strstr (rest, letters);
      g_assert_nonnull (rest);
      rest += strlen (letters);
      sudoku_position_apply (position, entry->steps->pdata[i]);
    }
}

/* The height of the smallest word that matches @pattern. */
static double
measure_words (const char *boxes, const char *pattern)
{
  g_autofree char *whole = g_strconcat ("yMin=\"(\\S+)\" \\S+ yMax=\"(\\S+)\">", pattern, NULL);
  g_autoptr (GRegex) word = g_regex_new (whole, G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  double least = G_MAXDOUBLE;

  g_assert_true (g_regex_match (word, boxes, 0, &match));
  for (; g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      g_auto (GStrv) groups = g_match_info_fetch_all (match);

      least = MIN (least, g_ascii_strtod (groups[2], NULL) - g_ascii_strtod (groups[1], NULL));
    }
  return least;
}

static void
test_long_steps_go_on_over_pages (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_test_puzzle_from_record (
      "{\"size\":9,\"givens\":\"8..........36......7..9.2...5...7.......457.....1...3...1....68..85"
      "...1..9....4..\"}");
  g_autoptr (SudokuBooklet) booklet
      = sudoku_booklet_new_given ((const SudokuPuzzle *[]){ puzzle }, 1, SUDOKU_BOOKLET_STEPS);
  SudokuPageOptions options = { sudoku_paper_size (SUDOKU_PAPER_A4), 1, .large = TRUE };
  g_autofree char *path = NULL;
  g_autofree char *boxes = NULL;

  if (!sudoku_test_can_read_pdf ())
    return;
  g_assert_true (sudoku_booklet_prepare (booklet, 0, 1, 1, NULL, NULL));
  assert_pages_fit (booklet, &options);
  path = save_pdf (booklet, &options);

  assert_steps_are_whole (sudoku_booklet_get_entry (booklet, 0), path);
  /* The page number is in 16 points. */
  boxes = sudoku_test_pdf_tool ("pdftotext", "-bbox", path, "-", NULL);
  g_assert_cmpfloat (measure_words (boxes, "[a-z]"), >, measure_words (boxes, "Page<") - 0.1);
  g_unlink (path);
}

static void
test_book_of_shapes_speaks_of_no_digit (void)
{
  SudokuSeries series = { .levels = 1U << SUDOKU_LEVEL_BEGINNER, .count = 2 };
  SudokuPageOptions options
      = { sudoku_paper_size (SUDOKU_PAPER_A4), 1, .symbols = SUDOKU_SYMBOLS_SHAPES,
          .chapters = SUDOKU_CHAPTERS_BY_LEVEL };
  g_autoptr (SudokuBooklet) booklet = NULL;
  g_autofree char *path = NULL;
  g_autofree char *text = NULL;

  if (!sudoku_test_can_read_pdf ())
    return;
  sudoku_series_add_variants (&series, SUDOKU_VARIANTS (SUDOKU_VARIANT_X, SUDOKU_VARIANT_WINDOKU));
  booklet = sudoku_booklet_new_fresh (&series, SUDOKU_BOOKLET_PLAIN);
  g_assert_true (sudoku_booklet_prepare (booklet, 0, 2, 1, NULL, NULL));
  path = save_pdf (booklet, &options);
  text = sudoku_test_pdf_tool ("pdftotext", path, "-", NULL);
  SUDOKU_ASSERT_HAS (text, "Nothing repeats");
  g_assert_null (strstr (text, "digit"));
  g_unlink (path);
}

/* The side of the first board: the longest line of ink in the upper part of the page. */
static int
measure_board (SudokuPages *pages)
{
  SudokuPageSize size = sudoku_pages_get_size (pages);
  cairo_surface_t *image
      = cairo_image_surface_create (CAIRO_FORMAT_A8, (int)size.width, (int)size.height);
  cairo_t *cr = cairo_create (image);
  int longest = 0;

  sudoku_pages_draw (pages, 0, cr);
  cairo_surface_flush (image);
  for (int x = 0; x < size.width / 2; x++)
    for (int y = 0, run = 0; y < size.height / 2; y++)
      {
        run = cairo_image_surface_get_data (image)[y * cairo_image_surface_get_stride (image) + x]
                      == 0xff
                  ? run + 1
                  : 0;
        longest = MAX (longest, run);
      }
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return longest;
}

static void
test_sums_are_legible_at_six_a_page (void)
{
  g_autoptr (SudokuBooklet) booklet
      = prepare (sudoku_variants_of (SUDOKU_VARIANT_KILLER), 6, SUDOKU_BOOKLET_PLAIN);

  for (SudokuPaper paper = SUDOKU_PAPER_A4; paper <= SUDOKU_PAPER_LETTER; paper++)
    {
      SudokuPageOptions options = { sudoku_paper_size (paper), 6, "Killers", .name_line = TRUE };
      g_autoptr (SudokuPages) pages = sudoku_pages_new (booklet, &options);
      int side = measure_board (pages);
      SudokuGeometry geometry;
      SudokuScene scene;

      sudoku_scene_init (&scene, sudoku_booklet_get_entry (booklet, 0)->puzzle);
      geometry = sudoku_geometry_fit (&scene, side, side, SUDOKU_SCALE_VECTOR);
      g_assert_cmpint (side, <, options.size.height / 3);
      g_assert_cmpfloat (sudoku_sum_size (&geometry), >=, 6.4);
    }
}

static void
assert_has_room (SudokuBooklet *booklet, SudokuPageOptions options)
{
  g_autoptr (GError) error = NULL;

  options.title
      = "A title that is long enough to run on over a second line, on whatever paper it is";
  options.name_line = TRUE;
  options.answers = SUDOKU_ANSWERS_AT_BACK;
  sudoku_pages_check (booklet, &options, &error);
  g_assert_no_error (error);
}

/* The most that version 1.0 could put on a page. */
static void
test_crowded_sheets_have_room (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (16);
  g_autoptr (SudokuBooklet) booklet = NULL;

  sudoku_puzzle_init_for_mix (
      puzzle, sudoku_mix_make (SUDOKU_VARIANTS (SUDOKU_VARIANT_X, SUDOKU_VARIANT_WINDOKU), 16));
  sudoku_puzzle_add_cage (puzzle, sudoku_cells_of (0), 1);
  puzzle->parity[1] = SUDOKU_PARITY_EVEN;
  puzzle->title = g_strdup ("Title");
  puzzle->author = g_strdup ("Author");
  booklet = sudoku_booklet_new_given ((const SudokuPuzzle *[]){ puzzle }, 1, SUDOKU_BOOKLET_STEPS);
  for (SudokuPaper paper = SUDOKU_PAPER_A4; paper <= SUDOKU_PAPER_LETTER; paper++)
    for (int per_page = 2; per_page <= 6; per_page += 2)
      assert_has_room (booklet, (SudokuPageOptions){ sudoku_paper_size (paper), per_page });
}

static void
test_usual_layouts_have_room (void)
{
  SUDOKU_FOR_EACH_VARIANT (variant, sudoku_variants_before (SUDOKU_N_VARIANTS))
    {
      SudokuSeries series = { .levels = 1U << SUDOKU_LEVEL_MEDIUM, .count = 1 };
      g_autoptr (SudokuBooklet) booklet = NULL;

      g_test_message ("%s", sudoku_variant_id (variant));
      sudoku_series_add_variants (&series, sudoku_variants_of (variant));
      booklet = sudoku_booklet_new_fresh (&series, SUDOKU_BOOKLET_STEPS);
      for (SudokuPaper paper = SUDOKU_PAPER_A4; paper <= SUDOKU_PAPER_LETTER; paper++)
        {
          SudokuPageSize size = sudoku_paper_size (paper);

          assert_has_room (booklet, (SudokuPageOptions){ size, 6 });
          assert_has_room (booklet, (SudokuPageOptions){ size, 1, .large = TRUE });
          assert_has_room (booklet, (SudokuPageOptions){ size, 2, .fold = TRUE });
        }
      for (SudokuPaper paper = SUDOKU_PAPER_A5; paper <= SUDOKU_PAPER_6X9; paper++)
        assert_has_room (booklet, (SudokuPageOptions){ sudoku_paper_size (paper), 2,
                                                       .gutter = 12 * SUDOKU_POINTS_PER_MM,
                                                       .chapters = SUDOKU_CHAPTERS_BY_LEVEL });
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pages/every-paper-fits", test_every_paper_fits);
  g_test_add_func ("/pages/books-fit", test_books_fit);
  g_test_add_func ("/pages/long-steps-go-on-over-pages", test_long_steps_go_on_over_pages);
  g_test_add_func ("/pages/book-of-shapes", test_book_of_shapes_speaks_of_no_digit);
  g_test_add_func ("/pages/sums-are-legible-at-six-a-page", test_sums_are_legible_at_six_a_page);
  g_test_add_func ("/pages/crowded-sheets-have-room", test_crowded_sheets_have_room);
  g_test_add_func ("/pages/usual-layouts-have-room", test_usual_layouts_have_room);
  return g_test_run ();
}
