/* The short labels of a board: digits, notes and sums. A board has up to 4,096 of them, so Pango
 * shapes each character once, and neighbours in one style go to cairo together. */
#pragma once

#include "sudoku-palette.h"

#include <pango/pangocairo.h>

/* The height of a digit, as a share of the font size, in any font: sizes are adjusted to it. */
#define SUDOKU_DIGIT_HEIGHT 0.7

typedef struct _SudokuGlyphs SudokuGlyphs;

typedef struct
{
  double size;
  gboolean bold;
  SudokuColour colour;
  gboolean alike; /* all numbers of two digits are condensed as much as the widest */
} SudokuLabelStyle;

SudokuGlyphs *sudoku_glyphs_new (const char *font_family);
void sudoku_glyphs_free (SudokuGlyphs *glyphs);

/* Labels are ASCII. One that is wider than @box is condensed. It may not reach the surface before
 * sudoku_glyphs_flush(). */
void sudoku_glyphs_add (SudokuGlyphs *glyphs, cairo_t *cr, const char *label,
                        const SudokuLabelStyle *style, const cairo_rectangle_t *box);
/* The same for a digit, as @symbols show it. A shape is solid if it is bold, and otherwise hollow.
 */
void sudoku_glyphs_add_symbol (SudokuGlyphs *glyphs, cairo_t *cr, SudokuSymbols symbols, int digit,
                               const SudokuLabelStyle *style, const cairo_rectangle_t *box);
void sudoku_glyphs_flush (SudokuGlyphs *glyphs, cairo_t *cr);
double sudoku_glyphs_measure (SudokuGlyphs *glyphs, const char *label,
                              const SudokuLabelStyle *style);
/* For longer text in the same font. */
PangoLayout *sudoku_glyphs_create_layout (SudokuGlyphs *glyphs, double size, gboolean bold);
