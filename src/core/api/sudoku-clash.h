/* What the rules say about the digits on a board. @values holds one digit or 0 for each cell. */
#pragma once

#include "sudoku-units.h"

typedef enum
{
  SUDOKU_CLASH_UNIT_REPEAT,
  SUDOKU_CLASH_CAGE_REPEAT,
  SUDOKU_CLASH_CAGE_OVER,  /* the digits pass the sum, or reach it with cells still open */
  SUDOKU_CLASH_CAGE_SHORT, /* the cage is full and below its sum */
  SUDOKU_CLASH_PARITY,
  SUDOKU_CLASH_SIGHT,    /* `digit` twice, in cells that see each other only by `rule` */
  SUDOKU_CLASH_CLUE,     /* the digits break `clue`, or leave no way to keep it */
  SUDOKU_CLASH_UNMARKED, /* two neighbours lack the mark that the all- `rule` would give them */
} SudokuClashKind;

typedef struct
{
  SudokuClashKind kind;
  SudokuCells cells; /* the filled cells at fault */
  int digit;         /* for repeats and parity */
  SudokuUnit unit;   /* for a repeat in a unit */
  int cage;          /* for the cage kinds */
  int total;         /* what the cage's digits add up to */
  SudokuRule rule;   /* for the last three kinds */
  int clue;          /* likewise; SUDOKU_NO_CLUE under a switch */
} SudokuClash;

/* Returns an array of SudokuClash. Flawed puzzles, such as drafts, are welcome. */
GArray *sudoku_find_clashes (const SudokuPuzzle *puzzle, const guint8 *values);
gboolean sudoku_is_solved (const SudokuPuzzle *puzzle, const guint8 *values);
/* Fills in the digits that no peer or parity mark rules out; none for a filled cell. */
void sudoku_legal_candidates (const SudokuPuzzle *puzzle, const guint8 *values,
                              SudokuDigits *candidates);
