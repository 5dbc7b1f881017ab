/* X and V: a letter in a gap in the grid line. */
#include "sudoku-rule-art.h"

static void
paint_letter (const SudokuPainting *painting, const SudokuClue *clue)
{
  double pitch = painting->geometry->pitch;
  double size = painting->geometry->tiny ? pitch * 0.55 : sudoku_clue_text_size (painting, 0.29);
  SudokuPoint centre = sudoku_place_mark (painting, clue, size * 0.48 / pitch);
  SudokuLabelStyle style
      = { size, TRUE, sudoku_clue_ink (painting, clue, painting->palette->given) };

  sudoku_paint_disc (painting, centre, size * 0.5, painting->palette->background, SUDOKU_NO_COLOUR);
  sudoku_glyphs_add (painting->glyphs, painting->cr, clue->rule == SUDOKU_RULE_X ? "X" : "V",
                     &style,
                     &(cairo_rectangle_t){ centre.x - size / 2, centre.y - size / 2, size, size });
}

static void
paint_icon (const SudokuPainting *painting)
{
  static const SudokuPoint strokes[][2] = {
    { { -0.9, -0.5 }, { -0.2, 0.5 } },
    { { -0.9, 0.5 }, { -0.2, -0.5 } },
    { { 0.15, -0.5 }, { 0.53, 0.5 } },
    { { 0.9, -0.5 }, { 0.53, 0.5 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (strokes); i++)
    {
      cairo_move_to (painting->cr, strokes[i][0].x, strokes[i][0].y);
      cairo_line_to (painting->cr, strokes[i][1].x, strokes[i][1].y);
    }
  cairo_set_line_width (painting->cr, 0.2);
  cairo_stroke (painting->cr);
}

const SudokuRuleArt sudoku_x_art = { .clue_layer = SUDOKU_LAYER_MARKS, .paint_clue = paint_letter };
const SudokuRuleArt sudoku_v_art = { .clue_layer = SUDOKU_LAYER_MARKS, .paint_clue = paint_letter };
const SudokuRuleArt sudoku_all_xv_art = { .paint_icon = paint_icon };
