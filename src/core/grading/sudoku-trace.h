/* Grading a grid whose solution is known. Private to the engine. */
#pragma once

#include "sudoku-grade.h"
#include "sudoku-search.h"
#include "sudoku-watch.h"

/* Runs the simplest-first solve, and sets all of @grade but its solutions, which it reads. */
SudokuOutcome sudoku_trace (const SudokuGrid *start, const SudokuWatch *watch, SudokuGrade *grade);
/* Counts the steps of each technique in the solve that may assume one solution. */
void sudoku_trace_assuming_unique (const SudokuGrid *start, const guint8 *solution, int *counts);
