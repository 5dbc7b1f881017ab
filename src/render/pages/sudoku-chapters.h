/* The order in which the puzzles of a booklet are printed, and the chapters that they fall into. */
#pragma once

#include "sudoku-booklet.h"
#include "sudoku-page-options.h"

typedef struct
{
  char *name;
  const char *summary; /* or NULL */
  int first;           /* a position in the printed order */
  int count;
} SudokuChapter;

/* Whether the order depends on the puzzles themselves, so that all have to be prepared first. */
gboolean sudoku_order_needs_puzzles (const SudokuBooklet *booklet,
                                     const SudokuPageOptions *options);

/* Fills @order with the index of the entry at each position, and returns an array of SudokuChapter.
 * Until the puzzles that it needs are prepared, there are none and the order is the booklet's. */
GArray *sudoku_divide_into_chapters (const SudokuBooklet *booklet, const SudokuPageOptions *options,
                                     int *order);
