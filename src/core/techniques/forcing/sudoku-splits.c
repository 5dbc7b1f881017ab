#include "sudoku-splits.h"

static void
add_case (SudokuSplit *split, SudokuCells cells, SudokuDigits digits)
{
  if (split->n_cases < SUDOKU_MAX_CASES)
    {
      split->cells[split->n_cases] = cells;
      split->digits[split->n_cases] = digits;
    }
  split->n_cases++;
  split->turn.cells = sudoku_cells_or (split->turn.cells, cells);
  split->turn.digits |= digits;
}

static void
offer (GArray *splits, const SudokuSplit *split, int most_cases)
{
  if (split->n_cases >= 2 && split->n_cases <= most_cases)
    g_array_append_vals (splits, split, 1);
}

static void
split_cell (GArray *splits, const SudokuGrid *grid, int cell)
{
  SudokuSplit split = { { SUDOKU_TURN_SPLIT_CELL } };

  SUDOKU_FOR_EACH_DIGIT (digit, grid->candidates[cell])
    add_case (&split, sudoku_cells_of (cell), sudoku_digit_bit (digit));
  offer (splits, &split, SUDOKU_MAX_CASES);
}

/* With more than two places there are very many such splits, and they seldom work. */
static void
split_unit (GArray *splits, const SudokuGrid *grid, int unit, int digit)
{
  SudokuSplit split = { { SUDOKU_TURN_SPLIT_UNIT, .unit = grid->layout->units[unit] } };

  SUDOKU_FOR_EACH_CELL (cell, grid->layout->unit_sets[unit])
    if (sudoku_digits_has (grid->candidates[cell], digit))
      add_case (&split, sudoku_cells_of (cell), sudoku_digit_bit (digit));
  offer (splits, &split, 2);
}

static void
split_cage (GArray *splits, const SudokuGrid *grid, int index)
{
  const SudokuCage *cage = &grid->layout->cages[index];
  SudokuSplit split = { { SUDOKU_TURN_SPLIT_CAGE, .cage = index } };
  SudokuFilling open = { .sum = cage->sum, .all_differ = TRUE };
  g_autoptr (GArray) sets = NULL;

  SUDOKU_FOR_EACH_CELL (cell, cage->set)
    {
      open.sum -= grid->values[cell];
      if (grid->values[cell] == 0)
        open.candidates[open.n_cells++] = grid->candidates[cell];
    }
  sets = sudoku_filling_list_sets (&open);
  for (guint i = 0; i < sets->len; i++)
    add_case (&split, sudoku_cells_and (cage->set, grid->open),
              g_array_index (sets, SudokuDigits, i));
  offer (splits, &split, SUDOKU_MAX_CASES);
}

static int
compare_splits (gconstpointer a, gconstpointer b)
{
  return ((const SudokuSplit *)a)->n_cases - ((const SudokuSplit *)b)->n_cases;
}

GArray *
sudoku_splits_list (const SudokuGrid *grid)
{
  GArray *splits = g_array_new (FALSE, FALSE, sizeof (SudokuSplit));

  for (int cage = 0; cage < grid->layout->n_cages; cage++)
    if (grid->layout->cages[cage].sum != 0)
      split_cage (splits, grid, cage);
  SUDOKU_FOR_EACH_CELL (cell, grid->open)
    split_cell (splits, grid, cell);
  for (int unit = 0; unit < grid->layout->n_rule_units; unit++)
    SUDOKU_FOR_EACH_DIGIT (digit, grid->missing[unit])
      split_unit (splits, grid, unit, digit);
  g_array_sort (splits, compare_splits);
  return splits;
}
