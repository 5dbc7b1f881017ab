/* One thermometer, dot, sum outside the board, or the like. */
#pragma once

#include "sudoku-rule.h"

#define SUDOKU_MAX_CLUE_CELLS 128
#define SUDOKU_MAX_CLUE_DIGITS 4
#define SUDOKU_MAX_CLUES 2000
#define SUDOKU_MAX_EXTRA_REGIONS 32
#define SUDOKU_NO_CLUE (-1)

/* Start it zeroed. The row of its rule says which fields count. */
typedef struct
{
  SudokuRule rule;
  int sum;
  int n_digits;
  guint8 digits[SUDOKU_MAX_CLUE_DIGITS];
  int n_cells;
  guint8 cells[SUDOKU_MAX_CLUE_CELLS];
} SudokuClue;

SudokuCells sudoku_clue_cell_set (const SudokuClue *clue);
/* The one way to write @clue, of all that mean the same. */
SudokuClue sudoku_clue_normalize (const SudokuClue *clue);
/* Orders clues as they are written: normalize them first to compare their meanings. */
int sudoku_clue_compare (const SudokuClue *a, const SudokuClue *b);

/* Both are for rules that have a sum. @values is a full grid. */
void sudoku_clue_sum_range (const SudokuClue *clue, int size, int *least, int *most);
int sudoku_clue_read_sum (const SudokuClue *clue, int size, const guint8 *values);
/* The step from each cell of an outside clue to the next. A lone corner cell reads downwards if it
 * is in the top row, else upwards, and away from the board's middle. */
void sudoku_clue_direction (const SudokuClue *clue, int size, int *down, int *across);

/* The least difference between neighbours on a whisper line. */
static inline int
sudoku_whisper_gap (int size)
{
  return (size + 1) / 2;
}
