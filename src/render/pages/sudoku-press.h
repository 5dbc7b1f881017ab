/* What the parts of page layout share: the options, and the setting of text and boards. */
#pragma once

#include "sudoku-booklet.h"
#include "sudoku-glyphs.h"
#include "sudoku-names.h"
#include "sudoku-page-options.h"
#include "sudoku-painter.h"

typedef struct
{
  SudokuBooklet *booklet;
  SudokuPageOptions options;
  SudokuPainter *painter;
  SudokuGlyphs *fonts;
} SudokuPress;

typedef struct
{
  double size;
  gboolean bold;
  PangoAlignment alignment;
  int max_lines; /* longer text shrinks a little, and then ends in dots; 0 for no limit */
} SudokuTextStyle;

/* @text is never markup. */
PangoLayout *sudoku_press_set_text (const SudokuPress *press, const char *text,
                                    SudokuTextStyle style, double width);
/* Narrows @text as far as adds no line, so that its last line is no stub. */
void sudoku_text_balance (PangoLayout *text);
double sudoku_text_width (PangoLayout *text);
double sudoku_text_height (PangoLayout *text);
/* Returns the top of the next line.  */
double sudoku_text_show (PangoLayout *text, cairo_t *cr, double x, double y);
void sudoku_draw_rule (cairo_t *cr, double x, double y, double width);

SudokuNotation sudoku_press_notation (const SudokuPress *press);
void sudoku_press_draw_board (const SudokuPress *press, cairo_t *cr, SudokuScene *scene,
                              const cairo_rectangle_t *box);
