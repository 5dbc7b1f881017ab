/* A sandwich: its sum, before its row or column. */
#include "sudoku-rule-art.h"

static cairo_rectangle_t
sum_box (const SudokuPainting *painting, const SudokuClue *clue)
{
  const SudokuGeometry *geometry = painting->geometry;
  SudokuPlace place = sudoku_outside_place (clue, geometry->size);
  SudokuPoint centre = sudoku_painting_cell_centre (painting, clue->cells[0]);
  double room = place.down > 0 ? geometry->outside.top : geometry->outside.bottom;
  double size = geometry->tiny ? geometry->pitch * 0.6 : sudoku_clue_text_size (painting, 0.44);
  double distance;

  if (place.down == 0)
    room = place.across > 0 ? geometry->outside.left : geometry->outside.right;
  /* It keeps to the outer edge of the room, as sums with arrows may lie before it. */
  distance = geometry->pitch * (0.5 - SUDOKU_OUTSIDE_ROOM / 2) + geometry->thick / 2 + room;
  centre.x -= place.across * distance;
  centre.y -= place.down * distance;
  return sudoku_outside_sum_box (centre, MIN (size, geometry->pitch * 0.6),
                                 geometry->pitch * (SUDOKU_OUTSIDE_ROOM - 0.06));
}

static void
paint_sandwich (const SudokuPainting *painting, const SudokuClue *clue)
{
  sudoku_paint_outside_sum (painting, clue, sum_box (painting, clue));
}

const SudokuRuleArt sudoku_sandwich_art
    = { .clue_layer = SUDOKU_LAYER_MARKS, .paint_clue = paint_sandwich, .sum_box = sum_box };
