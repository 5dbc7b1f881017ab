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

  SUDOKU_FOR_EACH_LANES (first, grid->layout->n_rule_units)
    {
      SudokuLanes missing = sudoku_lanes_load (grid->missing + first);
      SudokuLanes others = (missing & (missing - 1)) | (SudokuLanes)(missing == 0);

      SUDOKU_FOR_EACH_BIT (lane, sudoku_lanes_find_zeros (others))
        {
          int unit = (int)first + lane;

          if (search->stopped || unit >= grid->layout->n_rule_units)
            return;
          if (grid->missing[unit] != 0)
            place_in_unit (search, unit, sudoku_digits_lowest (grid->missing[unit]));
        }
    }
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
  int n_cells = grid->layout->n_cells;

  for (int start = 0; start < n_cells; start += 64)
    {
      guint64 open = grid->open.words[start / 64];
      guint64 singles = 0;

      SUDOKU_FOR_EACH_LANES (first, MIN (n_cells - start, 64))
        {
          SudokuLanes candidates = sudoku_lanes_load (grid->candidates + start + first);

          singles |= sudoku_lanes_find_zeros (candidates & (candidates - 1)) << first;
        }
      for (singles &= open; singles != 0 && !search->stopped; singles &= singles - 1)
        {
          int cell = start + __builtin_ctzll (singles);

          if (grid->candidates[cell] == 0)
            sudoku_search_break (search);
          else
            sudoku_search_place (search, cell, sudoku_digits_lowest (grid->candidates[cell]));
        }
    }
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
