/* Anti-Knight and Anti-King: the piece on a badge, and a deeper shade a move away from the cursor.
 */
#include "sudoku-rule-art.h"

static void
paint_moves (const SudokuPainting *painting, SudokuRules rule)
{
  const SudokuScene *scene = painting->scene;

  if (scene->step == NULL && sudoku_cells_is_one (scene->selection))
    sudoku_painting_fill (
        painting,
        sudoku_cells_and (scene->peers,
                          sudoku_puzzle_rule_sight (painting->puzzle, rule,
                                                    sudoku_cells_first (scene->selection))),
        sudoku_colour_fade (painting->palette->peer, scene->thumbnail ? 3.5 : 1.3));
}

static void
paint_knight_moves (const SudokuPainting *painting)
{
  paint_moves (painting, SUDOKU_HAS (ANTI_KNIGHT));
}

static void
paint_king_moves (const SudokuPainting *painting)
{
  paint_moves (painting, SUDOKU_HAS (ANTI_KING));
}

static void
fill_with_base (cairo_t *cr)
{
  cairo_close_path (cr);
  sudoku_rounded_box_path (cr, &(cairo_rectangle_t){ -0.72, 0.7, 1.44, 0.26 }, 0.1);
  cairo_fill (cr);
}

static void
paint_knight (const SudokuPainting *painting)
{
  cairo_t *cr = painting->cr;

  cairo_move_to (cr, -0.5, 0.6);
  cairo_curve_to (cr, -0.48, 0.2, -0.08, 0.12, -0.04, -0.2);
  cairo_curve_to (cr, -0.2, -0.08, -0.36, -0.08, -0.54, 0.08);
  cairo_curve_to (cr, -0.68, 0.12, -0.86, -0.04, -0.82, -0.18);
  cairo_line_to (cr, -0.36, -0.7);
  cairo_line_to (cr, -0.32, -1);
  cairo_line_to (cr, -0.06, -0.8);
  cairo_curve_to (cr, 0.62, -0.76, 0.72, -0.1, 0.6, 0.6);
  fill_with_base (cr);
}

static void
paint_king (const SudokuPainting *painting)
{
  cairo_t *cr = painting->cr;

  cairo_rectangle (cr, -0.09, -1, 0.18, 0.8);
  cairo_rectangle (cr, -0.3, -0.8, 0.6, 0.18);
  cairo_move_to (cr, -0.5, 0.6);
  cairo_curve_to (cr, -1.25, -0.3, -0.4, -0.65, 0, -0.22);
  cairo_curve_to (cr, 0.4, -0.65, 1.25, -0.3, 0.5, 0.6);
  fill_with_base (cr);
}

const SudokuRuleArt sudoku_anti_knight_art = {
  .paint[SUDOKU_LAYER_SHADING] = paint_knight_moves,
  .paint_icon = paint_knight,
};

const SudokuRuleArt sudoku_anti_king_art = {
  .paint[SUDOKU_LAYER_SHADING] = paint_king_moves,
  .paint_icon = paint_king,
};
