/* A player's go at one drill: where it stands, what to tell them, and how it counts. */
#pragma once

#include "sudoku-drill-reply.h"

typedef enum
{
  SUDOKU_DRILL_ASKED,
  SUDOKU_DRILL_SIDETRACKED, /* the last mark was true, but by another technique */
  SUDOKU_DRILL_MISSED,      /* it was wrong, and the player may try again */
  SUDOKU_DRILL_HINTED,
  SUDOKU_DRILL_SOLVED,
  SUDOKU_DRILL_REVEALED,
} SudokuDrillStage;

/* Read-only. */
typedef struct
{
  SudokuDrill *drill;
  gboolean mixed; /* the technique is not named, so any that is no harder will do */
  SudokuNotation notation;
  SudokuDrillStage stage;
  SudokuDrillReply reply; /* to the last mark; after a hint or giving up, the answer */
  gboolean missed;        /* by a wrong mark, a hint or giving up */
  gboolean counted;
} SudokuDrillRound;

/* Takes @drill. */
SudokuDrillRound *sudoku_drill_round_new (SudokuDrill *drill, gboolean mixed,
                                          SudokuNotation notation);
void sudoku_drill_round_free (SudokuDrillRound *self);

gboolean sudoku_drill_round_is_over (const SudokuDrillRound *self);
/* These three are for a round that is not over. A void mark changes nothing, and returns FALSE. */
gboolean sudoku_drill_round_mark (SudokuDrillRound *self, SudokuCells cells, int digit);
void sudoku_drill_round_hint (SudokuDrillRound *self);
void sudoku_drill_round_reveal (SudokuDrillRound *self);
/* Ask after each of those. It returns TRUE once in a round, as the first try alone counts. */
gboolean sudoku_drill_round_take_result (SudokuDrillRound *self, gboolean *right);
/* The one that the player used, or else the one that they should. */
SudokuTechnique sudoku_drill_round_technique (const SudokuDrillRound *self);

/* The task or, once it is over, the technique; a word on the last mark, or ""; and the rest. */
char *sudoku_drill_round_title (const SudokuDrillRound *self);
const char *sudoku_drill_round_verdict (const SudokuDrillRound *self);
char *sudoku_drill_round_text (const SudokuDrillRound *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SudokuDrillRound, sudoku_drill_round_free)
