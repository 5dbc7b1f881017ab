/* A marked cell holds an even digit, or an odd one. */
#include "sudoku-rule-class.h"

#include <string.h>

#define ODD_DIGITS 0x5555

gboolean
sudoku_puzzle_has_parity (const SudokuPuzzle *puzzle)
{
  static const guint8 unmarked[SUDOKU_MAX_CELLS] = { SUDOKU_PARITY_ANY };

  return memcmp (puzzle->parity, unmarked, sudoku_puzzle_n_cells (puzzle)) != 0;
}

static void
set (SudokuPuzzle *puzzle, gboolean on)
{
  memset (puzzle->parity, SUDOKU_PARITY_ANY, sizeof puzzle->parity);
}

static gboolean
equal (const SudokuPuzzle *a, const SudokuPuzzle *b)
{
  return memcmp (a->parity, b->parity, sudoku_puzzle_n_cells (a)) == 0;
}

static SudokuDigits
allowed (const SudokuPuzzle *puzzle, int cell)
{
  if (puzzle->parity[cell] == SUDOKU_PARITY_ANY)
    return G_MAXUINT16;
  return puzzle->parity[cell] == SUDOKU_PARITY_ODD ? ODD_DIGITS : ODD_DIGITS << 1;
}

static void
add_clashes (const SudokuPuzzle *puzzle, SudokuRule rule, const guint8 *values, GArray *clashes)
{
  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    if (values[cell] != 0 && !sudoku_digits_has (allowed (puzzle, cell), values[cell]))
      {
        SudokuClash clash = { .kind = SUDOKU_CLASH_PARITY,
                              .cells = sudoku_cells_of (cell),
                              .digit = values[cell],
                              .cage = SUDOKU_NO_CAGE };

        g_array_append_val (clashes, clash);
      }
}

const SudokuRuleClass sudoku_parity_rule = {
  { "parity", SUDOKU_SHAPE_CELLS, .needs_numbers = TRUE },
  sudoku_puzzle_has_parity,
  set,
  equal,
  .allowed = allowed,
  .add_clashes = add_clashes,
};
