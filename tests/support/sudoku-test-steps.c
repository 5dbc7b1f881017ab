#include "sudoku-test-steps.h"

#include "sudoku-sums.h"
#include "sudoku-test-puzzles.h"

#include <string.h>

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

/* No other case than those of @split may be possible at @position. */
static void
assert_cases_cover (const SudokuPosition *position, const SudokuTurn *split, const SudokuTurn *end)
{
  const SudokuPuzzle *puzzle = sudoku_position_get_puzzle (position);
  const SudokuDigits *candidates = sudoku_position_get_candidates (position);
  g_autoptr (GArray) sets = NULL;
  SudokuCells cells = SUDOKU_NO_CELLS;
  SudokuDigits digits = 0;
  guint n_sets_met = 0;

  if (split->kind == SUDOKU_TURN_SPLIT_CAGE)
    sets = sudoku_cage_combinations (puzzle, split->cage, sudoku_position_get_values (position),
                                     candidates);
  for (const SudokuTurn *turn = split; turn < end; turn++)
    if (turn->kind == SUDOKU_TURN_CASE)
      {
        cells = sudoku_cells_or (cells, turn->cells);
        digits |= turn->digits;
        for (guint i = 0; sets != NULL && i < sets->len; i++)
          n_sets_met += g_array_index (sets, SudokuDigits, i) == turn->digits;
      }
  if (sets != NULL)
    g_assert_cmpuint (n_sets_met, ==, sets->len);
  else if (split->kind == SUDOKU_TURN_SPLIT_CELL)
    g_assert_cmphex (digits, ==, candidates[sudoku_cells_first (cells)]);
  else
    g_assert_true (sudoku_cells_equal (
        cells, places_in (position, sudoku_puzzle_unit_cells (puzzle, split->unit),
                          sudoku_digits_lowest (digits))));
}

/* With the side branches gone, each step still follows, and so does each contradiction. */
static void
assert_turns_hold (const SudokuPosition *position, const SudokuStep *step)
{
  const SudokuTurn *first = &g_array_index (step->turns, SudokuTurn, 0);
  const SudokuTurn *end = first + step->turns->len;

  g_assert_cmpint (end[-1].kind, ==, SUDOKU_TURN_DEAD_END);
  for (const SudokuTurn *turn = first; turn < end; turn++)
    {
      g_autoptr (SudokuPosition) trial
          = sudoku_position_before_turn (position, step, (guint)(turn - first));

      if (sudoku_turn_is_split (turn))
        assert_cases_cover (trial, turn, end);
      else if (turn->kind == SUDOKU_TURN_CASE)
        g_assert_true (turn[-1].kind == SUDOKU_TURN_DEAD_END || sudoku_turn_is_split (turn - 1));
      else if (turn->kind == SUDOKU_TURN_STEP)
        g_assert_true (finds_again (trial, turn->step));
      else if (turn->kind == SUDOKU_TURN_DEAD_END)
        g_assert_true (sudoku_position_is_broken (trial));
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
  for (guint i = 0; i < step->links->len; i++)
    assert_link_holds (position, &g_array_index (step->links, SudokuLink, i));
  if (step->technique == SUDOKU_TECHNIQUE_FORCING_CHAIN)
    assert_turns_hold (position, step);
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

SudokuPosition *
sudoku_test_hard_position (SudokuVariant variant, guint64 seed, guint8 *solution)
{
  SudokuGrade grade;
  g_autoptr (SudokuPuzzle) puzzle
      = sudoku_test_generate (variant, SUDOKU_LEVEL_MASTER, seed, &grade);
  SudokuPosition *position = sudoku_position_new (puzzle, NULL);

  memcpy (solution, grade.solutions.first, sizeof grade.solutions.first);
  for (;;)
    {
      g_autoptr (SudokuStep) step = sudoku_position_next_step (position, SUDOKU_STEPS_LADDER, NULL);

      if (sudoku_technique_level (step->technique) == SUDOKU_LEVEL_MASTER)
        return position;
      sudoku_position_apply (position, step);
    }
}

GPtrArray *
sudoku_test_refute_candidates (const SudokuPosition *position, int stride)
{
  GPtrArray *steps = g_ptr_array_new_with_free_func ((GDestroyNotify)sudoku_step_unref);

  for (int cell = 0; cell < sudoku_puzzle_n_cells (sudoku_position_get_puzzle (position));
       cell += stride)
    SUDOKU_FOR_EACH_DIGIT (digit, sudoku_position_get_candidates (position)[cell])
      {
        SudokuStep *step = sudoku_position_refute (position, (SudokuCandidate){ cell, digit });

        if (step != NULL)
          g_ptr_array_add (steps, step);
      }
  return steps;
}
