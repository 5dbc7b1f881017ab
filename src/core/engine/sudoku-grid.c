#include "sudoku-grid.h"

#include <string.h>

static inline void
exclude_from_peers (SudokuGrid *grid, int cell, SudokuDigits bit)
{
  const SudokuCells *peers = &grid->layout->peers[cell];

  SUDOKU_FOR_EACH_LANES (first, grid->layout->n_cells)
    sudoku_lanes_store (grid->candidates + first,
                        sudoku_lanes_load (grid->candidates + first)
                            & ~(sudoku_lanes_of_cells (peers, first) & bit));
}

/* Sets @seen, by digit, to the cells that see a given of it. */
static void
enter_givens (SudokuGrid *grid, SudokuCells given, SudokuCells *seen)
{
  const SudokuLayout *layout = grid->layout;
  guint clashes = 0;

  SUDOKU_FOR_EACH_LANES (first, layout->n_units)
    sudoku_lanes_store (grid->missing + first, (SudokuLanes){ 0 } + layout->all_digits);
  SUDOKU_FOR_EACH_CELL (cell, given)
    {
      int digit = grid->values[cell];
      SudokuDigits bit = sudoku_digit_bit (digit);

      clashes |= (bit & ~layout->allowed[cell]) | sudoku_cells_has (&seen[digit], cell);
      seen[digit] = sudoku_cells_or (seen[digit], layout->peers[cell]);
      for (int home = 0, n_homes = layout->n_homes[cell]; home < n_homes; home++)
        {
          SudokuDigits *missing = &grid->missing[layout->homes[cell][home].unit];

          clashes |= bit & ~*missing;
          *missing &= ~bit;
        }
    }
  grid->broken = clashes != 0;
}

static void
set_candidates (SudokuGrid *grid, const SudokuCells *seen)
{
  const SudokuLayout *layout = grid->layout;

  SUDOKU_FOR_EACH_LANES (first, layout->n_cells)
    {
      SudokuLanes excluded = { 0 };

      /* A lane of all ones is -1, so this shifts in a bit for each digit. */
      for (int digit = layout->size; digit > 0; digit--)
        excluded += excluded - sudoku_lanes_of_cells (&seen[digit], first);
      sudoku_lanes_store (grid->candidates + first,
                          sudoku_lanes_load (layout->allowed + first) & ~excluded
                              & sudoku_lanes_of_cells (&grid->open, first));
    }
}

static gsize
due_bytes (const SudokuGrid *grid)
{
  return MIN ((grid->layout->parts->count + 63) / 64, SUDOKU_DUE_WORDS) * sizeof *grid->due;
}

void
sudoku_grid_init (SudokuGrid *grid, const SudokuLayout *layout, const guint8 *givens)
{
  SudokuCells seen[SUDOKU_MAX_SIZE + 1];

  grid->layout = layout;
  grid->open = SUDOKU_NO_CELLS;
  memset (grid->values, 0, sizeof grid->values);
  memcpy (grid->values, givens, layout->n_cells);
  SUDOKU_FOR_EACH_LANES (first, layout->n_cells)
    {
      SudokuLaneBytes values;

      memcpy (&values, grid->values + first, sizeof values);
      grid->open.words[first / 64]
          |= sudoku_lanes_find_zeros (__builtin_convertvector(values, SudokuLanes)) << first % 64;
    }
  grid->open = sudoku_cells_and (grid->open, layout->all_cells);
  grid->n_open = sudoku_cells_count (grid->open);

  memset (seen, 0, (layout->size + 1) * sizeof *seen);
  enter_givens (grid, sudoku_cells_minus (layout->all_cells, grid->open), seen);
  set_candidates (grid, seen);

  memset (grid->cage_stamps, 0, layout->n_cages * sizeof *grid->cage_stamps);
  memset (grid->cage_needs, 0, layout->n_cages * sizeof *grid->cage_needs);
  memset (grid->area_stamps, 0, layout->n_area_sums * sizeof *grid->area_stamps);
  if (layout->parts != NULL)
    {
      memcpy (grid->due_at, grid->candidates, sizeof grid->due_at);
      memset (grid->due, G_MAXUINT8, due_bytes (grid));
    }
}

void
sudoku_grid_copy (SudokuGrid *copy, const SudokuGrid *grid)
{
  const SudokuLayout *layout = grid->layout;

  memcpy (copy, grid, G_STRUCT_OFFSET (SudokuGrid, cage_stamps));
  if (layout->parts != NULL)
    {
      memcpy (copy->due_at, grid->due_at, sizeof grid->due_at);
      memcpy (copy->due, grid->due, due_bytes (grid));
    }
  if (layout->n_cages == 0)
    return;
  memcpy (copy->cage_stamps, grid->cage_stamps, layout->n_cages * sizeof *grid->cage_stamps);
  memcpy (copy->cage_needs, grid->cage_needs, layout->n_cages * sizeof *grid->cage_needs);
  memcpy (copy->area_stamps, grid->area_stamps, layout->n_area_sums * sizeof *grid->area_stamps);
}

void
sudoku_grid_place (SudokuGrid *grid, int cell, int digit)
{
  const SudokuLayout *layout = grid->layout;
  SudokuDigits bit = sudoku_digit_bit (digit);

  if ((grid->candidates[cell] & bit) == 0)
    {
      grid->broken = TRUE;
      return;
    }

  grid->values[cell] = (guint8)digit;
  grid->n_open--;
  sudoku_cells_remove (&grid->open, cell);
  for (int home = 0; home < layout->n_homes[cell]; home++)
    grid->missing[layout->homes[cell][home].unit] &= ~bit;
  exclude_from_peers (grid, cell, bit);
  sudoku_lanes_clear (grid->candidates, cell);
}

void
sudoku_grid_suppose (SudokuGrid *grid, SudokuCells cells, SudokuDigits digits)
{
  if (sudoku_cells_is_one (cells))
    sudoku_grid_place (grid, sudoku_cells_first (cells), sudoku_digits_lowest (digits));
  else
    SUDOKU_FOR_EACH_CELL (cell, cells)
      grid->candidates[cell] &= digits;
}

void
sudoku_grid_update_due (SudokuGrid *grid)
{
  const SudokuParts *parts = grid->layout->parts;

  SUDOKU_FOR_EACH_CELL (
      cell, sudoku_lanes_find_changes (grid->due_at, grid->candidates, grid->layout->n_cells))
    {
      grid->due_at[cell] = grid->candidates[cell];
      for (int entry = parts->part_starts[cell]; entry < parts->part_starts[cell + 1]; entry++)
        {
          guint part = parts->parts_at[entry];

          for (SudokuDue due = 0; due < SUDOKU_N_DUES && part < 64 * SUDOKU_DUE_WORDS; due++)
            grid->due[part / 64][due] |= (guint64)1 << (part % 64);
        }
    }
}

void
sudoku_grid_part_options (const SudokuGrid *grid, const SudokuPart *part, SudokuDigits *options)
{
  for (int i = 0; i < part->n_cells; i++)
    options[i] = grid->candidates[part->cells[i]] | sudoku_digit_bit (grid->values[part->cells[i]]);
}

static gboolean
parts_hold (const SudokuGrid *grid)
{
  const SudokuParts *parts = grid->layout->parts;

  for (int index = 0; parts != NULL && index < parts->first_triple; index++)
    {
      SudokuDigits options[SUDOKU_MAX_PART_CELLS];
      SudokuFill fill;

      sudoku_fill_init (&fill, sudoku_parts_get (parts, index), parts->size, grid->layout->peers);
      sudoku_grid_part_options (grid, fill.part, options);
      if (!sudoku_fill_find (&fill, options))
        return FALSE;
    }
  return TRUE;
}

gboolean
sudoku_grid_is_solved (const SudokuGrid *grid)
{
  if (grid->n_open > 0 || grid->broken)
    return FALSE;

  for (int index = 0; index < grid->layout->n_cages; index++)
    {
      const SudokuCage *cage = &grid->layout->cages[index];
      int total = 0;

      for (int i = 0; i < cage->n_cells; i++)
        total += grid->values[cage->cells[i]];
      if (cage->sum != 0 && total != cage->sum)
        return FALSE;
    }
  return parts_hold (grid);
}

int
sudoku_grid_count_candidates (const SudokuGrid *grid)
{
  int count = 0;

  for (int cell = 0; cell < grid->layout->n_cells; cell++)
    count += sudoku_count_bits (grid->candidates[cell]);
  return count;
}

SudokuCells
sudoku_grid_find_singles (SudokuGrid *grid, SudokuDigits *forced, SudokuCells *hidden)
{
  const SudokuLayout *layout = grid->layout;
  SudokuDigits lone[SUDOKU_MAX_UNITS] = { 0 };
  SudokuCells singles = SUDOKU_NO_CELLS;
  SudokuCells only_places = SUDOKU_NO_CELLS;

  for (int unit = 0; unit < layout->n_rule_units; unit++)
    {
      SudokuDigits several;

      grid->broken |= sudoku_grid_unit_candidates (grid, unit, &several) != grid->missing[unit];
      lone[unit] = ~several;
    }

  SUDOKU_FOR_EACH_CELL (cell, grid->open)
    {
      SudokuDigits candidates = grid->candidates[cell];
      SudokuDigits alone = 0;

      for (int i = 0; i < layout->n_homes[cell]; i++)
        alone |= candidates & lone[layout->homes[cell][i].unit];
      forced[cell] = sudoku_is_one_bit (candidates) ? candidates : alone;
      singles.words[cell / 64] |= (guint64)(forced[cell] != 0) << (cell % 64);
      only_places.words[cell / 64] |= (guint64)(alone != 0) << (cell % 64);
      grid->broken |= candidates == 0;
    }
  if (hidden != NULL)
    *hidden = only_places;
  return singles;
}

int
sudoku_grid_narrowest_cell (const SudokuGrid *grid)
{
  int fewest = SUDOKU_MAX_SIZE + 1;
  int narrowest = -1;

  SUDOKU_FOR_EACH_CELL (cell, grid->open)
    if (sudoku_count_bits (grid->candidates[cell]) < fewest)
      {
        fewest = sudoku_count_bits (grid->candidates[cell]);
        narrowest = cell;
      }
  return narrowest;
}
