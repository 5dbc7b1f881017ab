/* The words that go with a printed puzzle. */
#pragma once

#include "sudoku-press.h"

/* In the order in which they are printed. */
typedef enum
{
  SUDOKU_CAPTION_TITLE,
  SUDOKU_CAPTION_AUTHOR,
  SUDOKU_CAPTION_RULES,
  SUDOKU_CAPTION_CODE,
  SUDOKU_N_CAPTIONS
} SudokuCaption;

typedef struct
{
  PangoLayout *parts[SUDOKU_N_CAPTIONS]; /* NULL for one that is absent */
  double width;
  double spacing;
} SudokuCaptions;

/* Sets the captions of @entry before @end in the size and alignment of @style. A title or an author
 * takes no more than its `max_lines`, and the code is left out if it would pass @room in height. */
void sudoku_captions_init (SudokuCaptions *captions, const SudokuPress *press,
                           const SudokuBookletEntry *entry, SudokuCaption end,
                           SudokuTextStyle style, double width, double room);
void sudoku_captions_clear (SudokuCaptions *captions);
double sudoku_captions_get_height (const SudokuCaptions *captions);
void sudoku_captions_draw (const SudokuCaptions *captions, cairo_t *cr, double x, double y);

/* "7. Killer", or just "Killer" for a puzzle on its own. */
char *sudoku_entry_heading (const SudokuBooklet *booklet, int index);
