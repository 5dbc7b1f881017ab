#include "sudoku-dead-end.h"

gboolean
sudoku_find_dead_end (const SudokuGrid *grid, SudokuContradiction *found)
{
  const SudokuLayout *layout = grid->layout;

  SUDOKU_FOR_EACH_CELL (cell, grid->open)
    if (grid->candidates[cell] == 0)
      {
        *found = (SudokuContradiction){ SUDOKU_CONTRADICTION_CELL, sudoku_cells_of (cell),
                                        .cell = cell };
        return TRUE;
      }
  for (int unit = 0; unit < layout->n_units; unit++)
    {
      SudokuDigits several;
      SudokuDigits homeless
          = grid->missing[unit] & ~sudoku_grid_unit_candidates (grid, unit, &several);

      if (homeless == 0)
        continue;
      *found = (SudokuContradiction){ SUDOKU_CONTRADICTION_UNIT, layout->unit_sets[unit],
                                      layout->units[unit], 1,
                                      .digit = sudoku_digits_lowest (homeless) };
      return TRUE;
    }
  return FALSE;
}

static gboolean
can_be_filled (const SudokuGrid *grid, const SudokuCondition *condition)
{
  SudokuDigits options[SUDOKU_MAX_PART_CELLS];
  SudokuFill fill;

  sudoku_fill_init (&fill, condition, grid->layout->size, grid->layout->sight);
  sudoku_grid_part_options (grid, &condition->part, options);
  return sudoku_fill_find (&fill, options);
}

static gboolean
can_make (const SudokuGrid *grid, SudokuSum sum)
{
  SudokuCondition condition;

  if (sudoku_cells_count (sum.cells) > grid->layout->size)
    return TRUE;
  sudoku_condition_init_sum (&condition, sum.cells, sum.sum);
  return can_be_filled (grid, &condition);
}

gboolean
sudoku_find_unfillable (const SudokuGrid *grid, SudokuContradiction *found)
{
  const SudokuLayout *layout = grid->layout;

  for (int cage = 0; cage < layout->n_cages; cage++)
    if (layout->cages[cage].sum != 0
        && !can_make (grid, (SudokuSum){ layout->cages[cage].set, layout->cages[cage].sum }))
      {
        *found = (SudokuContradiction){ SUDOKU_CONTRADICTION_CAGE, layout->cages[cage].set,
                                        .cage = cage };
        return TRUE;
      }
  for (int index = 0; layout->parts != NULL && index < layout->parts->count; index++)
    {
      const SudokuCondition *condition = sudoku_parts_get (layout->parts, index);

      if (can_be_filled (grid, condition))
        continue;
      *found = (SudokuContradiction){ SUDOKU_CONTRADICTION_CLUE, condition->part.set,
                                      .rule = condition->part.rule };
      return TRUE;
    }
  for (const SudokuAreaSum *area = layout->area_sums;
       area < layout->area_sums + layout->n_area_sums; area++)
    if (!can_make (grid, area->sum))
      {
        *found = (SudokuContradiction){ SUDOKU_CONTRADICTION_REST, area->sum.cells,
                                        layout->units[area->first_unit], area->n_units,
                                        .sum = area->sum.sum };
        return TRUE;
      }
  return FALSE;
}
