/* What each turn of a forcing chain rests on. */
#include "sudoku-trail.h"

/* Something at @time rests on @cell having none of @digits, or on the digit that it holds. */
static void
rest_on (SudokuTrail *trail, int cell, SudokuDigits digits, int time)
{
  gboolean filled = trail->placed_by[cell] < time;

  if (filled && digits == G_MAXUINT16)
    {
      sudoku_trail_entry (trail, trail->placed_by[cell])->needed = TRUE;
      return;
    }
  SUDOKU_FOR_EACH_DIGIT (digit, digits & trail->start->candidates[cell])
    if (trail->taken_by[cell][digit] < time)
      {
        /* A cell that is filled anyway needs no earlier reason to lack the digit. */
        if (filled && sudoku_trail_entry (trail, trail->placed_by[cell])->needed)
          continue;
        sudoku_trail_entry (trail, trail->taken_by[cell][digit])->needed = TRUE;
        trail->missed[cell] |= sudoku_digit_bit (digit);
      }
}

static void
rest_on_cells (SudokuTrail *trail, SudokuCells cells, SudokuDigits digits, int time)
{
  SUDOKU_FOR_EACH_CELL (cell, cells)
    rest_on (trail, cell, digits, time);
}

static SudokuDigits
options_at (const SudokuTrail *trail, int cell, int time)
{
  SudokuDigits options = trail->start->candidates[cell];

  if (options == 0 || trail->placed_by[cell] < time)
    return sudoku_digit_bit (trail->grid.values[cell]);
  SUDOKU_FOR_EACH_DIGIT (digit, options)
    if (trail->taken_by[cell][digit] < time)
      options &= ~sudoku_digit_bit (digit);
  return options;
}

/* Whether there is no filling or, with @gone, none that has any of those candidates. */
static gboolean
rules_out (SudokuFill *fill, const SudokuDigits *options, const SudokuDigits *gone)
{
  SudokuDigits possible[SUDOKU_MAX_PART_CELLS];

  if (!sudoku_fill_support (fill, options, possible))
    return TRUE;
  for (int i = 0; i < fill->part->n_cells; i++)
    if (gone == NULL || (possible[i] & gone[fill->part->cells[i]]) != 0)
      return FALSE;
  return TRUE;
}

/* Of all that has gone from the cells of a sum or a part, mostly little matters. The rest is put
 * back, as long as the conclusion stands. */
static void
rest_on_condition (SudokuTrail *trail, const SudokuCondition *condition, const SudokuDigits *gone,
                   int time)
{
  const SudokuPart *part = &condition->part;
  SudokuDigits options[SUDOKU_MAX_PART_CELLS] = { 0 };
  SudokuFill fill;

  sudoku_fill_init (&fill, condition, trail->grid.layout->size, trail->grid.layout->sight);
  for (int i = 0; i < part->n_cells; i++)
    options[i] = options_at (trail, part->cells[i], time);

  for (int i = 0; i < part->n_cells; i++)
    {
      int cell = part->cells[i];

      if (trail->placed_by[cell] < time)
        {
          rest_on (trail, cell, G_MAXUINT16, time);
          continue;
        }
      SUDOKU_FOR_EACH_DIGIT (digit, trail->start->candidates[cell] & ~options[i])
        {
          options[i] |= sudoku_digit_bit (digit);
          if (rules_out (&fill, options, gone))
            continue;
          options[i] &= ~sudoku_digit_bit (digit);
          rest_on (trail, cell, sudoku_digit_bit (digit), time);
        }
    }
}

static void
rest_on_sum (SudokuTrail *trail, SudokuCells cells, int sum, const SudokuDigits *gone, int time)
{
  SudokuCondition condition;

  if (sudoku_cells_count (cells) > SUDOKU_MAX_PART_CELLS)
    {
      rest_on_cells (trail, cells, G_MAXUINT16, time);
      return;
    }
  sudoku_condition_init_sum (&condition, cells, sum);
  rest_on_condition (trail, &condition, gone, time);
}

static SudokuCells
cells_of_unit (const SudokuLayout *layout, SudokuUnit unit)
{
  int index = 0;

  while (layout->units[index].kind != unit.kind)
    index++;
  return layout->unit_sets[index + unit.index];
}

static void
rest_on_pattern (SudokuTrail *trail, const SudokuStep *step, const SudokuDigits *gone, int time)
{
  const SudokuLayout *layout = trail->grid.layout;
  SudokuCells unit = step->units->len > 0
                         ? cells_of_unit (layout, g_array_index (step->units, SudokuUnit, 0))
                         : SUDOKU_NO_CELLS;
  const SudokuCage *cage = &layout->cages[MAX (step->cage, 0)];

  switch (step->technique)
    {
    case SUDOKU_TECHNIQUE_NAKED_SINGLE:
      rest_on (trail, g_array_index (step->placements, SudokuCandidate, 0).cell, G_MAXUINT16, time);
      break;
    case SUDOKU_TECHNIQUE_NAKED_PAIR:
    case SUDOKU_TECHNIQUE_NAKED_TRIPLE:
      rest_on_cells (trail, step->cells, G_MAXUINT16, time);
      break;
    case SUDOKU_TECHNIQUE_HIDDEN_PAIR:
    case SUDOKU_TECHNIQUE_HIDDEN_TRIPLE:
      rest_on_cells (trail, unit, step->digits, time);
      break;
    case SUDOKU_TECHNIQUE_HIDDEN_WINDOW:
      if (step->placements->len == 0)
        rest_on_cells (trail, step->cells, G_MAXUINT16, time);
      else
        rest_on_cells (trail, unit, sudoku_digit_bit (step->digit), time);
      break;
    case SUDOKU_TECHNIQUE_HIDDEN_SINGLE_BOX:
    case SUDOKU_TECHNIQUE_HIDDEN_SINGLE:
    case SUDOKU_TECHNIQUE_LOCKED_CANDIDATES:
    case SUDOKU_TECHNIQUE_CLUE_POINTING:
      rest_on_cells (trail, unit, sudoku_digit_bit (step->digit), time);
      break;
    case SUDOKU_TECHNIQUE_CAGE_COMBINATION:
      rest_on_sum (trail, cage->set, cage->sum, gone, time);
      break;
    case SUDOKU_TECHNIQUE_CAGE_MUST_USE:
      for (guint i = 0; i < step->units->len; i++)
        rest_on_cells (trail, cells_of_unit (layout, g_array_index (step->units, SudokuUnit, i)),
                       step->digits, time);
      G_GNUC_FALLTHROUGH;
    case SUDOKU_TECHNIQUE_CAGE_LAST_CELL:
    case SUDOKU_TECHNIQUE_CAGE_LOCKED:
      rest_on_cells (trail, cage->set, G_MAXUINT16, time);
      break;
    case SUDOKU_TECHNIQUE_CLUE_COMBINATION:
    case SUDOKU_TECHNIQUE_CLUE_TRIPLE:
    case SUDOKU_TECHNIQUE_CLUE_LONG:
      rest_on_condition (trail, sudoku_parts_get (layout->parts, step->part), gone, time);
      break;
    default:
      /* The rest have all that they read in their needs and their two sets of cells. */
      for (guint i = 0; i < step->needs->len; i++)
        {
          SudokuNeed need = g_array_index (step->needs, SudokuNeed, i);

          rest_on_cells (trail, cells_of_unit (layout, need.unit), sudoku_digit_bit (need.digit),
                         time);
        }
      if (step->total != 0 && step->placements->len == 0)
        rest_on_sum (trail, step->other_cells, step->total, gone, time);
      else
        rest_on_cells (trail, sudoku_cells_or (step->cells, step->other_cells), G_MAXUINT16, time);
    }
}

static void
rest_on_contradiction (SudokuTrail *trail, const SudokuContradiction *found)
{
  if (found->kind == SUDOKU_CONTRADICTION_CAGE)
    rest_on_sum (trail, found->cells, trail->grid.layout->cages[found->cage].sum, NULL,
                 SUDOKU_TRAIL_NEVER);
  else if (found->kind == SUDOKU_CONTRADICTION_REST)
    rest_on_sum (trail, found->cells, found->sum, NULL, SUDOKU_TRAIL_NEVER);
  else
    rest_on_cells (trail, found->cells,
                   found->kind == SUDOKU_CONTRADICTION_UNIT ? sudoku_digit_bit (found->digit)
                                                            : G_MAXUINT16,
                   SUDOKU_TRAIL_NEVER);
}

static void
rest_on_step (SudokuTrail *trail, int index)
{
  const SudokuTrailEntry *entry = sudoku_trail_entry (trail, index);
  GArray *eliminations = entry->turn.step->eliminations;
  SudokuDigits gone[SUDOKU_MAX_CELLS] = { 0 };

  for (int i = (int)eliminations->len - 1; i >= 0; i--)
    {
      SudokuCandidate each = g_array_index (eliminations, SudokuCandidate, i);

      if (trail->taken_by[each.cell][each.digit] == index
          && sudoku_digits_has (trail->missed[each.cell], each.digit))
        gone[each.cell] |= sudoku_digit_bit (each.digit);
      else
        g_array_remove_index (eliminations, i);
    }
  rest_on_pattern (trail, entry->turn.step, gone, entry->found_at);
}

void
sudoku_trail_mark_grounds (SudokuTrail *trail, int index)
{
  const SudokuLayout *layout = trail->grid.layout;
  const SudokuTurn *turn = &sudoku_trail_entry (trail, index)->turn;

  switch (turn->kind)
    {
    case SUDOKU_TURN_STEP:
      rest_on_step (trail, index);
      break;
    case SUDOKU_TURN_SPLIT_CELL:
      rest_on_cells (trail, turn->cells, G_MAXUINT16, index);
      break;
    case SUDOKU_TURN_SPLIT_UNIT:
      rest_on_cells (trail, cells_of_unit (layout, turn->unit), turn->digits, index);
      break;
    case SUDOKU_TURN_SPLIT_CAGE:
      rest_on_cells (trail, layout->cages[turn->cage].set, G_MAXUINT16, index);
      break;
    case SUDOKU_TURN_DEAD_END:
      rest_on_contradiction (trail, &turn->contradiction);
      break;
    default:
      break;
    }
}
