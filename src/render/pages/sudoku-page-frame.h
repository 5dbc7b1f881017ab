/* What surrounds the body of a page, and the cover. */
#pragma once

#include "sudoku-press.h"

/* Draws the booklet's title, @section unless NULL, and the line for a name if @with_name and the
 * options ask for it. Returns the room left for the body. Without @cr it only measures. */
cairo_rectangle_t sudoku_draw_header (const SudokuPress *press, cairo_t *cr, const char *section,
                                      gboolean with_name);
void sudoku_draw_footer (const SudokuPress *press, cairo_t *cr, int page, int n_pages);
void sudoku_draw_cover (const SudokuPress *press, cairo_t *cr);
