/* Puzzles for tests. Each function fails the test where it cannot deliver. */
#pragma once

#include "sudoku-generator.h"
#include "sudoku-record.h"

/* @grade may be NULL. */
SudokuPuzzle *sudoku_test_generate (SudokuVariant variant, SudokuLevel level, guint64 seed,
                                    SudokuGrade *grade);
SudokuPuzzle *sudoku_test_puzzle_from_record (const char *record);

/* @count cells in reading order. */
SudokuCells sudoku_test_run_of (int first, int count);

/* Returns the lines of a file in SUDOKU_TEST_DATA, or skips the test and returns NULL. */
GStrv sudoku_test_read_data (const char *name);

/* Counts solutions up to @limit by plain backtracking, sharing nothing with the engine's solver.
 * Clues only check its guesses, so a large board needs many givens. */
int sudoku_test_count_naively (const SudokuPuzzle *puzzle, int limit);
