/* The innies and outies of an area make a known sum. */
#include "sudoku-filling.h"
#include "sudoku-finders.h"

static void
describe (const SudokuSearch *search, SudokuStep *step, const SudokuAreaSum *area, int sum)
{
  if (step == NULL)
    return;

  step->other_cells = area->sum.cells;
  step->total = area->sum.sum;
  step->cells = sudoku_cells_and (area->sum.cells, search->grid->open);
  step->sum = sum;
  step->outies = area->outies;
  for (int i = 0; i < area->n_units; i++)
    sudoku_search_name_unit (search, step->units, area->first_unit + i);
}

static void
apply_area_sum (SudokuSearch *search, int index)
{
  SudokuGrid *grid = search->grid;
  const SudokuAreaSum *area = &grid->layout->area_sums[index];
  SudokuCells open = sudoku_cells_and (area->sum.cells, grid->open);
  SudokuFilling filling;
  guint8 cells[SUDOKU_MAX_SIZE] = { 0 };
  guint32 stamp = 1;
  gboolean any = FALSE;
  int count = 0;

  SUDOKU_FOR_EACH_CELL (cell, open)
    {
      cells[count] = (guint8)cell;
      filling.candidates[count++] = grid->candidates[cell];
      stamp += grid->candidates[cell];
    }
  if (count == 0 || grid->area_stamps[index] == stamp)
    return;

  filling.sum = area->sum.sum;
  SUDOKU_FOR_EACH_CELL (cell, sudoku_cells_minus (area->sum.cells, open))
    filling.sum -= grid->values[cell];
  if (count == 1)
    {
      describe (search, sudoku_search_place (search, cells[0], filling.sum), area, filling.sum);
      return;
    }

  filling.n_cells = count;
  filling.all_differ = FALSE;
  filling.must_use = 0;
  for (int i = 0; i < count; i++)
    {
      filling.differs_from[i] = 0;
      for (int later = i + 1; later < count; later++)
        filling.differs_from[i]
            |= (guint64)sudoku_layout_sees (grid->layout, cells[i], cells[later]) << (16 * later);
    }
  if (!sudoku_filling_solve_cached (&filling, search->fillings))
    {
      sudoku_search_break (search);
      return;
    }
  search->work += filling.work;

  for (int i = 0; i < count; i++)
    any |= sudoku_search_strike_cell (search, cells[i], ~filling.possible[i]);
  if (any)
    describe (search, sudoku_search_conclude (search), area, filling.sum);
  else
    grid->area_stamps[index] = stamp;
}

SUDOKU_COUNTS_BITS static void
find_with_open_cells (SudokuSearch *search, int n_open, int first, int end)
{
  const SudokuAreaSum *areas = search->grid->layout->area_sums;
  SudokuCells open = search->grid->open;
  guint16 chosen[SUDOKU_MAX_AREA_SUMS + 1];
  int count = 0;
  /* Most boards fit in the first two words. */
  gboolean large = search->grid->layout->n_cells > 128;

  for (int index = first; index < end; index++)
    {
      const guint64 *words = areas[index].sum.cells.words;
      int n_found = large ? sudoku_cells_count (sudoku_cells_and (areas[index].sum.cells, open))
                          : sudoku_count_bits (words[0] & open.words[0])
                                + sudoku_count_bits (words[1] & open.words[1]);

      chosen[count] = (guint16)index;
      count += n_found == n_open;
    }
  for (int i = 0; i < count && !search->stopped; i++)
    apply_area_sum (search, chosen[i]); /* NOLINT(*CallAndMessage): all below count are set */
}

void
sudoku_find_rule_45 (SudokuSearch *search, int order)
{
  const SudokuLayout *layout = search->grid->layout;

  /* One open cell is Easy for a single unit, but Medium for a run of lines. */
  if (order == 2)
    find_with_open_cells (search, 1, layout->n_unit_sums, layout->n_area_sums);
  find_with_open_cells (search, order, 0, order == 1 ? layout->n_unit_sums : layout->n_area_sums);
}
