/* Sets of digits and sets of cells, as bit masks. */
#pragma once

#include <glib.h>

#define SUDOKU_MIN_SIZE 4
#define SUDOKU_MAX_SIZE 16
#define SUDOKU_MAX_CELLS 256
#define SUDOKU_CELL_WORDS 4

/* Bit 0 stands for the digit 1. */
typedef guint16 SudokuDigits;

typedef struct
{
  guint64 words[SUDOKU_CELL_WORDS];
} SudokuCells;

#define SUDOKU_NO_CELLS ((SudokuCells){ { 0 } })

/* Each loop reads its set once, so the body may change it. `break` and `continue` work. */
#define SUDOKU_FOR_EACH_BIT(bit, mask)                                                             \
  for (int bit##_left = (int)(mask), bit = 0;                                                      \
       bit##_left != 0 && (bit = __builtin_ctz (bit##_left), TRUE); bit##_left &= bit##_left - 1)

#define SUDOKU_FOR_EACH_DIGIT(digit, digits) SUDOKU_FOR_EACH_BIT (digit, (digits) << 1)

#define SUDOKU_FOR_EACH_CELL(cell, cells)                                                          \
  for (SudokuCells cell##_left = (cells), *cell##_once = &cell##_left; cell##_once != NULL;        \
       cell##_once = NULL)                                                                         \
    for (int cell##_word = 0, cell = 0;                                                            \
         (cell = sudoku_cells_take_next (&cell##_left, &cell##_word)) >= 0;)

static inline SudokuDigits
sudoku_digit_bit (int digit)
{
  return (SudokuDigits)((1U << digit) >> 1);
}

static inline SudokuDigits
sudoku_digits_up_to (int size)
{
  return (SudokuDigits)((1U << size) - 1);
}

static inline gboolean
sudoku_digits_has (SudokuDigits digits, int digit)
{
  return (digits & sudoku_digit_bit (digit)) != 0;
}

/* Marks a hot function that counts bits, to be built twice and chosen at run time: processors from
 * before 2008 lack the instruction. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)                               \
    && !defined(__SANITIZE_THREAD__)
#define SUDOKU_COUNTS_BITS __attribute__ ((target_clones ("popcnt", "default")))
#else
#define SUDOKU_COUNTS_BITS
#endif

/* Compilers turn this into that one instruction where they may. */
static inline int
sudoku_count_bits (guint64 bits)
{
  bits -= (bits >> 1) & 0x5555555555555555U;
  bits = (bits & 0x3333333333333333U) + ((bits >> 2) & 0x3333333333333333U);
  bits = (bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0fU;
  return (int)((bits * 0x0101010101010101U) >> 56);
}

static inline gboolean
sudoku_is_one_bit (guint bits)
{
  return (bits ^ (bits - 1)) > bits - 1;
}

static inline gboolean
sudoku_is_two_bits (guint bits)
{
  return sudoku_is_one_bit (bits & (bits - 1));
}

/* @digits must not be empty. */
static inline int
sudoku_digits_lowest (SudokuDigits digits)
{
  return __builtin_ctz (digits) + 1;
}

/* @digits must not be empty. */
static inline int
sudoku_digits_highest (SudokuDigits digits)
{
  return 32 - __builtin_clz (digits);
}

static inline void
sudoku_cells_add (SudokuCells *cells, int cell)
{
  cells->words[(guint)cell / 64] |= (guint64)1 << ((guint)cell % 64);
}

static inline void
sudoku_cells_remove (SudokuCells *cells, int cell)
{
  cells->words[(guint)cell / 64] &= ~((guint64)1 << ((guint)cell % 64));
}

static inline gboolean
sudoku_cells_has (const SudokuCells *cells, int cell)
{
  return (gboolean)((cells->words[(guint)cell / 64] >> ((guint)cell % 64)) & 1);
}

static inline SudokuCells
sudoku_cells_of (int cell)
{
  SudokuCells cells = SUDOKU_NO_CELLS;

  sudoku_cells_add (&cells, cell);
  return cells;
}

static inline SudokuCells
sudoku_cells_and (SudokuCells a, SudokuCells b)
{
  return (SudokuCells){ { a.words[0] & b.words[0], a.words[1] & b.words[1], a.words[2] & b.words[2],
                          a.words[3] & b.words[3] } };
}

static inline SudokuCells
sudoku_cells_or (SudokuCells a, SudokuCells b)
{
  return (SudokuCells){ { a.words[0] | b.words[0], a.words[1] | b.words[1], a.words[2] | b.words[2],
                          a.words[3] | b.words[3] } };
}

static inline SudokuCells
sudoku_cells_minus (SudokuCells a, SudokuCells b)
{
  return (SudokuCells){ { a.words[0] & ~b.words[0], a.words[1] & ~b.words[1],
                          a.words[2] & ~b.words[2], a.words[3] & ~b.words[3] } };
}

static inline gboolean
sudoku_cells_any (SudokuCells cells)
{
  return (cells.words[0] | cells.words[1] | cells.words[2] | cells.words[3]) != 0;
}

static inline gboolean
sudoku_cells_overlap (SudokuCells a, SudokuCells b)
{
  return sudoku_cells_any (sudoku_cells_and (a, b));
}

static inline gboolean
sudoku_cells_within (SudokuCells inner, SudokuCells outer)
{
  return !sudoku_cells_any (sudoku_cells_minus (inner, outer));
}

static inline gboolean
sudoku_cells_equal (SudokuCells a, SudokuCells b)
{
  return sudoku_cells_within (a, b) && sudoku_cells_within (b, a);
}

static inline int
sudoku_cells_count (SudokuCells cells)
{
  return sudoku_count_bits (cells.words[0]) + sudoku_count_bits (cells.words[1])
         + sudoku_count_bits (cells.words[2]) + sudoku_count_bits (cells.words[3]);
}

/* Removes and returns the lowest cell from @word on, or returns -1. */
static inline int
sudoku_cells_take_next (SudokuCells *cells, int *word)
{
  for (; *word < SUDOKU_CELL_WORDS; (*word)++)
    {
      guint64 bits = cells->words[*word];

      if (bits != 0)
        {
          cells->words[*word] = bits & (bits - 1);
          return *word * 64 + __builtin_ctzll (bits);
        }
    }
  return -1;
}

/* Returns -1 for an empty set. */
static inline int
sudoku_cells_first (SudokuCells cells)
{
  int word = 0;

  return sudoku_cells_take_next (&cells, &word);
}

static inline gboolean
sudoku_cells_is_one (SudokuCells cells)
{
  return sudoku_cells_count (cells) == 1;
}
