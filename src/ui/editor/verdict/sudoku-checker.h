/* What an editor's draft amounts to, from searches in workers. An edit cancels those under way, so
 * a late result never lands on a newer draft.
 *
 * Signals:
 *   changed ()    There is a new verdict or insight.
 */
#pragma once

#include "sudoku-editor.h"
#include "sudoku-verdict.h"

#define SUDOKU_MOST_SOLUTIONS_COUNTED 1000

/* What is worked out after the verdict, for a draft that has a solution. */
typedef enum
{
  SUDOKU_INSIGHT_NONE,
  SUDOKU_INSIGHT_CANDIDATES,
  SUDOKU_INSIGHT_PATH,
} SudokuInsightKind;

typedef struct
{
  SudokuInsightKind kind;
  SudokuPuzzle *puzzle;
  SudokuOutcome outcome; /* the rest is set only where it is done */
  SudokuDigits candidates[SUDOKU_MAX_CELLS];
  GPtrArray *path; /* SudokuStep */
} SudokuInsight;

#define SUDOKU_TYPE_CHECKER (sudoku_checker_get_type ())
G_DECLARE_FINAL_TYPE (SudokuChecker, sudoku_checker, SUDOKU, CHECKER, GObject)

SudokuChecker *sudoku_checker_new (SudokuEditor *editor);
/* Checks the draft again, with the digits in its words written this way. */
void sudoku_checker_start (SudokuChecker *self, SudokuNotation notation);
/* Ends its searches, until the next edit or start. */
void sudoku_checker_stop (SudokuChecker *self);
void sudoku_checker_want (SudokuChecker *self, SudokuInsightKind kind);

/* For a moment after an edit these are the old ones, so that the display does not flicker. The
 * verdict is never NULL, but the insight is until it has been found. */
const SudokuVerdict *sudoku_checker_get_verdict (SudokuChecker *self);
const SudokuInsight *sudoku_checker_get_insight (SudokuChecker *self);
/* Whether the verdict is about the draft as it is now. */
gboolean sudoku_checker_is_settled (SudokuChecker *self);
