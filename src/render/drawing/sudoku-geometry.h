/* Where the cells of a board lie. It is never mirrored, whatever the direction of text. */
#pragma once

#include "sudoku-scene.h"

#include <cairo.h>

/* The scale of output that has no pixels. Its units are taken to be points. */
#define SUDOKU_SCALE_VECTOR 0.0

/* How far the coordinates and the footer of a steady scene may reach beyond its box. */
#define SUDOKU_OVERHANG 8

/* The depth of a row of clues outside the board, in cells. */
#define SUDOKU_OUTSIDE_ROOM 0.72

/* Where a clue stands outside the board, as if there were cells there, and which way it reads. */
typedef struct
{
  int row;
  int column;
  int down;
  int across;
} SudokuPlace;

typedef struct
{
  double top;
  double right;
  double bottom;
  double left;
} SudokuSides;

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
  SudokuSides outside;      /* the room for clues around the board */
  double gutter;            /* beyond that, above and to the left: the room for coordinates */
  double footer;            /* and below: the room for badges, or for the arithmetic of a step */
  cairo_rectangle_t extent; /* the board with all of these */
  gboolean large;
  gboolean crowded; /* notes are so small that the footer repeats those of the cursor */
  gboolean tiny;    /* a thumbnail with no room for small print */
} SudokuGeometry;

/* Centres the largest board that fits in @width by @height from (0, 0). @scale is the number of
 * device pixels in a unit: every edge then falls on a whole pixel if (0, 0) does. */
SudokuGeometry sudoku_geometry_fit (const SudokuScene *scene, double width, double height,
                                    double scale);

/* The same in pixels, with heavier lines: a picture is often shown smaller than it is. */
SudokuGeometry sudoku_geometry_fit_picture (const SudokuScene *scene, double width, double height);
/* What sudoku_geometry_fit() leaves around the board of a scene that is not steady, in cells. */
SudokuSides sudoku_scene_margins (const SudokuScene *scene);
/* The font size of the digits in the cells. */
double sudoku_digit_size (const SudokuScene *scene, const SudokuGeometry *geometry);

/* Whether @clue can be drawn. One in a draft may be too short, or lack its sum or digits. */
gboolean sudoku_clue_has_place (const SudokuClue *clue, int size);
SudokuPlace sudoku_outside_place (const SudokuClue *clue, int size);

/* The inside of @cell, between its thin lines. */
cairo_rectangle_t sudoku_geometry_cell_box (const SudokuGeometry *geometry, int cell);
/* Returns -1 outside the board. A point on a line belongs to the nearest cell. */
int sudoku_geometry_cell_at (const SudokuGeometry *geometry, double x, double y);
/* The nearest whole number of device pixels. */
double sudoku_geometry_snap (const SudokuGeometry *geometry, double length);
