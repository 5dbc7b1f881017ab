#include "sudoku-short-search.h"

#define THOUSANDTHS_OF_BUDGET 20

static void
note_progress (int thousandths, gpointer is_over)
{
  *(gboolean *)is_over = thousandths >= THOUSANDTHS_OF_BUDGET;
}

static gboolean
has_ended (gpointer is_over)
{
  return *(const gboolean *)is_over;
}

gboolean
sudoku_solve_briefly (const SudokuPuzzle *puzzle, SudokuSolutions *solutions)
{
  gboolean is_over = FALSE;
  SudokuWatch watch = { has_ended, note_progress, &is_over };

  return sudoku_solve (puzzle, &watch, solutions) == SUDOKU_OUTCOME_DONE;
}
