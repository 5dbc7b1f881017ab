/* Cages: a dashed outline, with the sum in a gap at the first cell. */
#include "sudoku-cell-layout.h"
#include "sudoku-rule-art.h"

#include <math.h>

/* The length of a dash and its gap, as a share of a cell. */
#define DASH_PERIOD 0.135
#define DASH_SHARE 0.56
#define MOST_CELLS_WITH_SUMS 5

typedef struct
{
  const SudokuPainting *painting;
  SudokuCells labelled; /* the cells that carry the sum */
  int first;
  int sum;
  SudokuLabelStyle style;
} Cage;

/* Spaces the dashes so that half of one lies at each end, which makes every corner whole. */
static void
add_dashes (const SudokuPainting *painting, SudokuPoint from, SudokuPoint to)
{
  const SudokuGeometry *geometry = painting->geometry;
  double length = fabs (to.x - from.x) + fabs (to.y - from.y);
  double period = MAX (geometry->pitch * DASH_PERIOD, 4 * geometry->thin);
  int n_gaps = MAX (1, (int)round (length / period));
  double gap = sudoku_geometry_snap (geometry, period * (1 - DASH_SHARE));
  double start = -geometry->thin / 2;

  for (int i = 0; i <= n_gaps && length > 0; i++)
    {
      double end = length + geometry->thin / 2;

      if (i < n_gaps)
        end = sudoku_geometry_snap (geometry,
                                    (i + 0.5) * length / n_gaps + (geometry->thin - gap) / 2)
              - geometry->thin / 2;
      cairo_move_to (painting->cr, from.x + (to.x - from.x) * start / length,
                     from.y + (to.y - from.y) * start / length);
      cairo_line_to (painting->cr, from.x + (to.x - from.x) * end / length,
                     from.y + (to.y - from.y) * end / length);
      start = end + gap;
    }
}

static gboolean
has_mark_on_corner (const SudokuPainting *painting, int cell)
{
  SUDOKU_FOR_EACH_CLUE (clue, painting->puzzle)
    if (sudoku_rule_info (clue->rule)->shape == SUDOKU_SHAPE_CORNER
        && sudoku_cells_first (sudoku_clue_cell_set (clue)) + painting->puzzle->size + 1 == cell)
      return TRUE;
  return FALSE;
}

/* A part that lies apart from the first repeats the sum in brackets. */
static cairo_rectangle_t
lay_out_sum (const Cage *cage, int cell, char *label, size_t length)
{
  cairo_rectangle_t box = sudoku_sum_box (cage->painting->geometry, cell);

  if (has_mark_on_corner (cage->painting, cell))
    box.x += sudoku_corner_mark_radius (cage->painting) * 0.9;
  g_snprintf (label, length, cell == cage->first ? "%d" : "(%d)", cage->sum);
  box.width
      = MIN (box.width, sudoku_glyphs_measure (cage->painting->glyphs, label, &cage->style) * 1.01);
  return box;
}

static void
add_loop (const SudokuPoint *corners, int n_corners, int cell, gpointer data)
{
  const Cage *cage = data;
  const SudokuGeometry *geometry = cage->painting->geometry;
  SudokuPoint start = corners[0];
  SudokuPoint end = corners[0];

  if (sudoku_cells_has (&cage->labelled, cell))
    {
      char label[8];
      cairo_rectangle_t box = lay_out_sum (cage, cell, label, sizeof label);
      double space = geometry->pitch * 0.06;

      start.x += sudoku_geometry_snap (geometry, box.x + box.width + space - start.x);
      end.y += sudoku_geometry_snap (geometry, box.y + box.height + space - end.y);
    }
  for (int i = 0; i < n_corners; i++)
    add_dashes (cage->painting, i == 0 ? start : corners[i],
                i == n_corners - 1 ? end : corners[i + 1]);
}

/* Ties together cells of the cage that touch only at a corner. */
static void
paint_bridges (const SudokuPainting *painting, SudokuCells cells, double inset)
{
  int size = painting->puzzle->size;

  SUDOKU_FOR_EACH_CELL (cell, cells)
    for (int side = -1; side <= 1; side += 2)
      {
        int row = cell / size;
        int column = cell % size;
        SudokuPoint corner
            = sudoku_grid_point (painting->geometry, row + 1, column + (side + 1) / 2);
        double reach = inset * 1.5;

        if (!sudoku_cells_has_at (&cells, size, row + 1, column + side)
            || sudoku_cells_has_at (&cells, size, row + 1, column)
            || sudoku_cells_has_at (&cells, size, row, column + side))
          continue;
        cairo_move_to (painting->cr, corner.x - side * reach, corner.y - reach);
        cairo_line_to (painting->cr, corner.x + side * reach, corner.y + reach);
      }
  cairo_set_line_width (painting->cr, painting->geometry->thick);
  cairo_stroke (painting->cr);
}

static void
remove_part (SudokuCells *cells, int size, int cell)
{
  SudokuCells reached = sudoku_cells_of (cell);

  while (sudoku_cells_any (reached))
    {
      cell = sudoku_cells_first (reached);
      sudoku_cells_remove (&reached, cell);
      sudoku_cells_remove (cells, cell);
      for (int row = cell / size - 1; row <= cell / size + 1; row++)
        for (int column = cell % size - 1; column <= cell % size + 1; column++)
          if (sudoku_cells_has_at (cells, size, row, column))
            sudoku_cells_add (&reached, row * size + column);
    }
}

static SudokuCells
first_cells_of_parts (SudokuCells cells, int size)
{
  SudokuCells firsts = SUDOKU_NO_CELLS;

  while (sudoku_cells_any (cells))
    {
      sudoku_cells_add (&firsts, sudoku_cells_first (cells));
      remove_part (&cells, size, sudoku_cells_first (cells));
    }
  return firsts;
}

/* A sum that enters a step's arithmetic stands on a tag. */
static void
paint_sum (const Cage *cage, int cell, gboolean counted)
{
  const SudokuPainting *painting = cage->painting;
  SudokuLabelStyle style = cage->style;
  char label[8];
  cairo_rectangle_t box = lay_out_sum (cage, cell, label, sizeof label);

  if (counted)
    {
      cairo_rectangle_t tag = sudoku_box_inset (box, -painting->geometry->pitch * 0.04);

      sudoku_rounded_box_path (painting->cr, &tag, painting->geometry->pitch * 0.06);
      sudoku_set_source_colour (painting->cr, painting->palette->pattern);
      cairo_fill (painting->cr);
      style.colour = painting->palette->background;
    }
  sudoku_glyphs_add (painting->glyphs, painting->cr, label, &style, &box);
}

static void
paint_cage (const SudokuPainting *painting, int index)
{
  const SudokuGeometry *geometry = painting->geometry;
  SudokuCells cells = sudoku_puzzle_cage_cells (painting->puzzle, index);
  double inset = sudoku_cage_margin (geometry) + geometry->thin;
  Cage cage = {
    .painting = painting,
    .first = sudoku_cells_first (cells),
    .sum = painting->puzzle->cage_sums[index],
    .style = { sudoku_sum_size (geometry), TRUE, painting->palette->sum },
  };

  if (cage.sum > 0)
    cage.labelled = first_cells_of_parts (cells, geometry->size);

  sudoku_outline_trace (geometry, cells, inset, add_loop, &cage);
  sudoku_set_source_colour (painting->cr, painting->palette->cage);
  cairo_set_line_width (painting->cr, geometry->thin);
  cairo_stroke (painting->cr);
  paint_bridges (painting, cells, inset);

  SUDOKU_FOR_EACH_CELL (cell, cage.labelled)
    paint_sum (&cage, cell, sudoku_cells_has (&painting->overlay.counted, cell));
}

/* On a thumbnail, dashes and sums are noise: the cages are tiles, and neighbours differ in tint. */
static void
paint_tiles (const SudokuPainting *painting)
{
  const SudokuPuzzle *puzzle = painting->puzzle;
  const SudokuGeometry *geometry = painting->geometry;
  int size = puzzle->size;
  guint8 tints[SUDOKU_MAX_CELLS] = { 0 }; /* by cage, from 1 */

  for (int cage = 0; cage < puzzle->n_cages && geometry->tiny; cage++)
    {
      SudokuCells cells = sudoku_puzzle_cage_cells (puzzle, cage);
      guint taken = 1;

      SUDOKU_FOR_EACH_CELL (cell, cells)
        for (int side = 0; side < 4; side++)
          {
            int other = cell + (const int[]){ -size, -1, 1, size }[side];

            if (other >= 0 && other < size * size && puzzle->cage_of[other] != SUDOKU_NO_CAGE)
              taken |= 1U << tints[puzzle->cage_of[other]];
          }
      tints[cage] = (guint8)MIN (__builtin_ctz (~taken), SUDOKU_N_REGION_TINTS);
      sudoku_outline_path (painting->cr, geometry, cells, geometry->thin * 1.5,
                           geometry->pitch * 0.2);
      sudoku_set_source_colour (
          painting->cr, sudoku_colour_fade (painting->palette->region_tints[tints[cage] - 1], 2.6));
      cairo_fill (painting->cr);
    }
}

/* Only in an empty cell, and where few cells are in sight. */
static void
paint_tile_sum (const SudokuPainting *painting, int cage)
{
  double pitch = painting->geometry->pitch;
  int cell = sudoku_cells_first (sudoku_puzzle_cage_cells (painting->puzzle, cage));
  SudokuLabelStyle style = { pitch * 0.56, TRUE, painting->palette->sum };
  cairo_rectangle_t box
      = sudoku_box_inset (sudoku_geometry_cell_box (painting->geometry, cell), pitch * 0.1);
  char label[8];

  if (cell < 0 || painting->scene->values[cell] != 0 || painting->puzzle->cage_sums[cage] == 0
      || painting->geometry->extent.width > pitch * MOST_CELLS_WITH_SUMS)
    return;
  g_snprintf (label, sizeof label, "%d", painting->puzzle->cage_sums[cage]);
  sudoku_glyphs_add (painting->glyphs, painting->cr, label, &style, &box);
}

static void
paint_cages (const SudokuPainting *painting)
{
  for (int cage = 0; cage < painting->puzzle->n_cages; cage++)
    if (painting->geometry->tiny)
      paint_tile_sum (painting, cage);
    else
      paint_cage (painting, cage);
}

const SudokuRuleArt sudoku_cages_art = {
  .paint[SUDOKU_LAYER_SHADING] = paint_tiles,
  .paint[SUDOKU_LAYER_CAGES] = paint_cages,
};
