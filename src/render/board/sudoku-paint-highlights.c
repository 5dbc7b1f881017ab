/* What the player has coloured, selected and lit. */
#include "sudoku-painter.h"
#include "sudoku-painting.h"

typedef enum
{
  HATCH_RISING = 1 << 0,
  HATCH_FALLING = 1 << 1,
  HATCH_LEVEL = 1 << 2,
  HATCH_UPRIGHT = 1 << 3,
  HATCH_DOTS = 1 << 4,
  HATCH_CHECKS = 1 << 5,
  HATCH_RINGS = 1 << 6,
} Hatch;

#define HATCH_REPEATS 4

static const guint hatches[SUDOKU_N_CELL_COLOURS] = {
  HATCH_RISING,  HATCH_LEVEL,   HATCH_DOTS,
  HATCH_FALLING, HATCH_UPRIGHT, HATCH_LEVEL | HATCH_UPRIGHT,
  HATCH_RINGS,   HATCH_CHECKS,  HATCH_RISING | HATCH_FALLING,
};

static void
add_stripes (cairo_t *cr, guint hatch, const cairo_rectangle_t *box)
{
  double step = box->width / HATCH_REPEATS;

  for (int i = -HATCH_REPEATS; i <= HATCH_REPEATS; i++)
    {
      double offset = i * step;
      double middle = offset + step / 2;

      if ((hatch & HATCH_RISING) != 0)
        {
          cairo_move_to (cr, box->x + offset, box->y + box->height);
          cairo_rel_line_to (cr, box->width, -box->height);
        }
      if ((hatch & HATCH_FALLING) != 0)
        {
          cairo_move_to (cr, box->x + offset, box->y);
          cairo_rel_line_to (cr, box->width, box->height);
        }
      if ((hatch & HATCH_LEVEL) != 0 && i >= 0)
        {
          cairo_move_to (cr, box->x, box->y + middle);
          cairo_rel_line_to (cr, box->width, 0);
        }
      if ((hatch & HATCH_UPRIGHT) != 0 && i >= 0)
        {
          cairo_move_to (cr, box->x + middle, box->y);
          cairo_rel_line_to (cr, 0, box->height);
        }
    }
}

static void
add_spots (cairo_t *cr, guint hatch, const cairo_rectangle_t *box)
{
  double step = box->width / HATCH_REPEATS;

  for (int row = 0; row < HATCH_REPEATS; row++)
    for (int column = 0; column < HATCH_REPEATS; column++)
      {
        double x = box->x + column * step;
        double y = box->y + row * step;

        cairo_new_sub_path (cr);
        if (hatch != HATCH_CHECKS)
          cairo_arc (cr, x + step / 2, y + step / 2, step * (hatch == HATCH_DOTS ? 0.22 : 0.32), 0,
                     2 * G_PI);
        else if ((row + column) % 2 == 0)
          cairo_rectangle (cr, x, y, step, step);
      }
}

/* Fills the current path, which lies within @box, with a cell colour and its pattern. */
static void
fill_with_colour (cairo_t *cr, const SudokuPalette *palette, int colour,
                  const cairo_rectangle_t *box)
{
  guint hatch = hatches[colour - 1];

  cairo_save (cr);
  sudoku_set_source_colour (cr, palette->cell_colours[colour - 1]);
  cairo_fill_preserve (cr);
  cairo_clip (cr);
  sudoku_set_source_colour (cr, sudoku_colour_fade (palette->cell_colours[colour - 1], 0.7));
  cairo_set_line_width (cr, box->width * 0.045);
  if (hatch < HATCH_DOTS)
    add_stripes (cr, hatch, box);
  else
    add_spots (cr, hatch, box);
  if (hatch == HATCH_DOTS || hatch == HATCH_CHECKS)
    cairo_fill (cr);
  else
    cairo_stroke (cr);
  cairo_restore (cr);
}

void
sudoku_draw_colour_swatch (cairo_t *cr, const SudokuPalette *palette, int colour,
                           const cairo_rectangle_t *box)
{
  g_return_if_fail (colour >= 1 && colour <= SUDOKU_N_CELL_COLOURS);

  cairo_save (cr);
  sudoku_rounded_box_path (cr, box, box->width * 0.2);
  sudoku_set_source_colour (cr, palette->background);
  cairo_fill_preserve (cr);
  /* A small sample needs a second coat to look like the cell. */
  sudoku_set_source_colour (cr, palette->cell_colours[colour - 1]);
  cairo_fill_preserve (cr);
  fill_with_colour (cr, palette, colour, box);
  cairo_restore (cr);
}

void
sudoku_paint_cell_colours (const SudokuPainting *painting)
{
  for (int cell = 0; cell < sudoku_puzzle_n_cells (painting->puzzle); cell++)
    {
      int colour = painting->scene->colours[cell];
      cairo_rectangle_t box = sudoku_geometry_cell_box (painting->geometry, cell);

      if (colour == 0 || colour > SUDOKU_N_CELL_COLOURS)
        continue;
      sudoku_painting_cell_path (painting, cell);
      fill_with_colour (painting->cr, painting->palette, colour, &box);
    }
}

static void
wash_once (const SudokuPainting *painting, SudokuCells *unwashed, SudokuCells cells,
           SudokuColour colour)
{
  sudoku_painting_fill (painting, sudoku_cells_and (cells, *unwashed), colour);
  *unwashed = sudoku_cells_minus (*unwashed, cells);
}

/* A cell takes only its most important wash, so that its digits keep their contrast. */
void
sudoku_paint_highlights (const SudokuPainting *painting)
{
  const SudokuScene *scene = painting->scene;
  const SudokuPalette *palette = painting->palette;
  SudokuCells unwashed = sudoku_painting_all_cells (painting);
  SudokuCells same = SUDOKU_NO_CELLS;
  SudokuCells coloured = SUDOKU_NO_CELLS;

  wash_once (painting, &unwashed, scene->mistakes, palette->mistake_wash);
  wash_once (painting, &unwashed, scene->marked, palette->step_other_cell);
  if (scene->step != NULL)
    return;

  SUDOKU_FOR_EACH_CELL (cell, unwashed)
    {
      if (scene->same_digit != 0 && scene->values[cell] == scene->same_digit)
        sudoku_cells_add (&same, cell);
      if (scene->colours[cell] != 0)
        sudoku_cells_add (&coloured, cell);
    }
  wash_once (painting, &unwashed, sudoku_scene_lit_cells (scene), palette->lit);
  /* The player's own colours stay true, also while they are being chosen. */
  unwashed = sudoku_cells_minus (unwashed, coloured);
  wash_once (painting, &unwashed, scene->selection, palette->selection);
  wash_once (painting, &unwashed, same, palette->same_digit);
  wash_once (painting, &unwashed, scene->peers, palette->peer);
}

static void
paint_brackets (const SudokuPainting *painting, SudokuCells cells, SudokuColour colour)
{
  double width = sudoku_painting_length (painting, 0.04);
  double arm = sudoku_painting_length (painting, 0.2);

  SUDOKU_FOR_EACH_CELL (cell, cells)
    {
      cairo_rectangle_t box = sudoku_box_inset (sudoku_geometry_cell_box (painting->geometry, cell),
                                                painting->geometry->thin + width / 2);

      for (int corner = 0; corner < 4; corner++)
        {
          gboolean right = corner % 2 == 1;
          gboolean bottom = corner >= 2;
          double x = box.x + (right ? box.width : 0);
          double y = box.y + (bottom ? box.height : 0);

          cairo_move_to (painting->cr, x + (right ? -arm : arm), y);
          cairo_line_to (painting->cr, x, y);
          cairo_line_to (painting->cr, x, y + (bottom ? -arm : arm));
        }
    }
  sudoku_set_source_colour (painting->cr, colour);
  cairo_set_line_width (painting->cr, width);
  cairo_stroke (painting->cr);
}

void
sudoku_paint_selection (const SudokuPainting *painting)
{
  const SudokuScene *scene = painting->scene;
  SudokuCells all = sudoku_painting_all_cells (painting);
  SudokuCells open_mistakes = SUDOKU_NO_CELLS;

  SUDOKU_FOR_EACH_CELL (cell, sudoku_cells_and (scene->mistakes, all))
    if (scene->values[cell] == 0)
      sudoku_cells_add (&open_mistakes, cell);
  paint_brackets (painting, sudoku_cells_and (scene->marked, all),
                  painting->palette->other_pattern);
  paint_brackets (painting, open_mistakes, painting->palette->mistake);

  sudoku_painting_border (painting, sudoku_cells_and (scene->selection, all), 0,
                          painting->palette->cursor);
  if (scene->cursor >= 0 && scene->cursor < sudoku_puzzle_n_cells (painting->puzzle))
    sudoku_painting_border (painting, sudoku_cells_of (scene->cursor),
                            sudoku_painting_length (painting, 0.025), painting->palette->cursor);
}

void
sudoku_paint_glow (const SudokuPainting *painting)
{
  for (int cell = 0; cell < sudoku_puzzle_n_cells (painting->puzzle); cell++)
    if (painting->scene->glow[cell] > 0)
      {
        sudoku_painting_cell_path (painting, cell);
        sudoku_set_source_colour (
            painting->cr,
            sudoku_colour_fade (painting->palette->glow, (double)painting->scene->glow[cell]));
        cairo_fill (painting->cr);
      }
}
