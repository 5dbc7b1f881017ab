/* Each move edits a copy of the board, and the game keeps the difference. */
#include "sudoku-game-private.h"
#include "sudoku-notes.h"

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

/* Makes the move to @next, whose digits have changed, and has the notes follow. */
static gboolean
commit_digits (SudokuGame *self, SudokuBoard *next, SudokuCells placed, SudokuAids aids)
{
  sudoku_board_uncover_notes (next, self->state->puzzle, &self->state->board);
  if (self->clear_notes)
    sudoku_board_cover_notes (next, self->state->puzzle, placed);
  return sudoku_game_commit (self, next, aids);
}

/* What the player sets by hand no longer waits to be uncovered, nor does anything in a cell whose
 * notes they empty. */
static void
set_notes (SudokuBoard *board, int cell, SudokuEntryMode mode, SudokuDigits digits)
{
  gboolean corner = mode == SUDOKU_ENTRY_CORNER;
  SudokuDigits *notes = corner ? &board->corner[cell] : &board->centre[cell];
  SudokuMarks *marks = &board->marks[cell];
  SudokuDigits *covered = corner ? &marks->covered_corner : &marks->covered_centre;

  if (digits != *notes)
    *covered = digits != 0 ? *covered & ~(digits ^ *notes) : 0;
  *notes = digits;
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
    set_notes (board, cell, mode, board->corner[cell] ^ sudoku_digit_bit (digit));
  else if (mode == SUDOKU_ENTRY_CENTRE)
    set_notes (board, cell, mode, board->centre[cell] ^ sudoku_digit_bit (digit));
  else
    *single = *single == digit ? 0 : (guint8)digit;
}

/* Strikes an automatic candidate out of the @cells that show it, or with none, back into all. The
 * cell's own notes remember that: they are what is left. */
static void
strike (SudokuGame *self, SudokuBoard *next, SudokuCells cells, int digit)
{
  SudokuCells showing = SUDOKU_NO_CELLS;

  SUDOKU_FOR_EACH_CELL (cell, cells)
    if (sudoku_digits_has (self->shown.centre[cell], digit))
      sudoku_cells_add (&showing, cell);

  if (sudoku_cells_any (showing))
    {
      SudokuBoard filled = *next;

      sudoku_board_fill_notes (&filled, self->state->puzzle);
      SUDOKU_FOR_EACH_CELL (cell, showing)
        {
          sudoku_board_set_cell (next, sudoku_board_get_cell (&filled, cell));
          flip (next, cell, SUDOKU_ENTRY_CENTRE, digit);
        }
      return;
    }
  SUDOKU_FOR_EACH_CELL (cell, cells)
    if (next->centre[cell] != 0)
      set_notes (next, cell, SUDOKU_ENTRY_CENTRE, next->centre[cell] | sudoku_digit_bit (digit));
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

  if (mode == SUDOKU_ENTRY_CENTRE && self->auto_candidates)
    strike (self, &next, cells, digit);
  else
    SUDOKU_FOR_EACH_CELL (cell, sudoku_cells_any (lacking) || !may_remove ? lacking : cells)
      flip (&next, cell, mode, digit);

  kept->amendable = commit_digits (
      self, &next, mode == SUDOKU_ENTRY_DIGIT ? lacking : SUDOKU_NO_CELLS, SUDOKU_AID_NONE);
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
  sudoku_log_drop_last (&self->state->log);
  sudoku_game_update_shown (self);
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
      else if (mode == SUDOKU_ENTRY_COLOUR)
        next.colours[cell] = 0;
      else
        set_notes (&next, cell, mode, 0);
  if (modes & 1U << SUDOKU_ENTRY_COLOUR)
    sudoku_marks_erase_drawing (next.marks, cells);
  return commit_digits (self, &next, SUDOKU_NO_CELLS, SUDOKU_AID_NONE);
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
  sudoku_board_fill_notes (&next, self->state->puzzle);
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
  return commit_digits (self, &next, cells, SUDOKU_AID_REVEAL);
}

static void
apply_step (SudokuBoard *board, const SudokuStep *step, SudokuCells *placed, SudokuCells *narrowed)
{
  for (guint i = 0; i < step->eliminations->len; i++)
    {
      SudokuCandidate gone = g_array_index (step->eliminations, SudokuCandidate, i);

      sudoku_cells_add (narrowed, gone.cell);
      board->ruled_out[gone.cell] |= sudoku_digit_bit (gone.digit);
      board->corner[gone.cell] &= ~sudoku_digit_bit (gone.digit);
      board->centre[gone.cell] &= ~sudoku_digit_bit (gone.digit);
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
  SudokuCells narrowed = SUDOKU_NO_CELLS;
  SudokuAids aids = SUDOKU_AID_HINT;
  SudokuBoard next;

  g_return_val_if_fail (SUDOKU_IS_GAME (self) && steps != NULL, FALSE);

  next = self->state->board;
  for (guint i = 0; i < steps->len; i++)
    {
      const SudokuStep *step = g_ptr_array_index (steps, i);

      apply_step (&next, step, &placed, &narrowed);
      if (step->technique == SUDOKU_TECHNIQUE_REVEAL)
        aids |= SUDOKU_AID_REVEAL;
    }
  sudoku_board_note_the_rest (&next, self->state->puzzle, narrowed);
  return commit_digits (self, &next, placed, aids);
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
  return commit_digits (self, &next, SUDOKU_NO_CELLS, SUDOKU_AID_HINT);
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
  return sudoku_game_return_to (self, &next);
}

gboolean
sudoku_game_restart (SudokuGame *self)
{
  SudokuBoard next;

  g_return_val_if_fail (SUDOKU_IS_GAME (self), FALSE);

  next = self->state->board;
  for (guint move = self->state->history.n_done; move > 0; move--)
    sudoku_history_look_back (&self->state->history, move - 1, &next);
  return sudoku_game_return_to (self, &next);
}

gboolean
sudoku_game_return_to_bookmark (SudokuGame *self)
{
  g_return_val_if_fail (SUDOKU_IS_GAME (self), FALSE);

  return self->state->has_bookmark && sudoku_game_return_to (self, &self->state->bookmark);
}
