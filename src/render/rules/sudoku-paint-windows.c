/* Windows: shaded squares. */
#include "sudoku-rule-art.h"

static SudokuCells
window_cells (const SudokuPainting *painting)
{
  SudokuCells cells = SUDOKU_NO_CELLS;

  for (int i = 0; i < sudoku_puzzle_count_units (painting->puzzle, SUDOKU_UNIT_WINDOW); i++)
    cells = sudoku_cells_or (cells, sudoku_painting_unit (painting, SUDOKU_UNIT_WINDOW, i));
  return cells;
}

static void
paint_shade (const SudokuPainting *painting)
{
  sudoku_painting_fill (painting, window_cells (painting), painting->palette->window);
}

/* An edge keeps a window distinct under any highlight. */
void
sudoku_paint_shade_edge (const SudokuPainting *painting, SudokuCells cells)
{
  const SudokuGeometry *geometry = painting->geometry;
  double depth = sudoku_painting_length (painting, 0.025);

  sudoku_set_source_colour (painting->cr, sudoku_colour_fade (painting->palette->rule_line, 0.75));
  cairo_set_line_width (painting->cr, depth);
  sudoku_outline_path (painting->cr, geometry, cells, (geometry->thin + depth) / 2, 0);
  cairo_stroke (painting->cr);
}

static void
paint_edges (const SudokuPainting *painting)
{
  sudoku_paint_shade_edge (painting, window_cells (painting));
}

const SudokuRuleArt sudoku_windows_art = {
  .paint[SUDOKU_LAYER_SHADING] = paint_shade,
  .paint[SUDOKU_LAYER_EDGES] = paint_edges,
};
