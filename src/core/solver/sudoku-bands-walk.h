/* The band solver's search, for one width of vector. Each sudoku-bands-*.c defines DIGITS_A_VECTOR
 * and WALK_NAME, and includes it.
 *
 * A digit's places are four lanes of 27 bits: one for each band of three rows, and the first again,
 * so that no lane needs masking. One pass of shifts and masks, without a branch, then narrows a
 * digit on the whole board, and a wider vector does several digits at once. A pass removes what the
 * other digits have taken, enters the cells with one candidate, and keeps only the places that
 * leave the digit a way to meet every row, column and box of each band and stack. That covers both
 * kinds of single and locked candidates. */
#pragma once

#include "sudoku-bands.h"

#include <string.h>

#define N_VECTORS ((9 + DIGITS_A_VECTOR - 1) / DIGITS_A_VECTOR)

typedef guint32 Bands __attribute__ ((vector_size (16 * DIGITS_A_VECTOR)));

#if DIGITS_A_VECTOR == 1
#define EACH_DIGIT(a, b, c, d) a, b, c, d
#elif DIGITS_A_VECTOR == 2
#define EACH_DIGIT(a, b, c, d) a, b, c, d, (a) + 4, (b) + 4, (c) + 4, (d) + 4
#define OTHER_HALF(x) __builtin_shufflevector (x, x, 4, 5, 6, 7, 0, 1, 2, 3)
#else
#define EACH_DIGIT(a, b, c, d)                                                                     \
  a, b, c, d, (a) + 4, (b) + 4, (c) + 4, (d) + 4, (a) + 8, (b) + 8, (c) + 8, (d) + 8, (a) + 12,    \
      (b) + 12, (c) + 12, (d) + 12
#define OTHER_HALF(x)                                                                              \
  __builtin_shufflevector (x, x, 8, 9, 10, 11, 12, 13, 14, 15, 0, 1, 2, 3, 4, 5, 6, 7)
#define OTHER_QUARTER(x)                                                                           \
  __builtin_shufflevector (x, x, 4, 5, 6, 7, 0, 1, 2, 3, 12, 13, 14, 15, 8, 9, 10, 11)
#endif

/* In octal, a digit is the three cells that a row shares with a box. */
#define WHOLE_BAND 0777777777U
#define FIRST_OF_TRIPLES 0111111111U
#define FIRST_OF_ROWS 0001001001U
#define LAST_OF_ROWS 0400400400U

/* Lanes beyond the ninth digit stay empty. */
typedef struct
{
  Bands places[N_VECTORS];
  Bands fixed[N_VECTORS]; /* the places that are alone in their rows */
  Bands taken;            /* those of all digits, in the lanes of each */
} Board;

/* The cells with at least one, two and three candidates. */
typedef struct
{
  Bands once;
  Bands twice;
  Bands thrice;
} Counts;

/* Only the first digit's lanes count. */
static inline gboolean
any (Bands bands)
{
  return (bands[0] | bands[1] | bands[2]) != 0;
}

static inline Bands
of_all_digits (Bands x)
{
#ifdef OTHER_QUARTER
  x |= OTHER_QUARTER (x);
#endif
#ifdef OTHER_HALF
  x |= OTHER_HALF (x);
#endif
  return x;
}

static inline Counts
add_counts (Counts a, Counts b)
{
  return (Counts){ a.once | b.once, a.twice | b.twice | (a.once & b.once),
                   a.thrice | b.thrice | (a.twice & b.once) | (a.once & b.twice) };
}

static inline Counts
count_all_digits (Counts x)
{
#ifdef OTHER_QUARTER
  x = add_counts (
      x, (Counts){ OTHER_QUARTER (x.once), OTHER_QUARTER (x.twice), OTHER_QUARTER (x.thrice) });
#endif
#ifdef OTHER_HALF
  x = add_counts (x, (Counts){ OTHER_HALF (x.once), OTHER_HALF (x.twice), OTHER_HALF (x.thrice) });
#endif
  return x;
}

static inline Bands
next_row (Bands x)
{
  return ((x >> 9) | (x << 18)) & WHOLE_BAND;
}

static inline Bands
next_box (Bands x)
{
  return ((x >> 3) & 0077077077U) | ((x << 6) & 0700700700U);
}

static inline Bands
next_column_in_box (Bands x)
{
  return ((x >> 1) & 0333U) | ((x << 2) & 0444U);
}

static inline Bands
next_band (Bands x)
{
  return __builtin_shufflevector (x, x, EACH_DIGIT (1, 2, 0, 1));
}

/* In a band, a digit pairs the three rows with the three boxes. A triple stays only if the other
 * two rows and boxes can still be paired, one way or the other. */
static inline Bands
narrow_rows (Bands x)
{
  Bands triples = (x | x >> 1 | x >> 2) & FIRST_OF_TRIPLES;
  Bands one_box_on = next_box (triples);
  Bands two_boxes_on = next_box (one_box_on);
  Bands kept
      = next_row ((one_box_on & next_row (two_boxes_on)) | (two_boxes_on & next_row (one_box_on)));

  return x & ((kept << 3) - kept);
}

/* The same for the three bands and the three columns of each stack. */
static inline Bands
narrow_columns (Bands x)
{
  Bands columns = (x | x >> 9 | x >> 18) & 0777U;
  Bands one_column_on = next_column_in_box (columns);
  Bands two_columns_on = next_column_in_box (one_column_on);
  Bands kept = next_band ((one_column_on & next_band (two_columns_on))
                          | (two_columns_on & next_band (one_column_on)));

  return x & (kept | kept << 9 | kept << 18);
}

static inline Bands
without_first_in_rows (Bands x)
{
  return x & ((x | LAST_OF_ROWS) - FIRST_OF_ROWS);
}

static inline Bands
rows_touched (Bands x)
{
  const guint32 low = WHOLE_BAND & ~LAST_OF_ROWS;
  Bands flags = (((x & low) + low) | x) & LAST_OF_ROWS;

  return (flags << 1) - (flags >> 8);
}

/* All ones in the lanes of the @vector that stand for a digit. */
static inline Bands
used_lanes (int vector)
{
  return (Bands)((Bands){ EACH_DIGIT (0, 1, 2, 3) }
                 < (guint32)(4 * (9 - vector * DIGITS_A_VECTOR)));
}

/* Narrows the board until nothing changes. Returns FALSE at a contradiction, and otherwise sets
 * @pairs to the cells with two candidates. */
static inline gboolean
settle (Board *board, Bands *pairs)
{
  Bands singles = { 0 };

  for (;;)
    {
      Bands taken = { 0 };
      Bands changed = { 0 };
      Bands dead = { 0 };
      Counts counts = { { 0 } };

#pragma GCC unroll 9
      for (int i = 0; i < N_VECTORS; i++)
        {
          Bands x = board->places[i] & (~board->taken | board->fixed[i]);
          Bands forced = x & singles;

          x = (x & ~rows_touched (forced)) | (forced & ~without_first_in_rows (forced));
          x = narrow_rows (narrow_columns (x));
          board->fixed[i] = x & ~rows_touched (without_first_in_rows (x));

          dead |= (Bands)(x == 0) & used_lanes (i);
          changed |= x ^ board->places[i];
          taken |= board->fixed[i];
          board->places[i] = x;
          counts = (Counts){ counts.once | x, counts.twice | (counts.once & x),
                             counts.thrice | (counts.twice & x) };
        }

      counts = count_all_digits (counts);
      taken = of_all_digits (taken);
      /* A cell that was taken before this pass keeps two digits only if both are fixed there. */
      if (any (of_all_digits (dead) | (counts.once ^ WHOLE_BAND) | (counts.twice & board->taken)))
        return FALSE;
      singles = counts.once & ~counts.twice & ~taken;
      *pairs = counts.twice & ~counts.thrice;
      if (!any (of_all_digits (changed) | singles | (taken ^ board->taken)))
        return TRUE;
      board->taken = taken;
    }
}

static inline guint32
places_of (const Board *board, int digit, int band)
{
  return board->places[digit / DIGITS_A_VECTOR][4 * (digit % DIGITS_A_VECTOR) + band];
}

/* All ones in the lanes of one @band of one @digit, in the vector that has the digit. */
static inline Bands
lanes_of (int digit, int band)
{
  Bands lanes = (Bands){ EACH_DIGIT (0, 1, 2, 0) };

  return (Bands)(lanes == (guint32)(4 * (digit % DIGITS_A_VECTOR) + band));
}

static void
record_solution (const Board *board, SudokuSolutions *solutions)
{
  guint8 *digits = solutions->count++ == 0 ? solutions->first : solutions->second;

  for (int digit = 0; digit < 9; digit++)
    for (int band = 0; band < 3; band++)
      {
        guint32 places = places_of (board, digit, band);

        for (int row = 0; row < 3; row++, places &= places - 1)
          digits[27 * band + __builtin_ctz (places)] = (guint8)(digit + 1);
      }
}

/* The open cells with the fewest candidates, where none has two. */
static void
find_narrowest (const Board *board, guint32 *cells)
{
  guint32 more_than[10][3] = { { 0 } };

  for (int band = 0; band < 3; band++)
    for (int digit = 0; digit < 9; digit++)
      {
        for (int count = digit; count > 0; count--)
          more_than[count][band] |= more_than[count - 1][band] & places_of (board, digit, band);
        more_than[0][band] |= places_of (board, digit, band);
      }
  for (int count = 3; count <= 9 && (cells[0] | cells[1] | cells[2]) == 0; count++)
    for (int band = 0; band < 3; band++)
      cells[band] = more_than[count - 1][band] & ~more_than[count][band];
}

/* Of @cells, the one that sees the most open cells: a guess there settles the most. */
static inline int
choose_cell (const guint32 *cells, const guint32 *open)
{
  int best = 0;

  for (int band = 0; band < 3; band++)
    {
      guint64 elsewhere = open[(band + 1) % 3] | (guint64)open[(band + 2) % 3] << 27;

      for (guint32 left = cells[band]; left != 0; left &= left - 1)
        {
          int place = __builtin_ctz (left);
          int column = place % 9;
          guint32 near = 0777U << (place - column) | 0007007007U << (column - column % 3);
          int score = sudoku_count_bits (open[band] & near)
                      + sudoku_count_bits (elsewhere & 0001001001001001001U << column);

          best = MAX (best, score << 8 | band << 5 | place);
        }
    }
  return best & 0xff;
}

static void
explore (SudokuBandsWalk *walk, Board *board)
{
  Bands pairs;

  while (walk->outcome == SUDOKU_OUTCOME_DONE && walk->solutions->count < walk->wanted
         && settle (board, &pairs))
    {
      const guint32 open[] = { board->taken[0] ^ WHOLE_BAND, board->taken[1] ^ WHOLE_BAND,
                               board->taken[2] ^ WHOLE_BAND };
      guint32 cells[] = { pairs[0], pairs[1], pairs[2] };
      Board branch = *board;
      guint digits = 0;
      Bands cell;
      int chosen;
      int digit;

      if ((open[0] | open[1] | open[2]) == 0)
        {
          record_solution (board, walk->solutions);
          return;
        }
      if (walk->guesses_left-- == 0)
        walk->outcome = SUDOKU_OUTCOME_OVER_BUDGET;
      else if (walk->guesses_left % 64 == 63 && sudoku_watch_is_cancelled (walk->watch))
        walk->outcome = SUDOKU_OUTCOME_CANCELLED;

      if (!any (pairs))
        find_narrowest (board, cells);
      chosen = choose_cell (cells, open);
      for (digit = 0; digit < 9; digit++)
        digits |= (places_of (board, digit, chosen >> 5) >> (chosen & 31) & 1) << digit;
      digit = __builtin_ctz (digits);
      cell = lanes_of (digit, chosen >> 5) & (1U << (chosen & 31));
      branch.places[digit / DIGITS_A_VECTOR] &= ~rows_touched (cell) | cell;
      explore (walk, &branch);
      board->places[digit / DIGITS_A_VECTOR] &= ~cell;
    }
}

void
WALK_NAME (SudokuBandsWalk *walk)
{
  Board board = { { { 0 } } };
  Bands empty;

  for (int lane = 0; lane < 4 * DIGITS_A_VECTOR; lane++)
    empty[lane] = walk->cells_with[0][lane % 4];
  memcpy (board.places, walk->cells_with[1], 9 * sizeof *walk->cells_with);
  for (int i = 0; i < N_VECTORS; i++)
    board.places[i] |= empty & ~rows_touched (board.places[i]) & used_lanes (i);

  if (walk->denied_digit != 0)
    board.places[(walk->denied_digit - 1) / DIGITS_A_VECTOR] &= ~(
        lanes_of (walk->denied_digit - 1, walk->denied_cell / 27) & (1U << walk->denied_cell % 27));
  explore (walk, &board);
}
