/* The one painter of boards: for the screen, thumbnails, pictures and paper. */
#pragma once

#include "sudoku-geometry.h"
#include "sudoku-palette.h"

/* It keeps shaped digits, so hold on to one between frames. Use it on one thread. */
typedef struct _SudokuPainter SudokuPainter;

/* @font_family may be NULL for the default. */
SudokuPainter *sudoku_painter_new (const char *font_family);
void sudoku_painter_free (SudokuPainter *painter);

/* Paints only within the extent of @geometry, and leaves the state of @cr as it was. */
void sudoku_painter_draw (SudokuPainter *painter, cairo_t *cr, const SudokuScene *scene,
                          const SudokuPalette *palette, const SudokuGeometry *geometry);

/* One symbol that fills @box, for a key or a button. */
void sudoku_painter_draw_symbol (SudokuPainter *painter, cairo_t *cr, SudokuSymbols symbols,
                                 int digit, SudokuColour colour, const cairo_rectangle_t *box);

/* A sample of the cell colour @colour, from 1, with its pattern: for the button that picks it. */
void sudoku_draw_colour_swatch (cairo_t *cr, const SudokuPalette *palette, int colour,
                                const cairo_rectangle_t *box);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SudokuPainter, sudoku_painter_free)
