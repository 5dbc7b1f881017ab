/* The ways to make the sum of an arrow, a sandwich or a little killer. None of it uses the
 * solution. */
#pragma once

#include "sudoku-board.h"

#define SUDOKU_SUM_RULES (SUDOKU_HAS (ARROW) | SUDOKU_HAS (SANDWICH) | SUDOKU_HAS (LITTLE_KILLER))
/* Where digits may repeat, more open cells than this have too many ways to be of use. */
#define SUDOKU_MOST_ADDENDS 4

typedef struct
{
  int count;
  guint8 digits[SUDOKU_MAX_SIZE]; /* rising */
  int total;                      /* with the filled cells */
  gboolean possible;              /* whether the digits and centre notes on the board allow it */
} SudokuAddends;

/* What the open cells of an arrow's shaft, or of a little killer, must add up to. An arrow with an
 * open circle gives a range. */
typedef struct
{
  int n_open;
  int least;
  int most;
} SudokuRemainder;

SudokuRemainder sudoku_clue_remainder (const SudokuPuzzle *puzzle, const SudokuBoard *board,
                                       const SudokuClue *clue);
/* Returns an array of SudokuAddends: the digits for those open cells, unless they are too many. For
 * a sandwich they are all the digits between its crusts. */
GArray *sudoku_list_addends (const SudokuPuzzle *puzzle, const SudokuBoard *board,
                             const SudokuClue *clue);
