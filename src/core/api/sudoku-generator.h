/* Puzzles made to order. The result is a pure function of the request. */
#pragma once

#include "sudoku-grader.h"
#include "sudoku-mix.h"
#include "sudoku-symmetry.h"

typedef struct
{
  SudokuMix mix;
  SudokuLevel level; /* with techniques, that of the hardest of them counts instead */
  SudokuSymmetry symmetry;
  gboolean minimal;
  SudokuTechniques techniques; /* the puzzle needs each of these */
  gboolean only;               /* and nothing else above Easy */
  gboolean unpaced;            /* takes any puzzle of the level, to measure what pacing gains */
  int max_attempts;            /* 0 for the usual budget */
  guint64 seed;
  guint64 index; /* which puzzle of the seed's series, from 0 */
} SudokuRequest;

typedef enum
{
  SUDOKU_REFUSAL_NONE,
  SUDOKU_REFUSAL_VARIANT,   /* custom */
  SUDOKU_REFUSAL_LEVEL,     /* extreme, or a technique of that level */
  SUDOKU_REFUSAL_TECHNIQUE, /* it cannot occur in this variant */
  SUDOKU_REFUSAL_ONLY_WITHOUT_TECHNIQUE,
  SUDOKU_REFUSAL_MINIMAL, /* a Beginner Killer has givens that uniqueness does not need */
} SudokuRefusal;

/* Says why a request makes no sense. @technique, which may be NULL, receives the one at fault. */
SudokuRefusal sudoku_request_check (const SudokuRequest *request, SudokuTechnique *technique);
SudokuLevel sudoku_request_level (const SudokuRequest *request);
gboolean sudoku_technique_occurs_in (SudokuTechnique technique, SudokuVariant variant);
/* Whether a search for it in @variant may take seconds, or come back with nothing. */
gboolean sudoku_technique_is_rare_in (SudokuTechnique technique, SudokuVariant variant);
SudokuRequest sudoku_daily_request (int year, int month, int day, SudokuVariant variant,
                                    SudokuLevel level);

/* @request must pass sudoku_request_check(). When done, sets @puzzle and the full @grade. */
SudokuOutcome sudoku_generate (const SudokuRequest *request, int n_threads,
                               const SudokuWatch *watch, SudokuPuzzle **puzzle, SudokuGrade *grade);
