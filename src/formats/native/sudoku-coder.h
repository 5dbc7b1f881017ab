/* The bits of a share code. One function for each field both writes and reads it, so the two
 * directions can't drift apart: it writes its value or ignores it, and returns that in the code. */
#pragma once

#include "sudoku-puzzle.h"

#define SUDOKU_SYMBOL_BITS 5

typedef struct
{
  GString *symbols; /* from 0 to 31 */
  gboolean writing;
  gboolean damaged;
  guint32 pending; /* its lowest n_pending bits are still to be written, or to be read */
  int n_pending;
  gsize next; /* the next symbol to read */
} SudokuCoder;

static inline int
sudoku_code_bits (SudokuCoder *coder, int value, int n_bits)
{
  if (coder->writing)
    {
      coder->pending = coder->pending << n_bits | (guint)value;
      for (coder->n_pending += n_bits; coder->n_pending >= SUDOKU_SYMBOL_BITS;)
        {
          coder->n_pending -= SUDOKU_SYMBOL_BITS;
          g_string_append_c (coder->symbols, (char)((coder->pending >> coder->n_pending) & 31));
        }
      return value;
    }

  for (; coder->n_pending < n_bits; coder->n_pending += SUDOKU_SYMBOL_BITS)
    {
      coder->damaged |= coder->next == coder->symbols->len;
      coder->pending = coder->pending << SUDOKU_SYMBOL_BITS
                       | (coder->damaged ? 0 : (guint8)coder->symbols->str[coder->next++]);
    }
  coder->n_pending -= n_bits;
  return (int)((coder->pending >> coder->n_pending) & ((1U << n_bits) - 1));
}

static inline gboolean
sudoku_code_flag (SudokuCoder *coder, gboolean flag)
{
  return sudoku_code_bits (coder, flag != FALSE, 1);
}

/* One of @count values in truncated binary: the first few take one bit less than the rest. */
static inline int
sudoku_code_choice (SudokuCoder *coder, int value, int count)
{
  int n_bits = (int)g_bit_storage (count) - 1;
  int n_short = (2 << n_bits) - count;
  int head = sudoku_code_bits (coder, value < n_short ? value : (value + n_short) >> 1, n_bits);

  if (head < n_short)
    return head;
  return 2 * head + sudoku_code_bits (coder, (value + n_short) & 1, 1) - n_short;
}

/* All that follows the size in a code of the first version. For reading, @puzzle starts empty. */
void sudoku_code_fields (SudokuCoder *coder, SudokuPuzzle *puzzle);

void sudoku_code_write_rules (SudokuCoder *coder, const SudokuPuzzle *puzzle);
/* Returns FALSE for a rule that this version lacks. */
gboolean sudoku_code_read_rules (SudokuCoder *coder, SudokuPuzzle *puzzle);
