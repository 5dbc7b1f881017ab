/* Puzzles for the tests of what teaches. Each comes as a new game. */
#pragma once

#include "sudoku-game.h"

#define SUDOKU_TEST_N_MIXES 6

SudokuGame *sudoku_test_generated_game (SudokuVariant variant, SudokuLevel level, guint64 seed);
SudokuGame *sudoku_test_graded_game (const char *record);
/* One of the levels at which @variant is quick to make. */
SudokuLevel sudoku_test_level_for (SudokuVariant variant, int turn);
/* A variant with a few cages and parity marks added, and as few givens as will do. */
SudokuGame *sudoku_test_mixed_game (int mix, guint64 seed);
/* It needs a forcing chain. With @cages, part of the board has some. */
SudokuGame *sudoku_test_extreme_game (gboolean cages);

int sudoku_test_first_empty_cell (SudokuGame *game);
/* Any digit but the true one. */
int sudoku_test_wrong_digit (SudokuGame *game, int cell);
