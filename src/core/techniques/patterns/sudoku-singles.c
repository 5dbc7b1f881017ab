/* A digit with one place, and a cell with one candidate. */
#include "sudoku-finders.h"

static void
place_in_unit (SudokuSearch *search, int unit, int digit)
{
  guint slots = sudoku_grid_unit_slots (search->grid, unit, sudoku_digit_bit (digit));
  SudokuStep *step;

  if (slots == 0)
    {
      sudoku_search_break (search);
      return;
    }
  step = sudoku_search_place (search, search->grid->layout->unit_cells[unit][__builtin_ctz (slots)],
                              digit);
  if (step != NULL)
    sudoku_search_name_unit (search, step->units, unit);
}

void
sudoku_find_full_house (SudokuSearch *search, int order)
{
  const SudokuGrid *grid = search->grid;

  for (int unit = 0; unit < grid->layout->n_rule_units && !search->stopped; unit++)
    if (sudoku_is_one_bit (grid->missing[unit]))
      place_in_unit (search, unit, sudoku_digits_lowest (grid->missing[unit]));
}

/* A missing digit with no place at all comes along, and breaks the grid. */
static void
find_hidden_singles (SudokuSearch *search, int first_unit, int end_unit)
{
  const SudokuGrid *grid = search->grid;

  for (int unit = first_unit; unit < end_unit && !search->stopped; unit++)
    {
      SudokuDigits several;

      sudoku_grid_unit_candidates (grid, unit, &several);
      SUDOKU_FOR_EACH_DIGIT (digit, grid->missing[unit] & ~several)
        if (!search->stopped)
          place_in_unit (search, unit, digit);
    }
}

void
sudoku_find_hidden_single_in_region (SudokuSearch *search, int order)
{
  int size = search->grid->layout->size;

  find_hidden_singles (search, 2 * size, 3 * size);
}

void
sudoku_find_hidden_single_elsewhere (SudokuSearch *search, int order)
{
  const SudokuLayout *layout = search->grid->layout;

  find_hidden_singles (search, 0, 2 * layout->size);
  find_hidden_singles (search, 3 * layout->size, layout->n_rule_units);
}

void
sudoku_find_naked_single (SudokuSearch *search, int order)
{
  const SudokuGrid *grid = search->grid;
  guint8 singles[SUDOKU_MAX_CELLS + 1];
  int count = 0;

  /* Listing them first spares the processor a guess at each cell. */
  for (int cell = 0; cell < grid->layout->n_cells; cell++)
    {
      guint candidates = grid->candidates[cell];

      singles[count] = (guint8)cell;
      count += ((candidates & (candidates - 1)) | grid->values[cell]) == 0;
    }

  for (int i = 0; i < count && !search->stopped; i++)
    if (grid->candidates[singles[i]] == 0)
      sudoku_search_break (search);
    else
      sudoku_search_place (search, singles[i], sudoku_digits_lowest (grid->candidates[singles[i]]));
}

static void
clear_hidden_window (SudokuSearch *search, int unit, int digit)
{
  const SudokuGrid *grid = search->grid;
  SudokuCells window = grid->layout->unit_sets[unit];
  SudokuStep *step = sudoku_search_eliminate (search, window, sudoku_digit_bit (digit));

  if (step == NULL)
    return;
  step->digit = digit;
  sudoku_search_name_unit (search, step->units, unit);
  SUDOKU_FOR_EACH_CELL (cell, window)
    if (grid->values[cell] == digit)
      sudoku_cells_add (&step->cells, cell);
}

/* Placing a digit never touches a hidden window, so that all that one gives shows as a step of
 * this technique, and no state says whether they count yet. */
void
sudoku_find_hidden_window (SudokuSearch *search, int order)
{
  const SudokuGrid *grid = search->grid;
  const SudokuLayout *layout = grid->layout;

  find_hidden_singles (search, layout->n_rule_units, layout->n_units);
  for (int unit = layout->n_rule_units; unit < layout->n_units && !search->stopped; unit++)
    {
      SudokuDigits several;

      SUDOKU_FOR_EACH_DIGIT (digit, sudoku_grid_unit_candidates (grid, unit, &several)
                                        & ~grid->missing[unit])
        clear_hidden_window (search, unit, digit);
    }
}
