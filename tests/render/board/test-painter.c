/* What the painter puts on an image, pixel by pixel. */
#include "../sudoku-test-image.h"
#include "sudoku-names.h"
#include "sudoku-outline.h"
#include "sudoku-random.h"

/* The cells in whose insides the two images clearly differ. */
static SudokuCells
cells_that_differ (const SudokuScene *scene, cairo_surface_t *a, cairo_surface_t *b, int by)
{
  SudokuGeometry geometry = sudoku_geometry_fit (scene, SUDOKU_TEST_SIDE, SUDOKU_TEST_SIDE, 1);
  SudokuCells cells = SUDOKU_NO_CELLS;

  for (int cell = 0; cell < sudoku_puzzle_n_cells (scene->puzzle); cell++)
    {
      cairo_rectangle_t box = sudoku_box_inset (sudoku_geometry_cell_box (&geometry, cell), 2);

      for (int y = (int)box.y; y < box.y + box.height; y++)
        for (int x = (int)box.x; x < box.x + box.width; x++)
          if (ABS ((int)(sudoku_test_pixel (a, x, y) & 0xff)
                   - (int)(sudoku_test_pixel (b, x, y) & 0xff))
              >= by)
            sudoku_cells_add (&cells, cell);
    }
  return cells;
}

/* Shows that the change from @before to @scene alters @cell alone, by @by levels of grey. */
static void
assert_alters_cell (cairo_surface_t *before, const SudokuScene *scene, int cell, int by)
{
  g_autoptr (cairo_surface_t) after = sudoku_test_paint (scene);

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
      g_autoptr (cairo_surface_t) image
          = sudoku_test_paint_scaled (&scene, SUDOKU_PALETTE_PAPER, scales[i]);
      int n_black = 0;

      /* A line between two pixels would blend these colours. */
      for (int y = 0; y < SUDOKU_TEST_SIDE; y++)
        for (int x = 0; x < SUDOKU_TEST_SIDE; x++)
          {
            guint32 pixel = sudoku_test_pixel (image, x, y);

            n_black += pixel == 0xff000000;
            if (pixel != 0 && pixel != 0xff000000 && pixel != 0xff666666)
              g_assert_cmphex (pixel, ==, 0xffffffff);
          }
      g_assert_cmpint (n_black, >, 8 * SUDOKU_TEST_SIDE);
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
  entry = sudoku_test_paint (&scene);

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
      before = sudoku_test_paint (&scene);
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
  numbers = sudoku_test_paint (&scene);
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
  plain = sudoku_test_paint (&scene);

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
      image = sudoku_test_paint_scaled (&scene, size % SUDOKU_N_PALETTES, 1);
      geometry = sudoku_geometry_fit (&scene, SUDOKU_TEST_SIDE, SUDOKU_TEST_SIDE, 1);
      for (int y = 0; y < SUDOKU_TEST_SIDE; y++)
        for (int x = 0; x < SUDOKU_TEST_SIDE; x++)
          if (sudoku_geometry_cell_at (&geometry, x, y) < 0)
            g_assert_cmphex (sudoku_test_pixel (image, x, y), ==, 0);
          else if (ABS (x - SUDOKU_TEST_SIDE / 2) < SUDOKU_TEST_SIDE * 0.4)
            g_assert_cmphex (sudoku_test_pixel (image, x, y) >> 24, ==, 0xff);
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
  first = sudoku_test_paint (&scene);
  scramble (puzzle, &scene, &random);
  scene.hidden = TRUE;
  second = sudoku_test_paint (&scene);
  g_assert_cmpmem (cairo_image_surface_get_data (first), SUDOKU_TEST_SIDE * SUDOKU_TEST_SIDE * 4,
                   cairo_image_surface_get_data (second), SUDOKU_TEST_SIDE * SUDOKU_TEST_SIDE * 4);
}

static void
test_shapes_are_distinct (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (SUDOKU_N_FIGURES);
  SudokuScene scene;

  sudoku_scene_init (&scene, puzzle);
  scene.symbols = SUDOKU_SYMBOLS_SHAPES;
  puzzle->givens[40] = 1;
  for (int digit = 0; digit < SUDOKU_N_FIGURES; digit++)
    {
      g_autoptr (cairo_surface_t) before = NULL;

      scene.values[40] = (guint8)digit;
      before = sudoku_test_paint (&scene);
      while (scene.values[40]++ < SUDOKU_N_FIGURES)
        {
          g_autoptr (cairo_surface_t) after = sudoku_test_paint (&scene);

          g_assert_cmpint (sudoku_test_count_changes (before, after, 128), >, 50);
        }
    }
}

static void
test_marks_on_notes (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (9);
  g_autoptr (cairo_surface_t) plain = NULL;
  SudokuLink link = { { 40, 1 }, { 40, 9 }, TRUE };
  SudokuScene base;
  SudokuScene scene;

  sudoku_scene_init (&base, puzzle);
  base.keypad_notes = TRUE;
  base.centre_notes[40] = sudoku_digit_bit (1) | sudoku_digit_bit (9);
  plain = sudoku_test_paint (&base);

  scene = base;
  scene.note_colours[40][8] = 3;
  assert_alters_cell (plain, &scene, 40, 40);
  scene = base;
  scene.ruled_out[40] = sudoku_digit_bit (5);
  assert_alters_cell (plain, &scene, 40, 40);
  scene = base;
  scene.links = &link;
  scene.n_links = 1;
  assert_alters_cell (plain, &scene, 40, 40);
  scene = base;
  scene.picked = link.to;
  assert_alters_cell (plain, &scene, 40, 40);
  scene = base;
  scene.glow[40] = 1;
  assert_alters_cell (plain, &scene, 40, 20);
}

static void
test_symbols (void)
{
  g_autofree char *sums = sudoku_symbols_refusal (SUDOKU_SYMBOLS_SHAPES, 6, SUDOKU_HAS (CAGES));
  g_autofree char *listed = sudoku_symbols_refusal (
      SUDOKU_SYMBOLS_SHAPES, 6, SUDOKU_HAS (DIAGONALS) | SUDOKU_HAS (QUADRUPLE));
  g_autofree char *large = sudoku_symbols_refusal (SUDOKU_SYMBOLS_SHAPES, 12, 0);
  SudokuSymbols symbols;

  g_assert_nonnull (strstr (sums, sudoku_rule_name (SUDOKU_RULE_CAGES)));
  g_assert_cmpstr (listed, ==, "Shapes can’t be used here: the rule “Quadruple” needs digits.");
  g_assert_nonnull (strstr (large, "9×9"));
  g_assert_null (sudoku_symbols_refusal (SUDOKU_SYMBOLS_SHAPES, 6,
                                         SUDOKU_HAS (DIAGONALS) | SUDOKU_HAS (ANTI_KNIGHT)));
  g_assert_false (sudoku_symbols_from_id ("shape", &symbols));
  g_assert_true (sudoku_symbols_from_id ("letters", &symbols));
  g_assert_cmpstr (sudoku_symbol_name (symbols, 1), ==, "A");
  g_assert_cmpstr (sudoku_symbol_name (SUDOKU_SYMBOLS_SHAPES, 4), ==, "star");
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
  g_test_add_func ("/painter/shapes-are-distinct", test_shapes_are_distinct);
  g_test_add_func ("/painter/marks-on-notes", test_marks_on_notes);
  g_test_add_func ("/painter/symbols", test_symbols);
  return g_test_run ();
}
