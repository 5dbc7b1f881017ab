/* Kropki dots. They are white and black in the dark too, as their names and the hints say. */
#include "sudoku-rule-art.h"

#define RADIUS 0.115

static SudokuColour
colour_of (const SudokuPalette *palette, gboolean white)
{
  gboolean dark = palette->background.green < palette->given.green;

  if (white)
    return dark ? palette->given : palette->background;
  return dark ? (SudokuColour){ 0, 0, 0, 1 } : palette->given;
}

static void
paint_dot (const SudokuPainting *painting, const SudokuClue *clue)
{
  double radius = painting->geometry->tiny ? 1.7 * RADIUS : RADIUS;

  sudoku_paint_disc (
      painting, sudoku_place_mark (painting, clue, radius), radius * painting->geometry->pitch,
      colour_of (painting->palette, clue->rule == SUDOKU_RULE_WHITE_DOT), painting->palette->given);
}

/* Where the board has no such dot, it is struck out. */
static void
paint_icon (const SudokuPainting *painting, SudokuRule dot)
{
  cairo_t *cr = painting->cr;

  cairo_set_line_width (cr, 0.16);
  cairo_arc (cr, 0, 0, 0.6, 0, 2 * G_PI);
  cairo_save (cr);
  sudoku_set_source_colour (cr, colour_of (painting->palette, dot == SUDOKU_RULE_WHITE_DOT));
  cairo_fill_preserve (cr);
  cairo_restore (cr);
  cairo_stroke (cr);
  if ((painting->rules & SUDOKU_RULE_BIT (dot)) == 0)
    {
      cairo_move_to (cr, -0.8, 0.8);
      cairo_line_to (cr, 0.8, -0.8);
      sudoku_set_source_colour (cr, painting->palette->rule_line);
      cairo_set_line_width (cr, 0.22);
      cairo_stroke (cr);
    }
}

static void
paint_white_icon (const SudokuPainting *painting)
{
  paint_icon (painting, SUDOKU_RULE_WHITE_DOT);
}

static void
paint_black_icon (const SudokuPainting *painting)
{
  paint_icon (painting, SUDOKU_RULE_BLACK_DOT);
}

const SudokuRuleArt sudoku_white_dot_art
    = { .clue_layer = SUDOKU_LAYER_MARKS, .paint_clue = paint_dot };
const SudokuRuleArt sudoku_black_dot_art
    = { .clue_layer = SUDOKU_LAYER_MARKS, .paint_clue = paint_dot };
const SudokuRuleArt sudoku_all_white_dots_art = { .paint_icon = paint_white_icon };
const SudokuRuleArt sudoku_all_black_dots_art = { .paint_icon = paint_black_icon };
