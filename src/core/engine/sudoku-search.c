#include "sudoku-search.h"

#include <string.h>

void
sudoku_search_init (SudokuSearch *search, SudokuGrid *grid, const guint8 *solution)
{
  memset (search, 0, G_STRUCT_OFFSET (SudokuSearch, survey));
  search->survey.clock = 0;
  search->grid = grid;
  search->solution = solution;
}

const SudokuSurvey *
sudoku_search_survey (SudokuSearch *search)
{
  if (!search->surveyed)
    sudoku_survey_update (&search->survey, search->grid);
  search->surveyed = TRUE;
  return &search->survey;
}

const SudokuSurvey *
sudoku_search_survey_with_links (SudokuSearch *search)
{
  sudoku_search_survey (search);
  sudoku_survey_find_links (&search->survey, search->grid->layout);
  return &search->survey;
}

static SudokuStep *
pending_step (SudokuSearch *search)
{
  if (search->pending == NULL)
    search->pending = sudoku_step_new (search->technique);
  return search->pending;
}

static void
record (GArray *candidates, int cell, int digit)
{
  SudokuCandidate candidate = { cell, digit };

  g_array_append_val (candidates, candidate);
}

gboolean
sudoku_search_strike_cell (SudokuSearch *search, int cell, SudokuDigits digits)
{
  SudokuGrid *grid = search->grid;

  digits &= grid->candidates[cell];
  if (digits == 0 || search->stopped)
    return FALSE;

  if (search->steps != NULL)
    {
      SUDOKU_FOR_EACH_DIGIT (digit, digits)
        record (pending_step (search)->eliminations, cell, digit);
      return TRUE;
    }

  grid->candidates[cell] &= ~digits;
  grid->broken |= grid->candidates[cell] == 0;
  sudoku_cells_add (&search->struck, cell);
  search->surveyed = FALSE;
  return TRUE;
}

gboolean
sudoku_search_strike_cells (SudokuSearch *search, const SudokuCells *cells, SudokuDigits digits)
{
  gboolean any = FALSE;

  SUDOKU_FOR_EACH_CELL (cell, *cells)
    any |= sudoku_search_strike_cell (search, cell, digits);
  return any;
}

SudokuStep *
sudoku_search_conclude (SudokuSearch *search)
{
  SudokuStep *step = g_steal_pointer (&search->pending);

  search->n_steps++;
  search->stopped = search->first_only || search->grid->broken;
  if (step != NULL)
    g_ptr_array_add (search->steps, step);
  return step;
}

SudokuStep *
sudoku_search_place (SudokuSearch *search, int cell, int digit)
{
  SudokuGrid *grid = search->grid;

  if (search->stopped)
    return NULL;
  if (digit < 1 || digit > grid->layout->size || !sudoku_digits_has (grid->candidates[cell], digit))
    {
      sudoku_search_break (search);
      return NULL;
    }

  if (search->steps != NULL)
    {
      record (pending_step (search)->placements, cell, digit);
      search->pending->digit = digit;
    }
  else
    {
      sudoku_grid_place (grid, cell, digit);
      search->surveyed = FALSE;
    }
  return sudoku_search_conclude (search);
}

void
sudoku_search_break (SudokuSearch *search)
{
  search->grid->broken = TRUE;
  search->stopped = TRUE;
}

void
sudoku_search_name_unit (const SudokuSearch *search, GArray *units, int unit)
{
  g_array_append_val (units, search->grid->layout->units[unit]);
}

static SudokuUnit
unit_of_strong_link (const SudokuSearch *search, SudokuCandidate from, SudokuCandidate to)
{
  const SudokuLayout *layout = search->grid->layout;
  SudokuCells ends = sudoku_cells_or (sudoku_cells_of (from.cell), sudoku_cells_of (to.cell));
  int unit = sudoku_layout_unit_holding (layout, ends, 0);

  while (!sudoku_is_two_bits (search->survey.slots[from.digit][unit]))
    unit = sudoku_layout_unit_holding (layout, ends, unit + 1);
  return layout->units[unit];
}

void
sudoku_search_link_chain (const SudokuSearch *search, SudokuStep *step,
                          const SudokuCandidate *chain, int length)
{
  for (int i = 0; i + 1 < length; i++)
    {
      SudokuLink link = { chain[i], chain[i + 1], .strong = i % 2 == 0 };

      if (link.strong && link.from.cell != link.to.cell)
        link.unit = unit_of_strong_link (search, link.from, link.to);
      g_array_append_val (step->links, link);
    }
}
