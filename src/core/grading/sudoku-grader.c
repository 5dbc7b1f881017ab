#include "sudoku-grader.h"

#include "sudoku-ladder.h"
#include "sudoku-trace.h"

/* Runs each tier to its stall, and returns the one that solves @grid. */
static SudokuLevel
climb (SudokuGrid *grid, const guint8 *solution)
{
  const SudokuLayout *layout = grid->layout;
  SudokuSearch search;

  sudoku_search_init (&search, grid, solution);
  for (SudokuLevel level = 0; level < SUDOKU_N_LEVELS; level++)
    if (sudoku_ladder_close (&search, sudoku_ladder_up_to (layout, level), layout->all_cells))
      return level;
  return SUDOKU_LEVEL_EXTREME;
}

SudokuOutcome
sudoku_grade (const SudokuPuzzle *puzzle, SudokuGradeDepth depth, const SudokuWatch *watch,
              SudokuGrade *grade)
{
  SudokuOutcome outcome;
  SudokuLayout layout;
  SudokuGrid grid;

  *grade = (SudokuGrade){ 0 };
  outcome = sudoku_solve (puzzle, watch, &grade->solutions);
  if (outcome != SUDOKU_OUTCOME_DONE || grade->solutions.count != 1)
    return outcome;

  sudoku_layout_init (&layout, puzzle);
  sudoku_grid_init (&grid, &layout, puzzle->givens);
  if (depth == SUDOKU_GRADE_FULL)
    outcome = sudoku_trace (&grid, watch, grade);
  else
    grade->level = climb (&grid, grade->solutions.first);
  sudoku_layout_clear (&layout);
  return outcome;
}
