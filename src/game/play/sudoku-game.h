/* A game in play. It owns every change to the board, as undoable moves.
 *
 * Signals, none with arguments:
 *   "changed"  the board, history, bookmark, aids or pause changed: show the game again
 *   "tick"     the clock reached another second, or stopped
 *   "won"      once, after "changed". A store that keeps the game has recorded it by then.
 *
 * Property "clear-notes" (bind it to the setting of that name): a digit that clashes with nothing
 * leaves its peers' notes, until it is erased.
 *
 * Property "auto-candidates" (likewise): the shown board has the digits that fit as centre notes,
 * less those missing from the player's own. Entering a centre note then strikes it out or back in.
 *
 * While a game is paused or won, moves, undo and redo do nothing. Functions that return a boolean
 * say whether they changed the board. */
#pragma once

#include "sudoku-clock.h"
#include "sudoku-game-state.h"

/* Why the clock stands still. It runs while there is no reason. */
typedef enum
{
  SUDOKU_HOLD_AWAY = 1 << 0, /* the game is not the page on show; every game starts so */
  SUDOKU_HOLD_PAUSE = 1 << 1,
  SUDOKU_HOLD_DIALOG = 1 << 2,
  SUDOKU_HOLD_MINIMIZED = 1 << 3,
} SudokuHold;

/* The values of the setting "show-mistakes". */
typedef enum
{
  SUDOKU_MISTAKES_NEVER,
  SUDOKU_MISTAKES_CLASH,
  SUDOKU_MISTAKES_SOLUTION,
} SudokuMistakes;

#define SUDOKU_TYPE_GAME (sudoku_game_get_type ())
G_DECLARE_FINAL_TYPE (SudokuGame, sudoku_game, SUDOKU, GAME, GObject)

/* @solution must be the only one of @puzzle. Both are copied. */
SudokuGame *sudoku_game_new (const SudokuPuzzle *puzzle, const guint8 *solution, SudokuLevel level);
SudokuGame *sudoku_game_new_daily (const SudokuPuzzle *puzzle, const guint8 *solution,
                                   SudokuLevel level, SudokuDay day);
/* Starts from the digits of @start, with its candidates as centre notes. */
SudokuGame *sudoku_game_new_at_position (const SudokuPosition *start, const guint8 *solution,
                                         SudokuLevel level);

const char *sudoku_game_get_id (SudokuGame *self);
const SudokuPuzzle *sudoku_game_get_puzzle (SudokuGame *self);
const guint8 *sudoku_game_get_solution (SudokuGame *self);
SudokuVariant sudoku_game_get_variant (SudokuGame *self);
SudokuLevel sudoku_game_get_level (SudokuGame *self);
/* SUDOKU_NO_DAY unless the game is a daily. */
SudokuDay sudoku_game_get_day (SudokuGame *self);
/* The pointer stays the same for the life of the game. */
const SudokuBoard *sudoku_game_get_board (SudokuGame *self);
/* The same with any automatic candidates. */
const SudokuBoard *sudoku_game_get_shown_board (SudokuGame *self);
/* A copy of all that is saved, for a worker. */
SudokuGameState *sudoku_game_snapshot (SudokuGame *self);
/* What an exercise is for. Empty for any other game. Set it before a store has the game. */
void sudoku_game_set_practice (SudokuGame *self, SudokuTechniques techniques);
SudokuTechniques sudoku_game_get_practice (SudokuGame *self);

/* Sets a digit. A note or colour is added to all of @cells, or removed if all have it. */
gboolean sudoku_game_enter (SudokuGame *self, SudokuCells cells, SudokuEntryMode mode, int digit);
/* The same, but a digit that all of @cells hold is removed too: for a pointer. */
gboolean sudoku_game_toggle (SudokuGame *self, SudokuCells cells, SudokuEntryMode mode, int digit);
/* Enters @digit in place of the entry just made, so that "1" and "2" make 12 in one move. */
gboolean sudoku_game_amend (SudokuGame *self, SudokuCells cells, SudokuEntryMode mode, int digit);
/* Erases what @mode enters. Where @cells have none of it: digits, else notes, else colours.
 * The colours of notes and the links between them count as colours. */
gboolean sudoku_game_erase (SudokuGame *self, SudokuCells cells, SudokuEntryMode mode);
/* See sudoku_board_fill_notes(). */
gboolean sudoku_game_fill_candidates (SudokuGame *self);
gboolean sudoku_game_reveal (SudokuGame *self, SudokuCells cells);
/* Applies an array of SudokuStep as one move. */
gboolean sudoku_game_apply_steps (SudokuGame *self, GPtrArray *steps);
/* Erases the wrong digits of @cells, and puts the true digit back in their centre notes. */
gboolean sudoku_game_mend (SudokuGame *self, SudokuCells cells);
/* Goes back to the last position without a wrong digit. This and the next are moves like any other,
 * so they can be undone, and the clock runs on. */
gboolean sudoku_game_rewind (SudokuGame *self);
gboolean sudoku_game_restart (SudokuGame *self);

/* Colours the note @digit in those of @cells that show it, or uncolours it if all have @colour. */
gboolean sudoku_game_colour_note (SudokuGame *self, SudokuCells cells, int digit, int colour);
/* Draws a link between two different notes on show, or takes the same link away. */
gboolean sudoku_game_toggle_link (SudokuGame *self, SudokuLink link);
/* Crosses a combination of @cage off, or back in. @digits include those of its filled cells. */
gboolean sudoku_game_toggle_combination (SudokuGame *self, int cage, SudokuDigits digits);
/* The corner and centre notes that @cell shows. */
SudokuDigits sudoku_game_get_shown_notes (SudokuGame *self, int cell);

void sudoku_game_set_bookmark (SudokuGame *self);
gboolean sudoku_game_has_bookmark (SudokuGame *self);
gboolean sudoku_game_return_to_bookmark (SudokuGame *self);

gboolean sudoku_game_can_undo (SudokuGame *self);
gboolean sudoku_game_can_redo (SudokuGame *self);
gboolean sudoku_game_undo (SudokuGame *self);
gboolean sudoku_game_redo (SudokuGame *self);
/* The cells that the latest move, undo or redo changed. */
SudokuCells sudoku_game_get_changed_cells (SudokuGame *self);

/* Neither paused nor won. */
gboolean sudoku_game_takes_moves (SudokuGame *self);
gboolean sudoku_game_is_won (SudokuGame *self);
gboolean sudoku_game_is_full_but_wrong (SudokuGame *self);
/* The cells to mark. With SUDOKU_MISTAKES_SOLUTION this is also "check my board". */
SudokuCells sudoku_game_get_mistakes (SudokuGame *self, SudokuMistakes shown);

/* Call it each time a hint or the walkthrough is shown. Moves note their own aids. */
void sudoku_game_add_aids (SudokuGame *self, SudokuAids aids);
SudokuAids sudoku_game_get_aids (SudokuGame *self);

void sudoku_game_set_held (SudokuGame *self, SudokuHold reason, gboolean held);
gboolean sudoku_game_is_paused (SudokuGame *self);
gboolean sudoku_game_is_clock_running (SudokuGame *self);
guint sudoku_game_get_seconds (SudokuGame *self);
/* For tests. A leap of over ten seconds between two readings is taken for a suspend. */
void sudoku_game_set_time_func (SudokuGame *self, SudokuTimeFunc now);
