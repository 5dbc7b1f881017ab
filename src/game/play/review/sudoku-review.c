#include "sudoku-review.h"

#include <string.h>

/* A pause is long if it is all of these: ten seconds, three times the player's usual wait, and a
 * twenty-fifth of the game. */
#define SHORTEST_PAUSE_MS 10000
#define USUAL_WAITS 3
#define MOST_PAUSES 25
/* A player may hold this many rounds of digits in their head before they enter one. */
#define LOOK_AHEAD 2

typedef struct
{
  SudokuReview *review;
  const SudokuGameState *game;
  const SudokuWatch *watch;
  SudokuBoard board;
  SudokuPosition *known; /* every true digit entered so far, and what has been deduced from them */
  gint64 long_pause;
} Replay;

static const SudokuLogEntry *
entry_before (const SudokuGameState *game, guint frame)
{
  return &g_array_index (game->log.entries, SudokuLogEntry, frame - 1);
}

SudokuCells
sudoku_review_get_board (const SudokuReview *review, guint frame, SudokuBoard *board)
{
  const SudokuHistory *changes = &review->game->log.changes;

  *board = review->game->board;
  for (guint event = changes->n_done; event > frame; event--)
    sudoku_history_look_back (changes, event - 1, board);
  return frame > 0 ? sudoku_history_get_cells (changes, frame - 1) : SUDOKU_NO_CELLS;
}

guint
sudoku_review_frame_at (const SudokuReview *review, gint64 milliseconds)
{
  guint frame = review->frames->len - 1;

  while (frame > 0 && sudoku_review_frame (review, frame)->milliseconds > milliseconds)
    frame--;
  return frame;
}

/* Moves without a time of their own share out the time that had passed by the last of them. */
static void
add_frames (SudokuReview *review)
{
  const SudokuGameState *game = review->game;
  SudokuFrame frame = { 0, TRUE };
  guint n_untimed = 0;

  while (n_untimed < game->log.entries->len
         && entry_before (game, n_untimed + 1)->cause == SUDOKU_CAUSE_UNKNOWN)
    n_untimed++;

  g_array_append_val (review->frames, frame);
  for (guint i = 1; i <= game->log.entries->len; i++)
    {
      gint64 time = entry_before (game, i)->milliseconds;

      frame.timed = i > n_untimed;
      frame.milliseconds = MAX (frame.milliseconds, frame.timed ? time : time * i / n_untimed);
      g_array_append_val (review->frames, frame);
    }
}

static gint64
wait_before (const SudokuReview *review, guint frame)
{
  const SudokuFrame *later = sudoku_review_frame (review, frame);

  return later->timed ? later->milliseconds - later[-1].milliseconds : 0;
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const gint64 *)a > *(const gint64 *)b) - (*(const gint64 *)a < *(const gint64 *)b);
}

static gint64
find_long_pause (const SudokuReview *review)
{
  g_autoptr (GArray) waits = g_array_new (FALSE, FALSE, sizeof (gint64));
  gint64 least = MAX (SHORTEST_PAUSE_MS, sudoku_review_length (review) / MOST_PAUSES);

  for (guint frame = 1; frame < review->frames->len; frame++)
    if (sudoku_review_frame (review, frame)->timed)
      g_array_append_vals (waits, &(gint64){ wait_before (review, frame) }, 1);
  if (waits->len == 0)
    return least;
  g_array_sort (waits, compare_times);
  return MAX (least, USUAL_WAITS * g_array_index (waits, gint64, (waits->len - 1) / 2));
}

static void
add_moment (Replay *replay, SudokuMoment moment)
{
  g_array_append_val (replay->review->moments, moment);
}

static void
add_simplest_step (const Replay *replay, const SudokuBoard *board, SudokuMoment *moment)
{
  g_autoptr (GPtrArray) steps = NULL;

  moment->position = sudoku_board_to_position (board, replay->game->puzzle, replay->game->solution);
  steps = sudoku_position_steps_to_placement (moment->position, SUDOKU_STEPS_LADDER, replay->watch);
  if (steps->len > 0)
    moment->step = sudoku_step_ref (g_ptr_array_index (steps, 0));
}

static void
add_pause (Replay *replay, guint frame, gint64 length)
{
  const SudokuGameState *game = replay->game;
  SudokuBoard board = replay->board;
  SudokuMoment pause = { SUDOKU_MOMENT_PAUSE, frame, length,
                         sudoku_board_wrong_digits (&board, game->puzzle, game->solution) };

  SUDOKU_FOR_EACH_CELL (cell, sudoku_board_wrong_notes (&board, game->puzzle, game->solution))
    board.centre[cell] = 0;
  if (!sudoku_cells_any (pause.cells))
    add_simplest_step (replay, &board, &pause);
  add_moment (replay, pause);
}

static int
count_candidates (const SudokuPosition *position)
{
  int count = 0;

  for (int cell = 0; cell < sudoku_puzzle_n_cells (sudoku_position_get_puzzle (position)); cell++)
    count += sudoku_count_bits (sudoku_position_get_candidates (position)[cell]);
  return count;
}

/* Adds the cells that @technique fills to @due, and makes its eliminations. A pattern with a cell
 * that is due would place that digit in disguise, and by such steps every digit could be known. */
static void
try_technique (SudokuPosition *known, SudokuTechnique technique, SudokuCells *due)
{
  g_autoptr (GPtrArray) steps = sudoku_position_find_all (known, technique);

  for (guint i = 0; i < steps->len; i++)
    {
      const SudokuStep *step = g_ptr_array_index (steps, i);

      if (step->placements->len > 0)
        sudoku_cells_add (due, g_array_index (step->placements, SudokuCandidate, 0).cell);
      else if (!sudoku_cells_overlap (sudoku_cells_or (step->cells, step->other_cells), *due))
        sudoku_position_apply (known, step);
    }
}

/* The cells that the techniques of the puzzle's level fill without placing another digit first. It
 * stops once @wanted is one of them. */
static SudokuCells
find_due (const Replay *replay, SudokuPosition *known, int wanted)
{
  SudokuLevel level = MAX (replay->game->level, SUDOKU_LEVEL_EASY);
  SudokuRules rules = sudoku_puzzle_rule_set (replay->game->puzzle);
  SudokuCells due = SUDOKU_NO_CELLS;

  for (int technique = 0; technique < SUDOKU_N_TECHNIQUES && !sudoku_cells_has (&due, wanted);
       technique++)
    if (sudoku_technique_level (technique) <= level && sudoku_technique_fits (technique, rules))
      {
        int before = count_candidates (known);

        if (sudoku_watch_is_cancelled (replay->watch))
          return sudoku_cells_of (wanted);
        try_technique (known, technique, &due);
        if (count_candidates (known) < before)
          technique = -1;
      }
  return due;
}

/* The eliminations stay in `known`, so a whole game costs about one solve. */
static gboolean
could_be_known (Replay *replay, int cell)
{
  g_autoptr (SudokuPosition) ahead = NULL;
  SudokuCells due;

  if (replay->game->level == SUDOKU_LEVEL_EXTREME
      || sudoku_position_get_values (replay->known)[cell] != 0)
    return TRUE;
  due = find_due (replay, replay->known, cell);
  ahead = sudoku_position_copy (replay->known);
  for (int round = 0; round < LOOK_AHEAD && !sudoku_cells_has (&due, cell); round++)
    {
      SUDOKU_FOR_EACH_CELL (other, due)
        sudoku_position_place (ahead, other, replay->game->solution[other]);
      due = find_due (replay, ahead, cell);
    }
  return sudoku_cells_has (&due, cell);
}

/* Moves of unknown cause may have come from a hint. */
static gboolean
is_players_own (const SudokuGameState *game, SudokuCause cause)
{
  return cause == SUDOKU_CAUSE_PLAYER
         || (cause == SUDOKU_CAUSE_UNKNOWN && !(game->aids & SUDOKU_AID_REVEAL));
}

static void
judge_digits (Replay *replay, guint frame, SudokuCells entered)
{
  const SudokuGameState *game = replay->game;
  SudokuCause cause = entry_before (game, frame)->cause;
  SudokuCells wrong = sudoku_cells_and (
      entered, sudoku_board_wrong_digits (&replay->board, game->puzzle, game->solution));
  SudokuCells guessed = SUDOKU_NO_CELLS;

  SUDOKU_FOR_EACH_CELL (cell, sudoku_cells_minus (entered, wrong))
    {
      if (is_players_own (game, cause) && !could_be_known (replay, cell))
        sudoku_cells_add (&guessed, cell);
      sudoku_position_place (replay->known, cell, game->solution[cell]);
    }
  if (sudoku_cells_any (wrong) && cause != SUDOKU_CAUSE_RETURN)
    add_moment (replay, (SudokuMoment){ SUDOKU_MOMENT_MISTAKE, frame, -1, wrong });
  if (sudoku_cells_any (guessed))
    add_moment (replay, (SudokuMoment){ SUDOKU_MOMENT_GUESS, frame, 0, guessed });
}

/* A mistake lasts until none of its cells has a wrong digit. */
static void
close_mistakes (Replay *replay, guint frame)
{
  const SudokuReview *review = replay->review;
  SudokuCells wrong
      = sudoku_board_wrong_digits (&replay->board, replay->game->puzzle, replay->game->solution);

  for (guint i = 0; i < review->moments->len; i++)
    {
      SudokuMoment *moment = &g_array_index (review->moments, SudokuMoment, i);

      if (moment->length < 0 && !sudoku_cells_overlap (moment->cells, wrong))
        moment->length = sudoku_review_frame (review, frame)->milliseconds
                         - sudoku_review_frame (review, moment->frame)->milliseconds;
    }
}

/* The hint that was looked at just before @frame, or NULL. */
static SudokuMoment *
find_open_hint (const Replay *replay, guint frame)
{
  GArray *moments = replay->review->moments;
  SudokuMoment *last;

  if (moments->len == 0)
    return NULL;
  last = &g_array_index (moments, SudokuMoment, moments->len - 1);
  if (last->kind != SUDOKU_MOMENT_HINT || last->frame != frame - 1
      || sudoku_cells_any (last->cells))
    return NULL;
  return last;
}

/* A hint on such a board is about the mistake, and shows no step. */
static gboolean
has_mistake (const Replay *replay)
{
  const SudokuGameState *game = replay->game;

  return sudoku_cells_any (
      sudoku_cells_or (sudoku_board_wrong_digits (&replay->board, game->puzzle, game->solution),
                       sudoku_board_wrong_notes (&replay->board, game->puzzle, game->solution)));
}

static void
note_help (Replay *replay, guint frame, SudokuCells changed)
{
  SudokuCause cause = entry_before (replay->game, frame)->cause;
  SudokuMoment help = { cause == SUDOKU_CAUSE_HINT ? SUDOKU_MOMENT_HINT : SUDOKU_MOMENT_REVEAL,
                        frame, 0, changed };
  SudokuMoment *open_hint = find_open_hint (replay, frame);

  if (cause != SUDOKU_CAUSE_HINT && cause != SUDOKU_CAUSE_REVEAL)
    return;
  /* Looking at a hint and applying it are one moment, shown on the board that it was for. */
  if (sudoku_cells_any (changed) && open_hint != NULL)
    {
      open_hint->cells = changed;
      return;
    }
  if (cause == SUDOKU_CAUSE_HINT && !sudoku_cells_any (changed) && !has_mistake (replay))
    add_simplest_step (replay, &replay->board, &help);
  add_moment (replay, help);
}

static void
count_right (Replay *replay, guint frame)
{
  SudokuFrame *counted = &g_array_index (replay->review->frames, SudokuFrame, frame);

  for (int cell = 0; cell < sudoku_puzzle_n_cells (replay->game->puzzle); cell++)
    counted->n_right += replay->board.values[cell] == replay->game->solution[cell];
}

/* @future is the log with its moves undone, so that redoing them plays the game forward. */
static void
play_event (Replay *replay, SudokuHistory *future)
{
  guint frame = future->n_done + 1;
  gint64 wait = wait_before (replay->review, frame);
  SudokuCells entered = SUDOKU_NO_CELLS;
  guint8 before[SUDOKU_MAX_CELLS];
  SudokuCells changed;
  gboolean reading_help;

  reading_help = frame > 1 && !sudoku_cells_any (sudoku_history_get_cells (future, frame - 2));
  if (wait >= replay->long_pause && !reading_help)
    add_pause (replay, frame - 1, wait);

  memcpy (before, replay->board.values, sizeof before);
  changed = sudoku_history_redo (future, &replay->board);
  SUDOKU_FOR_EACH_CELL (cell, changed)
    if (replay->board.values[cell] != before[cell] && replay->board.values[cell] != 0)
      sudoku_cells_add (&entered, cell);

  note_help (replay, frame, sudoku_cells_any (entered) ? entered : changed);
  judge_digits (replay, frame, entered);
  close_mistakes (replay, frame);
  count_right (replay, frame);
}

static void
clear_moment (gpointer data)
{
  SudokuMoment *moment = data;

  g_clear_pointer (&moment->step, sudoku_step_unref);
  g_clear_pointer (&moment->position, sudoku_position_free);
}

SudokuReview *
sudoku_review_new (SudokuGameState *game, const SudokuWatch *watch)
{
  SudokuReview *review = g_new0 (SudokuReview, 1);
  SudokuHistory future = sudoku_history_copy (&game->log.changes);
  g_autoptr (SudokuPosition) known = sudoku_position_new (game->puzzle, game->solution);
  Replay replay = { review, game, watch, game->board, known };

  review->game = game;
  review->frames = g_array_new (FALSE, FALSE, sizeof (SudokuFrame));
  review->moments = g_array_new (FALSE, FALSE, sizeof (SudokuMoment));
  g_array_set_clear_func (review->moments, clear_moment);
  add_frames (review);
  replay.long_pause = find_long_pause (review);

  while (future.n_done > 0)
    sudoku_history_undo (&future, &replay.board);
  for (int cell = 0; cell < sudoku_puzzle_n_cells (game->puzzle); cell++)
    if (replay.board.values[cell] == game->solution[cell])
      sudoku_position_place (known, cell, game->solution[cell]);
  count_right (&replay, 0);

  while (future.n_done < sudoku_history_n_moves (&future))
    play_event (&replay, &future);
  sudoku_history_clear (&future);
  return review;
}

void
sudoku_review_free (SudokuReview *review)
{
  g_array_unref (review->moments);
  g_array_unref (review->frames);
  sudoku_game_state_free (review->game);
  g_free (review);
}
