#include "sudoku-test-image.h"

#include <string.h>

cairo_surface_t *
sudoku_test_paint_scaled (const SudokuScene *scene, SudokuPaletteKind kind, double scale)
{
  g_autoptr (SudokuPainter) painter = sudoku_painter_new (NULL);
  SudokuGeometry geometry
      = sudoku_geometry_fit (scene, SUDOKU_TEST_SIDE / scale, SUDOKU_TEST_SIDE / scale, scale);
  cairo_surface_t *image
      = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SUDOKU_TEST_SIDE, SUDOKU_TEST_SIDE);
  cairo_t *cr = cairo_create (image);

  cairo_scale (cr, scale, scale);
  sudoku_painter_draw (painter, cr, scene, sudoku_palette_get (kind), &geometry);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  return image;
}

cairo_surface_t *
sudoku_test_paint (const SudokuScene *scene)
{
  return sudoku_test_paint_scaled (scene, SUDOKU_PALETTE_PAPER, 1);
}

guint32
sudoku_test_pixel (cairo_surface_t *image, int x, int y)
{
  guint32 pixel;

  memcpy (&pixel,
          cairo_image_surface_get_data (image) + y * cairo_image_surface_get_stride (image) + x * 4,
          4);
  return pixel;
}

int
sudoku_test_count_changes (cairo_surface_t *a, cairo_surface_t *b, int by)
{
  const guint32 *first = (gconstpointer)cairo_image_surface_get_data (a);
  const guint32 *second = (gconstpointer)cairo_image_surface_get_data (b);
  int count = 0;

  for (int i = 0; i < SUDOKU_TEST_SIDE * SUDOKU_TEST_SIDE; i++)
    count += first[i] != second[i]
             && (ABS ((int)(first[i] & 0xff) - (int)(second[i] & 0xff)) >= by
                 || ABS ((int)(first[i] >> 24) - (int)(second[i] >> 24)) >= by);
  return count;
}
