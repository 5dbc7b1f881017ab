/* Solving and grading a puzzle. */
#pragma once

#include "sudoku-grade.h"
#include "sudoku-solver.h"

typedef enum
{
  SUDOKU_GRADE_LEVEL_ONLY,
  SUDOKU_GRADE_FULL,
} SudokuGradeDepth;

SudokuOutcome sudoku_grade (const SudokuPuzzle *puzzle, SudokuGradeDepth depth,
                            const SudokuWatch *watch, SudokuGrade *grade);
