/* Diagonals: two thin lines from corner to corner. */
#include "sudoku-rule-art.h"

SudokuCells
sudoku_diagonal_cells (int size, int index)
{
  SudokuCells cells = SUDOKU_NO_CELLS;

  for (int row = 0; row < size; row++)
    sudoku_cells_add (&cells, row * size + (index == 0 ? row : size - 1 - row));
  return cells;
}

static gboolean
has_sum (const SudokuPuzzle *puzzle, int cell)
{
  int cage = puzzle->cage_of[cell];

  return cage != SUDOKU_NO_CAGE && puzzle->cage_sums[cage] > 0
         && sudoku_cells_first (sudoku_puzzle_cage_cells (puzzle, cage)) == cell;
}

/* The line parts around digits and sums rather than run through them. */
void
sudoku_paint_diagonal (const SudokuPainting *painting, int index)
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
  SUDOKU_FOR_EACH_CELL (cell, sudoku_diagonal_cells (size, index))
    {
      SudokuPoint centre = sudoku_painting_cell_centre (painting, cell);
      gboolean filled
          = scene->values[cell] != 0 || (scene->centre_notes[cell] != 0 && !scene->keypad_notes);
      gboolean summed = index == 0 && !painting->geometry->tiny && has_sum (painting->puzzle, cell);
      double before = summed ? painting->geometry->pitch / 2 - trim : gap;
      double after = filled ? gap : -painting->geometry->pitch * 0.16;

      if (!filled && !summed)
        continue;
      cairo_line_to (cr, centre.x - slope * before, centre.y - before);
      cairo_move_to (cr, centre.x + slope * after, centre.y + after);
    }
  cairo_line_to (cr, end.x - slope * trim, end.y - trim);
  sudoku_set_source_colour (cr, sudoku_colour_fade (painting->palette->rule_line, 0.8));
  cairo_set_line_width (cr, MAX (painting->geometry->thin, painting->geometry->pitch * 0.025));
  cairo_stroke (cr);
}

static void
paint_both (const SudokuPainting *painting)
{
  sudoku_paint_diagonal (painting, 0);
  sudoku_paint_diagonal (painting, 1);
}

const SudokuRuleArt sudoku_diagonals_art = { .paint[SUDOKU_LAYER_DIAGONALS] = paint_both };
