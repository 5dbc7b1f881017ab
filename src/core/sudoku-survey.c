#include "sudoku-survey.h"

#include <string.h>

void
sudoku_survey_init (SudokuSurvey *survey, const SudokuGrid *grid)
{
  const SudokuLayout *layout = grid->layout;

  memcpy (survey->candidates, grid->candidates, layout->n_cells * sizeof *grid->candidates);
  memset (survey->places, 0, (layout->size + 1) * sizeof *survey->places);
  memset (survey->slots, 0, (layout->size + 1) * sizeof *survey->slots);
  survey->two_candidates = SUDOKU_NO_CELLS;
  survey->has_links = FALSE;

  SUDOKU_FOR_EACH_CELL (cell, grid->open)
    {
      if (sudoku_is_two_bits (grid->candidates[cell]))
        sudoku_cells_add (&survey->two_candidates, cell);
      SUDOKU_FOR_EACH_DIGIT (digit, grid->candidates[cell])
        {
          sudoku_cells_add (&survey->places[digit], cell);
          for (int i = 0; i < layout->n_homes[cell]; i++)
            survey->slots[digit][layout->homes[cell][i].unit] |= 1U << layout->homes[cell][i].slot;
        }
    }

  /* A hidden window may still show candidates for a digit that it holds. They are no places. */
  for (int unit = layout->n_rule_units; unit < layout->n_units; unit++)
    SUDOKU_FOR_EACH_DIGIT (digit, layout->all_digits & ~grid->missing[unit])
      survey->slots[digit][unit] = 0;
}

void
sudoku_survey_find_links (SudokuSurvey *survey, const SudokuLayout *layout)
{
  if (survey->has_links)
    return;
  survey->has_links = TRUE;

  for (int digit = 1; digit <= layout->size; digit++)
    {
      SudokuUnitLink *links = survey->links[digit];
      int count = 0;

      for (int unit = 0; unit < layout->n_units; unit++)
        {
          links[count].unit = (guint8)unit;
          count += sudoku_is_two_bits (survey->slots[digit][unit]);
        }
      for (int i = 0; i < count; i++)
        {
          guint slots = survey->slots[digit][links[i].unit];

          links[i].ends[0] = layout->unit_cells[links[i].unit][__builtin_ctz (slots)];
          links[i].ends[1] = layout->unit_cells[links[i].unit][31 - __builtin_clz (slots)];
        }
      survey->n_links[digit] = count;
    }
}
