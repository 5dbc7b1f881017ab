/* Why a puzzle has no solution, where plain deduction shows it. */
#pragma once

#include "sudoku-units.h"

typedef enum
{
  SUDOKU_CONTRADICTION_TOTAL, /* cages fill the area and make `sum`, but its digits make `total` */
  SUDOKU_CONTRADICTION_REST,  /* the cages of the area leave `sum` for `cells`, which can't make it
                               */
  SUDOKU_CONTRADICTION_TWIN,  /* `cell` has to repeat in one of `cells`, and sees them all */
  SUDOKU_CONTRADICTION_CELL,  /* no digit is left for `cell` */
  SUDOKU_CONTRADICTION_UNIT,  /* `digit` has no place left in `unit` */
  SUDOKU_CONTRADICTION_CAGE,  /* `cage` can't make its sum */
  SUDOKU_CONTRADICTION_CLUE,  /* `cells` can't keep `rule` */
} SudokuContradictionKind;

typedef struct
{
  SudokuContradictionKind kind;
  SudokuCells cells; /* for every kind, those to point at */
  SudokuUnit unit;   /* an area is `n_units` from this one on */
  int n_units;
  int cell;
  int digit;
  int cage;
  SudokuRule rule;
  int sum;
  int total;
} SudokuContradiction;

/* Takes a few milliseconds. FALSE does not mean that there is a solution. */
gboolean sudoku_find_contradiction (const SudokuPuzzle *puzzle, SudokuContradiction *found);
