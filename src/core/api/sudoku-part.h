/* Clues break into parts, each some cells and a condition on their digits. A filling of a part
 * gives each cell one of its options, so that the condition holds and cells that see each other
 * differ. */
#pragma once

#include "sudoku-puzzle.h"

#define SUDOKU_MAX_PART_CELLS 32
#define SUDOKU_NO_PART (-1)

typedef enum
{
  /* A mark; neighbours on a thermometer or whisper; cells one or two apart on an entropic line;
   * mirrored cells of a palindrome; an edge under the all- rules. */
  SUDOKU_PART_PAIR,
  /* Two marks that share one cell, which is the middle one; three in a row on a whisper or an
   * entropic line. */
  SUDOKU_PART_TRIPLE,
  /* Any other clue; any two stretches of a region-sum line. */
  SUDOKU_PART_WHOLE,
} SudokuPartKind;

typedef struct
{
  SudokuPartKind kind;
  SudokuRule rule;
  SudokuRules rules; /* with that of a second mark, or all the all- rules that bear on the edge */
  int clue;          /* SUDOKU_NO_CLUE under the all- rules */
  int other_clue;    /* the second of two marks, or SUDOKU_NO_CLUE */
  int n_cells;
  guint8 cells[SUDOKU_MAX_PART_CELLS]; /* each once, in the order of the clue */
  SudokuCells set;

  /* Where the condition is a sum, the digits times these make `total`. An arrow's circle and the
   * second of two stretches count as negative. */
  gint8 weights[SUDOKU_MAX_PART_CELLS];
  int total;
} SudokuPart;

/* Whether the open cells of @clue can still be filled to keep it, going by this clue alone. On a
 * full grid, that is whether it holds. It need not be one of @puzzle's, and must have no flaw. */
gboolean sudoku_clue_can_hold (const SudokuPuzzle *puzzle, const SudokuClue *clue,
                               const guint8 *values);

/* Takes out of @candidates the digits that one clue rules out by itself, given the other
 * @candidates on it. A clue that has no filling left takes out nothing. */
void sudoku_fit_candidates_to_clues (const SudokuPuzzle *puzzle, const guint8 *values,
                                     SudokuDigits *candidates);
