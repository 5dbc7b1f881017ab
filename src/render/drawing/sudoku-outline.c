#include "sudoku-outline.h"

#include <math.h>

/* A loop turns at most twice at each crossing of grid lines. */
#define MAX_CORNERS (2 * (SUDOKU_MAX_SIZE + 1) * (SUDOKU_MAX_SIZE + 1))
/* Where the control points of a Bézier curve make a quarter circle. */
#define QUARTER_CIRCLE 0.4477

/* A walk goes clockwise around a cell: east along its top, south, west, then north. */
static const int row_step[4] = { 0, 1, 0, -1 };
static const int column_step[4] = { 1, 0, -1, 0 };
static const int start_row[4] = { 0, 0, 1, 1 };
static const int start_column[4] = { 0, 1, 1, 0 };

typedef struct
{
  int row;
  int column;
  int heading;
} Edge;

SudokuPoint
sudoku_grid_point (const SudokuGeometry *geometry, int row, int column)
{
  return (SudokuPoint){ geometry->origin_x + column * geometry->pitch + geometry->thin / 2,
                        geometry->origin_y + row * geometry->pitch + geometry->thin / 2 };
}

gboolean
sudoku_cells_has_at (const SudokuCells *cells, int size, int row, int column)
{
  return row >= 0 && row < size && column >= 0 && column < size
         && sudoku_cells_has (cells, row * size + column);
}

static Edge
next_edge (const SudokuCells *cells, int size, Edge edge)
{
  int left = (edge.heading + 3) % 4;
  Edge ahead = { edge.row + row_step[edge.heading], edge.column + column_step[edge.heading],
                 edge.heading };
  Edge around = { ahead.row + row_step[left], ahead.column + column_step[left], left };

  if (!sudoku_cells_has_at (cells, size, ahead.row, ahead.column))
    return (Edge){ edge.row, edge.column, (edge.heading + 1) % 4 };
  return sudoku_cells_has_at (cells, size, around.row, around.column) ? around : ahead;
}

/* The corner at which @edge starts, coming from the heading @before. */
static SudokuPoint
corner_before (const SudokuGeometry *geometry, Edge edge, int before, double inset)
{
  SudokuPoint point = sudoku_grid_point (geometry, edge.row + start_row[edge.heading],
                                         edge.column + start_column[edge.heading]);

  point.x -= inset * (row_step[edge.heading] + row_step[before]);
  point.y += inset * (column_step[edge.heading] + column_step[before]);
  return point;
}

void
sudoku_outline_trace (const SudokuGeometry *geometry, SudokuCells cells, double inset,
                      SudokuLoopFunc func, gpointer data)
{
  int size = geometry->size;
  SudokuCells tops_walked = SUDOKU_NO_CELLS;
  SudokuPoint corners[MAX_CORNERS];

  SUDOKU_FOR_EACH_CELL (cell, cells)
    {
      Edge edge = { cell / size, cell % size, 0 };
      int n_corners = 1;

      if (sudoku_cells_has (&tops_walked, cell)
          || sudoku_cells_has_at (&cells, size, edge.row - 1, edge.column))
        continue;

      for (;;)
        {
          int before = edge.heading;

          if (before == 0)
            sudoku_cells_add (&tops_walked, edge.row * size + edge.column);
          edge = next_edge (&cells, size, edge);
          if (edge.heading == 0 && edge.row * size + edge.column == cell)
            {
              corners[0] = corner_before (geometry, edge, before, inset);
              break;
            }
          if (edge.heading != before)
            corners[n_corners++] = corner_before (geometry, edge, before, inset);
        }
      func (corners, n_corners, cell, data);
    }
}

static SudokuPoint
towards (SudokuPoint from, SudokuPoint to, double distance)
{
  double length = fabs (to.x - from.x) + fabs (to.y - from.y);
  double share = length > 0 ? MIN (distance / length, 0.5) : 0;

  return (SudokuPoint){ from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share };
}

void
sudoku_polygon_path (cairo_t *cr, const SudokuPoint *corners, int n_corners, double radius,
                     guint round)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < n_corners; i++)
    {
      SudokuPoint corner = corners[i];
      SudokuPoint in = towards (corner, corners[(i + n_corners - 1) % n_corners], radius);
      SudokuPoint out = towards (corner, corners[(i + 1) % n_corners], radius);

      if (radius <= 0 || ((round >> (i % 32)) & 1) == 0)
        {
          cairo_line_to (cr, corner.x, corner.y);
          continue;
        }
      cairo_line_to (cr, in.x, in.y);
      cairo_curve_to (cr, corner.x + (in.x - corner.x) * QUARTER_CIRCLE,
                      corner.y + (in.y - corner.y) * QUARTER_CIRCLE,
                      corner.x + (out.x - corner.x) * QUARTER_CIRCLE,
                      corner.y + (out.y - corner.y) * QUARTER_CIRCLE, out.x, out.y);
    }
  cairo_close_path (cr);
}

void
sudoku_rounded_box_path (cairo_t *cr, const cairo_rectangle_t *box, double radius)
{
  double right = box->x + box->width;
  double bottom = box->y + box->height;
  SudokuPoint corners[]
      = { { box->x, box->y }, { right, box->y }, { right, bottom }, { box->x, bottom } };

  sudoku_polygon_path (cr, corners, 4, radius, G_MAXUINT);
}

typedef struct
{
  cairo_t *cr;
  double radius;
} PathTarget;

static void
add_loop (const SudokuPoint *corners, int n_corners, int cell, gpointer data)
{
  const PathTarget *target = data;

  sudoku_polygon_path (target->cr, corners, n_corners, target->radius, G_MAXUINT);
}

void
sudoku_outline_path (cairo_t *cr, const SudokuGeometry *geometry, SudokuCells cells, double inset,
                     double radius)
{
  PathTarget target = { cr, radius };

  sudoku_outline_trace (geometry, cells, inset, add_loop, &target);
}
