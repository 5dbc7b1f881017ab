/* The words that go with a printed puzzle. */
#pragma once

#include "sudoku-press.h"

/* In the order in which they are printed. */
typedef enum
{
  SUDOKU_CAPTION_TITLE,
  SUDOKU_CAPTION_AUTHOR,
  SUDOKU_CAPTION_KEY,
  SUDOKU_CAPTION_RULES,
  SUDOKU_CAPTION_ANSWER, /* the page that it is on */
  SUDOKU_CAPTION_CODE,
  SUDOKU_N_CAPTIONS
} SudokuCaption;

typedef struct
{
  PangoLayout *parts[SUDOKU_N_CAPTIONS]; /* NULL for one that is absent */
  const SudokuPress *press;
  const SudokuPuzzle *puzzle;
  double width;
  double spacing;
} SudokuCaptions;

/* What is known of a puzzle before it is prepared. */
typedef struct
{
  int size;
  SudokuRules rules;
  int n_labels; /* of a title and an author */
} SudokuOutline;

/* Sets the captions before @end of the puzzle at @position, in the size and alignment of @style. A
 * title or an author takes no more than its `max_lines`. */
void sudoku_captions_init (SudokuCaptions *captions, const SudokuPress *press, int position,
                           SudokuCaption end, SudokuTextStyle style, double width);
void sudoku_captions_clear (SudokuCaptions *captions);
double sudoku_captions_get_height (const SudokuCaptions *captions);
/* About the height that those of such a puzzle will have, without a code. */
double sudoku_captions_forecast_height (const SudokuPress *press, const SudokuOutline *outline,
                                        SudokuTextStyle style, double width);
/* Leaves the code out if the height passes @room. */
void sudoku_captions_make_room (SudokuCaptions *captions, double room);
void sudoku_captions_draw (const SudokuCaptions *captions, cairo_t *cr, double x, double y);

/* "7. Killer", or just "Killer" for a puzzle on its own. */
char *sudoku_entry_heading (const SudokuPress *press, int position);
