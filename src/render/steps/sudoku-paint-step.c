/* The areas and links of a step. */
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
  sudoku_painting_fill (
      painting, sudoku_cells_minus (overlay->unmarked, sudoku_cells_or (area, overlay->other_area)),
      palette->step_other_area);
  sudoku_painting_fill (painting, overlay->cells, palette->step_cell);
  sudoku_painting_fill (painting, others, palette->step_other_cell);
  sudoku_painting_fill (painting, sudoku_cells_minus (overlay->dead_end, area),
                        palette->mistake_wash);
}

/* Rounded, with a soft inner band, and in another ink: the cursor is a plain blue frame. */
static void
paint_outline (const SudokuPainting *painting, SudokuCells cells)
{
  const SudokuGeometry *geometry = painting->geometry;
  double band = sudoku_painting_length (painting, 0.06);
  double radius = geometry->pitch * 0.2;

  sudoku_outline_path (painting->cr, geometry, cells, (geometry->thick + band) / 2, radius - band);
  sudoku_set_source_colour (painting->cr, sudoku_colour_fade (painting->palette->link, 0.22));
  cairo_set_line_width (painting->cr, band);
  cairo_stroke (painting->cr);
  sudoku_outline_path (painting->cr, geometry, cells, 0, radius);
  sudoku_set_source_colour (painting->cr, painting->palette->link);
  cairo_set_line_width (painting->cr, geometry->thick);
  cairo_stroke (painting->cr);
}

void
sudoku_paint_step_borders (const SudokuPainting *painting)
{
  const SudokuOverlay *overlay = &painting->overlay;
  const SudokuPalette *palette = painting->palette;
  double depth = sudoku_painting_length (painting, 0.015);
  double dashes[] = { painting->geometry->pitch * 0.15, painting->geometry->pitch * 0.1 };

  paint_outline (painting, overlay->outlined);
  cairo_save (painting->cr);
  cairo_set_line_cap (painting->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_dash (painting->cr, (double[]){ 0, painting->geometry->pitch / 8 }, 2, 0);
  sudoku_painting_border (painting,
                          sudoku_cells_equal (overlay->unmarked, overlay->outlined)
                              ? SUDOKU_NO_CELLS
                              : overlay->unmarked,
                          depth, palette->other_pattern);
  cairo_set_line_cap (painting->cr, CAIRO_LINE_CAP_BUTT);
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
  for (int i = 0; i < MIN (painting->overlay.n_links, (int)step->links->len); i++)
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
