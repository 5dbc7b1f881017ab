/* The lines of the grid, and the walls of its boxes or regions. */
#include "sudoku-painting.h"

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
  gboolean show_walls
      = !painting->scene->hidden || sudoku_puzzle_get_box_shape (painting->puzzle, NULL, NULL);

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
