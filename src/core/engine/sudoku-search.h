/* The sink that every technique's finder reports to. It applies what is found or records it, and
 * may stop at the first step. Private to the engine.
 *
 * A finder strikes the candidates of one step. If any were live it concludes, and fills in the
 * pattern when that gives it a step. Once stopped, the search ignores all else. */
#pragma once

#include "sudoku-filling.h"
#include "sudoku-step.h"
#include "sudoku-survey.h"

typedef struct
{
  SudokuGrid *grid;
  const guint8 *solution;       /* or NULL; saves trying to refute what is true */
  GPtrArray *steps;             /* steps are recorded here and not applied; or NULL */
  SudokuFillingCache *fillings; /* or NULL */
  gboolean first_only;
  /* No simpler technique need have stalled, so nothing may be left for one to find. */
  gboolean out_of_turn;

  SudokuTechnique technique;
  gboolean stopped;
  int n_steps;
  SudokuCells struck; /* cells that lost a candidate to an applied step */
  gint64 work;
  SudokuStep *pending;

  guint exhausted_at[SUDOKU_N_TECHNIQUES]; /* the survey's clock when each last ran to its end */
  gboolean surveyed;
  SudokuSurvey survey;
} SudokuSearch;

/* Starts a search that applies every step that it finds. */
void sudoku_search_init (SudokuSearch *search, SudokuGrid *grid, const guint8 *solution);

const SudokuSurvey *sudoku_search_survey (SudokuSearch *search);
const SudokuSurvey *sudoku_search_survey_with_links (SudokuSearch *search);

/* Both return whether any of the candidates was live. */
gboolean sudoku_search_strike_cell (SudokuSearch *search, int cell, SudokuDigits digits);
gboolean sudoku_search_strike_cells (SudokuSearch *search, const SudokuCells *cells,
                                     SudokuDigits digits);
/* Returns the step to fill in, or NULL when none is recorded. */
SudokuStep *sudoku_search_conclude (SudokuSearch *search);
/* A whole step that places a digit. Returns as sudoku_search_conclude() does. */
SudokuStep *sudoku_search_place (SudokuSearch *search, int cell, int digit);
void sudoku_search_break (SudokuSearch *search);

/* A whole step that takes @digits from @cells, where they have any. */
static inline SudokuStep *
sudoku_search_eliminate (SudokuSearch *search, SudokuCells cells, SudokuDigits digits)
{
  if (!sudoku_cells_any (cells) || !sudoku_search_strike_cells (search, &cells, digits))
    return NULL;
  return sudoku_search_conclude (search);
}

static inline gboolean
sudoku_search_knows_true (const SudokuSearch *search, int cell, int digit)
{
  return search->solution != NULL && search->solution[cell] == digit;
}

/* A pattern within one digit, or one unit, need not be looked for again until that changes. Both
 * want an up-to-date survey. */
static inline gboolean
sudoku_search_digit_is_due (const SudokuSearch *search, int digit)
{
  return !search->stopped
         && search->survey.digit_changed_at[digit] > search->exhausted_at[search->technique];
}

static inline gboolean
sudoku_search_unit_is_due (const SudokuSearch *search, int unit)
{
  return !search->stopped
         && search->survey.unit_changed_at[unit] > search->exhausted_at[search->technique];
}

/* Appends @unit of the search's layout to @units. */
void sudoku_search_name_unit (const SudokuSearch *search, GArray *units, int unit);
/* Joins the candidates of @chain by links that alternate, strong first. */
void sudoku_search_link_chain (const SudokuSearch *search, SudokuStep *step,
                               const SudokuCandidate *chain, int length);
