#include "sudoku-survey.h"

#include <string.h>

static void
toggle_candidates (SudokuSurvey *survey, const SudokuLayout *layout, int cell, SudokuDigits digits)
{
  int n_homes = layout->n_homes[cell];
  const SudokuHome *restrict homes = layout->homes[cell];
  guint64 cell_bit = (guint64)1 << (cell % 64);

  survey->candidates[cell] ^= digits;
  survey->two_candidates.words[cell / 64] &= ~cell_bit;
  survey->two_candidates.words[cell / 64]
      |= sudoku_is_two_bits (survey->candidates[cell]) * cell_bit;
  for (int i = 0; i < n_homes; i++)
    survey->unit_changed_at[homes[i].unit] = survey->clock;

  SUDOKU_FOR_EACH_DIGIT (digit, digits)
    {
      survey->digit_changed_at[digit] = survey->clock;
      survey->places[digit].words[cell / 64] ^= cell_bit;
      for (int i = 0; i < n_homes; i++)
        survey->slots[digit][homes[i].unit] ^= 1U << homes[i].slot;
    }
}

/* A hidden window may still show candidates for a digit that it holds. They are no places. */
static void
update_hidden_windows (SudokuSurvey *survey, const SudokuGrid *grid)
{
  const SudokuLayout *layout = grid->layout;

  for (int unit = layout->n_rule_units; unit < layout->n_units; unit++)
    SUDOKU_FOR_EACH_DIGIT (digit, layout->all_digits & ~grid->missing[unit])
      survey->slots[digit][unit] = 0;
}

static gboolean
only_lost_candidates (const SudokuSurvey *survey, const SudokuGrid *grid)
{
  guint gained = 0;

  for (int cell = 0; cell < grid->layout->n_cells; cell++)
    gained |= grid->candidates[cell] & ~survey->candidates[cell];
  return gained == 0;
}

static void
clear (SudokuSurvey *survey, const SudokuLayout *layout)
{
  memset (survey->candidates, 0, sizeof survey->candidates);
  memset (survey->places, 0, (layout->size + 1) * sizeof *survey->places);
  memset (survey->slots, 0, (layout->size + 1) * sizeof *survey->slots);
  memset (survey->digit_changed_at, 0, sizeof survey->digit_changed_at);
  memset (survey->unit_changed_at, 0, sizeof survey->unit_changed_at);
  survey->two_candidates = SUDOKU_NO_CELLS;
}

void
sudoku_survey_update (SudokuSurvey *survey, const SudokuGrid *grid)
{
  const SudokuLayout *layout = grid->layout;

  if (survey->clock == 0
      || (layout->n_units > layout->n_rule_units && !only_lost_candidates (survey, grid)))
    clear (survey, layout);
  survey->clock++;
  survey->has_links = FALSE;

  SUDOKU_FOR_EACH_CELL (
      cell, sudoku_lanes_find_changes (survey->candidates, grid->candidates, layout->n_cells))
    toggle_candidates (survey, layout, cell, survey->candidates[cell] ^ grid->candidates[cell]);
  update_hidden_windows (survey, grid);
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
