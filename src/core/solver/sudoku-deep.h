/* The search for puzzles that take many guesses. It costs more to set up than sudoku-exact.h, and
 * much less for each guess. Private to the engine. */
#pragma once

#include "sudoku-grid.h"
#include "sudoku-solutions.h"

/* Some ten seconds on one core. */
#define SUDOKU_DEEP_BUDGET G_GINT64_CONSTANT (5000000000)

/* Counts up to @wanted solutions of @grid. @budget is in cells looked at, which take about the same
 * time at every size and under every rule. It reports progress to @watch. */
SudokuOutcome sudoku_deep_search (const SudokuGrid *grid, int wanted, gint64 budget,
                                  const SudokuWatch *watch, SudokuSolutions *solutions);
