/* The grid, and the rules that lie behind the digits: regions, windows, diagonals and parity. */
#include "sudoku-painting.h"
#include "sudoku-tints.h"

static SudokuCells
unit_cells (const SudokuPainting *painting, SudokuUnitKind kind, int index)
{
  return sudoku_puzzle_unit_cells (painting->puzzle, (SudokuUnit){ kind, index });
}

static gboolean
is_jigsaw (const SudokuPainting *painting)
{
  return !sudoku_puzzle_get_box_shape (painting->puzzle, NULL, NULL);
}

static SudokuCells
window_cells (const SudokuPainting *painting)
{
  SudokuCells cells = SUDOKU_NO_CELLS;

  for (int i = 0; i < sudoku_puzzle_count_units (painting->puzzle, SUDOKU_UNIT_WINDOW); i++)
    cells = sudoku_cells_or (cells, unit_cells (painting, SUDOKU_UNIT_WINDOW, i));
  return cells;
}

void
sudoku_paint_shading (const SudokuPainting *painting)
{
  /* Among tints, the shade of a window would be lost. */
  if (is_jigsaw (painting) && !painting->puzzle->windows)
    {
      /* The washes of a step need the room. */
      double strength = painting->scene->step != NULL ? 0.35 : 1;
      int tints[SUDOKU_MAX_SIZE];

      sudoku_choose_region_tints (painting->puzzle, tints);
      for (int region = 0; region < SUDOKU_MAX_SIZE; region++)
        sudoku_painting_fill (
            painting, unit_cells (painting, SUDOKU_UNIT_REGION, region),
            sudoku_colour_fade (painting->palette->region_tints[tints[region]], strength));
    }
  sudoku_painting_fill (painting, window_cells (painting), painting->palette->window);
}

/* An edge keeps a window distinct under any highlight. */
static void
paint_window_edges (const SudokuPainting *painting)
{
  const SudokuGeometry *geometry = painting->geometry;
  double depth = sudoku_painting_length (painting, 0.025);

  sudoku_set_source_colour (painting->cr, sudoku_colour_fade (painting->palette->rule_line, 0.75));
  cairo_set_line_width (painting->cr, depth);
  sudoku_outline_path (painting->cr, geometry, window_cells (painting),
                       (geometry->thin + depth) / 2, 0);
  cairo_stroke (painting->cr);
}

/* The line parts around digits rather than run through them. */
static void
paint_diagonal (const SudokuPainting *painting, int index)
{
  cairo_t *cr = painting->cr;
  int size = painting->puzzle->size;
  const SudokuScene *scene = painting->scene;
  double slope = index == 0 ? 1 : -1;
  double gap = painting->geometry->pitch * 0.27;
  double trim = sudoku_painting_corner_radius (painting) * 0.3;
  SudokuPoint start = sudoku_grid_point (painting->geometry, 0, index == 0 ? 0 : size);
  SudokuPoint end = sudoku_grid_point (painting->geometry, size, index == 0 ? size : 0);

  cairo_move_to (cr, start.x + slope * trim, start.y + trim);
  SUDOKU_FOR_EACH_CELL (cell, unit_cells (painting, SUDOKU_UNIT_DIAGONAL, index))
    if (scene->values[cell] != 0 || (scene->centre_notes[cell] != 0 && !scene->keypad_notes))
      {
        SudokuPoint centre = sudoku_painting_cell_centre (painting, cell);

        cairo_line_to (cr, centre.x - slope * gap, centre.y - gap);
        cairo_move_to (cr, centre.x + slope * gap, centre.y + gap);
      }
  cairo_line_to (cr, end.x - slope * trim, end.y - trim);
  sudoku_set_source_colour (cr, sudoku_colour_fade (painting->palette->rule_line, 0.8));
  cairo_set_line_width (cr, MAX (painting->geometry->thin, painting->geometry->pitch * 0.025));
  cairo_stroke (cr);
}

static void
paint_parity (const SudokuPainting *painting, int cell)
{
  cairo_t *cr = painting->cr;
  double thin = painting->geometry->thin;
  double margin = sudoku_painting_length (painting, painting->puzzle->n_cages > 0 ? 0.15 : 0.1);
  cairo_rectangle_t box
      = sudoku_box_inset (sudoku_geometry_cell_box (painting->geometry, cell), margin + thin / 2);
  SudokuPoint centre = sudoku_box_centre (&box);

  /* A circle has to be a little wider than a square to look as large. */
  if (painting->puzzle->parity[cell] == SUDOKU_PARITY_ODD)
    cairo_arc (cr, centre.x, centre.y, box.width * 0.53, 0, 2 * G_PI);
  else
    cairo_rectangle (cr, box.x, box.y, box.width, box.height);
  sudoku_set_source_colour (cr, painting->palette->parity);
  cairo_fill_preserve (cr);
  sudoku_set_source_colour (cr, sudoku_colour_fade (painting->palette->rule_line, 0.6));
  cairo_set_line_width (cr, thin);
  cairo_stroke (cr);
}

void
sudoku_paint_rule_marks (const SudokuPainting *painting)
{
  paint_window_edges (painting);
  for (int i = 0; i < sudoku_puzzle_count_units (painting->puzzle, SUDOKU_UNIT_DIAGONAL); i++)
    paint_diagonal (painting, i);
  for (int cell = 0; cell < sudoku_puzzle_n_cells (painting->puzzle); cell++)
    if (painting->puzzle->parity[cell] != SUDOKU_PARITY_ANY)
      paint_parity (painting, cell);
}

static void
add_line (const SudokuPainting *painting, int row, int column, int end_row, int end_column)
{
  SudokuPoint start = sudoku_grid_point (painting->geometry, row, column);
  SudokuPoint end = sudoku_grid_point (painting->geometry, end_row, end_column);

  cairo_move_to (painting->cr, start.x, start.y);
  cairo_line_to (painting->cr, end.x, end.y);
}

/* Adds the walls on one grid line, each as long as it goes. */
static void
add_walls (const SudokuPainting *painting, int line, gboolean upright)
{
  const guint8 *regions = painting->puzzle->regions;
  int size = painting->puzzle->size;
  int start = 0;

  for (int along = 0; along <= size; along++)
    {
      int cell = upright ? along * size + line : line * size + along;

      if (along < size && regions[cell] != regions[cell - (upright ? 1 : size)])
        continue;
      if (start < along && upright)
        add_line (painting, start, line, along, line);
      else if (start < along)
        add_line (painting, line, start, line, along);
      start = along + 1;
    }
}

void
sudoku_paint_grid (const SudokuPainting *painting)
{
  cairo_t *cr = painting->cr;
  int size = painting->puzzle->size;
  /* The shapes of a jigsaw are part of the puzzle. */
  gboolean show_walls = !painting->scene->hidden || !is_jigsaw (painting);

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_SQUARE);
  for (int line = 1; line < size; line++)
    {
      add_line (painting, line, 0, line, size);
      add_line (painting, 0, line, size, line);
    }
  sudoku_set_source_colour (cr, painting->palette->thin_line);
  cairo_set_line_width (cr, painting->geometry->thin);
  cairo_stroke (cr);

  for (int line = 1; line < size && show_walls; line++)
    {
      add_walls (painting, line, FALSE);
      add_walls (painting, line, TRUE);
    }
  sudoku_set_source_colour (cr, painting->palette->thick_line);
  cairo_set_line_width (cr, painting->geometry->thick);
  cairo_stroke (cr);
  cairo_restore (cr);

  sudoku_painting_border (painting, sudoku_painting_all_cells (painting), 0,
                          painting->palette->thick_line);
}
