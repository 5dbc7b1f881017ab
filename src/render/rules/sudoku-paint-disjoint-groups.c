/* Disjoint groups: on a badge, four boxes with the same cell marked in each. */
#include "sudoku-rule-art.h"

static void
paint_icon (const SudokuPainting *painting)
{
  cairo_t *cr = painting->cr;

  cairo_set_line_width (cr, 0.12);
  for (int box = 0; box < 4; box++)
    {
      double x = box % 2 == 0 ? -0.86 : 0;
      double y = box < 2 ? -0.86 : 0;

      cairo_rectangle (cr, x, y, 0.86, 0.86);
      cairo_stroke (cr);
      cairo_rectangle (cr, x, y, 0.43, 0.43);
      cairo_fill (cr);
    }
}

const SudokuRuleArt sudoku_disjoint_groups_art = { .paint_icon = paint_icon };
