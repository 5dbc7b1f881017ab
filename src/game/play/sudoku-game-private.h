/* The inside of a game, for its moves and for the store. */
#pragma once

#include "sudoku-game.h"

struct _SudokuGame
{
  GObject parent_instance;

  SudokuGameState *state; /* its time is only that of the start: see sudoku_game_snapshot() */
  SudokuClock clock;
  SudokuHold holds;
  SudokuCells changed_cells;
  gboolean won;
  gboolean clear_notes;
  gboolean auto_candidates;
  SudokuBoard shown;  /* the board with automatic candidates, while they are on */
  gboolean amendable; /* whether the last call was an entry that made a move */
  gboolean stored;    /* whether a store knows the game already */
};

/* Takes over @state. */
SudokuGame *sudoku_game_new_from_state (SudokuGameState *state);
gint64 sudoku_game_get_milliseconds (SudokuGame *self);

/* Makes the move to @next, with the help of @aids. */
gboolean sudoku_game_commit (SudokuGame *self, const SudokuBoard *next, SudokuAids aids);
/* Makes the move to a board that the game has had before. */
gboolean sudoku_game_return_to (SudokuGame *self, const SudokuBoard *earlier);
/* Tells of a change to @cells, and notices a win. */
void sudoku_game_announce (SudokuGame *self, SudokuCells cells);
void sudoku_game_update_shown (SudokuGame *self);
