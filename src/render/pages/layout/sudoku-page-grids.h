/* The body of a page of puzzles, answers or blank grids. */
#pragma once

#include "sudoku-page-captions.h"

/* How many answers from the position @first on can be read on one page with this @body. It needs
 * none of them prepared. */
int sudoku_answers_a_page (const SudokuPress *press, const cairo_rectangle_t *body, int first);
/* About the side that sudoku_draw_grids() will give the board of such a puzzle. It is 0 or less
 * where the words leave it no room. */
double sudoku_forecast_board_side (const SudokuPress *press, const cairo_rectangle_t *body,
                                   int per_page, const SudokuOutline *outline, gboolean as_answers);
/* Draws @count puzzles from the position @first on in @body, which has room for @per_page. */
void sudoku_draw_grids (const SudokuPress *press, cairo_t *cr, const cairo_rectangle_t *body,
                        int per_page, int first, int count, gboolean as_answers);
