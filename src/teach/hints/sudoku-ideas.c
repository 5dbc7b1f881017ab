#include "sudoku-ideas.h"

#include "sudoku-rule-words.h"

static SudokuStep *
start_from (const SudokuStep *step)
{
  SudokuStep *wider = sudoku_step_new (step->technique);

  wider->digit = step->digit;
  wider->cells = step->cells;
  wider->other_cells = step->other_cells;
  wider->cage = step->cage;
  wider->sum = step->sum;
  wider->part = step->part;
  wider->rule = step->rule;
  wider->clue = step->clue;
  wider->other_clue = step->other_clue;
  return wider;
}

static gboolean
locks_all_places (const SudokuStep *step, const SudokuDigits *candidates)
{
  SUDOKU_FOR_EACH_CELL (cell, sudoku_cells_minus (step->other_cells, step->cells))
    if (sudoku_digits_has (candidates[cell], step->digit))
      return FALSE;
  return TRUE;
}

static void
add_locked_digit (SudokuStep *wider, const SudokuStep *step)
{
  wider->digits |= sudoku_digit_bit (step->digit);
  wider->cells = sudoku_cells_or (wider->cells, step->cells);
  g_array_append_vals (wider->eliminations, step->eliminations->data, step->eliminations->len);
}

/* Two cells that hold 4 and 9 hold nothing else, which would take a second hint in the same words.
 */
static void
clear_full_holders (SudokuStep *wider, const SudokuDigits *candidates)
{
  if (sudoku_is_one_bit (wider->digits)
      || sudoku_count_bits (wider->digits) != sudoku_cells_count (wider->cells))
    return;
  SUDOKU_FOR_EACH_CELL (cell, wider->cells)
    SUDOKU_FOR_EACH_DIGIT (digit, candidates[cell] & ~wider->digits)
      g_array_append_vals (wider->eliminations, &(SudokuCandidate){ cell, digit }, 1);
}

static SudokuStep *
lock_all_digits (const SudokuStep *step, const SudokuPosition *before)
{
  g_autoptr (GPtrArray) steps = sudoku_position_find_all (before, step->technique);
  SudokuStep *wider = start_from (step);

  for (guint i = 0; i < steps->len; i++)
    {
      const SudokuStep *other = steps->pdata[i];

      /* A digit with one place is to be placed, by a hint of its own. */
      if (sudoku_cells_is_one (other->cells) && other->digit != step->digit)
        continue;
      if (other->cage == step->cage && other->part == step->part
          && locks_all_places (other, sudoku_position_get_candidates (before)))
        add_locked_digit (wider, other);
    }
  if (step->technique == SUDOKU_TECHNIQUE_CAGE_LOCKED)
    clear_full_holders (wider, sudoku_position_get_candidates (before));
  return wider;
}

static gboolean
same_first_unit (const GArray *a, const GArray *b)
{
  const SudokuUnit *one = (gconstpointer)a->data;
  const SudokuUnit *other = (gconstpointer)b->data;

  return a->len > 0 && b->len > 0 && one->kind == other->kind && one->index == other->index;
}

/* All the digits that are locked where the same two units cross. */
static SudokuStep *
lock_whole_crossing (const SudokuStep *step, const SudokuPosition *before)
{
  g_autoptr (GPtrArray) steps = sudoku_position_find_all (before, step->technique);
  SudokuStep *wider = start_from (step);

  g_array_append_vals (wider->units, step->units->data, 1);
  g_array_append_vals (wider->other_units, step->other_units->data, 1);
  for (guint i = 0; i < steps->len; i++)
    {
      const SudokuStep *other = steps->pdata[i];

      if (same_first_unit (other->units, step->units)
          && same_first_unit (other->other_units, step->other_units))
        add_locked_digit (wider, other);
    }
  return wider;
}

/* Returns whether @options changed. */
static gboolean
narrow_pair (const SudokuPosition *position, int index, SudokuDigits *options, SudokuStep *wider)
{
  const SudokuPart *part = sudoku_position_get_part (position, index);
  SudokuDigits possible[SUDOKU_MAX_CELLS];
  guint before = wider->eliminations->len;

  if (!sudoku_position_fill_part (position, index, options, possible))
    return FALSE;
  SUDOKU_FOR_EACH_CELL (cell, part->set)
    {
      SUDOKU_FOR_EACH_DIGIT (digit, options[cell] & ~possible[cell])
        g_array_append_vals (wider->eliminations, &(SudokuCandidate){ cell, digit }, 1);
      options[cell] = possible[cell];
    }
  return wider->eliminations->len > before;
}

/* @parts is an array of the indices of pairs. */
static SudokuStep *
settle_pairs (const SudokuStep *step, const SudokuPosition *before, const GArray *parts)
{
  const guint8 *values = sudoku_position_get_values (before);
  const SudokuDigits *candidates = sudoku_position_get_candidates (before);
  int n_cells = sudoku_puzzle_n_cells (sudoku_position_get_puzzle (before));
  SudokuStep *wider = start_from (step);
  SudokuDigits options[SUDOKU_MAX_CELLS];

  for (int cell = 0; cell < n_cells; cell++)
    options[cell] = candidates[cell] | sudoku_digit_bit (values[cell]);

  for (gboolean changed = TRUE; changed;)
    {
      changed = FALSE;
      for (guint i = 0; i < parts->len; i++)
        {
          int index = g_array_index (parts, int, i);

          if (narrow_pair (before, index, options, wider))
            changed = TRUE;
          else if (step->clue == SUDOKU_NO_CLUE)
            continue;
          wider->other_cells
              = sudoku_cells_or (wider->other_cells, sudoku_position_get_part (before, index)->set);
        }
    }
  SUDOKU_FOR_EACH_CELL (cell, wider->other_cells)
    if (values[cell] == 0)
      sudoku_cells_add (&wider->cells, cell);
  return wider;
}

/* Settles all the pairs of the step's clue that hold all of @hub. */
static SudokuStep *
narrow_all_pairs (const SudokuStep *step, const SudokuPosition *before, SudokuCells hub)
{
  SudokuRules rules = sudoku_position_get_part (before, step->part)->rules;
  g_autoptr (GArray) parts = g_array_new (FALSE, FALSE, sizeof (int));

  for (int i = 0; i < sudoku_position_count_parts (before); i++)
    {
      const SudokuPart *part = sudoku_position_get_part (before, i);

      if (part->kind == SUDOKU_PART_PAIR && part->clue == step->clue && part->rules == rules
          && sudoku_cells_within (hub, part->set))
        g_array_append_val (parts, i);
    }
  return settle_pairs (step, before, parts);
}

static guint
count_eliminations (const SudokuStep *step, const SudokuPosition *before, const GArray *parts)
{
  g_autoptr (SudokuStep) settled = settle_pairs (step, before, parts);

  return settled->eliminations->len;
}

/* Of the marks that go on from the cell @end at their own @side, the one that adds most to what
 * @parts rule out; SUDOKU_NO_PART if none adds anything. */
static int
find_next_mark (const SudokuStep *step, const SudokuPosition *before, GArray *parts, int end,
                int side)
{
  guint most = count_eliminations (step, before, parts);
  int best = SUDOKU_NO_PART;

  for (int i = 0; i < sudoku_position_count_parts (before); i++)
    {
      const SudokuPart *part = sudoku_position_get_part (before, i);
      guint count;

      if (part->kind != SUDOKU_PART_PAIR || part->rule != step->rule || part->cells[side] != end)
        continue;
      g_array_append_val (parts, i);
      count = count_eliminations (step, before, parts);
      g_array_set_size (parts, parts->len - 1);
      if (count > most)
        {
          most = count;
          best = i;
        }
    }
  return best;
}

/* Follows the step's mark both ways, up to a filled cell or for as long as that tells more. */
static SudokuStep *
narrow_run (const SudokuStep *step, const SudokuPosition *before)
{
  g_autoptr (GArray) parts = g_array_new (FALSE, FALSE, sizeof (int));

  g_array_append_val (parts, step->part);
  for (int side = 0; side <= 1; side++)
    for (int last = step->part; last != SUDOKU_NO_PART;)
      {
        int end = sudoku_position_get_part (before, last)->cells[1 - side];

        if (sudoku_position_get_values (before)[end] != 0)
          break;
        last = find_next_mark (step, before, parts, end, side);
        if (last != SUDOKU_NO_PART)
          g_array_append_val (parts, last);
      }
  return settle_pairs (step, before, parts);
}

SudokuStep *
sudoku_step_widen (SudokuStep *step, const SudokuPosition *before)
{
  SudokuCells filled = sudoku_cells_minus (step->other_cells, step->cells);
  gboolean locked = step->technique == SUDOKU_TECHNIQUE_CAGE_LOCKED
                    || step->technique == SUDOKU_TECHNIQUE_CLUE_LOCKED;

  if (locked && locks_all_places (step, sudoku_position_get_candidates (before)))
    return lock_all_digits (step, before);
  if (step->technique == SUDOKU_TECHNIQUE_LOCKED_CANDIDATES && step->other_units->len > 0)
    {
      g_autoptr (SudokuStep) wider = lock_whole_crossing (step, before);

      return sudoku_step_ref (sudoku_count_bits (wider->digits) > 1 ? wider : step);
    }
  if (step->technique != SUDOKU_TECHNIQUE_CLUE_COMBINATION)
    return sudoku_step_ref (step);
  if (sudoku_rule_words (step->rule)->read_whole)
    return narrow_all_pairs (step, before, SUDOKU_NO_CELLS);
  if (sudoku_rule_words (step->rule)->runs_on)
    return narrow_run (step, before);
  /* A placed digit says the same to all its unmarked neighbours. */
  if (step->clue == SUDOKU_NO_CLUE && sudoku_cells_any (filled))
    return narrow_all_pairs (step, before, filled);
  return sudoku_step_ref (step);
}

static gboolean
rules_out (const SudokuStep *step, int digit)
{
  for (guint i = 0; i < step->eliminations->len; i++)
    if (g_array_index (step->eliminations, SudokuCandidate, i).digit == digit)
      return TRUE;
  return FALSE;
}

static gboolean
is_groundwork (const SudokuStep *plainer, const SudokuStep *step)
{
  gboolean same_cells = plainer->cage == step->cage && plainer->part == step->part;

  if (step->technique != SUDOKU_TECHNIQUE_CLUE_TRIPLE && same_cells)
    return step->digit != 0
           && (sudoku_cells_is_one (step->cells) || rules_out (plainer, step->digit));
  /* What each pair of a triple says by itself */
  return !same_cells && plainer->technique == SUDOKU_TECHNIQUE_CLUE_COMBINATION
         && step->part != SUDOKU_NO_PART && sudoku_cells_count (step->other_cells) == 3
         && sudoku_cells_within (plainer->other_cells, step->other_cells);
}

SudokuStep *
sudoku_step_lead_up (SudokuStep *step, const SudokuPosition *before)
{
  static const SudokuTechnique plainer[] = {
    SUDOKU_TECHNIQUE_CAGE_COMBINATION,
    SUDOKU_TECHNIQUE_CLUE_COMBINATION,
    SUDOKU_TECHNIQUE_CLUE_TRIPLE,
    SUDOKU_TECHNIQUE_CLUE_LONG,
  };
  SudokuTechniques involved = SUDOKU_TECHNIQUES (
      SUDOKU_TECHNIQUE_CAGE_LOCKED, SUDOKU_TECHNIQUE_CAGE_MUST_USE, SUDOKU_TECHNIQUE_CLUE_TRIPLE,
      SUDOKU_TECHNIQUE_CLUE_LOCKED, SUDOKU_TECHNIQUE_CLUE_MUST_USE);

  for (guint i = 0; i < G_N_ELEMENTS (plainer) && sudoku_techniques_has (involved, step->technique);
       i++)
    {
      g_autoptr (GPtrArray) steps = sudoku_position_find_all (before, plainer[i]);

      for (guint j = 0; j < steps->len; j++)
        if (is_groundwork (steps->pdata[j], step))
          return sudoku_step_ref (steps->pdata[j]);
    }
  return sudoku_step_ref (step);
}

GPtrArray *
sudoku_solve_by_ideas (const SudokuPosition *position, SudokuStepFlags flags,
                       const SudokuWatch *watch)
{
  g_autoptr (GPtrArray) ideas = g_ptr_array_new_with_free_func ((GDestroyNotify)sudoku_step_unref);
  g_autoptr (SudokuPosition) now = sudoku_position_copy (position);

  for (;;)
    {
      g_autoptr (SudokuStep) step = sudoku_position_next_step (now, flags, watch);
      g_autoptr (SudokuStep) first = NULL;

      if (step == NULL)
        return sudoku_watch_is_cancelled (watch) ? NULL : g_steal_pointer (&ideas);
      first = sudoku_step_lead_up (step, now);
      g_ptr_array_add (ideas, sudoku_step_widen (first, now));
      sudoku_position_apply (now, ideas->pdata[ideas->len - 1]);
    }
}
