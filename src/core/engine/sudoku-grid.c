#include "sudoku-grid.h"

#include <string.h>

static inline void
exclude_from_peers (SudokuGrid *grid, int cell, SudokuDigits bit)
{
  SudokuCells peers = sudoku_cells_and (grid->layout->peers[cell], grid->open);

  for (int word = 0; word < SUDOKU_CELL_WORDS; word++)
    for (guint64 bits = peers.words[word]; bits != 0; bits &= bits - 1)
      grid->candidates[64 * word + __builtin_ctzll (bits)] &= ~bit;
}

/* Going by digit, each cell is visited once for a digit, and not once for each given. */
static void
exclude_givens (SudokuGrid *grid)
{
  const SudokuLayout *layout = grid->layout;
  SudokuCells seen[SUDOKU_MAX_SIZE + 1] = { 0 };

  SUDOKU_FOR_EACH_CELL (cell, sudoku_cells_minus (layout->all_cells, grid->open))
    {
      grid->broken |= sudoku_cells_has (&seen[grid->values[cell]], cell);
      seen[grid->values[cell]] = sudoku_cells_or (seen[grid->values[cell]], layout->peers[cell]);
    }
  for (int digit = 1; digit <= layout->size; digit++)
    SUDOKU_FOR_EACH_CELL (cell, sudoku_cells_minus (grid->open, seen[digit]))
      grid->candidates[cell] |= layout->allowed[cell] & sudoku_digit_bit (digit);
}

static gsize
due_bytes (const SudokuGrid *grid)
{
  return MIN ((grid->layout->parts->count + 63) / 64, SUDOKU_DUE_WORDS) * sizeof *grid->due;
}

void
sudoku_grid_init (SudokuGrid *grid, const SudokuLayout *layout, const guint8 *givens)
{
  SudokuDigits bits[SUDOKU_MAX_CELLS];
  guint clashes = 0;

  grid->layout = layout;
  grid->open = SUDOKU_NO_CELLS;
  memcpy (grid->values, givens, layout->n_cells);
  for (int cell = 0; cell < layout->n_cells; cell++)
    {
      bits[cell] = sudoku_digit_bit (givens[cell]);
      clashes |= bits[cell] & ~layout->allowed[cell];
      grid->candidates[cell] = 0;
      grid->open.words[cell / 64] |= (guint64)(givens[cell] == 0) << (cell % 64);
    }
  grid->n_open = sudoku_cells_count (grid->open);

  for (int unit = 0; unit < layout->n_units; unit++)
    {
      const guint8 *cells = layout->unit_cells[unit];
      guint placed = 0;

      for (int slot = 0; slot < layout->size; slot++)
        {
          clashes |= placed & bits[cells[slot]];
          placed |= bits[cells[slot]];
        }
      grid->missing[unit] = layout->all_digits & ~placed;
    }
  grid->broken = clashes != 0;
  exclude_givens (grid);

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
  grid->candidates[cell] = 0;
  grid->n_open--;
  sudoku_cells_remove (&grid->open, cell);
  for (int home = 0; home < layout->n_homes[cell]; home++)
    grid->missing[layout->homes[cell][home].unit] &= ~bit;
  exclude_from_peers (grid, cell, bit);
}

void
sudoku_grid_update_due (SudokuGrid *grid)
{
  const SudokuParts *parts = grid->layout->parts;
  guint8 changed[SUDOKU_MAX_CELLS + 1];
  int count = 0;

  if (memcmp (grid->due_at, grid->candidates, grid->layout->n_cells * sizeof *grid->due_at) == 0)
    return;
  for (int cell = 0; cell < grid->layout->n_cells; cell++)
    {
      changed[count] = (guint8)cell;
      count += grid->due_at[cell] != grid->candidates[cell];
    }
  for (int i = 0; i < count; i++)
    {
      int cell = changed[i];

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
