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
  step->turns = sudoku_turns_new ();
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
  g_array_unref (step->turns);
}

void
sudoku_step_unref (SudokuStep *step)
{
  g_atomic_rc_box_release_full (step, clear_step);
}

static void
clear_turn (gpointer turn)
{
  g_clear_pointer (&((SudokuTurn *)turn)->step, sudoku_step_unref);
}

GArray *
sudoku_turns_new (void)
{
  GArray *turns = g_array_new (FALSE, FALSE, sizeof (SudokuTurn));

  g_array_set_clear_func (turns, clear_turn);
  return turns;
}

SudokuCandidate
sudoku_turn_placement (const SudokuTurn *turn)
{
  if (turn->step != NULL && turn->step->placements->len > 0)
    return g_array_index (turn->step->placements, SudokuCandidate, 0);
  if ((turn->kind == SUDOKU_TURN_SUPPOSE || turn->kind == SUDOKU_TURN_CASE)
      && sudoku_cells_is_one (turn->cells))
    return (SudokuCandidate){ sudoku_cells_first (turn->cells),
                              sudoku_digits_lowest (turn->digits) };
  return (SudokuCandidate){ 0 };
}
