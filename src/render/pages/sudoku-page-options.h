/* How the pages of a booklet are to look. */
#pragma once

#include "sudoku-paper.h"
#include "sudoku-scene.h"

typedef enum
{
  SUDOKU_ANSWERS_NONE,
  SUDOKU_ANSWERS_AT_BACK,
  SUDOKU_ANSWERS_ONLY,
} SudokuAnswers;

/* Plain data, to be copied by assignment; only the title is borrowed. */
typedef struct
{
  SudokuPageSize size;
  int per_page;      /* 1, 2, 4 or 6 */
  const char *title; /* plain text, or NULL */
  gboolean name_line;
  gboolean cover;
  gboolean letters; /* A B C rather than 10 11 12 */
  SudokuAnswers answers;

  /* The first puzzle shows the digits, notes and colours of `progress`, whose puzzle is not read.
   */
  gboolean show_progress;
  SudokuScene progress;
} SudokuPageOptions;
