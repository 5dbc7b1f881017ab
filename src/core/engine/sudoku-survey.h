/* A grid's candidates seen by digit and by unit, as the techniques above Easy want them.
 * It is a snapshot: what follows from it stays true when more candidates go. Private. */
#pragma once

#include "sudoku-grid.h"

/* The two places of a digit in a unit. */
typedef struct
{
  guint8 ends[2];
  guint8 unit;
} SudokuUnitLink;

/* Arrays by digit leave their entry 0 unused. */
typedef struct
{
  guint clock; /* counts updates; set it to 0 before the first */
  guint digit_changed_at[SUDOKU_MAX_SIZE + 1];
  guint unit_changed_at[SUDOKU_MAX_UNITS];

  SudokuDigits candidates[SUDOKU_MAX_CELLS];
  SudokuCells places[SUDOKU_MAX_SIZE + 1];
  guint16 slots[SUDOKU_MAX_SIZE + 1][SUDOKU_MAX_UNITS];
  SudokuCells two_candidates;

  gboolean has_links;
  int n_links[SUDOKU_MAX_SIZE + 1];
  SudokuUnitLink links[SUDOKU_MAX_SIZE + 1][SUDOKU_MAX_UNITS];
} SudokuSurvey;

void sudoku_survey_update (SudokuSurvey *survey, const SudokuGrid *grid);
/* Links are found apart, as Medium has no use for them. */
void sudoku_survey_find_links (SudokuSurvey *survey, const SudokuLayout *layout);
