#include "sudoku-painting.h"

double
sudoku_painting_length (const SudokuPainting *painting, double share)
{
  const SudokuGeometry *geometry = painting->geometry;

  return MAX (geometry->thin, sudoku_geometry_snap (geometry, geometry->pitch * share));
}

double
sudoku_painting_corner_radius (const SudokuPainting *painting)
{
  return painting->palette->corner_radius * MIN (painting->geometry->pitch, 64);
}

SudokuPoint
sudoku_painting_cell_centre (const SudokuPainting *painting, int cell)
{
  cairo_rectangle_t box = sudoku_geometry_cell_box (painting->geometry, cell);

  return sudoku_box_centre (&box);
}

SudokuCells
sudoku_painting_all_cells (const SudokuPainting *painting)
{
  SudokuCells cells = SUDOKU_NO_CELLS;

  for (int cell = 0; cell < sudoku_puzzle_n_cells (painting->puzzle); cell++)
    sudoku_cells_add (&cells, cell);
  return cells;
}

/* Which corner of @cell, as a bit, is a corner of the board. */
static guint
board_corner (const SudokuPainting *painting, int cell)
{
  int size = painting->puzzle->size;

  return (cell == 0 ? 1U : 0) | (cell == size - 1 ? 2U : 0) | (cell == size * size - 1 ? 4U : 0)
         | (cell == size * (size - 1) ? 8U : 0);
}

void
sudoku_painting_cell_path (const SudokuPainting *painting, int cell)
{
  cairo_rectangle_t box = sudoku_geometry_cell_box (painting->geometry, cell);
  double left = box.x - painting->geometry->thin;
  double top = box.y - painting->geometry->thin;
  double right = box.x + box.width;
  double bottom = box.y + box.height;
  SudokuPoint corners[] = { { left, top }, { right, top }, { right, bottom }, { left, bottom } };

  sudoku_polygon_path (painting->cr, corners, 4, sudoku_painting_corner_radius (painting),
                       board_corner (painting, cell));
}

/* cairo fills plain boxes far faster than curves, and faster still without a clip. So the rounded
 * cells in the corners of the board get fills of their own. */
void
sudoku_painting_fill (const SudokuPainting *painting, SudokuCells cells, SudokuColour colour)
{
  SudokuGeometry shifted = *painting->geometry;

  if (colour.alpha == 0 || !sudoku_cells_any (cells))
    return;

  sudoku_set_source_colour (painting->cr, colour);
  SUDOKU_FOR_EACH_CELL (cell, cells)
    if (sudoku_painting_corner_radius (painting) > 0 && board_corner (painting, cell) != 0)
      {
        sudoku_painting_cell_path (painting, cell);
        cairo_fill (painting->cr);
        sudoku_cells_remove (&cells, cell);
      }

  /* One shape leaves no seams on paper. Shifting it by half a line puts it on whole pixels. */
  shifted.origin_x -= shifted.thin / 2;
  shifted.origin_y -= shifted.thin / 2;
  sudoku_outline_path (painting->cr, &shifted, cells, 0, 0);
  cairo_fill (painting->cr);
}

void
sudoku_painting_border (const SudokuPainting *painting, SudokuCells cells, double depth,
                        SudokuColour colour)
{
  if (!sudoku_cells_any (cells))
    return;

  sudoku_set_source_colour (painting->cr, colour);
  cairo_set_line_width (painting->cr, painting->geometry->thick + depth);
  sudoku_outline_path (painting->cr, painting->geometry, cells, depth / 2,
                       sudoku_painting_corner_radius (painting) - depth / 2);
  cairo_stroke (painting->cr);
}

void
sudoku_painting_add_digit (const SudokuPainting *painting, int digit, const SudokuLabelStyle *style,
                           const cairo_rectangle_t *box)
{
  const SudokuScene *scene = painting->scene;

  if (scene->symbols == SUDOKU_SYMBOLS_DIGITS)
    sudoku_glyphs_add (painting->glyphs, painting->cr, sudoku_scene_digit_name (scene, digit),
                       style, box);
  else
    sudoku_glyphs_add_symbol (painting->glyphs, painting->cr, scene->symbols, digit, style, box);
}
