/* Puzzles made to order. The result is a pure function of the request. */
#pragma once

#include "sudoku-grader.h"
#include "sudoku-mix.h"
#include "sudoku-symmetry.h"

typedef enum
{
  SUDOKU_AIM_AT_LEVEL,  /* exactly the level of the request, and well paced */
  SUDOKU_AIM_ON_LADDER, /* any level up to Master */
  SUDOKU_AIM_ANYWHERE,  /* whatever the dig gives, Extreme too; the grade may have no trace */
} SudokuAim;

typedef struct
{
  gboolean counted; /* or else any number will do */
  int fewest;
  int most;
} SudokuGivensRange;

typedef struct
{
  SudokuMix mix;
  SudokuLevel level; /* with techniques, that of the hardest of them counts instead */
  SudokuSymmetry symmetry;
  gboolean minimal;
  SudokuTechniques techniques; /* the puzzle needs each of these */
  gboolean only;               /* and nothing else above Easy */
  /* Techniques always aim at their level. The Extreme patterns need SUDOKU_AIM_ANYWHERE. */
  SudokuAim aim;
  SudokuGivensRange givens;
  gboolean unpaced; /* takes any puzzle of the level, to measure what pacing gains */
  int max_attempts; /* 0 for the usual budget */
  guint64 seed;
  guint64 index; /* which puzzle of the seed's series, from 0 */
} SudokuRequest;

/* The level for one who names none: Medium, but Beginner at size 4. */
SudokuLevel sudoku_mix_default_level (SudokuMix mix);
/* The numbers of givens that @request could ask for. Those near either end may not be found. */
SudokuGivensRange sudoku_request_possible_givens (const SudokuRequest *request);

/* Says why a request makes no sense. @technique, which may be NULL, receives the one at fault. */
SudokuRefusal sudoku_request_check (const SudokuRequest *request, SudokuTechnique *technique);
SudokuLevel sudoku_request_level (const SudokuRequest *request);
gboolean sudoku_technique_occurs_in (SudokuTechnique technique, SudokuVariant variant);
gboolean sudoku_technique_occurs_in_mix (SudokuTechnique technique, SudokuMix mix);
/* Whether a search for it in @variant may take seconds, or come back with nothing. */
gboolean sudoku_technique_is_rare_in (SudokuTechnique technique, SudokuVariant variant);
SudokuRequest sudoku_daily_request (int year, int month, int day, SudokuVariant variant,
                                    SudokuLevel level);

/* @request must pass sudoku_request_check(). When done, sets @puzzle and the full @grade. */
SudokuOutcome sudoku_generate (const SudokuRequest *request, int n_threads,
                               const SudokuWatch *watch, SudokuPuzzle **puzzle, SudokuGrade *grade);
/* A full grid as givens, with the rules of @mix laid on it. @mix must pass sudoku_mix_check().
 * Returns NULL when cancelled or over budget. */
SudokuPuzzle *sudoku_generate_full (SudokuMix mix, guint64 seed, const SudokuWatch *watch);
