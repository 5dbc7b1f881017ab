#include "sudoku-clash.h"
#include "sudoku-game-private.h"
#include "sudoku-notes.h"

#include <string.h>

enum
{
  PROP_CLEAR_NOTES = 1,
  PROP_AUTO_CANDIDATES,
};

enum
{
  CHANGED,
  TICK,
  WON,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (SudokuGame, sudoku_game, G_TYPE_OBJECT)

static void
sudoku_game_finalize (GObject *object)
{
  SudokuGame *self = SUDOKU_GAME (object);

  sudoku_clock_set_running (&self->clock, FALSE);
  sudoku_game_state_free (self->state);
  G_OBJECT_CLASS (sudoku_game_parent_class)->finalize (object);
}

/* The candidates are worked out afresh from the board, so no move or undo can leave them stale. */
void
sudoku_game_update_shown (SudokuGame *self)
{
  const SudokuGameState *state = self->state;

  if (!self->auto_candidates)
    return;
  self->shown = state->board;
  sudoku_board_fitting_digits (&state->board, state->puzzle, self->shown.centre);
  for (int cell = 0; cell < sudoku_puzzle_n_cells (state->puzzle); cell++)
    if (state->board.centre[cell] != 0)
      self->shown.centre[cell] &= state->board.centre[cell];
}

static void
set_auto_candidates (SudokuGame *self, gboolean automatic)
{
  if (self->auto_candidates == automatic)
    return;
  self->auto_candidates = automatic;
  sudoku_game_update_shown (self);
}

static void
sudoku_game_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_CLEAR_NOTES)
    g_value_set_boolean (value, SUDOKU_GAME (object)->clear_notes);
  else if (id == PROP_AUTO_CANDIDATES)
    g_value_set_boolean (value, SUDOKU_GAME (object)->auto_candidates);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
sudoku_game_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_CLEAR_NOTES)
    SUDOKU_GAME (object)->clear_notes = g_value_get_boolean (value);
  else if (id == PROP_AUTO_CANDIDATES)
    set_auto_candidates (SUDOKU_GAME (object), g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
sudoku_game_class_init (SudokuGameClass *klass)
{
  static const char *const names[N_SIGNALS] = { "changed", "tick", "won" };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = sudoku_game_finalize;
  object_class->get_property = sudoku_game_get_property;
  object_class->set_property = sudoku_game_set_property;

  g_object_class_install_property (
      object_class, PROP_CLEAR_NOTES,
      g_param_spec_boolean ("clear-notes", NULL, NULL, TRUE,
                            G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
      object_class, PROP_AUTO_CANDIDATES,
      g_param_spec_boolean ("auto-candidates", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  for (int i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], SUDOKU_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
emit_tick (gpointer self)
{
  g_signal_emit (self, signals[TICK], 0);
}

static void
sudoku_game_init (SudokuGame *self)
{
  self->clock = (SudokuClock){ .now = g_get_monotonic_time, .tick = emit_tick, .data = self };
  self->holds = SUDOKU_HOLD_AWAY;
}

SudokuGame *
sudoku_game_new_from_state (SudokuGameState *state)
{
  SudokuGame *self = g_object_new (SUDOKU_TYPE_GAME, NULL);

  self->state = state;
  if (state->history.n_done > 0)
    self->changed_cells = sudoku_history_get_cells (&state->history, state->history.n_done - 1);
  self->clock.elapsed = state->milliseconds * G_TIME_SPAN_MILLISECOND;
  return self;
}

SudokuGame *
sudoku_game_new (const SudokuPuzzle *puzzle, const guint8 *solution, SudokuLevel level)
{
  g_return_val_if_fail (puzzle != NULL && solution != NULL, NULL);

  return sudoku_game_new_from_state (sudoku_game_state_new (puzzle, solution, level));
}

SudokuGame *
sudoku_game_new_daily (const SudokuPuzzle *puzzle, const guint8 *solution, SudokuLevel level,
                       SudokuDay day)
{
  SudokuGame *self;

  g_return_val_if_fail (puzzle != NULL && solution != NULL && day != SUDOKU_NO_DAY, NULL);

  self = sudoku_game_new (puzzle, solution, level);
  self->state->day = day;
  g_free (self->state->id);
  self->state->id = sudoku_daily_id (day, sudoku_puzzle_variant (puzzle), level);
  return self;
}

SudokuGame *
sudoku_game_new_at_position (const SudokuPosition *start, const guint8 *solution, SudokuLevel level)
{
  const SudokuPuzzle *puzzle;
  SudokuGame *self;
  SudokuBoard *board;

  g_return_val_if_fail (start != NULL && solution != NULL, NULL);

  puzzle = sudoku_position_get_puzzle (start);
  self = sudoku_game_new (puzzle, solution, level);
  self->state->aids = SUDOKU_AID_HEAD_START;

  board = &self->state->board;
  memcpy (board->values, sudoku_position_get_values (start), sudoku_puzzle_n_cells (puzzle));
  sudoku_legal_candidates (puzzle, board->values, board->ruled_out);
  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    {
      board->centre[cell] = sudoku_position_get_candidates (start)[cell];
      board->ruled_out[cell] &= ~board->centre[cell];
    }
  return self;
}

SudokuGameState *
sudoku_game_snapshot (SudokuGame *self)
{
  SudokuGameState *snapshot = sudoku_game_state_copy (self->state);

  snapshot->milliseconds = sudoku_game_get_milliseconds (self);
  return snapshot;
}

const char *
sudoku_game_get_id (SudokuGame *self)
{
  return self->state->id;
}

const SudokuPuzzle *
sudoku_game_get_puzzle (SudokuGame *self)
{
  return self->state->puzzle;
}

const guint8 *
sudoku_game_get_solution (SudokuGame *self)
{
  return self->state->solution;
}

SudokuVariant
sudoku_game_get_variant (SudokuGame *self)
{
  return sudoku_puzzle_variant (self->state->puzzle);
}

SudokuLevel
sudoku_game_get_level (SudokuGame *self)
{
  return self->state->level;
}

SudokuDay
sudoku_game_get_day (SudokuGame *self)
{
  return self->state->day;
}

const SudokuBoard *
sudoku_game_get_board (SudokuGame *self)
{
  return &self->state->board;
}

const SudokuBoard *
sudoku_game_get_shown_board (SudokuGame *self)
{
  return self->auto_candidates ? &self->shown : &self->state->board;
}

void
sudoku_game_set_practice (SudokuGame *self, SudokuTechniques techniques)
{
  self->state->practice = techniques;
}

SudokuTechniques
sudoku_game_get_practice (SudokuGame *self)
{
  return self->state->practice;
}

static void
update_clock (SudokuGame *self)
{
  gboolean was_running = sudoku_clock_is_running (&self->clock);

  sudoku_clock_set_running (&self->clock, self->holds == 0 && !self->won);
  if (was_running && !sudoku_clock_is_running (&self->clock))
    emit_tick (self);
}

void
sudoku_game_announce (SudokuGame *self, SudokuCells cells)
{
  gboolean won = sudoku_is_solved (self->state->puzzle, self->state->board.values);

  self->changed_cells = cells;
  self->amendable = FALSE;
  self->won = won;
  sudoku_game_update_shown (self);

  /* A handler may start another game, and drop this one. */
  g_object_ref (self);
  update_clock (self);
  g_signal_emit (self, signals[CHANGED], 0);
  if (won)
    g_signal_emit (self, signals[WON], 0);
  g_object_unref (self);
}

gboolean
sudoku_game_takes_moves (SudokuGame *self)
{
  return !self->won && !sudoku_game_is_paused (self);
}

static void
log_change (SudokuGame *self, SudokuCause cause, SudokuCells cells)
{
  sudoku_log_record (&self->state->log,
                     (SudokuLogEntry){ sudoku_game_get_milliseconds (self), cause },
                     &self->state->board, cells);
}

static SudokuCause
cause_of (SudokuAids aids)
{
  if (aids & SUDOKU_AID_REVEAL)
    return SUDOKU_CAUSE_REVEAL;
  return aids & SUDOKU_AID_HINT ? SUDOKU_CAUSE_HINT : SUDOKU_CAUSE_PLAYER;
}

static gboolean
move_to (SudokuGame *self, const SudokuBoard *next, SudokuAids aids, SudokuCause cause)
{
  SudokuGameState *state = self->state;
  SudokuCells cells = sudoku_board_differences (&state->board, next);

  self->amendable = FALSE;
  if (!sudoku_game_takes_moves (self) || !sudoku_cells_any (cells))
    return FALSE;

  log_change (self, cause, cells);
  sudoku_history_record (&state->history, &state->board, cells);
  state->board = *next;
  state->aids |= aids;
  sudoku_game_announce (self, cells);
  return TRUE;
}

gboolean
sudoku_game_commit (SudokuGame *self, const SudokuBoard *next, SudokuAids aids)
{
  return move_to (self, next, aids, cause_of (aids));
}

gboolean
sudoku_game_return_to (SudokuGame *self, const SudokuBoard *earlier)
{
  return move_to (self, earlier, SUDOKU_AID_NONE, SUDOKU_CAUSE_RETURN);
}

gboolean
sudoku_game_can_undo (SudokuGame *self)
{
  return sudoku_game_takes_moves (self) && self->state->history.n_done > 0;
}

gboolean
sudoku_game_can_redo (SudokuGame *self)
{
  return sudoku_game_takes_moves (self)
         && self->state->history.n_done < sudoku_history_n_moves (&self->state->history);
}

gboolean
sudoku_game_undo (SudokuGame *self)
{
  g_return_val_if_fail (SUDOKU_IS_GAME (self), FALSE);

  if (!sudoku_game_can_undo (self))
    return FALSE;
  log_change (self, SUDOKU_CAUSE_RETURN,
              sudoku_history_get_cells (&self->state->history, self->state->history.n_done - 1));
  sudoku_game_announce (self, sudoku_history_undo (&self->state->history, &self->state->board));
  return TRUE;
}

gboolean
sudoku_game_redo (SudokuGame *self)
{
  g_return_val_if_fail (SUDOKU_IS_GAME (self), FALSE);

  if (!sudoku_game_can_redo (self))
    return FALSE;
  log_change (self, SUDOKU_CAUSE_RETURN,
              sudoku_history_get_cells (&self->state->history, self->state->history.n_done));
  sudoku_game_announce (self, sudoku_history_redo (&self->state->history, &self->state->board));
  return TRUE;
}

SudokuCells
sudoku_game_get_changed_cells (SudokuGame *self)
{
  return self->changed_cells;
}

void
sudoku_game_set_bookmark (SudokuGame *self)
{
  g_return_if_fail (SUDOKU_IS_GAME (self));

  if (!sudoku_game_takes_moves (self))
    return;
  self->state->bookmark = self->state->board;
  self->state->has_bookmark = TRUE;
  g_signal_emit (self, signals[CHANGED], 0);
}

gboolean
sudoku_game_has_bookmark (SudokuGame *self)
{
  return self->state->has_bookmark;
}

gboolean
sudoku_game_is_won (SudokuGame *self)
{
  return self->won;
}

gboolean
sudoku_game_is_full_but_wrong (SudokuGame *self)
{
  return memchr (self->state->board.values, 0, sudoku_puzzle_n_cells (self->state->puzzle)) == NULL
         && !sudoku_is_solved (self->state->puzzle, self->state->board.values);
}

SudokuCells
sudoku_game_get_mistakes (SudokuGame *self, SudokuMistakes shown)
{
  const SudokuGameState *state = self->state;

  if (shown == SUDOKU_MISTAKES_SOLUTION)
    return sudoku_board_wrong_digits (&state->board, state->puzzle, state->solution);
  if (shown == SUDOKU_MISTAKES_CLASH)
    return sudoku_board_clashing_digits (&state->board, state->puzzle);
  return SUDOKU_NO_CELLS;
}

void
sudoku_game_add_aids (SudokuGame *self, SudokuAids aids)
{
  g_return_if_fail (SUDOKU_IS_GAME (self));

  if (self->won)
    return;
  if (cause_of (aids) != SUDOKU_CAUSE_PLAYER)
    log_change (self, cause_of (aids), SUDOKU_NO_CELLS);
  self->amendable = FALSE;
  self->state->aids |= aids;
  g_signal_emit (self, signals[CHANGED], 0);
}

SudokuAids
sudoku_game_get_aids (SudokuGame *self)
{
  return self->state->aids;
}

void
sudoku_game_set_held (SudokuGame *self, SudokuHold reason, gboolean held)
{
  gboolean was_paused;

  g_return_if_fail (SUDOKU_IS_GAME (self));

  was_paused = sudoku_game_is_paused (self);
  self->holds = held ? self->holds | reason : self->holds & ~reason;
  update_clock (self);
  if (was_paused != sudoku_game_is_paused (self))
    g_signal_emit (self, signals[CHANGED], 0);
}

gboolean
sudoku_game_is_paused (SudokuGame *self)
{
  return !self->won && (self->holds & SUDOKU_HOLD_PAUSE) != 0;
}

gboolean
sudoku_game_is_clock_running (SudokuGame *self)
{
  return sudoku_clock_is_running (&self->clock);
}

gint64
sudoku_game_get_milliseconds (SudokuGame *self)
{
  return sudoku_clock_read (&self->clock) / G_TIME_SPAN_MILLISECOND;
}

guint
sudoku_game_get_seconds (SudokuGame *self)
{
  guint seconds = (guint)(sudoku_game_get_milliseconds (self) / 1000);

  /* Among records, 0 means that there is none. */
  return self->won && seconds == 0 ? 1 : seconds;
}

void
sudoku_game_set_time_func (SudokuGame *self, SudokuTimeFunc now)
{
  g_return_if_fail (SUDOKU_IS_GAME (self) && now != NULL);

  sudoku_clock_set_time_func (&self->clock, now);
}
