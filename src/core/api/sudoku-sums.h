/* The arithmetic of cages. */
#pragma once

#include "sudoku-puzzle.h"

/* Cells whose digits add up to a known sum, filled ones included. */
typedef struct
{
  SudokuCells cells;
  int sum;
} SudokuSum;

/* The 45 rule on @area, which must be made of whole units. */
SudokuSum sudoku_area_innies (const SudokuPuzzle *puzzle, SudokuCells area);
/* Has no cells unless every cell of @area is in a cage with a sum. */
SudokuSum sudoku_area_outies (const SudokuPuzzle *puzzle, SudokuCells area);

/* Both at once, for a caller that has the cages at hand. A cage without a sum has 0. */
void sudoku_split_area (const SudokuSum *cages, int n_cages, SudokuSum area, SudokuSum *innies,
                        SudokuSum *outies);

/* Returns an array of SudokuDigits: each set of different digits that can fill the open cells of
 * @cage to its sum from @candidates, lowest first. Empty for a cage that is full or has no sum. */
GArray *sudoku_cage_combinations (const SudokuPuzzle *puzzle, int cage, const guint8 *values,
                                  const SudokuDigits *candidates);

static inline int
sudoku_unit_total (int size)
{
  return size * (size + 1) / 2;
}
