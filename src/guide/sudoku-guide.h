/* A small board on which a newcomer makes the moves, and so learns Sudoku or one of its rules. */
#pragma once

#include "sudoku-guide-topics.h"
#include "sudoku-scene.h"

typedef struct _SudokuGuide SudokuGuide;

typedef enum
{
  SUDOKU_ANSWER_NONE, /* no move has been made, or the last was no move at all */
  SUDOKU_ANSWER_RIGHT,
  SUDOKU_ANSWER_WRONG,
} SudokuAnswer;

/* @rule may be SUDOKU_GUIDE_BASICS. @company is the rules of the puzzle that the player has met it
 * in, as a rule may read differently among others. */
SudokuGuide *sudoku_guide_new (SudokuRule rule, SudokuRules company, guint64 seed);
void sudoku_guide_free (SudokuGuide *self);

/* A right digit stays, in whichever cell. A wrong one shows until the next call. @cell is -1 where
 * none is selected, and a @digit of 0 only takes a wrong one back. */
void sudoku_guide_enter (SudokuGuide *self, int cell, int digit);

/* The rule, what to do now, and how the last entry went. Each lasts until the next entry. */
const char *sudoku_guide_get_rule (SudokuGuide *self);
const char *sudoku_guide_get_task (SudokuGuide *self);
const char *sudoku_guide_get_reply (SudokuGuide *self);
SudokuAnswer sudoku_guide_get_answer (SudokuGuide *self);
/* The cell that the task is about, or -1 where the player is to choose one. */
int sudoku_guide_get_cell (SudokuGuide *self);
/* From 0 to 1. */
double sudoku_guide_get_progress (SudokuGuide *self);
gboolean sudoku_guide_is_done (SudokuGuide *self);
/* The scene borrows the guide's puzzle. */
void sudoku_guide_get_scene (SudokuGuide *self, SudokuScene *scene);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SudokuGuide, sudoku_guide_free)
