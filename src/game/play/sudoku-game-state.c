#include "sudoku-game-state.h"

#include <string.h>

SudokuGameState *
sudoku_game_state_new (const SudokuPuzzle *puzzle, const guint8 *solution, SudokuLevel level)
{
  SudokuGameState *state = g_new0 (SudokuGameState, 1);

  state->id = g_uuid_string_random ();
  state->puzzle = sudoku_puzzle_copy (puzzle);
  memcpy (state->solution, solution, sudoku_puzzle_n_cells (puzzle));
  state->level = level;
  sudoku_board_init (&state->board, puzzle);
  sudoku_history_init (&state->history);
  sudoku_log_init (&state->log);
  return state;
}

SudokuGameState *
sudoku_game_state_copy (const SudokuGameState *state)
{
  SudokuGameState *copy = g_memdup2 (state, sizeof *state);

  copy->id = g_strdup (state->id);
  copy->puzzle = sudoku_puzzle_copy (state->puzzle);
  copy->history = sudoku_history_copy (&state->history);
  copy->log = sudoku_log_copy (&state->log);
  return copy;
}

void
sudoku_game_state_free (SudokuGameState *state)
{
  if (state == NULL)
    return;
  g_free (state->id);
  sudoku_puzzle_free (state->puzzle);
  sudoku_history_clear (&state->history);
  sudoku_log_clear (&state->log);
  g_free (state);
}

char *
sudoku_daily_id (SudokuDay day, SudokuVariant variant, SudokuLevel level)
{
  g_autofree char *date = sudoku_day_to_string (day);

  return g_strjoin ("-", date, sudoku_variant_id (variant), sudoku_level_id (level), NULL);
}
