/* The turns that lead from a supposition to a dead end. Private to the engine. */
#pragma once

#include "sudoku-splits.h"

/* Supposes the candidate in @grid and runs @techniques, and then each case of @split unless it is
 * NULL. If all ends in contradictions, it returns just the SudokuTurn that they rest on; else NULL.
 */
GArray *sudoku_forced_line_find (const SudokuGrid *grid, SudokuCandidate supposed,
                                 const SudokuSplit *split, SudokuTechniques techniques);
