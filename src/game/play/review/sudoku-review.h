/* A solve looked back on: the board after each event, and the moments worth stopping at. */
#pragma once

#include "sudoku-game-state.h"

typedef enum
{
  SUDOKU_MOMENT_PAUSE,
  SUDOKU_MOMENT_MISTAKE,
  SUDOKU_MOMENT_GUESS, /* a right digit that the puzzle's own techniques did not give yet */
  SUDOKU_MOMENT_HINT,
  SUDOKU_MOMENT_REVEAL,
  SUDOKU_N_MOMENT_KINDS
} SudokuMomentKind;

typedef struct
{
  SudokuMomentKind kind;
  guint frame;       /* that shows it */
  gint64 length;     /* in milliseconds: of a pause, or until a mistake was mended */
  SudokuCells cells; /* of a pause: the wrong digits on the board */
  /* For a pause or a hint with no mistake in the way: the simplest step that was there, and its
   * position. */
  SudokuStep *step;
  SudokuPosition *position;
} SudokuMoment;

/* The first is the board at the start, and each event of the log adds one. */
typedef struct
{
  gint64 milliseconds;
  gboolean timed; /* otherwise its time is only its share of the whole */
  int n_right;    /* the true digits on the board */
} SudokuFrame;

typedef struct
{
  SudokuGameState *game;
  GArray *frames;  /* SudokuFrame */
  GArray *moments; /* SudokuMoment, in order */
} SudokuReview;

/* Takes over @game. Safe on any thread. Once cancelled, it leaves moments out. */
SudokuReview *sudoku_review_new (SudokuGameState *game, const SudokuWatch *watch);
void sudoku_review_free (SudokuReview *review);

/* Returns the cells that the event before @frame changed. */
SudokuCells sudoku_review_get_board (const SudokuReview *review, guint frame, SudokuBoard *board);
/* The last frame that is not later than @milliseconds. */
guint sudoku_review_frame_at (const SudokuReview *review, gint64 milliseconds);

static inline const SudokuFrame *
sudoku_review_frame (const SudokuReview *review, guint frame)
{
  return &g_array_index (review->frames, SudokuFrame, frame);
}

static inline const SudokuMoment *
sudoku_review_moment (const SudokuReview *review, guint index)
{
  return &g_array_index (review->moments, SudokuMoment, index);
}

static inline gint64
sudoku_review_length (const SudokuReview *review)
{
  return sudoku_review_frame (review, review->frames->len - 1)->milliseconds;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SudokuReview, sudoku_review_free)
