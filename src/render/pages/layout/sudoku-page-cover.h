/* The first page of a booklet. */
#pragma once

#include "sudoku-press.h"

void sudoku_draw_cover (const SudokuPress *press, cairo_t *cr);
