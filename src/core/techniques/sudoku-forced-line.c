/* The steps are taken in waves, so that near consequences come before far ones, and each candidate
 * that goes remembers the step that took it. Going back from the contradiction then finds the steps
 * that it rests on, and those that they rest on. All others are side branches, and are left out. */
#include "sudoku-forced-line.h"

#include "sudoku-dead-end.h"
#include "sudoku-ladder.h"

#include <string.h>

#define NEVER G_MAXINT16

typedef struct
{
  const SudokuGrid *start;
  SudokuGrid grid;
  GPtrArray *steps; /* the assumption counts as step 0, and has NULL here */
  GArray *waves;    /* int, by step: the first step of its wave, before which it was found */
  gint16 taken_by[SUDOKU_MAX_CELLS][SUDOKU_MAX_SIZE + 1];
  gint16 placed_by[SUDOKU_MAX_CELLS];

  gboolean *needed;                      /* by step */
  SudokuDigits missed[SUDOKU_MAX_CELLS]; /* candidates whose going something rests on */
} Line;

static void
note_changes (Line *line, const SudokuDigits *before)
{
  for (int cell = 0; cell < line->grid.layout->n_cells; cell++)
    SUDOKU_FOR_EACH_DIGIT (digit, before[cell] & ~line->grid.candidates[cell])
      line->taken_by[cell][digit] = (gint16)(line->steps->len - 1);
}

static void
place (Line *line, SudokuCandidate placed)
{
  if (!sudoku_digits_has (line->grid.candidates[placed.cell], placed.digit))
    return;
  sudoku_grid_place (&line->grid, placed.cell, placed.digit);
  line->placed_by[placed.cell] = (gint16)(line->steps->len - 1);
}

static void
take_step (Line *line, SudokuStep *step, int wave)
{
  SudokuDigits before[SUDOKU_MAX_CELLS];

  memcpy (before, line->grid.candidates, sizeof before);
  g_ptr_array_add (line->steps, sudoku_step_ref (step));
  g_array_append_val (line->waves, wave);
  for (guint i = 0; i < step->eliminations->len; i++)
    {
      SudokuCandidate gone = g_array_index (step->eliminations, SudokuCandidate, i);

      line->grid.candidates[gone.cell] &= ~sudoku_digit_bit (gone.digit);
    }
  if (step->placements->len > 0)
    place (line, g_array_index (step->placements, SudokuCandidate, 0));
  note_changes (line, before);
}

static gboolean
run_to_contradiction (Line *line, SudokuTechniques techniques, SudokuContradiction *contradiction)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func ((GDestroyNotify)sudoku_step_unref);
  SudokuSearch search;

  sudoku_search_init (&search, &line->grid, NULL);
  search.steps = found;
  while (!sudoku_find_dead_end (&line->grid, contradiction))
    {
      int wave = (int)line->steps->len;

      g_ptr_array_set_size (found, 0);
      search.surveyed = FALSE;
      sudoku_ladder_run_simplest (&search, techniques);
      if (line->grid.broken)
        return sudoku_find_unfillable (&line->grid, contradiction);
      if (found->len == 0)
        return FALSE;
      for (guint i = 0; i < found->len && !sudoku_find_dead_end (&line->grid, contradiction); i++)
        take_step (line, found->pdata[i], wave);
    }
  return TRUE;
}

/* Something at @time rests on @cell having none of @digits, or on the digit that it holds. */
static void
rest_on (Line *line, int cell, SudokuDigits digits, int time)
{
  gboolean filled = line->placed_by[cell] < time;

  if (filled && digits == G_MAXUINT16)
    {
      line->needed[line->placed_by[cell]] = TRUE;
      return;
    }
  SUDOKU_FOR_EACH_DIGIT (digit, digits & line->start->candidates[cell])
    if (line->taken_by[cell][digit] < time)
      {
        /* A cell that is filled anyway needs no earlier reason to lack the digit. */
        if (filled && line->needed[line->placed_by[cell]])
          continue;
        line->needed[line->taken_by[cell][digit]] = TRUE;
        line->missed[cell] |= sudoku_digit_bit (digit);
      }
}

static void
rest_on_cells (Line *line, SudokuCells cells, SudokuDigits digits, int time)
{
  SUDOKU_FOR_EACH_CELL (cell, cells)
    rest_on (line, cell, digits, time);
}

static SudokuDigits
options_at (const Line *line, int cell, int time)
{
  SudokuDigits options = line->start->candidates[cell];

  if (options == 0 || line->placed_by[cell] < time)
    return sudoku_digit_bit (line->grid.values[cell]);
  SUDOKU_FOR_EACH_DIGIT (digit, options)
    if (line->taken_by[cell][digit] < time)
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
rest_on_condition (Line *line, const SudokuCondition *condition, const SudokuDigits *gone, int time)
{
  const SudokuPart *part = &condition->part;
  SudokuDigits options[SUDOKU_MAX_PART_CELLS] = { 0 };
  SudokuFill fill;

  sudoku_fill_init (&fill, condition, line->grid.layout->size, line->grid.layout->sight);
  for (int i = 0; i < part->n_cells; i++)
    options[i] = options_at (line, part->cells[i], time);

  for (int i = 0; i < part->n_cells; i++)
    {
      int cell = part->cells[i];

      if (line->placed_by[cell] < time)
        {
          rest_on (line, cell, G_MAXUINT16, time);
          continue;
        }
      SUDOKU_FOR_EACH_DIGIT (digit, line->start->candidates[cell] & ~options[i])
        {
          options[i] |= sudoku_digit_bit (digit);
          if (rules_out (&fill, options, gone))
            continue;
          options[i] &= ~sudoku_digit_bit (digit);
          rest_on (line, cell, sudoku_digit_bit (digit), time);
        }
    }
}

static void
rest_on_sum (Line *line, SudokuCells cells, int sum, const SudokuDigits *gone, int time)
{
  SudokuCondition condition;

  if (sudoku_cells_count (cells) > SUDOKU_MAX_PART_CELLS)
    {
      rest_on_cells (line, cells, G_MAXUINT16, time);
      return;
    }
  sudoku_condition_init_sum (&condition, cells, sum);
  rest_on_condition (line, &condition, gone, time);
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
rest_on_pattern (Line *line, const SudokuStep *step, const SudokuDigits *gone, int time)
{
  const SudokuLayout *layout = line->grid.layout;
  SudokuCells unit = step->units->len > 0
                         ? cells_of_unit (layout, g_array_index (step->units, SudokuUnit, 0))
                         : SUDOKU_NO_CELLS;
  const SudokuCage *cage = &layout->cages[MAX (step->cage, 0)];

  switch (step->technique)
    {
    case SUDOKU_TECHNIQUE_NAKED_SINGLE:
      rest_on (line, g_array_index (step->placements, SudokuCandidate, 0).cell, G_MAXUINT16, time);
      break;
    case SUDOKU_TECHNIQUE_NAKED_PAIR:
    case SUDOKU_TECHNIQUE_NAKED_TRIPLE:
      rest_on_cells (line, step->cells, G_MAXUINT16, time);
      break;
    case SUDOKU_TECHNIQUE_HIDDEN_PAIR:
    case SUDOKU_TECHNIQUE_HIDDEN_TRIPLE:
      rest_on_cells (line, unit, step->digits, time);
      break;
    case SUDOKU_TECHNIQUE_HIDDEN_WINDOW:
      if (step->placements->len == 0)
        rest_on_cells (line, step->cells, G_MAXUINT16, time);
      else
        rest_on_cells (line, unit, sudoku_digit_bit (step->digit), time);
      break;
    case SUDOKU_TECHNIQUE_HIDDEN_SINGLE_BOX:
    case SUDOKU_TECHNIQUE_HIDDEN_SINGLE:
    case SUDOKU_TECHNIQUE_LOCKED_CANDIDATES:
    case SUDOKU_TECHNIQUE_CLUE_POINTING:
      rest_on_cells (line, unit, sudoku_digit_bit (step->digit), time);
      break;
    case SUDOKU_TECHNIQUE_CAGE_COMBINATION:
      rest_on_sum (line, cage->set, cage->sum, gone, time);
      break;
    case SUDOKU_TECHNIQUE_CAGE_LAST_CELL:
    case SUDOKU_TECHNIQUE_CAGE_LOCKED:
      rest_on_cells (line, cage->set, G_MAXUINT16, time);
      break;
    case SUDOKU_TECHNIQUE_CLUE_COMBINATION:
    case SUDOKU_TECHNIQUE_CLUE_TRIPLE:
    case SUDOKU_TECHNIQUE_CLUE_LONG:
      rest_on_condition (line, sudoku_parts_get (layout->parts, step->part), gone, time);
      break;
    default:
      /* The rest have all that they read in their two sets of cells. */
      if (step->total != 0 && step->placements->len == 0)
        rest_on_sum (line, step->other_cells, step->total, gone, time);
      else
        rest_on_cells (line, sudoku_cells_or (step->cells, step->other_cells), G_MAXUINT16, time);
    }
}

static void
rest_on_contradiction (Line *line, const SudokuContradiction *found)
{
  if (found->kind == SUDOKU_CONTRADICTION_CAGE)
    rest_on_sum (line, found->cells, line->grid.layout->cages[found->cage].sum, NULL, NEVER);
  else if (found->kind == SUDOKU_CONTRADICTION_REST)
    rest_on_sum (line, found->cells, found->sum, NULL, NEVER);
  else
    rest_on_cells (line, found->cells,
                   found->kind == SUDOKU_CONTRADICTION_UNIT ? sudoku_digit_bit (found->digit)
                                                            : G_MAXUINT16,
                   NEVER);
}

static GPtrArray *
keep_needed (Line *line, const SudokuContradiction *contradiction)
{
  GPtrArray *kept = g_ptr_array_new_with_free_func ((GDestroyNotify)sudoku_step_unref);
  g_autofree gboolean *needed = g_new0 (gboolean, line->steps->len);

  line->needed = needed;
  memset (line->missed, 0, sizeof line->missed);
  rest_on_contradiction (line, contradiction);
  for (int index = (int)line->steps->len - 1; index > 0; index--)
    {
      SudokuStep *step = line->steps->pdata[index];
      SudokuDigits gone[SUDOKU_MAX_CELLS] = { 0 };

      if (!needed[index])
        continue;
      for (int i = (int)step->eliminations->len - 1; i >= 0; i--)
        {
          SudokuCandidate each = g_array_index (step->eliminations, SudokuCandidate, i);

          if (line->taken_by[each.cell][each.digit] == index
              && sudoku_digits_has (line->missed[each.cell], each.digit))
            gone[each.cell] |= sudoku_digit_bit (each.digit);
          else
            g_array_remove_index (step->eliminations, i);
        }
      rest_on_pattern (line, step, gone, g_array_index (line->waves, int, index));
      g_ptr_array_insert (kept, 0, sudoku_step_ref (step));
    }
  line->needed = NULL;
  return kept;
}

static void
release_step (gpointer step)
{
  if (step != NULL)
    sudoku_step_unref (step);
}

GPtrArray *
sudoku_forced_line_find (const SudokuGrid *grid, SudokuCandidate assumed,
                         SudokuTechniques techniques, SudokuContradiction *contradiction)
{
  g_autoptr (GPtrArray) steps = g_ptr_array_new_with_free_func (release_step);
  g_autoptr (GArray) waves = g_array_new (FALSE, TRUE, sizeof (int));
  g_autofree Line *line = g_new (Line, 1);

  line->start = grid;
  line->steps = steps;
  line->waves = g_array_set_size (waves, 1);
  sudoku_grid_copy (&line->grid, grid);
  for (int cell = 0; cell < grid->layout->n_cells; cell++)
    {
      line->placed_by[cell] = NEVER;
      for (int digit = 0; digit <= grid->layout->size; digit++)
        line->taken_by[cell][digit] = NEVER;
    }

  g_ptr_array_add (steps, NULL);
  place (line, assumed);
  note_changes (line, grid->candidates);
  return run_to_contradiction (line, techniques, contradiction) ? keep_needed (line, contradiction)
                                                                : NULL;
}
