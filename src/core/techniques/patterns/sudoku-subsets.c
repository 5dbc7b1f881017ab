/* Some cells of a unit that share as many digits.
 *
 * The other open cells of the unit form a subset of the opposite kind that removes the same
 * candidates. So, in its turn, a finder skips units where that one is the simpler. */
#include "sudoku-cover.h"
#include "sudoku-finders.h"

typedef struct
{
  SudokuSearch *search;
  int unit;
} Subsets;

static void
report (const Subsets *subsets, guint slots, SudokuDigits digits, gboolean naked)
{
  SudokuSearch *search = subsets->search;
  const SudokuLayout *layout = search->grid->layout;
  guint targets = naked ? sudoku_grid_unit_slots (search->grid, subsets->unit, digits) & ~slots
                        : sudoku_grid_unit_slots (search->grid, subsets->unit, ~digits) & slots;
  SudokuStep *step;

  if (targets == 0 || sudoku_count_bits (slots) != sudoku_count_bits (digits))
    return;
  step = sudoku_search_eliminate (search, sudoku_layout_slot_cells (layout, subsets->unit, targets),
                                  naked ? digits : ~digits);
  if (step == NULL)
    return;
  step->digits = digits;
  step->cells = sudoku_layout_slot_cells (layout, subsets->unit, slots);
  sudoku_search_name_unit (search, step->units, subsets->unit);
}

static void
found_naked (const SudokuCover *cover, guint slots, guint digits)
{
  report (cover->data, slots, (SudokuDigits)digits, TRUE);
}

static void
found_hidden (const SudokuCover *cover, guint digits, guint slots)
{
  report (cover->data, slots, (SudokuDigits)digits, FALSE);
}

static gboolean
is_worth_searching (const Subsets *subsets, int order, int least_in_turn)
{
  int n_open = sudoku_count_bits (subsets->search->grid->missing[subsets->unit]);

  return sudoku_search_unit_is_due (subsets->search, subsets->unit)
         && n_open >= (subsets->search->out_of_turn ? order + 1 : least_in_turn);
}

SUDOKU_COUNTS_BITS void
sudoku_find_naked_subset (SudokuSearch *search, int order)
{
  const SudokuGrid *grid = search->grid;
  Subsets subsets = { search };
  SudokuCover cover = { order, order, found_naked, &subsets };

  sudoku_search_survey (search);
  for (; subsets.unit < grid->layout->n_units && !search->stopped; subsets.unit++)
    {
      if (!is_worth_searching (&subsets, order, 2 * order))
        continue;
      for (int slot = 0; slot < grid->layout->size; slot++)
        sudoku_cover_offer (&cover, slot,
                            grid->candidates[grid->layout->unit_cells[subsets.unit][slot]]);
      sudoku_cover_run (&cover);
    }
}

SUDOKU_COUNTS_BITS void
sudoku_find_hidden_subset (SudokuSearch *search, int order)
{
  const SudokuLayout *layout = search->grid->layout;
  const SudokuSurvey *survey = sudoku_search_survey (search);
  Subsets subsets = { search };
  SudokuCover cover = { order, order, found_hidden, &subsets };

  for (; subsets.unit < layout->n_units && !search->stopped; subsets.unit++)
    {
      if (!is_worth_searching (&subsets, order, 2 * order + 1))
        continue;
      for (int digit = 1; digit <= layout->size; digit++)
        sudoku_cover_offer (&cover, digit - 1, survey->slots[digit][subsets.unit]);
      sudoku_cover_run (&cover);
    }
}
