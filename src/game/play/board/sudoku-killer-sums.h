/* The arithmetic that a Killer player would do in the margin. None of it uses the solution. */
#pragma once

#include "sudoku-board.h"
#include "sudoku-sums.h"

typedef struct
{
  SudokuDigits digits; /* for the cage's open cells */
  gboolean possible;   /* whether the digits and centre notes on the board still allow it */
  SudokuDigits whole;  /* with the digits of its filled cells */
  gboolean crossed;    /* off, by the player */
} SudokuCombination;

/* The cage with a sum that holds all of @cells, or SUDOKU_NO_CAGE. */
int sudoku_selection_cage (const SudokuPuzzle *puzzle, SudokuCells cells);
/* The open cells of @cage, and what they add up to. */
SudokuSum sudoku_cage_remainder (const SudokuPuzzle *puzzle, const SudokuBoard *board, int cage);
/* Returns an array of SudokuCombination: the sets of digits that complete the sum of @cage. */
GArray *sudoku_list_combinations (const SudokuPuzzle *puzzle, const SudokuBoard *board, int cage);
/* Takes out of @candidates the digits that are in none of their cage's combinations. A cage that
 * has no combination left stays as it is. */
void sudoku_fit_candidates_to_sums (const SudokuPuzzle *puzzle, const guint8 *values,
                                    SudokuDigits *candidates);

/* Adds up whole units, whole cages and little killers, and filled cells. Returns FALSE where that
 * leaves some over. */
gboolean sudoku_selection_sum (const SudokuPuzzle *puzzle, const SudokuBoard *board,
                               SudokuCells cells, int *sum);

/* What the 45 rule leaves for some rows, columns or regions. */
typedef struct
{
  SudokuUnitKind kind;
  guint units;      /* bit 0 is the first of the kind */
  int total;        /* of those units */
  SudokuSum innies; /* only the open cells, and what they add up to */
  SudokuSum outies; /* likewise */
} SudokuLeftovers;

/* Applies the rule to the units of @kind that @cells touch. Returns FALSE if it says nothing. */
gboolean sudoku_selection_leftovers (const SudokuPuzzle *puzzle, const SudokuBoard *board,
                                     SudokuCells cells, SudokuUnitKind kind,
                                     SudokuLeftovers *leftovers);
