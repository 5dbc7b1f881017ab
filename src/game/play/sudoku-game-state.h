/* The part of a game that is saved, as plain data that a worker can be given. */
#pragma once

#include "sudoku-aids.h"
#include "sudoku-day.h"
#include "sudoku-log.h"
#include "sudoku-variant.h"

typedef struct
{
  char *id;
  SudokuPuzzle *puzzle;
  guint8 solution[SUDOKU_MAX_CELLS];
  SudokuLevel level;
  SudokuDay day;
  SudokuAids aids;
  SudokuTechniques practice;
  gint64 milliseconds;
  SudokuBoard board;
  gboolean has_bookmark;
  SudokuBoard bookmark;
  SudokuHistory history;
  SudokuLog log;
} SudokuGameState;

/* At the givens, with a new identifier. */
SudokuGameState *sudoku_game_state_new (const SudokuPuzzle *puzzle, const guint8 *solution,
                                        SudokuLevel level);
SudokuGameState *sudoku_game_state_copy (const SudokuGameState *state);
void sudoku_game_state_free (SudokuGameState *state);

/* A daily is named after its day, variant and level, so that its save can be found. */
char *sudoku_daily_id (SudokuDay day, SudokuVariant variant, SudokuLevel level);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SudokuGameState, sudoku_game_state_free)
