/* Two cells of two candidates, one of which must hold the digit that they share. */
#include "sudoku-finders.h"

static void
try_pincers (SudokuSearch *search, int pivot, int one, int other)
{
  const SudokuLayout *layout = search->grid->layout;
  const SudokuDigits *candidates = search->survey.candidates;
  SudokuDigits shared = candidates[one] & candidates[other];
  SudokuDigits all = candidates[one] | candidates[other];
  SudokuCells targets;
  SudokuStep *step;
  int digit;

  if (!sudoku_is_one_bit (shared) || all != (candidates[pivot] | shared))
    return;

  digit = sudoku_digits_lowest (shared);
  targets = sudoku_cells_and (layout->sight[one], layout->sight[other]);
  if ((candidates[pivot] & shared) != 0)
    targets = sudoku_cells_and (targets, layout->sight[pivot]);
  step = sudoku_search_eliminate (search, sudoku_cells_and (targets, search->survey.places[digit]),
                                  shared);
  if (step == NULL)
    return;
  step->digit = digit;
  step->digits = all;
  step->cells = sudoku_cells_of (pivot);
  step->other_cells = sudoku_cells_or (sudoku_cells_of (one), sudoku_cells_of (other));
}

void
sudoku_find_pivot_wing (SudokuSearch *search, int order)
{
  const SudokuSurvey *survey = sudoku_search_survey (search);

  SUDOKU_FOR_EACH_CELL (pivot, search->grid->open)
    {
      guint8 pincers[SUDOKU_MAX_CELLS];
      int count = 0;

      if (search->stopped || sudoku_count_bits (survey->candidates[pivot]) != order)
        continue;
      SUDOKU_FOR_EACH_CELL (
          cell, sudoku_cells_and (survey->two_candidates, search->grid->layout->sight[pivot]))
        {
          pincers[count] = (guint8)cell;
          count += sudoku_count_bits (survey->candidates[cell] & survey->candidates[pivot])
                   == order - 1;
        }
      for (int i = 0; i < count; i++)
        for (int j = i + 1; j < count; j++)
          try_pincers (search, pivot, pincers[i], pincers[j]);
    }
}

static void
try_twins (SudokuSearch *search, int one, int other, int digit)
{
  const SudokuLayout *layout = search->grid->layout;
  const SudokuSurvey *survey = &search->survey;
  int linked = sudoku_digits_lowest (survey->candidates[one] & ~sudoku_digit_bit (digit));
  SudokuCells targets = sudoku_cells_and (
      survey->places[digit], sudoku_cells_and (layout->sight[one], layout->sight[other]));

  for (int i = 0; i < 2 * survey->n_links[linked] && sudoku_cells_any (targets); i++)
    {
      const SudokuUnitLink *link = &survey->links[linked][i / 2];
      int near = link->ends[i % 2];
      int far = link->ends[1 - i % 2];
      SudokuStep *step;

      if (!sudoku_layout_sees (layout, one, near) || !sudoku_layout_sees (layout, other, far))
        continue;
      step = sudoku_search_eliminate (search, targets, sudoku_digit_bit (digit));
      if (step == NULL)
        return;

      step->digit = digit;
      step->digits = survey->candidates[one];
      step->cells = sudoku_cells_or (sudoku_cells_of (one), sudoku_cells_of (other));
      step->other_cells = sudoku_cells_or (sudoku_cells_of (near), sudoku_cells_of (far));
      sudoku_search_name_unit (search, step->units, link->unit);
      sudoku_search_link_chain (search, step,
                                (SudokuCandidate[]){ { one, digit },
                                                     { one, linked },
                                                     { near, linked },
                                                     { far, linked },
                                                     { other, linked },
                                                     { other, digit } },
                                6);
      g_array_index (step->links, SudokuLink, 2).unit = layout->units[link->unit];
      return;
    }
}

void
sudoku_find_w_wing (SudokuSearch *search, int order)
{
  const SudokuSurvey *survey = sudoku_search_survey_with_links (search);
  SudokuCells later = survey->two_candidates;

  SUDOKU_FOR_EACH_CELL (one, survey->two_candidates)
    {
      int low = sudoku_digits_lowest (survey->candidates[one]);
      int high = sudoku_digits_highest (survey->candidates[one]);
      SudokuCells both = sudoku_cells_and (survey->places[low], survey->places[high]);

      sudoku_cells_remove (&later, one);
      SUDOKU_FOR_EACH_CELL (other, sudoku_cells_and (later, both))
        {
          try_twins (search, one, other, low);
          try_twins (search, one, other, high);
        }
    }
}
