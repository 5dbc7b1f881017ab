/* Parity: a square for even, and a circle for odd. */
#include "sudoku-rule-art.h"

static void
paint_parity (const SudokuPainting *painting, int cell)
{
  cairo_t *cr = painting->cr;
  double thin = painting->geometry->thin;
  double margin = sudoku_painting_length (painting, painting->puzzle->n_cages > 0 ? 0.15 : 0.1);
  cairo_rectangle_t box
      = sudoku_box_inset (sudoku_geometry_cell_box (painting->geometry, cell), margin + thin / 2);
  SudokuPoint centre = sudoku_box_centre (&box);

  /* A circle has to be a little wider than a square to look as large. */
  if (painting->puzzle->parity[cell] == SUDOKU_PARITY_ODD)
    cairo_arc (cr, centre.x, centre.y, box.width * 0.53, 0, 2 * G_PI);
  else
    cairo_rectangle (cr, box.x, box.y, box.width, box.height);
  sudoku_set_source_colour (cr, painting->palette->parity);
  cairo_fill_preserve (cr);
  sudoku_set_source_colour (cr, sudoku_colour_fade (painting->palette->rule_line, 0.6));
  cairo_set_line_width (cr, thin);
  cairo_stroke (cr);
}

static void
paint_marks (const SudokuPainting *painting)
{
  for (int cell = 0; cell < sudoku_puzzle_n_cells (painting->puzzle); cell++)
    if (painting->puzzle->parity[cell] != SUDOKU_PARITY_ANY)
      paint_parity (painting, cell);
}

const SudokuRuleArt sudoku_parity_art = { .paint[SUDOKU_LAYER_BACKDROPS] = paint_marks };
