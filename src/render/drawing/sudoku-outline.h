/* The outline of a set of cells. */
#pragma once

#include "sudoku-geometry.h"

#include <math.h>

typedef struct
{
  double x;
  double y;
} SudokuPoint;

/* @corners has the set on its right. An outer loop starts at the top left of its first @cell. */
typedef void (*SudokuLoopFunc) (const SudokuPoint *corners, int n_corners, int cell, gpointer data);

/* Calls @func for each closed loop, @inset from the middle of the grid lines. Cells that touch only
 * at a corner get loops of their own. The loop around the lowest cell comes first. */
void sudoku_outline_trace (const SudokuGeometry *geometry, SudokuCells cells, double inset,
                           SudokuLoopFunc func, gpointer data);
/* Adds the loops to the path, with rounded corners. */
void sudoku_outline_path (cairo_t *cr, const SudokuGeometry *geometry, SudokuCells cells,
                          double inset, double radius);
/* Adds a polygon of right angles to the path, rounding the corners that are in the mask @round. */
void sudoku_polygon_path (cairo_t *cr, const SudokuPoint *corners, int n_corners, double radius,
                          guint round);
void sudoku_rounded_box_path (cairo_t *cr, const cairo_rectangle_t *box, double radius);

/* The middle of the crossing of two grid lines. */
SudokuPoint sudoku_grid_point (const SudokuGeometry *geometry, int row, int column);
/* FALSE beyond the edge of the board. */
gboolean sudoku_cells_has_at (const SudokuCells *cells, int size, int row, int column);

static inline SudokuPoint
sudoku_point_advance (SudokuPoint point, double angle, double distance)
{
  return (SudokuPoint){ point.x + distance * cos (angle), point.y + distance * sin (angle) };
}

static inline SudokuPoint
sudoku_box_centre (const cairo_rectangle_t *box)
{
  return (SudokuPoint){ box->x + box->width / 2, box->y + box->height / 2 };
}

static inline cairo_rectangle_t
sudoku_box_inset (cairo_rectangle_t box, double inset)
{
  return (cairo_rectangle_t){ box.x + inset, box.y + inset, box.width - 2 * inset,
                              box.height - 2 * inset };
}
