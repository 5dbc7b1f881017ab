/* A picture of a variant for its card: the corner of a board, close enough to read its clues. */
#pragma once

#include "sudoku-painter.h"
#include "sudoku-variant.h"

/* FALSE where the variant shows best as a whole board, as Windoku does. */
gboolean sudoku_has_close_up (SudokuVariant variant);
/* What it shows the corner of. @variant must have a close-up. */
SudokuPuzzle *sudoku_close_up_puzzle (SudokuVariant variant);
/* Paints the square of @side from (0, 0). @scale is as for sudoku_geometry_fit(). */
void sudoku_draw_close_up (SudokuPainter *painter, cairo_t *cr, SudokuVariant variant,
                           const SudokuPalette *palette, double side, double scale);
