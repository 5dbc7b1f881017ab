/* What the painter puts on an image, pixel by pixel. */
#include "sudoku-outline.h"
#include "sudoku-painter.h"
#include "sudoku-picture.h"
#include "sudoku-random.h"

#include <string.h>

#define SIDE 450

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)

static cairo_surface_t *
paint_scaled (const SudokuScene *scene, SudokuPaletteKind kind, double scale)
{
  g_autoptr (SudokuPainter) painter = sudoku_painter_new (NULL);
  SudokuGeometry geometry = sudoku_geometry_fit (scene, SIDE / scale, SIDE / scale, scale);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIDE, SIDE);
  cairo_t *cr = cairo_create (image);

  cairo_scale (cr, scale, scale);
  sudoku_painter_draw (painter, cr, scene, sudoku_palette_get (kind), &geometry);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  return image;
}

/* The palette for paper has no hue, so what differs here differs by more than colour. */
static cairo_surface_t *
paint (const SudokuScene *scene)
{
  return paint_scaled (scene, SUDOKU_PALETTE_PAPER, 1);
}

static guint32
pixel_at (cairo_surface_t *image, int x, int y)
{
  guint32 pixel;

  memcpy (&pixel,
          cairo_image_surface_get_data (image) + y * cairo_image_surface_get_stride (image) + x * 4,
          4);
  return pixel;
}

/* The cells in whose insides the two images clearly differ. */
static SudokuCells
cells_that_differ (const SudokuScene *scene, cairo_surface_t *a, cairo_surface_t *b, int by)
{
  SudokuGeometry geometry = sudoku_geometry_fit (scene, SIDE, SIDE, 1);
  SudokuCells cells = SUDOKU_NO_CELLS;

  for (int cell = 0; cell < sudoku_puzzle_n_cells (scene->puzzle); cell++)
    {
      cairo_rectangle_t box = sudoku_box_inset (sudoku_geometry_cell_box (&geometry, cell), 2);

      for (int y = (int)box.y; y < box.y + box.height; y++)
        for (int x = (int)box.x; x < box.x + box.width; x++)
          if (ABS ((int)(pixel_at (a, x, y) & 0xff) - (int)(pixel_at (b, x, y) & 0xff)) >= by)
            sudoku_cells_add (&cells, cell);
    }
  return cells;
}

/* Shows that the change from @before to @scene alters @cell alone, by @by levels of grey. */
static void
assert_alters_cell (cairo_surface_t *before, const SudokuScene *scene, int cell, int by)
{
  g_autoptr (cairo_surface_t) after = paint (scene);

  g_assert_true (
      sudoku_cells_equal (cells_that_differ (scene, before, after, by), sudoku_cells_of (cell)));
}

static void
test_lines_are_crisp (void)
{
  static const double scales[] = { 1, 1.25, 1.5, 2 };
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (9);
  SudokuScene scene;

  for (int cell = 0; cell < 80; cell += 3)
    sudoku_puzzle_add_cage (
        puzzle, sudoku_cells_or (sudoku_cells_of (cell), sudoku_cells_of (cell + 1)), 0);
  sudoku_scene_init (&scene, puzzle);

  for (size_t i = 0; i < G_N_ELEMENTS (scales); i++)
    {
      g_autoptr (cairo_surface_t) image = paint_scaled (&scene, SUDOKU_PALETTE_PAPER, scales[i]);
      int n_black = 0;

      /* A line between two pixels would blend these colours. */
      for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
          {
            guint32 pixel = pixel_at (image, x, y);

            n_black += pixel == 0xff000000;
            if (pixel != 0 && pixel != 0xff000000 && pixel != 0xff666666)
              g_assert_cmphex (pixel, ==, 0xffffffff);
          }
      g_assert_cmpint (n_black, >, 8 * SIDE);
    }
}

static void
test_digits_differ_in_shape (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (9);
  g_autoptr (cairo_surface_t) entry = NULL;
  SudokuScene scene;

  sudoku_scene_init (&scene, puzzle);
  scene.values[10] = 5;
  entry = paint (&scene);

  puzzle->givens[10] = 5;
  assert_alters_cell (entry, &scene, 10, 128);
  puzzle->givens[10] = 0;

  scene.mistakes = sudoku_cells_of (10);
  assert_alters_cell (entry, &scene, 10, 128);
  scene.mistakes = SUDOKU_NO_CELLS;

  scene.marked = sudoku_cells_of (10);
  assert_alters_cell (entry, &scene, 10, 128);
  scene.marked = SUDOKU_NO_CELLS;

  scene.values[10] = 0;
  scene.centre_notes[10] = sudoku_digit_bit (5);
  assert_alters_cell (entry, &scene, 10, 128);
}

static void
test_colours_differ_in_pattern (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (9);
  SudokuScene scene;

  sudoku_scene_init (&scene, puzzle);
  for (int colour = 0; colour < SUDOKU_N_CELL_COLOURS; colour++)
    {
      g_autoptr (cairo_surface_t) before = NULL;

      scene.colours[40] = (guint8)colour;
      before = paint (&scene);
      while (scene.colours[40]++ < SUDOKU_N_CELL_COLOURS)
        assert_alters_cell (before, &scene, 40, 12);
    }
}

static void
test_letters (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (12);
  g_autoptr (cairo_surface_t) numbers = NULL;
  SudokuScene scene;

  sudoku_scene_init (&scene, puzzle);
  scene.values[13] = 11;
  numbers = paint (&scene);
  scene.letters = TRUE;
  assert_alters_cell (numbers, &scene, 13, 128);
}

static void
test_lit_cells (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (9);
  g_autoptr (cairo_surface_t) plain = NULL;
  SudokuScene scene;

  sudoku_scene_init (&scene, puzzle);
  scene.candidates[3] = 0x7;
  scene.candidates[4] = 0x18;
  scene.candidates[5] = 0x3;
  scene.values[5] = 9;
  plain = paint (&scene);

  scene.lit_digit = 2;
  assert_alters_cell (plain, &scene, 3, 20);
  scene.lit_digit = 0;
  scene.light_pairs = TRUE;
  assert_alters_cell (plain, &scene, 4, 20);
  scene.light_pairs = FALSE;
  scene.same_digit = 9;
  assert_alters_cell (plain, &scene, 5, 20);
}

/* Every rule at once, with the flaws of a draft. */
static void
scramble (SudokuPuzzle *puzzle, SudokuScene *scene, SudokuRandom *random)
{
  int size = puzzle->size;

  puzzle->diagonals = puzzle->windows = TRUE;
  sudoku_scene_init (scene, puzzle);
  for (int cell = 0; cell < size * size; cell++)
    {
      SudokuCells cage = sudoku_cells_of (cell);

      sudoku_cells_add (&cage, sudoku_random_below (random, size * size));
      sudoku_cells_add (&cage, (cell + size + 1) % (size * size));
      if (cell % 3 == 0)
        sudoku_puzzle_add_cage (puzzle, cage, sudoku_random_below (random, 2) * 136);
      puzzle->regions[cell] = (guint8)sudoku_random_below (random, size);
      puzzle->parity[cell] = (guint8)sudoku_random_below (random, 3);
      scene->values[cell] = (guint8)(cell % 2 * sudoku_random_below (random, size + 1));
      scene->corner_notes[cell] = (SudokuDigits)sudoku_random_next (random);
      scene->centre_notes[cell] = (SudokuDigits)sudoku_random_next (random);
      scene->colours[cell] = (guint8)sudoku_random_below (random, SUDOKU_N_CELL_COLOURS + 1);
    }
  scene->cursor = 0;
  scene->selection = scene->mistakes = sudoku_puzzle_peers (puzzle, size - 1);
}

static void
test_drafts_stay_on_the_board (void)
{
  SudokuRandom random = { 3 };

  for (int size = SUDOKU_MIN_SIZE; size <= SUDOKU_MAX_SIZE; size++)
    {
      g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (size);
      g_autoptr (cairo_surface_t) image = NULL;
      SudokuScene scene;
      SudokuGeometry geometry;

      scramble (puzzle, &scene, &random);
      image = paint_scaled (&scene, size % SUDOKU_N_PALETTES, 1);
      geometry = sudoku_geometry_fit (&scene, SIDE, SIDE, 1);
      for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
          if (sudoku_geometry_cell_at (&geometry, x, y) < 0)
            g_assert_cmphex (pixel_at (image, x, y), ==, 0);
          else if (ABS (x - SIDE / 2) < SIDE * 0.4)
            g_assert_cmphex (pixel_at (image, x, y) >> 24, ==, 0xff);
    }
}

static void
test_hidden_gives_nothing_away (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (9);
  g_autoptr (cairo_surface_t) first = NULL;
  g_autoptr (cairo_surface_t) second = NULL;
  SudokuRandom random = { 5 };
  SudokuScene scene;

  scramble (puzzle, &scene, &random);
  scene.hidden = TRUE;
  first = paint (&scene);
  scramble (puzzle, &scene, &random);
  scene.hidden = TRUE;
  second = paint (&scene);
  g_assert_cmpmem (cairo_image_surface_get_data (first), SIDE * SIDE * 4,
                   cairo_image_surface_get_data (second), SIDE * SIDE * 4);
}

static void
test_pictures (void)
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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/painter/lines-are-crisp", test_lines_are_crisp);
  g_test_add_func ("/painter/digits-differ-in-shape", test_digits_differ_in_shape);
  g_test_add_func ("/painter/colours-differ-in-pattern", test_colours_differ_in_pattern);
  g_test_add_func ("/painter/letters", test_letters);
  g_test_add_func ("/painter/lit-cells", test_lit_cells);
  g_test_add_func ("/painter/drafts-stay-on-the-board", test_drafts_stay_on_the_board);
  g_test_add_func ("/painter/hidden-gives-nothing-away", test_hidden_gives_nothing_away);
  g_test_add_func ("/painter/pictures", test_pictures);
  return g_test_run ();
}
