#include "sudoku-geometry.h"

#include <math.h>

/* Shares of the board. */
#define GUTTER 0.047
#define FOOTER 0.064

/* Cells of a thumbnail that are smaller have no room for sums and notes. */
#define TINY_PITCH 22
/* Smaller cells of a large board have notes that are hard to read. */
#define CROWDED_PITCH 32

double
sudoku_geometry_snap (const SudokuGeometry *geometry, double length)
{
  return geometry->pixel > 0 ? round (length / geometry->pixel) * geometry->pixel : length;
}

static double
snap_down (const SudokuGeometry *geometry, double length)
{
  return geometry->pixel > 0 ? floor (length / geometry->pixel + 1e-6) * geometry->pixel : length;
}

static void
choose_line_widths (SudokuGeometry *geometry, double pitch, gboolean heavy)
{
  double pixel = geometry->pixel;

  if (heavy)
    {
      geometry->thin = MAX (pixel, sudoku_geometry_snap (geometry, pitch / 44));
      geometry->thick
          = geometry->thin
            + 2 * MAX (pixel, sudoku_geometry_snap (geometry, pitch / (geometry->large ? 34 : 44)));
      return;
    }
  if (pixel == 0)
    {
      geometry->thin = MAX (MIN (0.4, pitch / 40), pitch / 80);
      geometry->thick = MAX (MIN (2, pitch / 11), pitch / 16);
      return;
    }

  geometry->thin = MAX (pixel, sudoku_geometry_snap (geometry, pitch / 90));
  /* On a thumbnail, a thick line differs by its colour alone. */
  if (pitch < 18 * pixel)
    geometry->thick = geometry->thin;
  else
    geometry->thick = geometry->thin + 2 * MAX (pixel, sudoku_geometry_snap (geometry, pitch / 90));
}

gboolean
sudoku_clue_has_place (const SudokuClue *clue, int size)
{
  SudokuShape shape = sudoku_rule_info (clue->rule)->shape;
  SudokuFlaw flaw = sudoku_clue_find_flaw (clue, size);

  if (shape == SUDOKU_SHAPE_LINE || shape == SUDOKU_SHAPE_CELLS)
    return clue->n_cells > 0 && flaw != SUDOKU_FLAW_CLUE_OFF_BOARD;
  return flaw == SUDOKU_FLAW_NONE || flaw == SUDOKU_FLAW_CLUE_SUM
         || flaw == SUDOKU_FLAW_CLUE_DIGITS;
}

SudokuPlace
sudoku_outside_place (const SudokuClue *clue, int size)
{
  SudokuPlace place;

  sudoku_clue_direction (clue, size, &place.down, &place.across);
  place.row = clue->cells[0] / size - place.down;
  place.column = clue->cells[0] % size - place.across;
  return place;
}

/* A side has one row for the clues that slant, and beyond it one for those that don't. */
static SudokuSides
outside_in_cells (const SudokuScene *scene)
{
  int size = scene->puzzle->size;
  guint kinds[4] = { 0 };
  double room[4];

  SUDOKU_FOR_EACH_CLUE (clue, scene->puzzle)
    if (sudoku_rule_info (clue->rule)->shape == SUDOKU_SHAPE_OUTSIDE
        && sudoku_clue_has_place (clue, size))
      {
        SudokuPlace place = sudoku_outside_place (clue, size);
        const gboolean lies[4]
            = { place.row < 0, place.column == size, place.row == size, place.column < 0 };

        /* One at a corner is in nobody's way. */
        gboolean apart
            = sudoku_rule_info (clue->rule)->slanted && lies[0] + lies[1] + lies[2] + lies[3] == 1;

        for (int side = 0; side < 4; side++)
          kinds[side] |= (guint)lies[side] << apart;
      }
  for (int side = 0; side < 4; side++)
    room[side]
        = SUDOKU_OUTSIDE_ROOM * MAX (sudoku_count_bits (kinds[side]), scene->room_outside ? 1 : 0);
  return (SudokuSides){ room[0], room[1], room[2], room[3] };
}

/* The footer is there for every step of a puzzle or for none, so that the board keeps still. */
static gboolean
has_footer (const SudokuScene *scene)
{
  return scene->room_below || (sudoku_scene_badges (scene) != 0 && !scene->thumbnail)
         || ((scene->coordinates || scene->steady)
             && (sudoku_puzzle_rule_set (scene->puzzle) & SUDOKU_RULES_WITH_ARITHMETIC) != 0);
}

SudokuSides
sudoku_scene_margins (const SudokuScene *scene)
{
  SudokuSides margins = outside_in_cells (scene);

  if (scene->coordinates && !scene->steady)
    {
      margins.top += GUTTER * scene->puzzle->size;
      margins.left += GUTTER * scene->puzzle->size;
    }
  if (has_footer (scene) && !scene->steady)
    margins.bottom += FOOTER * scene->puzzle->size;
  return margins;
}

/* Returns the room that the margins take within the box. */
static SudokuSides
choose_margins (SudokuGeometry *geometry, const SudokuScene *scene, double pitch)
{
  SudokuSides cells = outside_in_cells (scene);
  double overhang = scene->steady ? snap_down (geometry, SUDOKU_OVERHANG) : 0;
  double side = pitch * geometry->size;
  SudokuSides room;

  geometry->outside = (SudokuSides){
    snap_down (geometry, pitch * cells.top),
    snap_down (geometry, pitch * cells.right),
    snap_down (geometry, pitch * cells.bottom),
    snap_down (geometry, pitch * cells.left),
  };
  if (scene->steady)
    geometry->gutter = snap_down (geometry, CLAMP (side * 0.033, 13, 22));
  else if (scene->coordinates)
    geometry->gutter = snap_down (geometry, side * GUTTER);
  geometry->crowded = scene->steady && geometry->size > 9 && pitch < CROWDED_PITCH;
  if (scene->steady && (has_footer (scene) || geometry->crowded))
    geometry->footer = snap_down (
        geometry, CLAMP (side * 0.055, sudoku_scene_badges (scene) != 0 ? 22 : 18, 36));
  else if (has_footer (scene))
    geometry->footer = snap_down (geometry, side * FOOTER);

  room = geometry->outside;
  room.top += MAX (geometry->gutter - overhang, 0);
  room.left += MAX (geometry->gutter - overhang, 0);
  room.bottom += MAX (geometry->footer - overhang, 0);
  return room;
}

static SudokuGeometry
fit (const SudokuScene *scene, double width, double height, double scale, gboolean heavy)
{
  SudokuGeometry geometry
      = { .size = scene->puzzle->size, .pixel = scale > 0 ? 1 / scale : 0, .large = scene->large };
  SudokuSides cells = sudoku_scene_margins (scene);
  double rough_pitch = MIN (width / (geometry.size + cells.left + cells.right),
                            height / (geometry.size + cells.top + cells.bottom));
  SudokuSides room = choose_margins (&geometry, scene, rough_pitch);
  const SudokuSides *outside = &geometry.outside;
  double side = MIN (width - room.left - room.right, height - room.top - room.bottom);

  choose_line_widths (&geometry, rough_pitch, heavy);
  geometry.pitch = snap_down (&geometry, (side - geometry.thick) / geometry.size);
  geometry.pitch = MAX (geometry.pitch, 2 * geometry.thick);
  geometry.tiny = scene->thumbnail && geometry.pitch < TINY_PITCH;

  side = geometry.size * geometry.pitch + geometry.thick;
  geometry.board.x = snap_down (&geometry, (width - side + room.left - room.right) / 2);
  geometry.board.y = snap_down (&geometry, (height - side + room.top - room.bottom) / 2);
  geometry.board.width = side;
  geometry.board.height = side;
  geometry.origin_x = geometry.board.x + (geometry.thick - geometry.thin) / 2;
  geometry.origin_y = geometry.board.y + (geometry.thick - geometry.thin) / 2;
  geometry.extent = (cairo_rectangle_t){
    geometry.board.x - outside->left - geometry.gutter,
    geometry.board.y - outside->top - geometry.gutter,
    geometry.gutter + outside->left + side + outside->right,
    geometry.gutter + outside->top + side + outside->bottom + geometry.footer,
  };
  return geometry;
}

SudokuGeometry
sudoku_geometry_fit (const SudokuScene *scene, double width, double height, double scale)
{
  return fit (scene, width, height, scale, scene->large);
}

SudokuGeometry
sudoku_geometry_fit_picture (const SudokuScene *scene, double width, double height)
{
  return fit (scene, width, height, 1, TRUE);
}

double
sudoku_digit_size (const SudokuScene *scene, const SudokuGeometry *geometry)
{
  double share = scene->puzzle->n_cages > 0 ? 0.54 : 0.62;

  if (scene->large || geometry->tiny)
    share = scene->puzzle->n_cages > 0 && !geometry->tiny ? 0.62 : 0.74;
  return geometry->pitch * share * (sudoku_scene_has_numbers (scene) ? 0.92 : 1);
}

cairo_rectangle_t
sudoku_geometry_cell_box (const SudokuGeometry *geometry, int cell)
{
  int row = cell / geometry->size;
  int column = cell % geometry->size;
  double side = geometry->pitch - geometry->thin;

  return (cairo_rectangle_t){ geometry->origin_x + column * geometry->pitch + geometry->thin,
                              geometry->origin_y + row * geometry->pitch + geometry->thin, side,
                              side };
}

static int
line_at (const SudokuGeometry *geometry, double offset)
{
  int line = (int)floor ((offset - geometry->thin / 2) / geometry->pitch);

  return CLAMP (line, 0, geometry->size - 1);
}

int
sudoku_geometry_cell_at (const SudokuGeometry *geometry, double x, double y)
{
  const cairo_rectangle_t *board = &geometry->board;

  if (x < board->x || y < board->y || x >= board->x + board->width || y >= board->y + board->height)
    return -1;
  return line_at (geometry, y - geometry->origin_y) * geometry->size
         + line_at (geometry, x - geometry->origin_x);
}
