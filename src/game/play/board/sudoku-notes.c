#include "sudoku-notes.h"

#include "sudoku-clash.h"
#include "sudoku-killer-sums.h"
#include "sudoku-part.h"

static void
fit_digits (const SudokuPuzzle *puzzle, const guint8 *values, const SudokuDigits *ruled_out,
            SudokuDigits *digits)
{
  sudoku_legal_candidates (puzzle, values, digits);
  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    digits[cell] &= ~ruled_out[cell];
  sudoku_fit_candidates_to_sums (puzzle, values, digits);
  sudoku_fit_candidates_to_clues (puzzle, values, digits);
}

void
sudoku_board_fitting_digits (const SudokuBoard *board, const SudokuPuzzle *puzzle,
                             SudokuDigits *digits)
{
  fit_digits (puzzle, board->values, board->ruled_out, digits);
}

void
sudoku_board_fill_notes (SudokuBoard *board, const SudokuPuzzle *puzzle)
{
  SudokuDigits now[SUDOKU_MAX_CELLS];
  SudokuDigits at_first[SUDOKU_MAX_CELLS];

  fit_digits (puzzle, board->values, board->ruled_out, now);
  fit_digits (puzzle, puzzle->givens, board->ruled_out, at_first);
  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    if (now[cell] != 0)
      {
        SudokuDigits noted = board->centre[cell];

        if ((noted & now[cell]) == 0)
          noted = at_first[cell] | now[cell];
        /* What only an entered digit rules out must return if that digit is erased. */
        board->marks[cell].covered_centre |= noted & at_first[cell] & ~now[cell];
        board->centre[cell] = noted & now[cell];
      }
}

void
sudoku_board_note_the_rest (SudokuBoard *board, const SudokuPuzzle *puzzle, SudokuCells cells)
{
  SudokuDigits now[SUDOKU_MAX_CELLS];
  SudokuDigits at_first[SUDOKU_MAX_CELLS];

  sudoku_legal_candidates (puzzle, board->values, now);
  sudoku_legal_candidates (puzzle, puzzle->givens, at_first);
  SUDOKU_FOR_EACH_CELL (cell, cells)
    {
      SudokuDigits left = now[cell] & ~board->ruled_out[cell];

      if (board->centre[cell] == 0
          && sudoku_count_bits (left) < sudoku_count_bits (now[cell] & ~left))
        {
          board->centre[cell] = left;
          board->marks[cell].covered_centre = at_first[cell] & ~now[cell];
        }
    }
}

void
sudoku_board_cover_notes (SudokuBoard *board, const SudokuPuzzle *puzzle, SudokuCells placed)
{
  SUDOKU_FOR_EACH_CELL (cell,
                        sudoku_cells_minus (placed, sudoku_board_clashing_digits (board, puzzle)))
    SUDOKU_FOR_EACH_CELL (peer, sudoku_puzzle_peers (puzzle, cell))
      {
        SudokuDigits digit = sudoku_digit_bit (board->values[cell]);

        board->marks[peer].covered_corner |= board->corner[peer] & digit;
        board->marks[peer].covered_centre |= board->centre[peer] & digit;
        board->corner[peer] &= ~digit;
        board->centre[peer] &= ~digit;
      }
}

static SudokuDigits
entered_digits (const SudokuBoard *board, const SudokuPuzzle *puzzle, SudokuCells peers)
{
  SudokuDigits seen = 0;

  SUDOKU_FOR_EACH_CELL (peer, peers)
    if (board->values[peer] != puzzle->givens[peer])
      seen |= sudoku_digit_bit (board->values[peer]);
  return seen;
}

static gboolean
loses_a_digit (const SudokuBoard *board, const SudokuBoard *before)
{
  for (int cell = 0; cell < SUDOKU_MAX_CELLS; cell++)
    if (before->values[cell] != 0 && before->values[cell] != board->values[cell])
      return TRUE;
  return FALSE;
}

void
sudoku_board_uncover_notes (SudokuBoard *board, const SudokuPuzzle *puzzle,
                            const SudokuBoard *before)
{
  SudokuDigits fitting[SUDOKU_MAX_CELLS];

  if (!loses_a_digit (board, before))
    return;
  sudoku_board_fitting_digits (board, puzzle, fitting);
  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    {
      SudokuMarks *marks = &board->marks[cell];
      SudokuCells peers = sudoku_puzzle_peers (puzzle, cell);
      SudokuDigits freed
          = fitting[cell]
            | (entered_digits (before, puzzle, peers) & ~entered_digits (board, puzzle, peers));

      freed &= ~board->ruled_out[cell];
      board->corner[cell] |= marks->covered_corner & freed;
      board->centre[cell] |= marks->covered_centre & freed;
      marks->covered_corner &= ~freed;
      marks->covered_centre &= ~freed;
    }
}
