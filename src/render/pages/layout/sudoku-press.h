/* What the parts of page layout share: the options, and the setting of text and boards. */
#pragma once

#include "sudoku-booklet.h"
#include "sudoku-glyphs.h"
#include "sudoku-names.h"
#include "sudoku-page-options.h"
#include "sudoku-painter.h"

/* A position counts the puzzles in their printed order, from 0. Lengths are in points. */
typedef struct
{
  SudokuBooklet *booklet;
  SudokuPageOptions options; /* its size is that of one leaf, less the gutter */
  char *title;
  double margin;
  int *order;        /* by position: the index of the entry */
  int *answer_pages; /* by position: the number of the page, or 0 */
  SudokuPainter *painter;
  SudokuGlyphs *fonts;
} SudokuPress;

typedef struct
{
  double size; /* as on A4: see sudoku_press_type_size() */
  gboolean bold;
  PangoAlignment alignment;
  int max_lines; /* longer text shrinks a little, and then ends in dots; 0 for no limit */
} SudokuTextStyle;

/* Settles the options that overrule others. */
void sudoku_press_init (SudokuPress *press, SudokuBooklet *booklet,
                        const SudokuPageOptions *options, SudokuPageSize leaf);
void sudoku_press_clear (SudokuPress *press);
/* NULL until it has been prepared. */
const SudokuBookletEntry *sudoku_press_get_entry (const SudokuPress *press, int position);

/* Type is smaller on a small page, and at least 16 points in large print. */
double sudoku_press_type_size (const SudokuPress *press, double size);
/* @text is never markup. */
PangoLayout *sudoku_press_set_text (const SudokuPress *press, const char *text,
                                    SudokuTextStyle style, double width);
/* Sets @text at the top of @place, and returns the top of the next line. Without @cr it only
 * measures. */
double sudoku_press_put_text (const SudokuPress *press, cairo_t *cr, const char *text,
                              SudokuTextStyle style, cairo_rectangle_t place);
/* Narrows @text as far as adds no line, so that its last line is no stub. */
void sudoku_text_balance (PangoLayout *text);
double sudoku_text_width (PangoLayout *text);
double sudoku_text_height (PangoLayout *text);
/* Returns the top of the next line.  */
double sudoku_text_show (PangoLayout *text, cairo_t *cr, double x, double y);
void sudoku_draw_rule (cairo_t *cr, double x, double y, double width);

/* The rules that have no small print, and can be made out on the smallest board. */
SudokuRules sudoku_bold_rules (void);
/* The rules that nothing on a board shows. */
SudokuRules sudoku_unseen_rules (void);
SudokuNotation sudoku_press_notation (const SudokuPress *press);
void sudoku_press_draw_board (const SudokuPress *press, cairo_t *cr, SudokuScene *scene,
                              const cairo_rectangle_t *box);
