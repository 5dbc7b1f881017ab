/* The effort that a solve costs a person. Private to the engine. */
#pragma once

#include "sudoku-grid.h"
#include "sudoku-technique.h"

typedef struct
{
  gint64 looking; /* open cells looked at in search of the next move, by weight */
} SudokuEffort;

/* Adds all the singles that follow from @start. */
void sudoku_effort_add_singles (SudokuEffort *effort, const SudokuGrid *start);
/* Adds a step that is no single, taken with @n_open cells open. */
void sudoku_effort_add_step (SudokuEffort *effort, SudokuTechnique technique, int n_open);
int sudoku_effort_score (const SudokuEffort *effort, SudokuLevel level);
