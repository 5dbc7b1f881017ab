/* Running the techniques in their order. Private to the engine. */
#pragma once

#include "sudoku-search.h"

/* The techniques of @level and below that can occur on @layout, without those that assume
 * uniqueness. */
SudokuTechniques sudoku_ladder_up_to (const SudokuLayout *layout, SudokuLevel level);

/* Those of @techniques that can occur on @layout. */
SudokuTechniques sudoku_ladder_among (const SudokuLayout *layout, SudokuTechniques techniques);

/* Runs one finder, and returns whether it found a step. */
gboolean sudoku_ladder_run (SudokuSearch *search, SudokuTechnique technique);
/* Runs @techniques in order until one finds a step, which is then the search's technique. */
gboolean sudoku_ladder_run_simplest (SudokuSearch *search, SudokuTechniques techniques);
/* Applies @techniques until they stall, or no cell of @goal is open. Returns whether none is. */
gboolean sudoku_ladder_close (SudokuSearch *search, SudokuTechniques techniques, SudokuCells goal);

#define SUDOKU_UNIQUENESS_TECHNIQUES                                                               \
  SUDOKU_TECHNIQUES (SUDOKU_TECHNIQUE_UNIQUE_RECTANGLE, SUDOKU_TECHNIQUE_BUG,                      \
                     SUDOKU_TECHNIQUE_HIDDEN_RECTANGLE)
#define SUDOKU_EASY_TECHNIQUES sudoku_techniques_before (SUDOKU_TECHNIQUE_HIDDEN_WINDOW)
