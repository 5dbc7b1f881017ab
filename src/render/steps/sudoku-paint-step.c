/* The areas and links of a step, and the margins that help to read it. */
#include "sudoku-names.h"
#include "sudoku-painting.h"

void
sudoku_paint_step_washes (const SudokuPainting *painting)
{
  const SudokuOverlay *overlay = &painting->overlay;
  const SudokuPalette *palette = painting->palette;
  SudokuCells others = sudoku_cells_minus (overlay->other_cells, overlay->cells);
  SudokuCells area = sudoku_cells_or (overlay->area, overlay->cells);
  SudokuCells losers = sudoku_cells_minus (overlay->losers, sudoku_cells_or (area, others));

  sudoku_painting_fill (painting, losers, sudoku_colour_fade (palette->mistake_wash, 0.7));
  sudoku_painting_fill (painting, sudoku_cells_minus (area, others), palette->step_area);
  sudoku_painting_fill (
      painting,
      sudoku_cells_minus (overlay->other_area,
                          sudoku_cells_or (losers, sudoku_cells_or (area, others))),
      palette->step_other_area);
  sudoku_painting_fill (painting, overlay->cells, palette->step_cell);
  sudoku_painting_fill (painting, others, palette->step_other_cell);
  sudoku_painting_fill (painting, sudoku_cells_minus (overlay->dead_end, area),
                        palette->mistake_wash);
}

void
sudoku_paint_step_borders (const SudokuPainting *painting)
{
  const SudokuOverlay *overlay = &painting->overlay;
  const SudokuPalette *palette = painting->palette;
  double depth = sudoku_painting_length (painting, 0.015);
  double dashes[] = { painting->geometry->pitch * 0.15, painting->geometry->pitch * 0.1 };

  sudoku_painting_border (painting, overlay->area, depth, palette->pattern);
  cairo_save (painting->cr);
  cairo_set_dash (painting->cr, dashes, G_N_ELEMENTS (dashes), 0);
  sudoku_painting_border (painting, overlay->other_cells, depth, palette->other_pattern);
  sudoku_painting_border (painting, overlay->dead_end, depth, palette->mistake);
  cairo_restore (painting->cr);
}

/* A band from a digit along its row or column, to the farthest cell that it rules out there. */
static void
paint_ray (const SudokuPainting *painting, int witness, int row_step, int column_step)
{
  int size = painting->puzzle->size;
  double pitch = painting->geometry->pitch;
  SudokuPoint centre = sudoku_painting_cell_centre (painting, witness);
  int reach = 0;

  for (int i = 1; i < size; i++)
    if (sudoku_cells_has_at (&painting->overlay.blocked, size, witness / size + i * row_step,
                             witness % size + i * column_step))
      reach = i;
  if (reach == 0)
    return;

  cairo_move_to (painting->cr, centre.x + column_step * pitch / 2, centre.y + row_step * pitch / 2);
  cairo_line_to (painting->cr, centre.x + column_step * reach * pitch,
                 centre.y + row_step * reach * pitch);
}

void
sudoku_paint_step_links (const SudokuPainting *painting)
{
  const SudokuStep *step = painting->scene->step;
  cairo_t *cr = painting->cr;

  if (step == NULL || painting->scene->step_view != SUDOKU_STEP_VIEW_WHY)
    return;

  cairo_save (cr);
  sudoku_set_source_colour (cr, sudoku_colour_fade (painting->palette->link, 0.9));
  /* Forced digits are numbered instead: one need not follow from the one before it. */
  if (step->consequences->len == 0)
    for (guint i = 0; i < step->links->len; i++)
      sudoku_painting_link (painting, &g_array_index (step->links, SudokuLink, i), TRUE);

  SUDOKU_FOR_EACH_CELL (witness, painting->overlay.witnesses)
    for (int side = -1; side <= 1; side += 2)
      {
        paint_ray (painting, witness, side, 0);
        paint_ray (painting, witness, 0, side);
      }
  cairo_set_dash (cr, NULL, 0, 0);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (cr, painting->geometry->pitch * 0.14);
  sudoku_set_source_colour (cr, painting->palette->step_cell);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
paint_coordinates (const SudokuPainting *painting)
{
  const SudokuGeometry *geometry = painting->geometry;
  SudokuLabelStyle style = { geometry->gutter * (painting->scene->steady ? 0.72 : 0.66), FALSE, painting->palette->note };

  for (int line = 0; line < geometry->size; line++)
    {
      cairo_rectangle_t above = sudoku_geometry_cell_box (geometry, line * (geometry->size + 1));
      cairo_rectangle_t beside = above;
      const char *label = sudoku_digit_name (line + 1, SUDOKU_NOTATION_NUMBERS);

      above.y = geometry->extent.y;
      above.height = geometry->gutter * 0.9;
      beside.x = geometry->extent.x;
      beside.width = geometry->gutter * 0.85;
      sudoku_glyphs_add (painting->glyphs, painting->cr, label, &style, &above);
      sudoku_glyphs_add (painting->glyphs, painting->cr, label, &style, &beside);
    }
  sudoku_glyphs_flush (painting->glyphs, painting->cr);
}

static void
paint_arithmetic (const SudokuPainting *painting, const char *text)
{
  const SudokuGeometry *geometry = painting->geometry;
  g_autoptr (PangoLayout) layout
      = sudoku_glyphs_create_layout (painting->glyphs, geometry->footer * 0.62, TRUE);
  PangoRectangle extents;
  double shrink;

  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_extents (layout, NULL, &extents);
  shrink = MIN (1, geometry->board.width / MAX (extents.width, 1));

  cairo_save (painting->cr);
  cairo_translate (painting->cr, sudoku_box_centre (&geometry->board).x,
                   geometry->extent.y + geometry->extent.height - geometry->footer * 0.44);
  cairo_scale (painting->cr, shrink, shrink);
  cairo_move_to (painting->cr, -extents.width / 2.0, -extents.height / 2.0);
  sudoku_set_source_colour (painting->cr, painting->palette->pattern);
  pango_cairo_show_layout (painting->cr, layout);
  cairo_new_path (painting->cr);
  cairo_restore (painting->cr);
}

void
sudoku_paint_margins (const SudokuPainting *painting)
{
  g_autofree char *arithmetic = NULL;

  if (painting->scene->coordinates)
    paint_coordinates (painting);
  if (painting->geometry->footer > 0)
    arithmetic = sudoku_overlay_arithmetic (&painting->overlay, painting->scene);
  if (arithmetic != NULL)
    paint_arithmetic (painting, arithmetic);
}
