#include "sudoku-step.h"

SudokuStep *
sudoku_step_new (SudokuTechnique technique)
{
  SudokuStep *step = g_atomic_rc_box_new0 (SudokuStep);

  step->technique = technique;
  step->cage = SUDOKU_NO_CAGE;
  step->part = SUDOKU_NO_PART;
  step->clue = step->other_clue = SUDOKU_NO_CLUE;
  step->needs = g_array_new (FALSE, FALSE, sizeof (SudokuNeed));
  step->placements = g_array_new (FALSE, FALSE, sizeof (SudokuCandidate));
  step->eliminations = g_array_new (FALSE, FALSE, sizeof (SudokuCandidate));
  step->units = g_array_new (FALSE, FALSE, sizeof (SudokuUnit));
  step->other_units = g_array_new (FALSE, FALSE, sizeof (SudokuUnit));
  step->links = g_array_new (FALSE, FALSE, sizeof (SudokuLink));
  step->consequences = g_array_new (FALSE, FALSE, sizeof (SudokuCandidate));
  return step;
}

SudokuStep *
sudoku_step_ref (SudokuStep *step)
{
  return g_atomic_rc_box_acquire (step);
}

static void
clear_step (gpointer data)
{
  SudokuStep *step = data;

  g_array_unref (step->placements);
  g_array_unref (step->eliminations);
  g_array_unref (step->units);
  g_array_unref (step->other_units);
  g_array_unref (step->links);
  g_array_unref (step->needs);
  g_clear_pointer (&step->line, g_ptr_array_unref);
  g_array_unref (step->consequences);
}

void
sudoku_step_unref (SudokuStep *step)
{
  g_atomic_rc_box_release_full (step, clear_step);
}
