/* A candidate that clashes with every place of a digit in a unit, with some of them through a part.
 * Where sight alone does it, it is locked candidates. */
#include "sudoku-finders.h"

static void
describe (const SudokuSearch *search, SudokuStep *step, int unit, int digit, SudokuCells places)
{
  const SudokuLayout *layout = search->grid->layout;
  SudokuCandidate gone = g_array_index (step->eliminations, SudokuCandidate, 0);

  step->digit = digit;
  step->cells = places;
  sudoku_search_name_unit (search, step->units, unit);
  SUDOKU_FOR_EACH_CELL (place, places)
    {
      int part = sudoku_parts_find_broken (layout->parts, place, digit, gone.cell, gone.digit);

      if (part != SUDOKU_NO_PART)
        sudoku_step_set_part (step, layout, part);
    }
}

/* The digits of @target that the parts which it shares with @places forbid beside @digit. */
static SudokuDigits
forbidden_by_any (const SudokuLayout *layout, SudokuCells places, int digit, int target)
{
  SudokuDigits forbidden = 0;

  SUDOKU_FOR_EACH_CELL (place, places)
    forbidden |= sudoku_parts_forbidden (layout->parts, place, digit, target);
  return forbidden;
}

/* @bonded has, for each open cell, itself and the cells that make a part of two with it. */
static void
point_from (SudokuSearch *search, const SudokuCells *bonded, int unit, int digit)
{
  const SudokuLayout *layout = search->grid->layout;
  SudokuCells places = sudoku_cells_and (search->survey.places[digit], layout->unit_sets[unit]);
  /* Sight joins only equal digits, so any other candidate needs a bond with every place. */
  SudokuCells alike = sudoku_cells_minus (search->survey.places[digit], places);
  SudokuCells unlike = search->grid->open;

  SUDOKU_FOR_EACH_BIT (slot, search->survey.slots[digit][unit])
    {
      int place = layout->unit_cells[unit][slot];

      alike = sudoku_cells_and (alike, sudoku_cells_or (layout->sight[place], bonded[place]));
      unlike = sudoku_cells_and (unlike, bonded[place]);
    }

  SUDOKU_FOR_EACH_CELL (target, sudoku_cells_or (alike, unlike))
    {
      SudokuDigits gone
          = search->grid->candidates[target] & forbidden_by_any (layout, places, digit, target);
      SudokuStep *step;

      SUDOKU_FOR_EACH_CELL (place, places)
        if ((gone &= sudoku_layout_clashing (layout, place, digit, target)) == 0)
          break;
      step = gone != 0 ? sudoku_search_eliminate (search, sudoku_cells_of (target), gone) : NULL;
      if (step != NULL)
        describe (search, step, unit, digit, places);
    }
}

void
sudoku_find_clue_pointing (SudokuSearch *search, int order)
{
  const SudokuLayout *layout = search->grid->layout;
  const SudokuParts *parts = layout->parts;
  SudokuCells bonded[SUDOKU_MAX_CELLS];

  if (parts == NULL || parts->bonds == NULL)
    return;
  sudoku_search_survey (search);
  SUDOKU_FOR_EACH_CELL (cell, search->grid->open)
    {
      bonded[cell] = SUDOKU_NO_CELLS;
      sudoku_cells_add (&bonded[cell], cell);
      for (int i = parts->bond_starts[cell]; i < parts->bond_starts[cell + 1]; i++)
        sudoku_cells_add (&bonded[cell], parts->bonds[i].other);
    }
  /* People spot it in a box sooner than in a line. */
  for (int turn = 0; turn < layout->n_units; turn++)
    {
      int unit = (turn + 2 * layout->size) % layout->n_units;

      SUDOKU_FOR_EACH_DIGIT (
          digit, sudoku_search_unit_is_due (search, unit) ? search->grid->missing[unit] : 0)
        if (sudoku_search_digit_is_due (search, digit) && search->survey.slots[digit][unit] != 0)
          point_from (search, bonded, unit, digit);
    }
}
