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

static void
point_from (SudokuSearch *search, int unit, int digit)
{
  const SudokuLayout *layout = search->grid->layout;
  const SudokuParts *parts = layout->parts;
  SudokuCells places = sudoku_cells_and (search->survey.places[digit], layout->unit_sets[unit]);
  SudokuCells near_all = search->grid->open;
  SudokuCells bonded = SUDOKU_NO_CELLS;
  SudokuDigits forbidden[SUDOKU_MAX_CELLS];

  SUDOKU_FOR_EACH_CELL (place, places)
    {
      SudokuCells near = layout->sight[place];

      sudoku_cells_add (&near, place);
      for (int i = parts->bond_starts[place]; i < parts->bond_starts[place + 1]; i++)
        {
          const SudokuBond *bond = &parts->bonds[i];

          if (!sudoku_cells_has (&bonded, bond->other))
            forbidden[bond->other] = 0;
          forbidden[bond->other] |= ~bond->partners[digit];
          sudoku_cells_add (&bonded, bond->other);
          sudoku_cells_add (&near, bond->other);
        }
      near_all = sudoku_cells_and (near_all, near);
    }

  SUDOKU_FOR_EACH_CELL (target, sudoku_cells_and (near_all, bonded))
    {
      SudokuDigits gone = search->grid->candidates[target] & forbidden[target];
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

  if (layout->parts == NULL || layout->parts->bonds == NULL)
    return;
  sudoku_search_survey (search);
  /* People spot it in a box sooner than in a line. */
  for (int turn = 0; turn < layout->n_units; turn++)
    {
      int unit = (turn + 2 * layout->size) % layout->n_units;

      SUDOKU_FOR_EACH_DIGIT (
          digit, sudoku_search_unit_is_due (search, unit) ? search->grid->missing[unit] : 0)
        if (sudoku_search_digit_is_due (search, digit))
          point_from (search, unit, digit);
    }
}
