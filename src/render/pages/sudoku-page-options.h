/* How the pages of a booklet are to look. */
#pragma once

#include "sudoku-paper.h"
#include "sudoku-scene.h"

#define SUDOKU_MAX_GUTTER_MM 40

typedef enum
{
  SUDOKU_ANSWERS_NONE,
  SUDOKU_ANSWERS_AT_BACK,
  SUDOKU_ANSWERS_ONLY,
} SudokuAnswers;

typedef enum
{
  SUDOKU_CHAPTERS_NONE,
  SUDOKU_CHAPTERS_BY_LEVEL,
  SUDOKU_CHAPTERS_BY_VARIANT,
} SudokuChapters;

/* Plain data, to be copied by assignment; only the title is borrowed. */
typedef struct
{
  SudokuPageSize size; /* of the sheet */
  int per_page;        /* 1, 2, 4 or 6; large print takes 1, whatever this says */
  const char *title;   /* plain text, or NULL */
  gboolean name_line;
  gboolean cover;
  gboolean letters; /* A B C rather than 10 11 12 */
  SudokuAnswers answers;

  SudokuSymbols symbols;
  gboolean large;
  gboolean fold; /* the sheet lies on its side and holds two pages, in saddle-stitch order */
  double gutter; /* more margin on the inner side, in points */
  SudokuChapters chapters;
  gboolean sort_by_score; /* needs a booklet with SUDOKU_BOOKLET_SCORES */
  gboolean no_codes;
  gboolean no_footer; /* the page number stays */
  gboolean copies;    /* a lone puzzle is repeated to fill its page */

  /* The first puzzle shows the digits, notes and colours of this, whose puzzle is not read. */
  gboolean show_progress;
  SudokuScene progress;
} SudokuPageOptions;
