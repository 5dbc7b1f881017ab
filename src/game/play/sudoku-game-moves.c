/* Each move edits a copy of the board, and the game keeps the difference. */
#include "sudoku-clash.h"
#include "sudoku-game-private.h"
#include "sudoku-killer-sums.h"

/* Those of @cells that @mode can change: givens take only colours, and notes need an empty cell. */
static SudokuCells
editable_cells (SudokuGame *self, SudokuCells cells, SudokuEntryMode mode)
{
  const SudokuPuzzle *puzzle = self->state->puzzle;
  const guint8 *fixed = mode == SUDOKU_ENTRY_DIGIT ? puzzle->givens : self->state->board.values;

  SUDOKU_FOR_EACH_CELL (cell, cells)
    if (cell >= sudoku_puzzle_n_cells (puzzle) || (mode != SUDOKU_ENTRY_COLOUR && fixed[cell] != 0))
      sudoku_cells_remove (&cells, cell);
  return cells;
}

static void
remove_notes (SudokuBoard *board, int cell, SudokuDigits digits)
{
  board->corner[cell] &= ~digits;
  board->centre[cell] &= ~digits;
}

/* A digit that clashes is most likely a slip, and must not cost the player's notes. */
static void
clear_notes_around (SudokuGame *self, SudokuBoard *board, SudokuCells placed)
{
  const SudokuPuzzle *puzzle = self->state->puzzle;

  if (!self->clear_notes)
    return;
  SUDOKU_FOR_EACH_CELL (cell,
                        sudoku_cells_minus (placed, sudoku_board_clashing_digits (board, puzzle)))
    SUDOKU_FOR_EACH_CELL (peer, sudoku_puzzle_peers (puzzle, cell))
      remove_notes (board, peer, sudoku_digit_bit (board->values[cell]));
}

static gboolean
cell_has (const SudokuBoard *board, int cell, SudokuEntryMode mode, int digit)
{
  switch (mode)
    {
    case SUDOKU_ENTRY_CORNER:
      return sudoku_digits_has (board->corner[cell], digit);
    case SUDOKU_ENTRY_CENTRE:
      return sudoku_digits_has (board->centre[cell], digit);
    case SUDOKU_ENTRY_COLOUR:
      return board->colours[cell] == digit;
    default:
      return board->values[cell] == digit;
    }
}

static void
flip (SudokuBoard *board, int cell, SudokuEntryMode mode, int digit)
{
  guint8 *single = mode == SUDOKU_ENTRY_COLOUR ? &board->colours[cell] : &board->values[cell];

  if (mode == SUDOKU_ENTRY_CORNER)
    board->corner[cell] ^= sudoku_digit_bit (digit);
  else if (mode == SUDOKU_ENTRY_CENTRE)
    board->centre[cell] ^= sudoku_digit_bit (digit);
  else
    *single = *single == digit ? 0 : (guint8)digit;
}

static gboolean
enter (SudokuGame *self, SudokuCells cells, SudokuEntryMode mode, int digit, gboolean may_remove)
{
  int highest = mode == SUDOKU_ENTRY_COLOUR ? SUDOKU_N_CELL_COLOURS : self->state->puzzle->size;
  g_autoptr (SudokuGame) kept = g_object_ref (self);
  SudokuBoard next = self->state->board;
  SudokuCells lacking = SUDOKU_NO_CELLS;

  cells = digit >= 1 && digit <= highest ? editable_cells (self, cells, mode) : SUDOKU_NO_CELLS;
  SUDOKU_FOR_EACH_CELL (cell, cells)
    if (!cell_has (&next, cell, mode, digit))
      sudoku_cells_add (&lacking, cell);

  SUDOKU_FOR_EACH_CELL (cell, sudoku_cells_any (lacking) || !may_remove ? lacking : cells)
    flip (&next, cell, mode, digit);
  if (mode == SUDOKU_ENTRY_DIGIT)
    clear_notes_around (self, &next, lacking);

  kept->amendable = sudoku_game_commit (self, &next, SUDOKU_AID_NONE);
  return kept->amendable;
}

gboolean
sudoku_game_enter (SudokuGame *self, SudokuCells cells, SudokuEntryMode mode, int digit)
{
  g_return_val_if_fail (SUDOKU_IS_GAME (self), FALSE);

  return enter (self, cells, mode, digit, mode != SUDOKU_ENTRY_DIGIT);
}

gboolean
sudoku_game_toggle (SudokuGame *self, SudokuCells cells, SudokuEntryMode mode, int digit)
{
  g_return_val_if_fail (SUDOKU_IS_GAME (self), FALSE);

  return enter (self, cells, mode, digit, TRUE);
}

gboolean
sudoku_game_amend (SudokuGame *self, SudokuCells cells, SudokuEntryMode mode, int digit)
{
  SudokuCells taken_back;

  g_return_val_if_fail (SUDOKU_IS_GAME (self), FALSE);

  if (!self->amendable || !sudoku_game_can_undo (self))
    return sudoku_game_enter (self, cells, mode, digit);

  taken_back = sudoku_history_undo (&self->state->history, &self->state->board);
  sudoku_history_drop_redo (&self->state->history);
  if (!sudoku_game_enter (self, cells, mode, digit))
    sudoku_game_announce (self, taken_back);
  return TRUE;
}

/* @modes has a bit for each SudokuEntryMode. */
static gboolean
erase_modes (SudokuGame *self, SudokuCells cells, guint modes)
{
  SudokuBoard next = self->state->board;

  SUDOKU_FOR_EACH_BIT (mode, modes)
    SUDOKU_FOR_EACH_CELL (cell, editable_cells (self, cells, mode))
      if (mode == SUDOKU_ENTRY_DIGIT)
        next.values[cell] = 0;
      else if (mode == SUDOKU_ENTRY_CORNER)
        next.corner[cell] = 0;
      else if (mode == SUDOKU_ENTRY_CENTRE)
        next.centre[cell] = 0;
      else
        next.colours[cell] = 0;
  return sudoku_game_commit (self, &next, SUDOKU_AID_NONE);
}

gboolean
sudoku_game_erase (SudokuGame *self, SudokuCells cells, SudokuEntryMode mode)
{
  g_return_val_if_fail (SUDOKU_IS_GAME (self), FALSE);

  return erase_modes (self, cells, 1U << mode)
         || erase_modes (self, cells, 1U << SUDOKU_ENTRY_DIGIT)
         || erase_modes (self, cells, 1U << SUDOKU_ENTRY_CORNER | 1U << SUDOKU_ENTRY_CENTRE)
         || erase_modes (self, cells, 1U << SUDOKU_ENTRY_COLOUR);
}

gboolean
sudoku_game_fill_candidates (SudokuGame *self)
{
  SudokuBoard next;

  g_return_val_if_fail (SUDOKU_IS_GAME (self), FALSE);

  next = self->state->board;
  sudoku_legal_candidates (self->state->puzzle, next.values, next.centre);
  for (int cell = 0; cell < sudoku_puzzle_n_cells (self->state->puzzle); cell++)
    next.centre[cell] &= ~next.ruled_out[cell];
  sudoku_fit_candidates_to_sums (self->state->puzzle, next.values, next.centre);
  return sudoku_game_commit (self, &next, SUDOKU_AID_NONE);
}

gboolean
sudoku_game_reveal (SudokuGame *self, SudokuCells cells)
{
  SudokuBoard next;

  g_return_val_if_fail (SUDOKU_IS_GAME (self), FALSE);

  next = self->state->board;
  cells = editable_cells (self, cells, SUDOKU_ENTRY_DIGIT);
  SUDOKU_FOR_EACH_CELL (cell, cells)
    next.values[cell] = self->state->solution[cell];
  clear_notes_around (self, &next, cells);
  return sudoku_game_commit (self, &next, SUDOKU_AID_REVEAL);
}

static void
apply_step (SudokuBoard *board, const SudokuStep *step, SudokuCells *placed)
{
  for (guint i = 0; i < step->eliminations->len; i++)
    {
      SudokuCandidate gone = g_array_index (step->eliminations, SudokuCandidate, i);

      board->ruled_out[gone.cell] |= sudoku_digit_bit (gone.digit);
      remove_notes (board, gone.cell, sudoku_digit_bit (gone.digit));
    }
  for (guint i = 0; i < step->placements->len; i++)
    {
      SudokuCandidate found = g_array_index (step->placements, SudokuCandidate, i);

      board->values[found.cell] = (guint8)found.digit;
      sudoku_cells_add (placed, found.cell);
    }
}

gboolean
sudoku_game_apply_steps (SudokuGame *self, GPtrArray *steps)
{
  SudokuCells placed = SUDOKU_NO_CELLS;
  SudokuAids aids = SUDOKU_AID_HINT;
  SudokuBoard next;

  g_return_val_if_fail (SUDOKU_IS_GAME (self) && steps != NULL, FALSE);

  next = self->state->board;
  for (guint i = 0; i < steps->len; i++)
    {
      const SudokuStep *step = g_ptr_array_index (steps, i);

      apply_step (&next, step, &placed);
      if (step->technique == SUDOKU_TECHNIQUE_REVEAL)
        aids |= SUDOKU_AID_REVEAL;
    }
  clear_notes_around (self, &next, placed);
  return sudoku_game_commit (self, &next, aids);
}

gboolean
sudoku_game_mend (SudokuGame *self, SudokuCells cells)
{
  SudokuBoard next;

  g_return_val_if_fail (SUDOKU_IS_GAME (self), FALSE);

  next = self->state->board;
  SUDOKU_FOR_EACH_CELL (cell, editable_cells (self, cells, SUDOKU_ENTRY_DIGIT))
    if (next.values[cell] == 0 && next.centre[cell] != 0)
      next.centre[cell] |= sudoku_digit_bit (self->state->solution[cell]);
    else if (next.values[cell] != self->state->solution[cell])
      next.values[cell] = 0;
  return sudoku_game_commit (self, &next, SUDOKU_AID_HINT);
}

gboolean
sudoku_game_rewind (SudokuGame *self)
{
  const SudokuGameState *state;
  SudokuBoard next;

  g_return_val_if_fail (SUDOKU_IS_GAME (self), FALSE);

  state = self->state;
  next = state->board;
  for (guint move = state->history.n_done;
       move > 0
       && sudoku_cells_any (sudoku_board_wrong_digits (&next, state->puzzle, state->solution));
       move--)
    sudoku_history_look_back (&state->history, move - 1, &next);
  return sudoku_game_commit (self, &next, SUDOKU_AID_NONE);
}

gboolean
sudoku_game_restart (SudokuGame *self)
{
  SudokuBoard next;

  g_return_val_if_fail (SUDOKU_IS_GAME (self), FALSE);

  next = self->state->board;
  for (guint move = self->state->history.n_done; move > 0; move--)
    sudoku_history_look_back (&self->state->history, move - 1, &next);
  return sudoku_game_commit (self, &next, SUDOKU_AID_NONE);
}

gboolean
sudoku_game_return_to_bookmark (SudokuGame *self)
{
  g_return_val_if_fail (SUDOKU_IS_GAME (self), FALSE);

  return self->state->has_bookmark
         && sudoku_game_commit (self, &self->state->bookmark, SUDOKU_AID_NONE);
}
