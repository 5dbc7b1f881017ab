/* Shaded squares that hold every digit once, and the hidden ones that they imply. */
#include "sudoku-rule-class.h"

static gboolean
is_in (const SudokuPuzzle *puzzle)
{
  return puzzle->windows;
}

static void
set (SudokuPuzzle *puzzle, gboolean on)
{
  puzzle->windows = on;
}

static int
window_side (const SudokuPuzzle *puzzle)
{
  return puzzle->size >= 16 ? 4 : puzzle->size >= 9 ? 3 : 2;
}

/* Lines fall into one group for each strip of windows, and a last group of the lines between. */
static int
window_strip (int side, int line)
{
  return line % (side + 1) == 0 ? side - 1 : line / (side + 1);
}

static gboolean
has_windows (const SudokuPuzzle *puzzle)
{
  return puzzle->windows && window_side (puzzle) * window_side (puzzle) == puzzle->size;
}

static SudokuFlaw
find_flaw (const SudokuPuzzle *puzzle, int *index)
{
  *index = 0;
  return has_windows (puzzle) ? SUDOKU_FLAW_NONE : SUDOKU_FLAW_WINDOWS_SIZE;
}

static SudokuCells
crossing (const SudokuPuzzle *puzzle, int down, int across)
{
  SudokuCells cells = SUDOKU_NO_CELLS;
  int side = window_side (puzzle);

  for (int row = 0; row < puzzle->size; row++)
    for (int column = 0; column < puzzle->size && window_strip (side, row) == down; column++)
      if (window_strip (side, column) == across)
        sudoku_cells_add (&cells, row * puzzle->size + column);
  return cells;
}

static int
count_windows (const SudokuPuzzle *puzzle)
{
  int strips = window_side (puzzle) - 1;

  return has_windows (puzzle) ? strips * strips : 0;
}

static SudokuCells
window_cells (const SudokuPuzzle *puzzle, int index)
{
  int strips = window_side (puzzle) - 1;

  return crossing (puzzle, index / strips, index % strips);
}

static int
count_hidden_windows (const SudokuPuzzle *puzzle)
{
  return has_windows (puzzle) ? 2 * window_side (puzzle) - 1 : 0;
}

static SudokuCells
hidden_window_cells (const SudokuPuzzle *puzzle, int index)
{
  int between = window_side (puzzle) - 1;

  return index < between ? crossing (puzzle, index, between)
                         : crossing (puzzle, between, index - between);
}

const SudokuUnitClass sudoku_window_units = { count_windows, window_cells };
const SudokuUnitClass sudoku_hidden_window_units = { count_hidden_windows, hidden_window_cells };
const SudokuRuleClass sudoku_windows_rule
    = { { "windows", SUDOKU_SHAPE_SWITCH }, is_in, set, .find_flaw = find_flaw };
