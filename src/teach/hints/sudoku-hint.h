/* The next thing to tell a player, from their own board. */
#pragma once

#include "sudoku-explanation.h"
#include "sudoku-game.h"
#include "sudoku-names.h"

typedef enum
{
  SUDOKU_HINT_WRONG_DIGITS,
  SUDOKU_HINT_WRONG_NOTES, /* centre notes that lack the true digit */
  SUDOKU_HINT_STEP,
} SudokuHintKind;

typedef struct
{
  SudokuHintKind kind;
  SudokuPuzzle *puzzle;
  SudokuBoard board; /* that the hint is for */

  SudokuCells mistakes; /* for the two kinds of mistake */
  SudokuCells area;     /* the regions that hold them */

  SudokuStep *step;         /* for a step; otherwise NULL */
  SudokuPosition *position; /* that the step applies to */
  SudokuCells settled;      /* that it leaves with one candidate: applying the hint fills them in */
  int steps_after;          /* how many more it takes to place a digit, or -1 if unknown */
} SudokuHint;

/* Safe on any thread. Returns NULL when the board is solved or the search cancelled. */
SudokuHint *sudoku_hint_find (const SudokuPuzzle *puzzle, const guint8 *solution,
                              const SudokuBoard *board, SudokuStepFlags flags,
                              const SudokuWatch *watch);
/* For another @step of the position of @base, which must be a hint with a step. */
SudokuHint *sudoku_hint_new_for_step (const SudokuHint *base, SudokuStep *step);
void sudoku_hint_free (SudokuHint *hint);

/* The three stages: where to look; what and why; and doing it, as one move. */
char *sudoku_hint_where (const SudokuHint *hint, SudokuNotation notation);
const char *sudoku_hint_title (const SudokuHint *hint);
char *sudoku_hint_text (const SudokuHint *hint, SudokuNotation notation);
/* The first two again, with what each line is about. */
SudokuExplanation *sudoku_hint_point_out (const SudokuHint *hint, SudokuNotation notation);
SudokuExplanation *sudoku_hint_explain (const SudokuHint *hint, SudokuNotation notation);
/* Does nothing, and returns FALSE, if the hint no longer fits the game. */
gboolean sudoku_hint_apply (const SudokuHint *hint, SudokuGame *game);

/* Whether the boards are the same but for colours and corner notes, which hints don't read. */
gboolean sudoku_boards_hint_alike (const SudokuBoard *a, const SudokuBoard *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SudokuHint, sudoku_hint_free)
