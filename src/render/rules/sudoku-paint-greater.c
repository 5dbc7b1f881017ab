/* A greater-than sign: a chevron across the grid line, which points at the smaller digit. */
#include "sudoku-rule-art.h"

static void
paint_sign (const SudokuPainting *painting, const SudokuClue *clue)
{
  const SudokuGeometry *geometry = painting->geometry;
  cairo_t *cr = painting->cr;
  double reach = geometry->pitch * (geometry->tiny ? 0.2 : 0.125);
  double width = MAX (geometry->pitch * 0.04, geometry->thin * 1.3);
  SudokuPoint centre = sudoku_place_mark (painting, clue, 0.13);
  SudokuPoint larger = sudoku_painting_cell_centre (painting, clue->cells[0]);
  SudokuPoint smaller = sudoku_painting_cell_centre (painting, clue->cells[1]);

  cairo_translate (cr, centre.x, centre.y);
  cairo_rotate (cr, atan2 (smaller.y - larger.y, smaller.x - larger.x));
  /* Without a gap, the grid line would close the sign into a triangle. */
  if (!sudoku_clue_is_lit (painting, clue))
    {
      cairo_rectangle (cr, -geometry->thick * 0.6, -reach * 1.5, geometry->thick * 1.2, reach * 3);
      sudoku_set_source_colour (cr, painting->palette->background);
      cairo_fill (cr);
    }
  cairo_move_to (cr, -reach * 0.55, -reach);
  cairo_line_to (cr, reach * 0.65, 0);
  cairo_line_to (cr, -reach * 0.55, reach);
  sudoku_set_source_colour (cr, painting->palette->given);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

const SudokuRuleArt sudoku_greater_art
    = { .clue_layer = SUDOKU_LAYER_MARKS, .paint_clue = paint_sign };
