/* A little killer: its sum outside the board, and an arrow along its diagonal. */
#include "sudoku-rule-art.h"

static gboolean
is_neighbour (const SudokuClue *clue, const SudokuClue *other, SudokuPlace place, int size)
{
  SudokuPlace there;

  if (other->rule != clue->rule || other->cells[0] == clue->cells[0]
      || !sudoku_clue_has_place (other, size))
    return FALSE;
  there = sudoku_outside_place (other, size);
  return there.row == place.row && there.column == place.column;
}

static gboolean
shares_its_place (const SudokuPainting *painting, const SudokuClue *clue, SudokuPlace place)
{
  int size = painting->puzzle->size;

  SUDOKU_FOR_EACH_CLUE (other, painting->puzzle)
    if (is_neighbour (clue, other, place, size))
      return TRUE;
  return is_neighbour (clue, &painting->scene->marker, place, size);
}

static SudokuPoint
find_corner (const SudokuGeometry *geometry, SudokuPlace place)
{
  return sudoku_grid_point (geometry, place.row + (place.down > 0),
                            place.column + (place.across > 0));
}

static cairo_rectangle_t
sum_box (const SudokuPainting *painting, const SudokuClue *clue)
{
  const SudokuGeometry *geometry = painting->geometry;
  double pitch = geometry->pitch;
  SudokuPlace place = sudoku_outside_place (clue, geometry->size);
  SudokuPoint corner = find_corner (geometry, place);
  SudokuPoint back = { 0.45, 0.48 };
  double size = MIN (sudoku_clue_text_size (painting, 0.36), pitch * 0.46);
  double width = pitch * 0.52;

  /* Two sums in one place each keep to the side of their arrow. */
  if (shares_its_place (painting, clue, place))
    {
      gboolean level = place.row < 0 || place.row == geometry->size;

      back = level ? (SudokuPoint){ 0.25, 0.5 } : (SudokuPoint){ 0.5, 0.28 };
      size *= 0.85;
      width = pitch * 0.4;
    }
  return sudoku_outside_sum_box ((SudokuPoint){ corner.x - place.across * back.x * pitch,
                                                corner.y - place.down * back.y * pitch },
                                 size, width);
}

static void
paint_little_killer (const SudokuPainting *painting, const SudokuClue *clue)
{
  const SudokuGeometry *geometry = painting->geometry;
  double pitch = geometry->pitch;
  SudokuPlace place = sudoku_outside_place (clue, geometry->size);
  double heading = atan2 (place.down, place.across);
  SudokuPoint tip = sudoku_point_advance (find_corner (geometry, place), heading,
                                          -pitch * 0.06 - geometry->thick * 0.7);
  SudokuPoint tail = sudoku_point_advance (tip, heading, -pitch * 0.24);

  cairo_move_to (painting->cr, tail.x, tail.y);
  cairo_line_to (painting->cr, tip.x, tip.y);
  sudoku_arrowhead_path (painting->cr, tip, heading, pitch * 0.14);
  sudoku_set_source_colour (painting->cr,
                            sudoku_clue_ink (painting, clue, painting->palette->cage));
  cairo_set_line_width (painting->cr, MAX (pitch * 0.03, geometry->thin));
  cairo_stroke (painting->cr);
  sudoku_paint_outside_sum (painting, clue, sum_box (painting, clue));
}

const SudokuRuleArt sudoku_little_killer_art
    = { .clue_layer = SUDOKU_LAYER_MARKS, .paint_clue = paint_little_killer, .sum_box = sum_box };
