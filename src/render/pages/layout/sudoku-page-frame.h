/* What surrounds the body of a page. */
#pragma once

#include "sudoku-press.h"

/* Inside the margins, and above the footer. */
cairo_rectangle_t sudoku_get_printed_area (const SudokuPress *press);
/* Draws the booklet's title, @chapter and @section unless NULL, and the line for a name if
 * @with_name and the options ask for it. Returns the room left for the body. Without @cr it only
 * measures. */
cairo_rectangle_t sudoku_draw_header (const SudokuPress *press, cairo_t *cr, const char *chapter,
                                      const char *section, gboolean with_name);
/* Returns its bottom. */
double sudoku_draw_name_line (const SudokuPress *press, cairo_t *cr, double y);
void sudoku_draw_footer (const SudokuPress *press, cairo_t *cr, int page, int n_pages);
