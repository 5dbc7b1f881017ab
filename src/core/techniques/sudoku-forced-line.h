/* The steps that lead from an assumption to a contradiction. Private to the engine. */
#pragma once

#include "sudoku-search.h"

/* Assumes the candidate in @grid and runs @techniques. If that ends in a contradiction, it sets
 * @contradiction and returns an array of just the SudokuStep that this rests on; else NULL. */
GPtrArray *sudoku_forced_line_find (const SudokuGrid *grid, SudokuCandidate assumed,
                                    SudokuTechniques techniques,
                                    SudokuContradiction *contradiction);
