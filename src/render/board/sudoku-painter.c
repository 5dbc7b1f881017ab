#include "sudoku-painter.h"

#include "sudoku-rule-art.h"

struct _SudokuPainter
{
  SudokuGlyphs *glyphs;
};

SudokuPainter *
sudoku_painter_new (const char *font_family)
{
  SudokuPainter *painter = g_new (SudokuPainter, 1);

  painter->glyphs = sudoku_glyphs_new (font_family);
  return painter;
}

void
sudoku_painter_free (SudokuPainter *painter)
{
  if (painter == NULL)
    return;
  sudoku_glyphs_free (painter->glyphs);
  g_free (painter);
}

static void
find_edge_marks (SudokuPainting *painting)
{
  SUDOKU_FOR_EACH_CLUE (clue, painting->puzzle)
    if (sudoku_rule_info (clue->rule)->shape == SUDOKU_SHAPE_EDGE && clue->n_cells == 2)
      painting->edge_rules[MIN (clue->cells[0], clue->cells[1])]
                          [ABS (clue->cells[0] - clue->cells[1]) == 1]
          |= SUDOKU_RULE_BIT (clue->rule);
}

/* A thin line through some notes would strike them out, so it fades behind them. */
static void
paint_thin_lines (const SudokuPainting *painting)
{
  cairo_t *cr = painting->cr;
  gboolean fades = (painting->rules & (SUDOKU_HAS (ARROW) | SUDOKU_HAS (BETWEEN))) != 0
                   && sudoku_note_runs_path (painting);

  cairo_new_path (cr);
  if (fades)
    cairo_push_group (cr);
  sudoku_paint_rules (painting, SUDOKU_LAYER_THIN_LINES);
  if (!fades)
    return;
  sudoku_note_runs_path (painting);
  cairo_set_operator (cr, CAIRO_OPERATOR_DEST_OUT);
  cairo_set_source_rgba (cr, 0, 0, 0, 0.75);
  cairo_fill (cr);
  cairo_pop_group_to_source (cr);
  cairo_paint (cr);
}

static void
paint_layers (SudokuPainting *painting)
{
  sudoku_overlay_init (&painting->overlay, painting->scene);
  painting->notes = sudoku_note_layout (painting->scene, painting->geometry);
  painting->note_ink = (painting->rules & sudoku_rules_of_shape (SUDOKU_SHAPE_LINE)) != 0
                               || painting->geometry->crowded
                           ? painting->palette->given
                           : painting->palette->note;
  find_edge_marks (painting);

  for (SudokuLayer layer = SUDOKU_LAYER_SHADING; layer < SUDOKU_LAYER_THIN_LINES; layer++)
    sudoku_paint_rules (painting, layer);
  paint_thin_lines (painting);
  sudoku_paint_cell_colours (painting);
  sudoku_paint_highlights (painting);
  sudoku_paint_step_washes (painting);
  sudoku_paint_glow (painting);
  for (SudokuLayer layer = SUDOKU_LAYER_EDGES; layer <= SUDOKU_LAYER_BACKDROPS; layer++)
    sudoku_paint_rules (painting, layer);
  sudoku_paint_grid (painting);
  sudoku_paint_step_borders (painting);
  sudoku_paint_selection (painting);
  sudoku_paint_rules (painting, SUDOKU_LAYER_CAGES);
  sudoku_paint_rules (painting, SUDOKU_LAYER_MARKS);
  sudoku_paint_player_links (painting);
  sudoku_paint_step_links (painting);
  sudoku_paint_digits (painting);
  sudoku_paint_open_cells (painting);
  sudoku_paint_margins (painting);
  sudoku_paint_markers (painting);
}

void
sudoku_painter_draw (SudokuPainter *painter, cairo_t *cr, const SudokuScene *scene,
                     const SudokuPalette *palette, const SudokuGeometry *geometry)
{
  SudokuPainting painting = { .cr = cr, .scene = scene, .palette = palette, .geometry = geometry };

  g_return_if_fail (painter != NULL && cr != NULL && scene != NULL && palette != NULL);
  g_return_if_fail (geometry != NULL && geometry->size == scene->puzzle->size);

  painting.puzzle = scene->puzzle;
  painting.rules = sudoku_puzzle_rule_set (scene->puzzle);
  painting.glyphs = painter->glyphs;

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_MITER);
  sudoku_painting_fill (&painting, sudoku_painting_all_cells (&painting), palette->background);
  if (scene->hidden)
    sudoku_paint_grid (&painting);
  else
    paint_layers (&painting);
  cairo_restore (cr);
}

void
sudoku_painter_draw_symbol (SudokuPainter *painter, cairo_t *cr, SudokuSymbols symbols, int digit,
                            SudokuColour colour, const cairo_rectangle_t *box)
{
  SudokuLabelStyle style = { MIN (box->width, box->height), TRUE, colour };

  g_return_if_fail (painter != NULL && digit >= 1 && digit <= SUDOKU_MAX_SIZE);

  cairo_save (cr);
  cairo_new_path (cr);
  sudoku_glyphs_add_symbol (painter->glyphs, cr, symbols, digit, &style, box);
  sudoku_glyphs_flush (painter->glyphs, cr);
  cairo_restore (cr);
}
