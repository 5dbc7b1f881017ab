/* The ways to fill some open cells to a sum. Private to the engine. */
#pragma once

#include "sudoku-bits.h"

typedef struct
{
  int n_cells;
  int sum;
  SudokuDigits candidates[SUDOKU_MAX_SIZE];
  gboolean all_differ;
  /* Otherwise there are at most four cells, and each has bit 16 * n set to differ from cell n. */
  guint64 differs_from[4];
  SudokuDigits must_use; /* only with all_differ */

  SudokuDigits possible[SUDOKU_MAX_SIZE]; /* the candidates that occur in a filling */
  SudokuDigits always_used;               /* only with all_differ */
  int work;
} SudokuFilling;

/* Sets the last three fields, and returns whether there is a filling. */
gboolean sudoku_filling_solve (SudokuFilling *filling);

/* Where all cells differ: an array of each SudokuDigits that fills them, lowest first. */
GArray *sudoku_filling_list_sets (const SudokuFilling *open);

#define SUDOKU_CACHED_CELLS 6
#define SUDOKU_CACHE_BITS 12

/* Recent results. A search through cages solves nearly the same puzzle again and
 * again. Start it zeroed. */
typedef struct
{
  struct
  {
    guint64 question[2];
    SudokuDigits possible[SUDOKU_CACHED_CELLS];
    SudokuDigits always_used;
  } entries[1 << SUDOKU_CACHE_BITS];
} SudokuFillingCache;

/* As sudoku_filling_solve(). @cache may be NULL. */
gboolean sudoku_filling_solve_cached (SudokuFilling *filling, SudokuFillingCache *cache);

/* The digits that make @sum with one of @digits. @sum runs from 2 to 32. */
static inline SudokuDigits
sudoku_digits_mirror (SudokuDigits digits, int sum)
{
  guint32 bits = __builtin_bswap32 (digits);

  bits = ((bits & 0x0f0f0f0fU) << 4) | ((bits >> 4) & 0x0f0f0f0fU);
  bits = ((bits & 0x33333333U) << 2) | ((bits >> 2) & 0x33333333U);
  bits = ((bits & 0x55555555U) << 1) | ((bits >> 1) & 0x55555555U);
  return (SudokuDigits)(bits >> (33 - sum));
}
