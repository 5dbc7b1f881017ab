/* A puzzle, and the moment in its solve at which a technique is the next step. */
#pragma once

#include "sudoku-generator.h"
#include "sudoku-position.h"

typedef struct
{
  SudokuPosition *position;
  SudokuStep *step;
  guint8 solution[SUDOKU_MAX_CELLS];
} SudokuExercise;

/* Both are safe on any thread, and return NULL when cancelled or if there is no such moment. */

/* The first moment that calls for one of @techniques. */
SudokuExercise *sudoku_exercise_find (const SudokuPuzzle *puzzle, const guint8 *solution,
                                      SudokuTechniques techniques, const SudokuWatch *watch);
/* The example for a lesson. It is always the same one. */
SudokuExercise *sudoku_exercise_for_lesson (SudokuTechnique technique, const SudokuWatch *watch);

void sudoku_exercise_free (SudokuExercise *exercise);

/* A nearly empty board that shows @rule at work. It has no `solution`. */
SudokuExercise *sudoku_exercise_for_rule (SudokuRule rule);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SudokuExercise, sudoku_exercise_free)
