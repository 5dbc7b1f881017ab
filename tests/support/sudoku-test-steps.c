#include "sudoku-test-steps.h"

static void
assert_links_hold (const SudokuPosition *position, const SudokuStep *step)
{
  const SudokuDigits *candidates = sudoku_position_get_candidates (position);

  for (guint i = 0; i < step->links->len; i++)
    {
      SudokuLink link = g_array_index (step->links, SudokuLink, i);
      int n_places = 0;

      g_assert_true (sudoku_digits_has (candidates[link.from.cell], link.from.digit));
      g_assert_true (sudoku_digits_has (candidates[link.to.cell], link.to.digit));
      if (link.strong && link.from.cell == link.to.cell)
        g_assert_cmpint (sudoku_count_bits (candidates[link.to.cell]), ==, 2);
      if (!link.strong || link.from.cell == link.to.cell)
        continue;
      SUDOKU_FOR_EACH_CELL (
          cell, sudoku_puzzle_unit_cells (sudoku_position_get_puzzle (position), link.unit))
        n_places += sudoku_digits_has (candidates[cell], link.to.digit);
      g_assert_cmpint (n_places, ==, 2);
    }
}

void
sudoku_test_assert_sound (const SudokuPosition *position, const SudokuStep *step,
                          const guint8 *solution)
{
  g_assert_cmpuint (step->placements->len + step->eliminations->len, >, 0);
  for (guint i = 0; i < step->placements->len; i++)
    {
      SudokuCandidate placed = g_array_index (step->placements, SudokuCandidate, i);

      g_assert_cmpint (placed.digit, ==, solution[placed.cell]);
    }
  for (guint i = 0; i < step->eliminations->len; i++)
    {
      SudokuCandidate gone = g_array_index (step->eliminations, SudokuCandidate, i);

      g_assert_cmpint (gone.digit, !=, solution[gone.cell]);
      g_assert_true (
          sudoku_digits_has (sudoku_position_get_candidates (position)[gone.cell], gone.digit));
    }
  assert_links_hold (position, step);
}

SudokuTechniques
sudoku_test_assert_all_sound (const SudokuPosition *position, const guint8 *solution,
                              SudokuStepFlags flags)
{
  SudokuTechniques found = SUDOKU_NO_TECHNIQUES;

  for (SudokuTechnique technique = 0; technique < SUDOKU_TECHNIQUE_FORCING_CHAIN; technique++)
    {
      g_autoptr (GPtrArray) steps = NULL;

      if (sudoku_technique_assumes_uniqueness (technique) && flags == SUDOKU_STEPS_LADDER)
        continue;
      steps = sudoku_position_find_all (position, technique);
      for (guint i = 0; i < steps->len; i++)
        {
          sudoku_test_assert_sound (position, steps->pdata[i], solution);
          sudoku_techniques_add (&found, technique);
        }
    }
  return found;
}
