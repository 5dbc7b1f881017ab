#include "sudoku-test-steps.h"

static SudokuCells
places_in (const SudokuPosition *position, SudokuCells cells, int digit)
{
  SUDOKU_FOR_EACH_CELL (cell, cells)
    if (!sudoku_digits_has (sudoku_position_get_candidates (position)[cell], digit))
      sudoku_cells_remove (&cells, cell);
  return cells;
}

static void
assert_link_holds (const SudokuPosition *position, const SudokuLink *link)
{
  SudokuCells from = sudoku_link_from_cells (link);
  SudokuCells to = sudoku_link_to_cells (link);
  SudokuCells set
      = link->from.digit != link->to.digit ? sudoku_cells_or (link->set, from) : SUDOKU_NO_CELLS;
  SudokuCells unit = sudoku_puzzle_unit_cells (sudoku_position_get_puzzle (position), link->unit);
  SudokuDigits digits = 0;

  g_assert_true (sudoku_cells_equal (places_in (position, from, link->from.digit), from));
  g_assert_true (sudoku_cells_equal (places_in (position, to, link->to.digit), to));
  if (!link->strong)
    return;
  if (!sudoku_cells_any (set))
    {
      g_assert_true (sudoku_cells_equal (places_in (position, unit, link->to.digit),
                                         sudoku_cells_or (from, to)));
      return;
    }
  SUDOKU_FOR_EACH_CELL (cell, set)
    digits |= sudoku_position_get_candidates (position)[cell];
  g_assert_cmpint (sudoku_count_bits (digits), ==, sudoku_cells_count (set) + 1);
  g_assert_true (sudoku_cells_is_one (set) || sudoku_cells_within (set, unit));
  g_assert_true (sudoku_cells_equal (places_in (position, set, link->from.digit), from));
  g_assert_true (sudoku_cells_equal (places_in (position, set, link->to.digit), to));
}

static gboolean
finds_again (const SudokuPosition *position, const SudokuStep *step)
{
  g_autoptr (SudokuPosition) after = sudoku_position_copy (position);
  const GArray *effects = step->placements->len > 0 ? step->placements : step->eliminations;

  /* A step may have become one of a simpler technique, as the steps of its wave are taken. */
  for (SudokuTechnique technique = 0; technique <= step->technique; technique++)
    {
      g_autoptr (GPtrArray) steps = NULL;

      if (technique != step->technique && sudoku_technique_level (technique) > SUDOKU_LEVEL_MEDIUM)
        continue;
      steps = sudoku_position_find_all (position, technique);
      for (guint i = 0; i < steps->len; i++)
        sudoku_position_apply (after, steps->pdata[i]);
      if (sudoku_position_is_broken (after))
        return TRUE;
    }
  for (guint i = 0; i < effects->len; i++)
    {
      SudokuCandidate effect = g_array_index (effects, SudokuCandidate, i);

      if (sudoku_digits_has (sudoku_position_get_candidates (after)[effect.cell], effect.digit))
        return FALSE;
    }
  return TRUE;
}

/* With the side branches gone, each step still follows, and so does the contradiction. */
static void
assert_line_holds (const SudokuPosition *position, const SudokuStep *step)
{
  g_autoptr (SudokuPosition) trial = sudoku_position_copy (position);
  SudokuCandidate assumed = g_array_index (step->eliminations, SudokuCandidate, 0);

  sudoku_position_place (trial, assumed.cell, assumed.digit);
  for (guint i = 0; i < step->line->len; i++)
    {
      g_assert_true (finds_again (trial, step->line->pdata[i]));
      sudoku_position_apply (trial, step->line->pdata[i]);
    }
  g_assert_true (sudoku_position_is_broken (trial));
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
  for (guint i = 0; i < step->links->len; i++)
    assert_link_holds (position, &g_array_index (step->links, SudokuLink, i));
  if (step->line != NULL)
    assert_line_holds (position, step);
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
