#include "sudoku-grader.h"

#include "sudoku-trace.h"

SudokuOutcome
sudoku_grade (const SudokuPuzzle *puzzle, SudokuGradeDepth depth, const SudokuWatch *watch,
              SudokuGrade *grade)
{
  SudokuOutcome outcome;
  SudokuLayout layout;
  SudokuSearch search;
  SudokuGrid grid;

  *grade = (SudokuGrade){ 0 };
  outcome = sudoku_solve (puzzle, watch, &grade->solutions);
  if (outcome != SUDOKU_OUTCOME_DONE || grade->solutions.count != 1)
    return outcome;

  sudoku_layout_init (&layout, puzzle);
  sudoku_grid_init (&grid, &layout, puzzle->givens);
  if (depth == SUDOKU_GRADE_FULL)
    return sudoku_trace (&grid, watch, grade);

  sudoku_search_init (&search, &grid, grade->solutions.first);
  grade->level = sudoku_climb (&search, SUDOKU_LEVEL_MASTER, NULL);
  return SUDOKU_OUTCOME_DONE;
}
