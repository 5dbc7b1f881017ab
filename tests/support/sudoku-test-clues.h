/* The listed rules written out a second time, sharing nothing with the engine, and random clues. */
#pragma once

#include "sudoku-puzzle.h"
#include "sudoku-random.h"

/* Whether @values, with 0 for an open cell, break no clue whose cells, or two of them that it
 * relates, are all filled. */
gboolean sudoku_test_keeps_clue (const SudokuPuzzle *puzzle, const SudokuClue *clue,
                                 const guint8 *values);
/* The same for all the clues and listed switches that bear on @cell. */
gboolean sudoku_test_keeps_rules_at (const SudokuPuzzle *puzzle, const guint8 *values, int cell);

/* A clue without a flaw, which need not hold on any grid. Lines cross themselves now and then. */
SudokuClue sudoku_test_random_clue (SudokuRule rule, int size, SudokuRandom *random);
