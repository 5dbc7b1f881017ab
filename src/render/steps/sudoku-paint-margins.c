/* What helps to read the words of a step: the numbers of units, coordinates and arithmetic. */
#include "sudoku-clue-painting.h"
#include "sudoku-names.h"

/* Among the cells a number would read as a note, so it stands on the outline: above them, or below
 * where the column numbers are in the way. Crossings hide the least, but for the sums of cages. */
static SudokuPoint
place_number (const SudokuPainting *painting, SudokuCells cells, double inset)
{
  int size = painting->puzzle->size;
  double pitch = painting->geometry->pitch;
  int cell = sudoku_cells_first (cells);
  int side = cell < size ? -1 : 1; /* on which the next cell of that row lies */
  SudokuPoint point;

  SUDOKU_FOR_EACH_CELL (later, side < 0 ? cells : SUDOKU_NO_CELLS)
    cell = later;
  point = sudoku_painting_cell_centre (painting, cell);
  point.y -= side * (pitch / 2 - inset);
  if (painting->puzzle->n_cages == 0
      && sudoku_cells_has_at (&cells, size, cell / size, cell % size + side))
    point.x += side * pitch / 2;
  else
    point.x += pitch / 4;
  return point;
}

static void
paint_unit_numbers (const SudokuPainting *painting, SudokuUnitKind kind, guint units,
                    SudokuColour colour)
{
  SudokuLabelStyle style
      = { sudoku_clue_text_size (painting, 0.24), TRUE, painting->palette->background };
  double side = style.size * 1.2;

  SUDOKU_FOR_EACH_BIT (index, units)
    {
      SudokuCells cells = sudoku_painting_unit (painting, kind, index);
      gboolean outlined = sudoku_cells_within (cells, painting->overlay.outlined);
      /* Without an outline, only the side of the border tells whose number it is. */
      SudokuPoint centre = place_number (painting, cells, outlined ? 0 : side / 2);
      cairo_rectangle_t tag = { centre.x - side / 2, centre.y - side / 2, side, side };

      /* A forcing chain has numbered tags of its own. */
      if (!outlined && painting->scene->step != NULL && painting->scene->step->turns->len > 0)
        continue;
      sudoku_rounded_box_path (painting->cr, &tag, side * 0.25);
      sudoku_set_source_colour (painting->cr, colour);
      cairo_fill (painting->cr);
      sudoku_glyphs_add (painting->glyphs, painting->cr,
                         sudoku_digit_name (index + 1, SUDOKU_NOTATION_NUMBERS), &style, &tag);
    }
  sudoku_glyphs_flush (painting->glyphs, painting->cr);
}

static void
paint_coordinates (const SudokuPainting *painting)
{
  const SudokuGeometry *geometry = painting->geometry;
  SudokuLabelStyle style = { geometry->gutter * (painting->scene->steady ? 0.72 : 0.66), FALSE,
                             painting->palette->link };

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
paint_footer (const SudokuPainting *painting, const char *text)
{
  const SudokuGeometry *geometry = painting->geometry;
  g_autoptr (PangoLayout) layout = sudoku_glyphs_create_layout (
      painting->glyphs, geometry->footer * (geometry->footer < 24 ? 0.72 : 0.62), TRUE);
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

/* Returns NULL where the cursor has no notes. */
static char *
spell_out_notes (const SudokuPainting *painting)
{
  const SudokuScene *scene = painting->scene;
  int cell = scene->cursor;
  SudokuDigits notes;
  GString *text;

  if (cell < 0 || cell >= sudoku_puzzle_n_cells (painting->puzzle) || scene->values[cell] != 0)
    return NULL;

  notes = scene->corner_notes[cell] | scene->centre_notes[cell];
  if (scene->show_candidates || sudoku_cells_has (&painting->overlay.shown, cell))
    notes = scene->candidates[cell];
  text = g_string_new (NULL);
  SUDOKU_FOR_EACH_DIGIT (digit, notes)
    g_string_append_printf (text, "%s%s", text->len > 0 ? "  ·  " : "",
                            sudoku_scene_digit_name (scene, digit));
  return g_string_free (text, notes == 0);
}

void
sudoku_paint_margins (const SudokuPainting *painting)
{
  g_autofree char *footer = NULL;

  paint_unit_numbers (painting, SUDOKU_UNIT_REGION, painting->overlay.regions,
                      painting->palette->link);
  paint_unit_numbers (painting, SUDOKU_UNIT_WINDOW, painting->overlay.windows,
                      painting->palette->given);
  if (painting->scene->coordinates)
    paint_coordinates (painting);
  if (painting->geometry->footer > 0)
    footer = sudoku_overlay_arithmetic (&painting->overlay, painting->scene);
  if (footer == NULL && painting->geometry->crowded)
    footer = spell_out_notes (painting);
  if (footer != NULL)
    paint_footer (painting, footer);
  else
    sudoku_paint_badges (painting);
}
