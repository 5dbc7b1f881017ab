#include "sudoku-tints.h"

static void
join (guint *neighbours, int a, int b)
{
  if (a == b || a >= SUDOKU_MAX_SIZE || b >= SUDOKU_MAX_SIZE)
    return;
  neighbours[a] |= 1U << b;
  neighbours[b] |= 1U << a;
}

/* Every map has a region with at most five neighbours. Colouring that one last leaves it one of the
 * six tints, and the same goes for the map without it. */
static void
order_regions (const guint *neighbours, int *order)
{
  guint left = sudoku_digits_up_to (SUDOKU_MAX_SIZE);

  for (int place = SUDOKU_MAX_SIZE - 1; place >= 0; place--)
    {
      int last = __builtin_ctz (left);

      SUDOKU_FOR_EACH_BIT (region, left)
        if (sudoku_count_bits (neighbours[region] & left) < SUDOKU_N_REGION_TINTS)
          last = region;
      order[place] = last;
      left &= ~(1U << last);
    }
}

void
sudoku_choose_region_tints (const SudokuPuzzle *puzzle, int tints[SUDOKU_MAX_SIZE])
{
  guint neighbours[SUDOKU_MAX_SIZE] = { 0 };
  int order[SUDOKU_MAX_SIZE];
  guint coloured = 0;
  int size = puzzle->size;

  for (int cell = 0; cell < size * size; cell++)
    {
      if (cell % size > 0)
        join (neighbours, puzzle->regions[cell], puzzle->regions[cell - 1]);
      if (cell >= size)
        join (neighbours, puzzle->regions[cell], puzzle->regions[cell - size]);
    }
  order_regions (neighbours, order);

  for (int place = 0; place < SUDOKU_MAX_SIZE; place++)
    {
      int region = order[place];
      /* Each has a favourite, so that few tints change while a setter paints regions. */
      int tint = region % SUDOKU_N_REGION_TINTS;
      guint taken = 0;

      SUDOKU_FOR_EACH_BIT (other, neighbours[region] & coloured)
        taken |= 1U << tints[other];
      for (int tries = 0; tries < SUDOKU_N_REGION_TINTS && (taken & (1U << tint)) != 0; tries++)
        tint = (tint + 1) % SUDOKU_N_REGION_TINTS;
      tints[region] = tint;
      coloured |= 1U << region;
    }
}
