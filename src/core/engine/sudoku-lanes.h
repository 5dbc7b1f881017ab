/* The digits of eight cells side by side, in a vector that every processor has. A sweep of the
 * board then takes no branch that depends on a cell. Private to the engine. */
#pragma once

#include "sudoku-bits.h"

#include <string.h>

#define SUDOKU_N_LANES 8

typedef SudokuDigits SudokuLanes __attribute__ ((vector_size (2 * SUDOKU_N_LANES)));
typedef guint8 SudokuLaneBytes __attribute__ ((vector_size (SUDOKU_N_LANES)));

/* The last lanes may lie beyond what is in use, so an array needs this length. */
#define SUDOKU_WHOLE_LANES(count) (((count) + SUDOKU_N_LANES - 1) / SUDOKU_N_LANES * SUDOKU_N_LANES)
#define SUDOKU_FOR_EACH_LANES(first, n_cells)                                                      \
  for (guint first = 0, first##_end = (n_cells); first < first##_end; first += SUDOKU_N_LANES)

static inline SudokuLanes
sudoku_lanes_load (const SudokuDigits *digits)
{
  SudokuLanes lanes;

  memcpy (&lanes, digits, sizeof lanes);
  return lanes;
}

static inline void
sudoku_lanes_store (SudokuDigits *digits, SudokuLanes lanes)
{
  memcpy (digits, &lanes, sizeof lanes);
}

/* Sets one entry to 0. A narrow store would hold up the next wide load. */
static inline void
sudoku_lanes_clear (SudokuDigits *digits, guint index)
{
  SudokuDigits lane = (SudokuDigits)(index % SUDOKU_N_LANES);
  SudokuLanes kept = (SudokuLanes)((SudokuLanes){ 0, 1, 2, 3, 4, 5, 6, 7 } != lane);

  sudoku_lanes_store (digits + index - lane, sudoku_lanes_load (digits + index - lane) & kept);
}

extern const SudokuLanes sudoku_lanes_of_byte[256];

/* All ones in the lanes of those of @cells that are among the eight from @first on. */
static inline SudokuLanes
sudoku_lanes_of_cells (const SudokuCells *cells, guint first)
{
  guint at = first / 8 ^ (G_BYTE_ORDER == G_BIG_ENDIAN ? 7 : 0);

  return sudoku_lanes_of_byte[((const guint8 *)cells->words)[at]];
}

/* A bit for each lane that is 0. */
static inline guint64
sudoku_lanes_find_zeros (SudokuLanes lanes)
{
  SudokuLanes bits = (SudokuLanes)(lanes == 0) & (SudokuLanes){ 1, 2, 4, 8, 16, 32, 64, 128 };

  /* The product adds up the bytes. */
  return (guint64) __builtin_convertvector(bits, SudokuLaneBytes) * 0x0101010101010101U >> 56;
}

/* The cells whose entries in two arrays differ. Both are 0 in the lanes beyond the board. */
static inline SudokuCells
sudoku_lanes_find_changes (const SudokuDigits *these, const SudokuDigits *those, int n_cells)
{
  SudokuCells changed = SUDOKU_NO_CELLS;

  SUDOKU_FOR_EACH_LANES (first, n_cells)
    {
      SudokuLanes changes = sudoku_lanes_load (these + first) ^ sudoku_lanes_load (those + first);

      changed.words[first / 64] |= (sudoku_lanes_find_zeros (changes) ^ 0xff) << first % 64;
    }
  return changed;
}
