#include "sudoku-deduce.h"

#include "sudoku-dead-end.h"
#include "sudoku-ladder.h"

static SudokuCells
area_of (const SudokuLayout *layout, int first_unit, int n_units)
{
  SudokuCells area = SUDOKU_NO_CELLS;

  for (int unit = first_unit; unit < first_unit + n_units; unit++)
    area = sudoku_cells_or (area, layout->unit_sets[unit]);
  return area;
}

static gboolean
find_wrong_total (const SudokuLayout *layout, SudokuContradiction *found)
{
  SudokuSum cages[SUDOKU_MAX_CELLS];
  int size = layout->size;

  for (int cage = 0; cage < layout->n_cages; cage++)
    cages[cage] = (SudokuSum){ layout->cages[cage].set, layout->cages[cage].sum };
  for (int n_units = 1; n_units <= size && layout->n_cages > 0; n_units++)
    for (int first = 0; first < (n_units == 1 ? layout->n_rule_units : 2 * size); first++)
      {
        SudokuSum area = { SUDOKU_NO_CELLS, n_units * sudoku_unit_total (size) };
        SudokuSum innies;
        SudokuSum outies;

        if (n_units > 1 && first % size + n_units > size)
          continue;
        area.cells = area_of (layout, first, n_units);
        sudoku_split_area (cages, layout->n_cages, area, &innies, &outies);
        if (sudoku_cells_any (innies.cells) || innies.sum == 0)
          continue;
        *found = (SudokuContradiction){ SUDOKU_CONTRADICTION_TOTAL,   area.cells,
                                        layout->units[first],         n_units,
                                        .sum = area.sum - innies.sum, .total = area.sum };
        return TRUE;
      }
  return FALSE;
}

/* Two areas of as many units hold the same digits outside their overlap. */
static gboolean
find_missing_twin_between (const SudokuLayout *layout, SudokuCells one, SudokuCells other,
                           SudokuContradiction *found)
{
  SudokuCells twins = sudoku_cells_minus (other, one);

  if (sudoku_cells_count (one) != sudoku_cells_count (other) || !sudoku_cells_overlap (one, other))
    return FALSE;
  SUDOKU_FOR_EACH_CELL (cell, sudoku_cells_minus (one, other))
    if (sudoku_cells_within (twins, layout->sight[cell]))
      {
        *found = (SudokuContradiction){ SUDOKU_CONTRADICTION_TWIN, twins, .cell = cell };
        return TRUE;
      }
  return FALSE;
}

/* The regions that lie mostly in @lines. */
static SudokuCells
regions_like (const SudokuLayout *layout, SudokuCells lines)
{
  SudokuCells regions = SUDOKU_NO_CELLS;

  for (int unit = 2 * layout->size; unit < 3 * layout->size; unit++)
    if (2 * sudoku_cells_count (sudoku_cells_and (lines, layout->unit_sets[unit])) > layout->size)
      regions = sudoku_cells_or (regions, layout->unit_sets[unit]);
  return regions;
}

static gboolean
find_missing_twin (const SudokuLayout *layout, SudokuContradiction *found)
{
  int size = layout->size;

  for (int one = 0; one < layout->n_units; one++)
    for (int other = one < 2 * size ? 2 * size : 0; other < layout->n_units; other++)
      if (find_missing_twin_between (layout, layout->unit_sets[one], layout->unit_sets[other],
                                     found))
        return TRUE;

  for (int first = 0; first < 2 * size && (layout->rules & SUDOKU_HAS (REGIONS)) != 0; first++)
    for (int n_lines = 2; first % size + n_lines <= size; n_lines++)
      {
        SudokuCells lines = area_of (layout, first, n_lines);
        SudokuCells regions = regions_like (layout, lines);

        if (find_missing_twin_between (layout, lines, regions, found)
            || find_missing_twin_between (layout, regions, lines, found))
          return TRUE;
      }
  return FALSE;
}

gboolean
sudoku_deduce (SudokuGrid *grid, SudokuContradiction *found)
{
  const SudokuLayout *layout = grid->layout;
  gboolean is_jigsaw = (layout->rules & SUDOKU_HAS (REGIONS)) != 0;
  SudokuSearch search;

  found->cells = SUDOKU_NO_CELLS;
  /* A cause that shows before any step is the easiest to check. */
  if (find_wrong_total (layout, found) || (is_jigsaw && find_missing_twin (layout, found))
      || sudoku_find_dead_end (grid, found) || sudoku_find_unfillable (grid, found))
    return FALSE;

  sudoku_search_init (&search, grid, NULL);
  sudoku_ladder_close (&search, sudoku_ladder_up_to (layout, SUDOKU_LEVEL_MEDIUM),
                       layout->all_cells);
  if ((grid->broken || grid->n_open == 0)
      && (sudoku_find_dead_end (grid, found) || sudoku_find_unfillable (grid, found)))
    return FALSE;
  /* Among plain boxes this is the cause only if no clue or cage fails by itself. */
  return (is_jigsaw || !find_missing_twin (layout, found)) && !grid->broken;
}

gboolean
sudoku_find_contradiction (const SudokuPuzzle *puzzle, SudokuContradiction *found)
{
  SudokuLayout layout;
  SudokuGrid grid;

  sudoku_layout_init (&layout, puzzle);
  sudoku_grid_init (&grid, &layout, puzzle->givens);
  sudoku_deduce (&grid, found);
  sudoku_layout_clear (&layout);
  return sudoku_cells_any (found->cells);
}
