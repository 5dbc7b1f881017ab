/* What the generator does for each kind of rule. Private to the engine. */
#pragma once

#include "sudoku-attempt.h"

typedef enum
{
  SUDOKU_STAGE_DRAW, /* on the empty board */
  SUDOKU_STAGE_BEND, /* on a full grid, which it may trade for another; it updates the layout */
  SUDOKU_STAGE_READ, /* on the final grid */
  SUDOKU_N_STAGES
} SudokuStage;

/* Returns FALSE to end the attempt. */
typedef gboolean SudokuLayFunc (SudokuAttempt *attempt, SudokuRule rule);

/* Any function may be NULL. Numbers are for a 9×9. */
typedef struct
{
  SudokuLayFunc *stages[SUDOKU_N_STAGES];
  /* Searches in place of sudoku_attempt_choose_givens(). Of several, the last rule's is taken. */
  gboolean (*choose) (SudokuAttempt *attempt);
  SudokuRules complete_with; /* the switch under which none of its marks may be left out */

  /* The fewest givens to leave at Beginner and Easy, where that is not as in a Classic. */
  int floors[2];
  int most_givens;   /* from Medium up, so that its clues carry the solve; or 0 */
  int longer_run;    /* the steps that it may add to a run without a placement */
  int more_steps[2]; /* and to the hard steps, at Medium and above it */

  int cover;    /* the percentage of the cells that its clues take, when it is alone */
  int shortest; /* in cells, for a line or a diagonal */
  int longest;
  gboolean is_frame; /* it can't be taken away, so nobody asks whether it matters */
} SudokuLaying;

const SudokuLaying *sudoku_laying (SudokuRule rule);
/* The cover of @rule in @attempt, which is less in a mix and at the gentle levels. */
int sudoku_laying_cover (const SudokuAttempt *attempt, SudokuRule rule);
int sudoku_laying_most_givens (const SudokuAttempt *attempt);
/* Moves the cells of @clue to their images. */
void sudoku_laying_turn (const SudokuAttempt *attempt, SudokuClue *clue);

SudokuLayFunc sudoku_draw_regions, sudoku_bend_regions, sudoku_lay_cages, sudoku_lay_parity,
    sudoku_lay_lines, sudoku_bend_to_few_marks, sudoku_lay_marks, sudoku_lay_corners,
    sudoku_lay_outside_sums, sudoku_await_marks, sudoku_complete_marks;
