/* Grading a grid whose solution is known. Private to the engine. */
#pragma once

#include "sudoku-grader.h"
#include "sudoku-search.h"

/* Climbs the ladder from where the search stands, and returns the tier that solves the grid, or the
 * one above @highest. @open_at_stall, if given, receives the open cells after each tier. */
SudokuLevel sudoku_climb (SudokuSearch *search, SudokuLevel highest, int *open_at_stall);

/* Runs the simplest-first solve, and sets all of @grade but its solutions, which it reads. */
SudokuOutcome sudoku_trace (const SudokuGrid *start, const SudokuWatch *watch, SudokuGrade *grade);
/* Counts the steps of each technique in the solve that may assume one solution. */
void sudoku_trace_assuming_unique (const SudokuGrid *start, const guint8 *solution, int *counts);
