/* Our own random numbers (SplitMix64), so that a seed means the same everywhere. */
#pragma once

#include <glib.h>

typedef struct
{
  guint64 state;
} SudokuRandom;

static inline guint64
sudoku_random_next (SudokuRandom *random)
{
  guint64 bits = (random->state += 0x9e3779b97f4a7c15U);

  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
  return bits ^ (bits >> 31);
}

/* A seed for the series numbered @branch, unrelated to its neighbours. */
static inline guint64
sudoku_seed_branch (guint64 seed, guint64 branch)
{
  SudokuRandom random = { seed };

  random.state = sudoku_random_next (&random) ^ branch;
  return sudoku_random_next (&random);
}

static inline int
sudoku_random_below (SudokuRandom *random, int limit)
{
  return (int)(((sudoku_random_next (random) >> 32) * (guint64)limit) >> 32);
}

/* The position of a random set bit of @bits, which must not be empty. */
static inline int
sudoku_random_bit (SudokuRandom *random, guint bits)
{
  for (int skipped = sudoku_random_below (random, __builtin_popcount (bits)); skipped > 0;
       skipped--)
    bits &= bits - 1;
  return __builtin_ctz (bits);
}

/* Fills @order with 0 to @count - 1 in random order. */
static inline void
sudoku_random_order (SudokuRandom *random, guint8 *order, int count)
{
  for (int i = 0; i < count; i++)
    {
      int other = sudoku_random_below (random, i + 1);

      order[i] = (guint8)i;
      order[i] = order[other];
      order[other] = (guint8)i;
    }
}
