/* What some words are about. They fill it in as they are put together, and the board draws it, so
 * that words and picture agree. Zeroed, it is about nothing. */
#pragma once

#include "sudoku-bits.h"

typedef struct
{
  SudokuCells cells;     /* those named one by one, filled or open */
  SudokuCells area;      /* the cells of the units, cages and clues named */
  SudokuCells unmarked;  /* of those units that the board does not show, such as hidden windows */
  guint regions;         /* a bit for each box or region that is named by its number */
  guint windows;         /* the same for windows */
  SudokuCells witnesses; /* filled cells whose digits the reason rests on */
  SudokuCells notes;     /* cells whose candidates the reader needs to see */
  int digit;             /* the one digit to follow across the board, or 0 */

  SudokuDigits earlier[SUDOKU_MAX_CELLS]; /* gone before this step, and spoken of */
  SudokuDigits struck[SUDOKU_MAX_CELLS];  /* the step's eliminations that are told so far */
  SudokuCells settled;                    /* cells that it leaves with one candidate, once told */
  int n_links;        /* how many of the step's links, or turns, are told so far */
  gboolean concluded; /* until then, no digit is placed */
} SudokuFocus;
