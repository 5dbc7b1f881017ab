/* Digits, and what a step puts in their place. */
#include "sudoku-painting.h"

static double
digit_size (const SudokuPainting *painting)
{
  return sudoku_digit_size (painting->scene, painting->geometry);
}

/* In a Killer, digits sit a little low, away from the sums: the more so, the larger those are. */
static cairo_rectangle_t
digit_box (const SudokuPainting *painting, int cell)
{
  cairo_rectangle_t box = sudoku_box_inset (sudoku_geometry_cell_box (painting->geometry, cell),
                                            painting->geometry->pitch * 0.12);

  if (painting->puzzle->n_cages > 0 && !painting->geometry->tiny)
    {
      double growth = sudoku_sum_size (painting->geometry) - painting->geometry->pitch * 0.22;

      box.x += growth * 0.3;
      box.y += growth * 0.4 + painting->geometry->pitch * 0.04;
    }
  return box;
}

static void
paint_squiggle (const SudokuPainting *painting, int cell)
{
  cairo_rectangle_t box = digit_box (painting, cell);
  SudokuPoint centre = sudoku_box_centre (&box);
  double pitch = painting->geometry->pitch;
  double step = pitch * 0.08;

  cairo_move_to (painting->cr, centre.x - 3 * step,
                 centre.y + digit_size (painting) * SUDOKU_DIGIT_HEIGHT / 2 + pitch * 0.12);
  for (int i = 0; i < 6; i++)
    cairo_rel_line_to (painting->cr, step, pitch * (i % 2 == 0 ? -0.05 : 0.05));
  sudoku_set_source_colour (painting->cr, painting->palette->mistake);
  cairo_set_line_width (painting->cr, MAX (painting->geometry->thin, pitch * 0.03));
  cairo_stroke (painting->cr);
}

static void
add_circle (const SudokuPainting *painting, int cell)
{
  cairo_rectangle_t box = digit_box (painting, cell);
  SudokuPoint centre = sudoku_box_centre (&box);

  cairo_new_sub_path (painting->cr);
  cairo_arc (painting->cr, centre.x, centre.y,
             painting->geometry->pitch * (painting->puzzle->n_cages > 0 ? 0.31 : 0.38), 0,
             2 * G_PI);
}

static gboolean
shows_placement (const SudokuPainting *painting, int cell)
{
  const SudokuOverlay *overlay = &painting->overlay;

  return overlay->placement.digit != 0 && overlay->placement.cell == cell
         && !sudoku_cells_has (&overlay->shown, cell);
}

static void
paint_digit (const SudokuPainting *painting, int cell)
{
  const SudokuPalette *palette = painting->palette;
  gboolean given = painting->puzzle->givens[cell] != 0;
  SudokuLabelStyle style
      = { digit_size (painting),
          given || (painting->scene->large && painting->scene->symbols != SUDOKU_SYMBOLS_SHAPES),
          given ? palette->given : palette->entry };
  cairo_rectangle_t box = digit_box (painting, cell);
  int digit = painting->scene->values[cell];

  /* In steps, as cairo renders a font anew for every size. */
  style.size *= 1 + 0.04 * (int)(painting->scene->glow[cell] * 5);
  if (shows_placement (painting, cell))
    {
      digit = painting->overlay.placement.digit;
      add_circle (painting, cell);
      sudoku_set_source_colour (painting->cr, palette->placement);
      cairo_fill (painting->cr);
      style = (SudokuLabelStyle){ style.size * 0.9, TRUE, palette->background };
    }
  else if (sudoku_cells_has (&painting->scene->mistakes, cell))
    {
      paint_squiggle (painting, cell);
      style.colour = palette->mistake;
    }
  else if (sudoku_cells_has (&painting->overlay.witnesses, cell))
    {
      /* Among lines, a ring would pass for that of an arrow. */
      if ((painting->rules & sudoku_rules_of_shape (SUDOKU_SHAPE_LINE)) != 0)
        sudoku_rounded_box_path (painting->cr, &box, painting->geometry->pitch * 0.12);
      else
        add_circle (painting, cell);
      sudoku_set_source_colour (painting->cr, palette->pattern);
      cairo_set_line_width (painting->cr, painting->geometry->pitch * 0.04);
      cairo_stroke (painting->cr);
    }
  sudoku_painting_add_digit (painting, digit, &style, &box);
}

void
sudoku_paint_digits (const SudokuPainting *painting)
{
  for (int cell = 0; cell < sudoku_puzzle_n_cells (painting->puzzle); cell++)
    if (painting->scene->values[cell] != 0 || shows_placement (painting, cell))
      paint_digit (painting, cell);
  sudoku_glyphs_flush (painting->glyphs, painting->cr);
}

static void
paint_cross (const SudokuPainting *painting, int cell)
{
  cairo_rectangle_t box = digit_box (painting, cell);
  SudokuPoint centre = sudoku_box_centre (&box);
  double reach = painting->geometry->pitch * 0.11;

  for (int side = -1; side <= 1; side += 2)
    {
      cairo_move_to (painting->cr, centre.x - side * reach, centre.y - reach);
      cairo_line_to (painting->cr, centre.x + side * reach, centre.y + reach);
    }
  sudoku_set_source_colour (painting->cr, painting->palette->pattern);
  cairo_set_line_width (painting->cr, painting->geometry->pitch * 0.04);
  cairo_stroke (painting->cr);
}

/* The digit that a forcing chain would place, with the number of its line on a tag. */
static void
paint_forced (const SudokuPainting *painting, int cell)
{
  const SudokuPalette *palette = painting->palette;
  double pitch = painting->geometry->pitch;
  cairo_rectangle_t box = digit_box (painting, cell);
  cairo_rectangle_t whole = sudoku_geometry_cell_box (painting->geometry, cell);
  cairo_rectangle_t tag = { whole.x + whole.width - pitch * 0.42,
                            whole.y + whole.height - pitch * 0.34, pitch * 0.38, pitch * 0.3 };
  SudokuLabelStyle digit_style = { digit_size (painting) * 0.8, FALSE, palette->pattern };
  SudokuLabelStyle line_style = { pitch * 0.23, TRUE, palette->background };
  g_autofree char *line = g_strdup_printf ("%d", painting->overlay.forced_line[cell]);

  box.y -= pitch * 0.05;
  sudoku_rounded_box_path (painting->cr, &tag, tag.height / 2);
  sudoku_set_source_colour (painting->cr, palette->link);
  cairo_fill (painting->cr);
  sudoku_glyphs_add (painting->glyphs, painting->cr, line, &line_style, &tag);
  sudoku_painting_add_digit (painting, painting->overlay.forced[cell], &digit_style, &box);
}

void
sudoku_paint_open_cells (const SudokuPainting *painting)
{
  const SudokuScene *scene = painting->scene;

  if (painting->geometry->tiny)
    return;
  for (int cell = 0; cell < sudoku_puzzle_n_cells (painting->puzzle); cell++)
    {
      if (scene->values[cell] != 0 || shows_placement (painting, cell))
        continue;
      if (sudoku_cells_has (&painting->overlay.blocked, cell))
        paint_cross (painting, cell);
      else if (painting->overlay.forced[cell] != 0)
        paint_forced (painting, cell);
      else
        sudoku_paint_cell_notes (painting, cell);
      sudoku_glyphs_flush (painting->glyphs, painting->cr);
    }
}
