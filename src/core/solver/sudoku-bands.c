/* A digit's places are one vector, with a lane of 27 bits for each band of three rows. So one pass
 * of shifts and masks, without a branch, narrows a digit on the whole board. The compiler maps the
 * vectors to SSE2 or NEON, which every 64-bit processor has. */
#include "sudoku-bands.h"

/* The fourth lane repeats the first, so that it needs no masking. */
typedef guint32 Bands __attribute__ ((vector_size (16)));

/* In octal, a digit is the three cells that a row shares with a box. */
#define WHOLE_BAND 0777777777U
#define FIRST_OF_TRIPLES 0111111111U
#define FIRST_OF_ROWS 0001001001U
#define LAST_OF_ROWS 0400400400U

typedef struct
{
  Bands places[9];
  Bands fixed[9]; /* the places that are alone in their rows */
  Bands taken;    /* those of all digits */
} Board;

typedef struct
{
  const SudokuWatch *watch;
  SudokuSolutions *solutions;
  SudokuOutcome outcome;
  int guesses_left;
} Walk;

static inline gboolean
any (Bands bands)
{
  return (bands[0] | bands[1] | bands[2]) != 0;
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
  return (Bands){ x[1], x[2], x[0], x[1] };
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

/* Narrows the board until nothing changes. Returns FALSE at a contradiction, and otherwise sets
 * @pairs to the cells with two candidates. */
static gboolean
settle (Board *board, Bands *pairs)
{
  Bands singles = { 0 };

  for (;;)
    {
      Bands taken = board->taken;
      Bands changed = { 0 };
      Bands dead = { 0 };
      Bands once = { 0 };
      Bands twice = { 0 };
      Bands thrice = { 0 };

      for (int digit = 0; digit < 9; digit++)
        {
          Bands x = board->places[digit] & (~board->taken | board->fixed[digit]);
          Bands forced = x & singles;
          Bands fixed;

          x = (x & ~rows_touched (forced)) | (forced & ~without_first_in_rows (forced));
          x = narrow_rows (narrow_columns (x));
          fixed = x & ~rows_touched (without_first_in_rows (x));

          dead |= (Bands)(x == 0) | (fixed & taken & ~board->fixed[digit]);
          changed |= x ^ board->places[digit];
          taken |= fixed;
          board->places[digit] = x;
          board->fixed[digit] = fixed;
          thrice |= twice & x;
          twice |= once & x;
          once |= x;
        }

      if (any (dead | (once ^ WHOLE_BAND)))
        return FALSE;
      singles = once & ~twice & ~taken;
      *pairs = twice & ~thrice;
      if (!any (changed | singles | (taken ^ board->taken)))
        return TRUE;
      board->taken = taken;
    }
}

static void
record_solution (const Board *board, SudokuSolutions *solutions)
{
  guint8 *digits = solutions->count++ == 0 ? solutions->first : solutions->second;

  for (int digit = 0; digit < 9; digit++)
    for (int band = 0; band < 3; band++)
      {
        guint32 places = board->places[digit][band];

        for (int row = 0; row < 3; row++, places &= places - 1)
          digits[27 * band + __builtin_ctz (places)] = (guint8)(digit + 1);
      }
}

static Bands
first_cell (Bands cells)
{
  int band = cells[0] != 0 ? 0 : cells[1] != 0 ? 1 : 2;
  Bands cell = { 0 };

  cell[band] = cells[band] & -cells[band];
  cell[3] = cell[0];
  return cell;
}

static void
explore (Walk *walk, Board *board)
{
  Bands pairs;

  while (walk->outcome == SUDOKU_OUTCOME_DONE && walk->solutions->count < 2
         && settle (board, &pairs))
    {
      Bands open = board->taken ^ WHOLE_BAND;
      Board branch;
      Bands cell;
      int digit = 0;

      if (!any (open))
        {
          record_solution (board, walk->solutions);
          return;
        }
      if (walk->guesses_left-- == 0)
        walk->outcome = SUDOKU_OUTCOME_OVER_BUDGET;
      else if (sudoku_watch_is_cancelled (walk->watch))
        walk->outcome = SUDOKU_OUTCOME_CANCELLED;

      cell = first_cell (any (pairs) ? pairs : open);
      while (!any (board->places[digit] & cell))
        digit++;
      branch = *board;
      branch.places[digit] &= ~rows_touched (cell) | cell;
      explore (walk, &branch);
      board->places[digit] &= ~cell;
    }
}

gboolean
sudoku_bands_can_solve (const SudokuPuzzle *puzzle)
{
  return puzzle->size == 9 && sudoku_puzzle_rule_set (puzzle) == 0;
}

SudokuOutcome
sudoku_bands_solve (const guint8 *givens, const SudokuWatch *watch, SudokuSolutions *solutions)
{
  Walk walk = { watch, solutions, SUDOKU_OUTCOME_DONE, SUDOKU_BANDS_BUDGET };
  guint32 cells_with[10][3] = { { 0 } };
  Board board = { 0 };

  for (int band = 0; band < 3; band++)
    for (int cell = 0; cell < 27; cell++)
      cells_with[givens[27 * band + cell]][band] |= 1U << cell;

  for (int digit = 0; digit < 9; digit++)
    {
      const guint32 *own = cells_with[digit + 1];
      Bands given = { own[0], own[1], own[2], own[0] };
      Bands empty = { cells_with[0][0], cells_with[0][1], cells_with[0][2], cells_with[0][0] };

      board.places[digit] = given | (empty & ~rows_touched (given));
    }

  solutions->count = 0;
  explore (&walk, &board);
  return walk.outcome;
}
