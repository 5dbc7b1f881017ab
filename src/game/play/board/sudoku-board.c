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

static SudokuCells
if_finished (SudokuCells group, SudokuCells placed, SudokuCells sound)
{
  return sudoku_cells_overlap (group, placed) && sudoku_cells_within (group, sound)
             ? group
             : SUDOKU_NO_CELLS;
}

SudokuCells
sudoku_board_finished_cells (const SudokuBoard *board, const SudokuPuzzle *puzzle,
                             SudokuCells placed)
{
  SudokuCells clashing = sudoku_board_clashing_digits (board, puzzle);
  SudokuCells with_digit[SUDOKU_MAX_SIZE + 1] = { 0 };
  SudokuCells sound = SUDOKU_NO_CELLS;
  SudokuCells finished = SUDOKU_NO_CELLS;

  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    {
      sudoku_cells_add (&with_digit[board->values[cell]], cell);
      if (board->values[cell] != 0 && !sudoku_cells_has (&clashing, cell))
        sudoku_cells_add (&sound, cell);
    }

  for (int digit = 1; digit <= puzzle->size; digit++)
    if (sudoku_cells_count (with_digit[digit]) == puzzle->size)
      finished = sudoku_cells_or (finished, if_finished (with_digit[digit], placed, sound));
  for (int cage = 0; cage < puzzle->n_cages; cage++)
    finished = sudoku_cells_or (
        finished, if_finished (sudoku_puzzle_cage_cells (puzzle, cage), placed, sound));
  for (SudokuUnit unit = { 0 }; unit.kind < SUDOKU_N_UNIT_KINDS; unit.kind++)
    for (unit.index = 0; unit.index < sudoku_puzzle_count_units (puzzle, unit.kind); unit.index++)
      if (unit.kind != SUDOKU_UNIT_HIDDEN_WINDOW)
        finished = sudoku_cells_or (
            finished, if_finished (sudoku_puzzle_unit_cells (puzzle, unit), placed, sound));
  return finished;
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
