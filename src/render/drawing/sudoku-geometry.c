#include "sudoku-geometry.h"

#include <math.h>

/* In cells. */
#define GUTTER 0.42
#define FOOTER 0.58

double
sudoku_geometry_snap (const SudokuGeometry *geometry, double length)
{
  return geometry->pixel > 0 ? round (length / geometry->pixel) * geometry->pixel : length;
}

static double
snap_down (const SudokuGeometry *geometry, double length)
{
  return geometry->pixel > 0 ? floor (length / geometry->pixel + 1e-6) * geometry->pixel : length;
}

static void
choose_line_widths (SudokuGeometry *geometry, double pitch)
{
  double pixel = geometry->pixel;

  if (pixel == 0)
    {
      geometry->thin = MAX (MIN (0.4, pitch / 40), pitch / 80);
      geometry->thick = MAX (MIN (2, pitch / 11), pitch / 16);
      return;
    }

  geometry->thin = MAX (pixel, sudoku_geometry_snap (geometry, pitch / 90));
  /* On a thumbnail, a thick line differs by its colour alone. */
  if (pitch < 18 * pixel)
    geometry->thick = geometry->thin;
  else
    geometry->thick = geometry->thin + 2 * MAX (pixel, sudoku_geometry_snap (geometry, pitch / 90));
}

SudokuGeometry
sudoku_geometry_fit (const SudokuScene *scene, double width, double height, double scale)
{
  SudokuGeometry geometry = { .size = scene->puzzle->size, .pixel = scale > 0 ? 1 / scale : 0 };
  double gutter = scene->coordinates ? GUTTER : 0;
  /* The footer is there for every step of a puzzle or for none, so that the board keeps still. */
  double footer = scene->coordinates && scene->puzzle->n_cages > 0 ? FOOTER : 0;
  double rough_pitch
      = MIN (width / (geometry.size + gutter), height / (geometry.size + gutter + footer));
  double side;

  choose_line_widths (&geometry, rough_pitch);
  geometry.gutter = snap_down (&geometry, rough_pitch * gutter);
  geometry.footer = snap_down (&geometry, rough_pitch * footer);
  side = MIN (width, height - geometry.footer) - geometry.gutter;
  geometry.pitch = snap_down (&geometry, (side - geometry.thick) / geometry.size);
  geometry.pitch = MAX (geometry.pitch, 2 * geometry.thick);

  side = geometry.size * geometry.pitch + geometry.thick;
  geometry.board.x = snap_down (&geometry, (width - side + geometry.gutter) / 2);
  geometry.board.y = snap_down (&geometry, (height - side + geometry.gutter - geometry.footer) / 2);
  geometry.board.width = side;
  geometry.board.height = side;
  geometry.origin_x = geometry.board.x + (geometry.thick - geometry.thin) / 2;
  geometry.origin_y = geometry.board.y + (geometry.thick - geometry.thin) / 2;
  return geometry;
}

cairo_rectangle_t
sudoku_geometry_cell_box (const SudokuGeometry *geometry, int cell)
{
  int row = cell / geometry->size;
  int column = cell % geometry->size;
  double side = geometry->pitch - geometry->thin;

  return (cairo_rectangle_t){ geometry->origin_x + column * geometry->pitch + geometry->thin,
                              geometry->origin_y + row * geometry->pitch + geometry->thin, side,
                              side };
}

static int
line_at (const SudokuGeometry *geometry, double offset)
{
  int line = (int)floor ((offset - geometry->thin / 2) / geometry->pitch);

  return CLAMP (line, 0, geometry->size - 1);
}

int
sudoku_geometry_cell_at (const SudokuGeometry *geometry, double x, double y)
{
  const cairo_rectangle_t *board = &geometry->board;

  if (x < board->x || y < board->y || x >= board->x + board->width || y >= board->y + board->height)
    return -1;
  return line_at (geometry, y - geometry->origin_y) * geometry->size
         + line_at (geometry, x - geometry->origin_x);
}
