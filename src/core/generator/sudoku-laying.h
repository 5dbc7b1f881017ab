/* What the generator does for each kind of rule. Private to the engine. */
#pragma once

#include "sudoku-attempt.h"

/* Any function may be NULL. One that returns FALSE ends the attempt. */
typedef struct
{
  /* On the empty board. */
  void (*draw) (SudokuAttempt *attempt);
  /* On the full grid. It keeps the layout up to date. */
  gboolean (*lay) (SudokuAttempt *attempt);
  /* Searches in place of sudoku_attempt_choose_givens(). */
  gboolean (*choose) (SudokuAttempt *attempt);

  gboolean is_frame; /* it can't be taken away, so nobody asks whether it matters */
  int longer_run;    /* the steps that it may add to a run without a placement */
  int attempts;      /* the budget, where it is not the usual one */
} SudokuLaying;

const SudokuLaying *sudoku_laying (SudokuRule rule);

void sudoku_draw_regions (SudokuAttempt *attempt);
gboolean sudoku_lay_parity (SudokuAttempt *attempt);
