/* Links between candidates, and the rings that mark a place. */
#include "sudoku-rule-art.h"

#include <math.h>

static void
paint_arrowhead (cairo_t *cr, SudokuPoint tip, double backwards, double length)
{
  SudokuPoint left = sudoku_point_advance (tip, backwards - 0.42, length);
  SudokuPoint right = sudoku_point_advance (tip, backwards + 0.42, length);

  cairo_move_to (cr, tip.x, tip.y);
  cairo_line_to (cr, left.x, left.y);
  cairo_line_to (cr, right.x, right.y);
  cairo_fill (cr);
}

/* A link bows, to pass beside the candidates that lie in line with its ends. It bows towards the
 * middle of the board, so that it never leaves it. */
void
sudoku_painting_link (const SudokuPainting *painting, const SudokuLink *link, gboolean arrow)
{
  cairo_t *cr = painting->cr;
  const SudokuGeometry *geometry = painting->geometry;
  SudokuNote first = sudoku_find_note (&painting->notes, link->from);
  SudokuNote last = sudoku_find_note (&painting->notes, link->to);
  SudokuPoint from = sudoku_box_centre (&first.box);
  SudokuPoint to = sudoku_box_centre (&last.box);
  SudokuPoint middle = sudoku_box_centre (&geometry->board);
  double length = hypot (to.x - from.x, to.y - from.y);
  double heading = atan2 (to.y - from.y, to.x - from.x);
  gboolean close = length < geometry->pitch * 0.5;
  double side = (to.x - from.x) * (middle.y - from.y) - (to.y - from.y) * (middle.x - from.x);
  double bow = copysign (close ? 1.25 : MIN (0.5, 0.85 * geometry->pitch / length), side);
  double head = arrow ? geometry->pitch * (close ? 0.11 : 0.17) : 0;
  double radius = first.size * 0.6;
  double pull = close ? geometry->pitch * 0.13 : (length - 2 * radius - head) / 3;
  double backwards = heading + G_PI - bow;
  double dashes[] = { geometry->pitch * 0.085, geometry->pitch * 0.065 };
  SudokuPoint start = sudoku_point_advance (from, heading + bow, radius);
  SudokuPoint out = sudoku_point_advance (start, heading + bow, pull + (close ? head : 0));
  SudokuPoint end = sudoku_point_advance (to, backwards, radius + head * 0.8);
  SudokuPoint in = sudoku_point_advance (end, backwards, pull);

  cairo_set_dash (cr, dashes, link->strong ? 0 : G_N_ELEMENTS (dashes), 0);
  cairo_set_line_width (cr, MAX (geometry->thin, geometry->pitch * (link->strong ? 0.04 : 0.028)));
  cairo_move_to (cr, start.x, start.y);
  cairo_curve_to (cr, out.x, out.y, in.x, in.y, end.x, end.y);
  cairo_stroke (cr);
  if (arrow)
    paint_arrowhead (cr, sudoku_point_advance (to, backwards, radius), backwards, head);
}

static gboolean
is_open (const SudokuScene *scene, SudokuCandidate candidate)
{
  return candidate.digit >= 1 && candidate.digit <= scene->puzzle->size && candidate.cell >= 0
         && candidate.cell < sudoku_puzzle_n_cells (scene->puzzle)
         && scene->values[candidate.cell] == 0;
}

/* They give way to those of a hint. */
void
sudoku_paint_player_links (const SudokuPainting *painting)
{
  const SudokuScene *scene = painting->scene;

  if (scene->step != NULL || painting->geometry->tiny)
    return;

  cairo_save (painting->cr);
  sudoku_set_source_colour (painting->cr, sudoku_colour_fade (painting->palette->link, 0.8));
  for (int i = 0; i < scene->n_links; i++)
    if (is_open (scene, scene->links[i].from) && is_open (scene, scene->links[i].to))
      sudoku_painting_link (painting, &scene->links[i], FALSE);
  cairo_restore (painting->cr);
}

static void
paint_ring (const SudokuPainting *painting, SudokuPoint centre, double radius, double width,
            SudokuColour colour)
{
  cairo_arc (painting->cr, centre.x, centre.y, radius, 0, 2 * G_PI);
  sudoku_set_source_colour (painting->cr, colour);
  cairo_set_line_width (painting->cr, MAX (width, painting->geometry->thin));
  cairo_stroke (painting->cr);
}

/* The ring lies just outside the room of the sum, however many figures that has. */
static void
ring_sum (const SudokuPainting *painting, const SudokuClue *place)
{
  double width = MAX (painting->geometry->pitch * 0.03, 2 * painting->geometry->thin);
  cairo_rectangle_t box
      = sudoku_box_inset (sudoku_rule_art (place->rule)->sum_box (painting, place),
                          -width / 2 - painting->geometry->thin);

  sudoku_rounded_box_path (painting->cr, &box, box.height * 0.25);
  sudoku_set_source_colour (painting->cr, painting->palette->cursor);
  cairo_set_line_width (painting->cr, width);
  cairo_stroke (painting->cr);
}

static void
ring_mark (const SudokuPainting *painting, const SudokuClue *place)
{
  double pitch = painting->geometry->pitch;
  SudokuPoint centre = { 0 };

  for (int i = 0; i < place->n_cells; i++)
    {
      SudokuPoint point = sudoku_painting_cell_centre (painting, place->cells[i]);

      centre.x += point.x / place->n_cells;
      centre.y += point.y / place->n_cells;
    }
  paint_ring (painting, centre, pitch * 0.29, pitch * 0.05, painting->palette->cursor);
}

void
sudoku_paint_markers (const SudokuPainting *painting)
{
  const SudokuScene *scene = painting->scene;
  double pitch = painting->geometry->pitch;

  if (is_open (scene, scene->picked))
    {
      SudokuNote note = sudoku_find_note (&painting->notes, scene->picked);

      paint_ring (painting, sudoku_box_centre (&note.box), note.size * 0.6, pitch * 0.03,
                  painting->palette->link);
    }
  if (scene->marker.n_cells == 0)
    return;
  if (sudoku_rule_art (scene->marker.rule)->sum_box != NULL)
    ring_sum (painting, &scene->marker);
  else
    ring_mark (painting, &scene->marker);
}
