/* Where the cells of a board lie. It is never mirrored, whatever the direction of text. */
#pragma once

#include "sudoku-scene.h"

#include <cairo.h>

/* The scale of output that has no pixels. Its units are taken to be points. */
#define SUDOKU_SCALE_VECTOR 0.0

/* The line before row or column N starts N * pitch from the origin. Thick lines grow equally to
 * both sides of a thin one. */
typedef struct
{
  int size;
  double pixel;            /* the side of a device pixel, or 0 */
  cairo_rectangle_t board; /* to the outer edge of the frame */
  double origin_x;
  double origin_y;
  double pitch;
  double thin;
  double thick;
  double gutter; /* the room for coordinates, above and to the left of the board */
  double footer; /* the room below the board for the arithmetic of a step */
} SudokuGeometry;

/* Centres the largest board that fits in @width by @height from (0, 0). @scale is the number of
 * device pixels in a unit: every edge then falls on a whole pixel if (0, 0) does. */
SudokuGeometry sudoku_geometry_fit (const SudokuScene *scene, double width, double height,
                                    double scale);

/* The inside of @cell, between its thin lines. */
cairo_rectangle_t sudoku_geometry_cell_box (const SudokuGeometry *geometry, int cell);
/* Returns -1 outside the board. A point on a line belongs to the nearest cell. */
int sudoku_geometry_cell_at (const SudokuGeometry *geometry, double x, double y);
/* The nearest whole number of device pixels. */
double sudoku_geometry_snap (const SudokuGeometry *geometry, double length);
