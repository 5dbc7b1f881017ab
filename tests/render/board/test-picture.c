#include "../sudoku-test-image.h"
#include "sudoku-picture.h"

#include <string.h>

static void
test_formats (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (9);
  const SudokuPalette *palette = sudoku_palette_get (SUDOKU_PALETTE_LIGHT);
  g_autoptr (GBytes) png = NULL;
  g_autoptr (GBytes) svg = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  SudokuScene scene;

  puzzle->givens[0] = 7;
  sudoku_scene_init (&scene, puzzle);

  png = sudoku_picture_render (&scene, palette, SUDOKU_PICTURE_PNG, 512, &error);
  g_assert_no_error (error);
  g_assert_cmpmem (g_bytes_get_data (png, NULL), 24,
                   "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\2\0\0\0\2\0", 24);

  svg = sudoku_picture_render (&scene, palette, SUDOKU_PICTURE_SVG, 512, &error);
  g_assert_no_error (error);
  text = g_strndup (g_bytes_get_data (svg, NULL), g_bytes_get_size (svg));
  g_assert_nonnull (strstr (text, "viewBox=\"0 0 512 512\""));
  g_assert_nonnull (strstr (text, "glyph"));
  g_assert_null (strstr (text, "<image"));

  g_assert_null (sudoku_picture_render (&scene, palette, SUDOKU_PICTURE_PNG, 100000, &error));
  g_assert_nonnull (error);
}

static cairo_status_t
read_png (void *cursor, unsigned char *data, unsigned int length)
{
  memcpy (data, *(const guint8 **)cursor, length);
  *(const guint8 **)cursor += length;
  return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *
render (const SudokuPuzzle *puzzle, int width)
{
  g_autoptr (GBytes) png = NULL;
  const guint8 *cursor;
  SudokuScene scene;

  sudoku_scene_init (&scene, puzzle);
  png = sudoku_picture_render (&scene, sudoku_palette_get (SUDOKU_PALETTE_PAPER),
                               SUDOKU_PICTURE_PNG, width, NULL);
  cursor = g_bytes_get_data (png, NULL);
  return cairo_image_surface_create_from_png_stream (read_png, (void *)&cursor);
}

/* Shown at a third of its size, every line still has a pixel. */
static void
test_lines_have_weight (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (9);
  g_autoptr (cairo_surface_t) image = render (puzzle, SUDOKU_PICTURE_DEFAULT_SIDE);
  int n_lines = 0;
  int run = 0;

  for (int x = 0; x < SUDOKU_PICTURE_DEFAULT_SIDE; x++)
    if ((sudoku_test_pixel (image, x, 100) & 0xff) != 0xff)
      run++;
    else if (run > 0)
      {
        g_assert_cmpint (run, >=, n_lines % 3 == 0 ? 9 : 3);
        n_lines++;
        run = 0;
      }
  g_assert_cmpint (n_lines, ==, 10);
}

static void
test_title (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (4);
  g_autoptr (cairo_surface_t) image = NULL;
  g_autofree char *tail = g_strnfill (500, 'W');
  int n_inked = 0;
  int heading;

  puzzle->title = g_strconcat ("<b>&\n\xff", tail, NULL);
  image = render (puzzle, 400);
  heading = cairo_image_surface_get_height (image) - 400;
  g_assert_cmpint (cairo_image_surface_get_width (image), ==, 400);
  g_assert_cmpint (heading, >, 20);
  for (int y = 0; y < heading; y++)
    {
      for (int x = 0; x < 400; x++)
        n_inked += (sudoku_test_pixel (image, x, y) & 0xff) < 0x80;
      g_assert_cmphex (sudoku_test_pixel (image, 398, y) & 0xff, ==, 0xff);
    }
  g_assert_cmpint (n_inked, >, 500);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/picture/formats", test_formats);
  g_test_add_func ("/picture/lines-have-weight", test_lines_have_weight);
  g_test_add_func ("/picture/title", test_title);
  return g_test_run ();
}
