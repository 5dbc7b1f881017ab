#include "sudoku-board.h"

#include "sudoku-clash.h"

#include <string.h>

void
sudoku_board_init (SudokuBoard *board, const SudokuPuzzle *puzzle)
{
  memset (board, 0, sizeof *board);
  memcpy (board->values, puzzle->givens, sudoku_puzzle_n_cells (puzzle));
}

SudokuCells
sudoku_board_clashing_digits (const SudokuBoard *board, const SudokuPuzzle *puzzle)
{
  g_autoptr (GArray) clashes = sudoku_find_clashes (puzzle, board->values);
  SudokuCells cells = SUDOKU_NO_CELLS;

  for (guint i = 0; i < clashes->len; i++)
    cells = sudoku_cells_or (cells, g_array_index (clashes, SudokuClash, i).cells);
  return cells;
}

SudokuCells
sudoku_board_wrong_digits (const SudokuBoard *board, const SudokuPuzzle *puzzle,
                           const guint8 *solution)
{
  SudokuCells wrong = SUDOKU_NO_CELLS;

  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    if (board->values[cell] != 0 && board->values[cell] != solution[cell])
      sudoku_cells_add (&wrong, cell);
  return wrong;
}

SudokuCells
sudoku_board_wrong_notes (const SudokuBoard *board, const SudokuPuzzle *puzzle,
                          const guint8 *solution)
{
  SudokuCells wrong = SUDOKU_NO_CELLS;

  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    if (board->values[cell] == 0 && board->centre[cell] != 0
        && !sudoku_digits_has (board->centre[cell], solution[cell]))
      sudoku_cells_add (&wrong, cell);
  return wrong;
}

void
sudoku_board_candidates (const SudokuBoard *board, const SudokuPuzzle *puzzle,
                         SudokuDigits *candidates)
{
  sudoku_legal_candidates (puzzle, board->values, candidates);
  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    {
      candidates[cell] &= ~board->ruled_out[cell];
      if (board->centre[cell] != 0)
        candidates[cell] &= board->centre[cell];
    }
}

SudokuPosition *
sudoku_board_to_position (const SudokuBoard *board, const SudokuPuzzle *puzzle,
                          const guint8 *solution)
{
  SudokuPosition *position = sudoku_position_new (puzzle, solution);
  SudokuDigits candidates[SUDOKU_MAX_CELLS];

  sudoku_board_candidates (board, puzzle, candidates);
  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    if (board->values[cell] != 0)
      sudoku_position_place (position, cell, board->values[cell]);
    else
      sudoku_position_eliminate (position, cell,
                                 sudoku_digits_up_to (puzzle->size) & ~candidates[cell]);
  return position;
}
