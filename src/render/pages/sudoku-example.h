/* A solved board that shows some rules at work, and gives no puzzle away. */
#pragma once

#include "sudoku-booklet.h"

typedef struct
{
  SudokuPuzzle *puzzle; /* its givens are the digits to look at */
  guint8 solution[SUDOKU_MAX_CELLS];
  SudokuCells shaded; /* for a rule that has no clues: the cells that it sets against one given */
} SudokuExample;

/* Shows @rules, which @model has, with its size and regions. Without any, it shows a row, a column
 * and a region. Always the same for the same model. NULL for a draft whose rules no grid keeps. */
SudokuExample *sudoku_example_new (const SudokuBookletEntry *model, SudokuRules rules);
void sudoku_example_free (SudokuExample *example);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SudokuExample, sudoku_example_free)
