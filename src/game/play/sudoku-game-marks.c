/* The moves that draw on notes, or cross off a cage's combinations. */
#include "sudoku-game-private.h"

SudokuDigits
sudoku_game_get_shown_notes (SudokuGame *self, int cell)
{
  const SudokuBoard *shown = sudoku_game_get_shown_board (self);

  return shown->values[cell] == 0 ? shown->corner[cell] | shown->centre[cell] : 0;
}

static gboolean
is_shown (SudokuGame *self, SudokuCandidate note)
{
  return note.cell >= 0 && note.cell < SUDOKU_MAX_CELLS && note.digit >= 1
         && note.digit <= SUDOKU_MAX_SIZE
         && sudoku_digits_has (sudoku_game_get_shown_notes (self, note.cell), note.digit);
}

gboolean
sudoku_game_colour_note (SudokuGame *self, SudokuCells cells, int digit, int colour)
{
  gboolean all_have_it = TRUE;
  SudokuBoard next;

  g_return_val_if_fail (SUDOKU_IS_GAME (self), FALSE);
  g_return_val_if_fail (colour >= 0 && colour <= SUDOKU_N_CELL_COLOURS, FALSE);

  next = self->state->board;
  SUDOKU_FOR_EACH_CELL (cell, cells)
    if (!is_shown (self, (SudokuCandidate){ cell, digit }))
      sudoku_cells_remove (&cells, cell);
    else if (next.marks[cell].note_colours[digit - 1] != colour)
      all_have_it = FALSE;
  SUDOKU_FOR_EACH_CELL (cell, cells)
    next.marks[cell].note_colours[digit - 1] = all_have_it ? 0 : (guint8)colour;
  return sudoku_game_commit (self, &next, SUDOKU_AID_NONE);
}

gboolean
sudoku_game_toggle_link (SudokuGame *self, SudokuLink link)
{
  SudokuBoard next;

  g_return_val_if_fail (SUDOKU_IS_GAME (self), FALSE);

  next = self->state->board;
  return is_shown (self, link.from) && is_shown (self, link.to)
         && (link.from.cell != link.to.cell || link.from.digit != link.to.digit)
         && sudoku_marks_toggle_link (next.marks, link)
         && sudoku_game_commit (self, &next, SUDOKU_AID_NONE);
}

gboolean
sudoku_game_toggle_combination (SudokuGame *self, int cage, SudokuDigits digits)
{
  SudokuBoard next;

  g_return_val_if_fail (SUDOKU_IS_GAME (self), FALSE);
  g_return_val_if_fail (cage >= 0 && cage < self->state->puzzle->n_cages, FALSE);

  next = self->state->board;
  sudoku_marks_toggle_crossed (next.marks, sudoku_puzzle_cage_cells (self->state->puzzle, cage),
                               digits & sudoku_digits_up_to (self->state->puzzle->size));
  return sudoku_game_commit (self, &next, SUDOKU_AID_NONE);
}
