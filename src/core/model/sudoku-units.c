#include "sudoku-units.h"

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

static int
window_at (const SudokuPuzzle *puzzle, SudokuUnitKind kind, int cell)
{
  int side = window_side (puzzle);
  int between = side - 1;
  int down = window_strip (side, cell / puzzle->size);
  int across = window_strip (side, cell % puzzle->size);

  if (down < between && across < between)
    return kind == SUDOKU_UNIT_WINDOW ? down * between + across : -1;
  if (kind == SUDOKU_UNIT_WINDOW)
    return -1;
  return down < between ? down : between + across;
}

int
sudoku_puzzle_count_units (const SudokuPuzzle *puzzle, SudokuUnitKind kind)
{
  int side = window_side (puzzle);
  gboolean windows = puzzle->windows && side * side == puzzle->size;

  switch (kind)
    {
    case SUDOKU_UNIT_DIAGONAL:
      return puzzle->diagonals ? 2 : 0;
    case SUDOKU_UNIT_WINDOW:
      return windows ? (side - 1) * (side - 1) : 0;
    case SUDOKU_UNIT_HIDDEN_WINDOW:
      return windows ? 2 * side - 1 : 0;
    default:
      return puzzle->size;
    }
}

int
sudoku_puzzle_unit_at (const SudokuPuzzle *puzzle, SudokuUnitKind kind, int cell)
{
  int row = cell / puzzle->size;
  int column = cell % puzzle->size;

  if (sudoku_puzzle_count_units (puzzle, kind) == 0)
    return -1;

  switch (kind)
    {
    case SUDOKU_UNIT_ROW:
      return row;
    case SUDOKU_UNIT_COLUMN:
      return column;
    case SUDOKU_UNIT_REGION:
      return puzzle->regions[cell];
    case SUDOKU_UNIT_DIAGONAL:
      if (row == column)
        return 0;
      return row + column == puzzle->size - 1 ? 1 : -1;
    default:
      return window_at (puzzle, kind, cell);
    }
}

SudokuCells
sudoku_puzzle_unit_cells (const SudokuPuzzle *puzzle, SudokuUnit unit)
{
  SudokuCells cells = SUDOKU_NO_CELLS;
  int size = puzzle->size;

  switch (unit.kind)
    {
    case SUDOKU_UNIT_ROW:
      for (int column = 0; column < size; column++)
        sudoku_cells_add (&cells, unit.index * size + column);
      break;
    case SUDOKU_UNIT_COLUMN:
      for (int row = 0; row < size; row++)
        sudoku_cells_add (&cells, row * size + unit.index);
      break;
    case SUDOKU_UNIT_REGION:
      for (int cell = 0; cell < size * size; cell++)
        if (puzzle->regions[cell] == unit.index)
          sudoku_cells_add (&cells, cell);
      break;
    case SUDOKU_UNIT_DIAGONAL:
      for (int row = 0; row < size; row++)
        sudoku_cells_add (&cells, row * size + (unit.index == 0 ? row : size - 1 - row));
      break;
    default:
      for (int cell = 0; cell < size * size; cell++)
        if (window_at (puzzle, unit.kind, cell) == unit.index)
          sudoku_cells_add (&cells, cell);
      break;
    }
  return cells;
}

SudokuCells
sudoku_puzzle_peers (const SudokuPuzzle *puzzle, int cell)
{
  SudokuCells peers = SUDOKU_NO_CELLS;

  for (SudokuUnitKind kind = 0; kind < SUDOKU_UNIT_HIDDEN_WINDOW; kind++)
    {
      int first = sudoku_puzzle_unit_at (puzzle, kind, cell);
      int last = kind == SUDOKU_UNIT_DIAGONAL ? 1 : first;

      for (int index = first; index >= 0 && index <= last; index++)
        {
          SudokuCells cells = sudoku_puzzle_unit_cells (puzzle, (SudokuUnit){ kind, index });

          if (sudoku_cells_has (&cells, cell))
            peers = sudoku_cells_or (peers, cells);
        }
    }
  if (puzzle->cage_of[cell] != SUDOKU_NO_CAGE)
    peers = sudoku_cells_or (peers, sudoku_puzzle_cage_cells (puzzle, puzzle->cage_of[cell]));
  sudoku_cells_remove (&peers, cell);
  return peers;
}

gboolean
sudoku_puzzle_find_shared_unit (const SudokuPuzzle *puzzle, SudokuCells cells, SudokuUnit *unit)
{
  for (SudokuUnitKind kind = 0; kind < SUDOKU_N_UNIT_KINDS; kind++)
    for (int index = 0; index < sudoku_puzzle_count_units (puzzle, kind); index++)
      {
        *unit = (SudokuUnit){ kind, index };
        if (sudoku_cells_within (cells, sudoku_puzzle_unit_cells (puzzle, *unit)))
          return TRUE;
      }
  return FALSE;
}
