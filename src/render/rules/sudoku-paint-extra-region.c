/* An extra region: shaded cells, or the line of a diagonal. */
#include "sudoku-rule-art.h"

/* Returns -1 for cells that are no diagonal. */
static int
diagonal_of (const SudokuPainting *painting, SudokuCells cells)
{
  for (int index = 0; index < 2; index++)
    if (sudoku_cells_equal (cells, sudoku_diagonal_cells (painting->puzzle->size, index)))
      return index;
  return -1;
}

static gboolean
is_shaded (const SudokuPainting *painting, const SudokuClue *clue)
{
  return clue->rule == SUDOKU_RULE_EXTRA_REGION
         && sudoku_clue_has_place (clue, painting->puzzle->size)
         && diagonal_of (painting, sudoku_clue_cell_set (clue)) < 0;
}

static void
paint_shade (const SudokuPainting *painting)
{
  SudokuCells shaded = SUDOKU_NO_CELLS;

  SUDOKU_FOR_EACH_CLUE (clue, painting->puzzle)
    if (is_shaded (painting, clue))
      shaded = sudoku_cells_or (shaded, sudoku_clue_cell_set (clue));
  sudoku_painting_fill (painting, shaded, painting->palette->window);
}

static void
count_loop (const SudokuPoint *corners, int n_corners, int cell, gpointer count)
{
  (*(int *)count)++;
}

/* An outline is enough for one that is alone, or in one piece that no other crosses. */
static gboolean
needs_number (const SudokuPainting *painting, const SudokuClue *clue)
{
  SudokuCells cells = sudoku_clue_cell_set (clue);
  int n_loops = 0;

  sudoku_outline_trace (painting->geometry, cells, 0, count_loop, &n_loops);
  SUDOKU_FOR_EACH_CLUE (other, painting->puzzle)
    if (other != clue && is_shaded (painting, other)
        && (n_loops > 1 || sudoku_cells_overlap (cells, sudoku_clue_cell_set (other))))
      return TRUE;
  return FALSE;
}

/* Along the bottom of its cells, from the right. */
static void
paint_numbers (const SudokuPainting *painting)
{
  double pitch = painting->geometry->pitch;
  SudokuLabelStyle style = { pitch * 0.18, TRUE, painting->palette->cage };
  guint8 n_written[SUDOKU_MAX_CELLS] = { 0 };
  int number = 0;

  SUDOKU_FOR_EACH_CLUE (clue, painting->puzzle)
    {
      char label[16];

      number += clue->rule == SUDOKU_RULE_EXTRA_REGION;
      if (painting->geometry->tiny || number > SUDOKU_MAX_EXTRA_REGIONS
          || !is_shaded (painting, clue) || !needs_number (painting, clue))
        continue;
      g_snprintf (label, sizeof label, "#%d", number);
      SUDOKU_FOR_EACH_CELL (cell, sudoku_clue_cell_set (clue))
        {
          cairo_rectangle_t box = sudoku_geometry_cell_box (painting->geometry, cell);

          box.x += box.width - pitch * (0.34 + 0.3 * (n_written[cell]++ % 3));
          box.y += box.height - pitch * 0.22;
          sudoku_glyphs_add (painting->glyphs, painting->cr, label, &style,
                             &(cairo_rectangle_t){ box.x, box.y, pitch * 0.28, pitch * 0.2 });
        }
    }
}

static void
paint_edge (const SudokuPainting *painting, const SudokuClue *clue)
{
  SudokuCells cells = sudoku_clue_cell_set (clue);
  int diagonal = diagonal_of (painting, cells);

  if (sudoku_clue_is_lit (painting, clue))
    sudoku_painting_fill (painting, cells, sudoku_colour_fade (painting->palette->link, 0.16));
  if (diagonal >= 0)
    sudoku_paint_diagonal (painting, diagonal);
  else
    sudoku_paint_shade_edge (painting, cells);
}

const SudokuRuleArt sudoku_extra_region_art = {
  .paint[SUDOKU_LAYER_SHADING] = paint_shade,
  .paint[SUDOKU_LAYER_BACKDROPS] = paint_numbers,
  .clue_layer = SUDOKU_LAYER_EDGES,
  .paint_clue = paint_edge,
};
