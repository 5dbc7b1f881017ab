/* The body of a page of puzzles, answers or blank grids. */
#pragma once

#include "sudoku-press.h"

#define SUDOKU_MAX_GRIDS_A_PAGE 12

/* Draws @count entries from @first on in @body, which has room for @per_page. */
void sudoku_draw_grids (const SudokuPress *press, cairo_t *cr, const cairo_rectangle_t *body,
                        int per_page, int first, int count, gboolean as_answers);
