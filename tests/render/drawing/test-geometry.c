#include "sudoku-outline.h"
#include "sudoku-random.h"
#include "sudoku-tints.h"

#include <math.h>

static void
assert_whole_pixels (double length, double scale)
{
  g_assert_cmpfloat_with_epsilon (length * scale, round (length * scale), 1e-6);
}

static void
check_fit (const SudokuScene *scene, int width, int height, double scale)
{
  SudokuGeometry geometry = sudoku_geometry_fit (scene, width, height, scale);
  const cairo_rectangle_t *board = &geometry.board;
  double spare_width = width - geometry.gutter - board->width;
  double spare_height = height - geometry.gutter - geometry.footer - board->height;

  assert_whole_pixels (board->x, scale);
  assert_whole_pixels (board->y, scale);
  assert_whole_pixels (geometry.origin_x, scale);
  assert_whole_pixels (geometry.pitch, scale);
  assert_whole_pixels (geometry.thin, scale);
  assert_whole_pixels ((geometry.thick - geometry.thin) / 2, scale);

  g_assert_cmpfloat (board->x - geometry.gutter, >=, -1e-6);
  g_assert_cmpfloat (board->y - geometry.gutter, >=, -1e-6);
  g_assert_cmpfloat (board->x + board->width, <=, width + 1e-6);
  g_assert_cmpfloat (board->y + board->height + geometry.footer, <=, height + 1e-6);
  /* Cells one pixel larger would not fit. */
  g_assert_cmpfloat (MIN (spare_width, spare_height) * scale, <, geometry.size);
}

static void
test_fits_on_whole_pixels (void)
{
  static const double scales[] = { 1, 1.25, 1.5, 2, 3 };

  for (int size = SUDOKU_MIN_SIZE; size <= SUDOKU_MAX_SIZE; size++)
    {
      g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (size);
      SudokuScene scene;

      if (size % 2 == 1)
        sudoku_puzzle_add_cage (puzzle, sudoku_cells_of (0), 1);
      sudoku_scene_init (&scene, puzzle);
      for (size_t i = 0; i < G_N_ELEMENTS (scales); i++)
        for (int width = 90; width < 1500; width += 37)
          {
            scene.coordinates = width % 2 == 0;
            check_fit (&scene, width, 700, scales[i]);
          }
    }
}

static void
test_hints_leave_the_board_still (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (9);
  SudokuScene scene;

  sudoku_puzzle_add_cage (puzzle, sudoku_cells_of (0), 1);
  sudoku_scene_init (&scene, puzzle);
  scene.steady = TRUE;
  for (int side = 180; side < 1200; side += 41)
    {
      SudokuGeometry before;
      SudokuGeometry after;

      scene.coordinates = FALSE;
      before = sudoku_geometry_fit (&scene, side, side, 1);
      scene.coordinates = TRUE;
      after = sudoku_geometry_fit (&scene, side, side, 1);
      g_assert_cmpmem (&before.board, sizeof before.board, &after.board, sizeof after.board);
      g_assert_cmpfloat (MIN (after.gutter, after.footer), >=, 13);
      g_assert_cmpfloat (MIN (after.extent.x, after.extent.y), >=, -SUDOKU_OVERHANG);
      g_assert_cmpfloat (after.extent.y + after.extent.height, <=, side + SUDOKU_OVERHANG);
    }
}

static void
test_finds_cells (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (12);
  SudokuScene scene;
  SudokuGeometry geometry;

  sudoku_scene_init (&scene, puzzle);
  scene.coordinates = TRUE;
  geometry = sudoku_geometry_fit (&scene, 900, 611, 2);

  for (int cell = 0; cell < 144; cell++)
    {
      cairo_rectangle_t box = sudoku_geometry_cell_box (&geometry, cell);

      g_assert_cmpint (sudoku_geometry_cell_at (&geometry, box.x, box.y), ==, cell);
      g_assert_cmpint (sudoku_geometry_cell_at (&geometry, box.x + box.width, box.y + box.height),
                       ==, cell);
    }
  g_assert_cmpint (sudoku_geometry_cell_at (&geometry, geometry.board.x, geometry.board.y), ==, 0);
  g_assert_cmpint (sudoku_geometry_cell_at (&geometry, geometry.board.x - 1, 300), ==, -1);
  g_assert_cmpint (
      sudoku_geometry_cell_at (&geometry, 450, geometry.board.y + geometry.board.height), ==, -1);
}

static void
describe_loop (const SudokuPoint *corners, int n_corners, int cell, gpointer text)
{
  for (int i = 0; i < n_corners; i++)
    g_string_append_printf (text, "%g,%g%s", corners[i].x, corners[i].y,
                            i + 1 < n_corners ? " " : ";");
}

/* @picture has a # for each cell of a 4×4 board that is in the set. */
static void
assert_outline (const char *picture, const char *expected)
{
  SudokuGeometry geometry = { .size = 4, .pitch = 10 };
  g_autoptr (GString) text = g_string_new (NULL);
  SudokuCells cells = SUDOKU_NO_CELLS;

  for (int cell = 0; picture[cell] != '\0'; cell++)
    if (picture[cell] == '#')
      sudoku_cells_add (&cells, cell);
  sudoku_outline_trace (&geometry, cells, 1, describe_loop, text);
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_outlines (void)
{
  assert_outline ("##..#", "1,1 19,1 19,9 9,9 9,19 1,19;");
  /* Cells that touch at a corner. */
  assert_outline ("#....#", "1,1 9,1 9,9 1,9;11,11 19,11 19,19 11,19;");
  /* The end of one row does not touch the start of the next. */
  assert_outline ("...##", "31,1 39,1 39,9 31,9;1,11 9,11 9,19 1,19;");
  /* A ring, whose hole is walked the other way. */
  assert_outline ("###.#.#.###", "1,1 29,1 29,29 1,29;9,21 21,21 21,9 9,9;");
}

/* Grows regions of any size from random cells, so that each is in one piece. */
static void
grow_regions (SudokuPuzzle *puzzle, SudokuRandom *random)
{
  int size = puzzle->size;
  guint8 order[SUDOKU_MAX_CELLS] = { 0 };
  SudokuCells taken = SUDOKU_NO_CELLS;

  sudoku_random_order (random, order, size * size);
  for (int region = 0; region < size; region++)
    {
      puzzle->regions[order[region]] = (guint8)region;
      sudoku_cells_add (&taken, order[region]);
    }
  while (sudoku_cells_count (taken) < size * size)
    {
      int cell = sudoku_random_below (random, size * size);
      int side = sudoku_random_below (random, 4);
      int row = cell / size + (side == 0) - (side == 1);
      int column = cell % size + (side == 2) - (side == 3);

      if (!sudoku_cells_has (&taken, cell) && sudoku_cells_has_at (&taken, size, row, column))
        {
          puzzle->regions[cell] = puzzle->regions[row * size + column];
          sudoku_cells_add (&taken, cell);
        }
    }
}

static void
test_neighbours_differ_in_tint (void)
{
  SudokuRandom random = { 1 };

  for (int round = 0; round < 1300; round++)
    {
      int size = SUDOKU_MIN_SIZE + round % 13;
      g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (size);
      const guint8 *regions = puzzle->regions;
      int tints[SUDOKU_MAX_SIZE];

      grow_regions (puzzle, &random);
      sudoku_choose_region_tints (puzzle, tints);
      for (int cell = 0; cell < size * size; cell++)
        {
          if (cell % size > 0 && regions[cell] != regions[cell - 1])
            g_assert_cmpint (tints[regions[cell]], !=, tints[regions[cell - 1]]);
          if (cell >= size && regions[cell] != regions[cell - size])
            g_assert_cmpint (tints[regions[cell]], !=, tints[regions[cell - size]]);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/geometry/fits-on-whole-pixels", test_fits_on_whole_pixels);
  g_test_add_func ("/geometry/finds-cells", test_finds_cells);
  g_test_add_func ("/geometry/outlines", test_outlines);
  g_test_add_func ("/geometry/neighbours-differ-in-tint", test_neighbours_differ_in_tint);
  g_test_add_func ("/geometry/hints-leave-the-board-still", test_hints_leave_the_board_still);
  return g_test_run ();
}
