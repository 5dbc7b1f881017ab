#include "sudoku-clue-painting.h"

#include <math.h>
#include <string.h>

#define RING_RADIUS 0.41
#define THIN_LINE 0.045
#define MARK_SPACING 0.3
#define SUM_HEIGHT 1.1 /* of its font size */
/* Font sizes, in pixels or points. */
#define LEGIBLE_TEXT 9
#define LARGE_TEXT 17

gboolean
sudoku_clue_is_lit (const SudokuPainting *painting, const SudokuClue *clue)
{
  int number = (int)(clue - sudoku_puzzle_clue (painting->puzzle, 0)) + 1;

  if (sudoku_cells_any (painting->overlay.run) && clue->rule == painting->scene->step->rule
      && sudoku_cells_within (sudoku_clue_cell_set (clue), painting->overlay.run))
    return TRUE;
  return number == painting->scene->lit_clue || number == painting->overlay.clues[0]
         || number == painting->overlay.clues[1];
}

SudokuColour
sudoku_clue_ink (const SudokuPainting *painting, const SudokuClue *clue, SudokuColour usual)
{
  return sudoku_clue_is_lit (painting, clue) ? painting->palette->link : usual;
}

double
sudoku_clue_text_size (const SudokuPainting *painting, double share)
{
  const SudokuGeometry *geometry = painting->geometry;
  double least = geometry->large ? LARGE_TEXT : LEGIBLE_TEXT;

  if (geometry->pixel == 0 && !geometry->large)
    least *= 0.75;
  return CLAMP (least, geometry->pitch * share, geometry->pitch * share * 1.5);
}

double
sudoku_corner_text_size (const SudokuPainting *painting)
{
  return painting->geometry->tiny ? painting->geometry->pitch * 0.36
                                  : sudoku_clue_text_size (painting, 0.215);
}

double
sudoku_corner_mark_radius (const SudokuPainting *painting)
{
  return sudoku_corner_text_size (painting) * (painting->notes.numbers ? 1.32 : 1.16);
}

static gboolean
runs_along_another (const SudokuPainting *painting, const SudokuClue *clue)
{
  SudokuRules others = sudoku_rules_of_shape (SUDOKU_SHAPE_LINE) & ~SUDOKU_RULE_BIT (clue->rule);
  SudokuCells cells = sudoku_clue_cell_set (clue);

  if ((painting->rules & others) == 0)
    return FALSE;
  SUDOKU_FOR_EACH_CLUE (other, painting->puzzle)
    if ((others & SUDOKU_RULE_BIT (other->rule)) != 0
        && sudoku_cells_count (sudoku_cells_and (cells, sudoku_clue_cell_set (other))) > 1)
      return TRUE;
  return FALSE;
}

static void
stroke_again (cairo_t *cr, SudokuColour colour, double width)
{
  sudoku_set_source_colour (cr, colour);
  cairo_set_line_width (cr, width);
  cairo_stroke_preserve (cr);
}

/* The pattern is a paler shade of the band, so notes read as well on it as on the band. */
static void
stroke_texture (const SudokuPainting *painting, SudokuTexture texture, double width)
{
  cairo_t *cr = painting->cr;
  double pitch = painting->geometry->pitch;
  SudokuColour pale = sudoku_colour_fade (painting->palette->background, 0.8);

  switch (texture)
    {
    case SUDOKU_TEXTURE_SPLIT:
      stroke_again (cr, pale, width * 0.28);
      break;
    case SUDOKU_TEXTURE_PERFORATED:
      cairo_set_dash (cr, (double[]){ 0, pitch / 5 }, 2, 0);
      stroke_again (cr, pale, width * 0.46);
      break;
    case SUDOKU_TEXTURE_SEGMENTED:
      cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
      cairo_set_dash (cr, (double[]){ pitch * 0.04, pitch * 0.21 }, 2, pitch * 0.145);
      stroke_again (cr, pale, width);
      break;
    default:
      break;
    }
}

static void
paint_band_coat (const SudokuPainting *painting, const SudokuClue *clue, const SudokuBand *band,
                 SudokuColour colour, double growth)
{
  cairo_t *cr = painting->cr;
  double pitch = painting->geometry->pitch;
  SudokuPoint start = sudoku_painting_cell_centre (painting, clue->cells[0]);

  cairo_new_path (cr);
  if (band->bulb > 0)
    sudoku_paint_disc (painting, start, band->bulb * pitch + growth, colour, SUDOKU_NO_COLOUR);
  cairo_move_to (cr, start.x, start.y);
  for (int i = clue->n_cells > 1 ? 1 : 0; i < clue->n_cells; i++)
    {
      SudokuPoint point = sudoku_painting_cell_centre (painting, clue->cells[i]);

      cairo_line_to (cr, point.x, point.y);
    }
  stroke_again (cr, colour, band->width * pitch + 2 * growth);
}

void
sudoku_paint_band (const SudokuPainting *painting, const SudokuClue *clue, const SudokuBand *band)
{
  const SudokuPalette *palette = painting->palette;
  double pitch = painting->geometry->pitch;
  double rim = MAX (pitch * 0.02, painting->geometry->thin);
  SudokuColour colour = palette->hues[band->hue];

  /* Unequal steps, so that a slanting line moves aside too. */
  if (band->lane != 0 && runs_along_another (painting, clue))
    cairo_translate (painting->cr, band->lane * pitch * 0.55, band->lane * pitch);

  /* A softer ink than that of other lit clues, as it runs behind notes. */
  if (sudoku_clue_is_lit (painting, clue))
    paint_band_coat (painting, clue, band,
                     sudoku_colour_mix (palette->link, colour, palette->rims ? 0.2 : 0.45),
                     rim * (palette->rims ? 3 : 1.5));
  else if (band->texture == SUDOKU_TEXTURE_OUTLINED || palette->rims)
    paint_band_coat (painting, clue, band,
                     sudoku_colour_mix (colour, palette->given, palette->rims ? 0.32 : 0.2),
                     band->texture == SUDOKU_TEXTURE_OUTLINED && palette->rims ? 2 * rim : rim);
  if (band->texture == SUDOKU_TEXTURE_OUTLINED)
    colour = sudoku_colour_mix (colour, palette->background, 0.35);
  paint_band_coat (painting, clue, band, colour, 0);
  if (!painting->geometry->tiny)
    stroke_texture (painting, band->texture, band->width * pitch);
  cairo_new_path (painting->cr);
}

void
sudoku_arrowhead_path (cairo_t *cr, SudokuPoint tip, double heading, double length)
{
  SudokuPoint left = sudoku_point_advance (tip, heading - 0.66, -length);
  SudokuPoint right = sudoku_point_advance (tip, heading + 0.66, -length);

  cairo_move_to (cr, left.x, left.y);
  cairo_line_to (cr, tip.x, tip.y);
  cairo_line_to (cr, right.x, right.y);
}

static double
heading_between (const SudokuPainting *painting, int from, int to)
{
  int size = painting->puzzle->size;
  int down = to / size - from / size;

  return atan2 (down, to % size - from % size);
}

static void
add_ring (const SudokuPainting *painting, int cell, double radius)
{
  SudokuPoint centre = sudoku_painting_cell_centre (painting, cell);

  cairo_new_sub_path (painting->cr);
  cairo_arc (painting->cr, centre.x, centre.y, radius, 0, 2 * G_PI);
}

static void
add_shaft (const SudokuPainting *painting, const SudokuClue *clue, SudokuLineEnd end, double radius)
{
  double pitch = painting->geometry->pitch;
  int last = clue->n_cells - 1;
  double heading = heading_between (painting, clue->cells[last - 1], clue->cells[last]);
  SudokuPoint point
      = sudoku_point_advance (sudoku_painting_cell_centre (painting, clue->cells[0]),
                              heading_between (painting, clue->cells[0], clue->cells[1]), radius);

  cairo_move_to (painting->cr, point.x, point.y);
  for (int i = 1; i <= last; i++)
    {
      point = sudoku_painting_cell_centre (painting, clue->cells[i]);
      /* The head lies past the middle, where a digit leaves it in sight. */
      if (i == last)
        point = sudoku_point_advance (point, heading,
                                      end == SUDOKU_END_RING ? -radius : pitch * 0.34);
      cairo_line_to (painting->cr, point.x, point.y);
    }
  if (end == SUDOKU_END_RING)
    add_ring (painting, clue->cells[last], radius);
  else
    sudoku_arrowhead_path (painting->cr, point, heading, pitch * 0.24);
}

void
sudoku_paint_thin_line (const SudokuPainting *painting, const SudokuClue *clue, SudokuLineEnd end)
{
  const SudokuGeometry *geometry = painting->geometry;
  double radius = geometry->pitch * (painting->puzzle->n_cages > 0 ? 0.34 : RING_RADIUS);
  SudokuColour colour = geometry->tiny ? painting->palette->cage : painting->palette->thin_clue;

  if (sudoku_clue_is_lit (painting, clue))
    colour = sudoku_colour_mix (painting->palette->link, painting->palette->background, 0.4);
  add_ring (painting, clue->cells[0], radius);
  if (clue->n_cells > 1)
    add_shaft (painting, clue, end, radius);
  sudoku_set_source_colour (painting->cr, colour);
  cairo_set_line_width (painting->cr, MAX (geometry->pitch * THIN_LINE, 1.2 * geometry->thin));
  cairo_stroke (painting->cr);
}

void
sudoku_paint_disc (const SudokuPainting *painting, SudokuPoint centre, double radius,
                   SudokuColour fill, SudokuColour edge)
{
  cairo_t *cr = painting->cr;

  cairo_arc (cr, centre.x, centre.y, radius, 0, 2 * G_PI);
  sudoku_set_source_colour (cr, fill);
  cairo_fill_preserve (cr);
  if (edge.alpha > 0)
    stroke_again (cr, edge, MAX (painting->geometry->thin, painting->geometry->pitch * 0.022));
  cairo_new_path (cr);
}

gboolean
sudoku_clues_coincide (const SudokuClue *a, const SudokuClue *b)
{
  return a->rule == b->rule && a->n_cells == b->n_cells
         && sudoku_cells_equal (sudoku_clue_cell_set (a), sudoku_clue_cell_set (b))
         && (sudoku_rule_info (a->rule)->shape != SUDOKU_SHAPE_OUTSIDE
             || a->cells[0] == b->cells[0]);
}

SudokuPoint
sudoku_place_mark (const SudokuPainting *painting, const SudokuClue *clue, double radius)
{
  int size = painting->puzzle->size;
  double pitch = painting->geometry->pitch;
  int first = sudoku_cells_first (sudoku_clue_cell_set (clue));
  SudokuPoint point = sudoku_grid_point (painting->geometry, first / size + 1, first % size + 1);

  if (clue->n_cells == 2)
    {
      gboolean upright = ABS (clue->cells[0] - clue->cells[1]) == 1;
      SudokuRules rules = painting->edge_rules[first][upright];
      double place = sudoku_count_bits (rules & (SUDOKU_RULE_BIT (clue->rule) - 1))
                     - (sudoku_count_bits (rules) - 1) / 2.0;

      *(upright ? &point.y : &point.x) += (place * MARK_SPACING - 0.5) * pitch;
    }
  if (sudoku_clue_is_lit (painting, clue))
    sudoku_paint_disc (
        painting, point, (radius + 0.07) * pitch,
        sudoku_colour_mix (painting->palette->link, painting->palette->background, 0.7),
        painting->palette->link);
  return point;
}

cairo_rectangle_t
sudoku_outside_sum_box (SudokuPoint centre, double size, double width)
{
  return (cairo_rectangle_t){ centre.x - width / 2, centre.y - size * SUM_HEIGHT / 2, width,
                              size * SUM_HEIGHT };
}

void
sudoku_paint_outside_sum (const SudokuPainting *painting, const SudokuClue *clue,
                          cairo_rectangle_t box)
{
  double size = box.height / SUM_HEIGHT;
  SudokuLabelStyle style = { size, TRUE, painting->palette->sum };
  g_autoptr (GString) label = g_string_new ("/");
  gboolean is_lit = FALSE;

  SUDOKU_FOR_EACH_CLUE (other, painting->puzzle)
    if (sudoku_clues_coincide (clue, other))
      {
        char part[16] = "/?/";

        /* The last one writes for them all. */
        if (other > clue)
          return;
        if (other->sum >= 0)
          g_snprintf (part, sizeof part, "/%d/", other->sum);
        if (strstr (label->str, part) == NULL)
          g_string_append (label, part + 1);
        is_lit |= sudoku_clue_is_lit (painting, other);
      }
  g_string_truncate (label, label->len - 1);
  if (is_lit)
    {
      sudoku_rounded_box_path (painting->cr, &box, size * 0.3);
      sudoku_set_source_colour (painting->cr, painting->palette->link);
      cairo_fill (painting->cr);
      style.colour = painting->palette->background;
    }
  sudoku_glyphs_add (painting->glyphs, painting->cr, label->str + 1, &style, &box);
}
