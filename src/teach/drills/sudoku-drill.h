/* One position of a fresh puzzle, at which a technique applies and no earlier one does. It is a
 * pure function of its order. */
#pragma once

#include "sudoku-generator.h"
#include "sudoku-position.h"

typedef struct
{
  SudokuTechnique technique;
  SudokuMix mix;
  guint64 seed;
  guint64 index; /* which drill of the seed's series, from 0 */
} SudokuDrillOrder;

typedef struct
{
  SudokuTechnique technique;
  SudokuPosition *position;
  SudokuGrade grade;  /* of the whole puzzle, with its solution */
  GPtrArray *answers; /* SudokuStep: every step of the technique there */
  gboolean places;    /* they all place a digit; or else they all rule candidates out */
  gboolean bare;      /* the digits alone show them, and candidates would give them away */
} SudokuDrill;

/* Whether a search for drills of @technique in @mix makes sense. */
gboolean sudoku_drill_exists (SudokuTechnique technique, SudokuMix mix);
/* Why it doesn't, or NULL. */
char *sudoku_drill_refusal_text (const SudokuDrillOrder *order);
/* What to say when the search ends over budget. */
char *sudoku_drill_not_found_text (const SudokuDrillOrder *order);
/* "Find the X-Wing" */
char *sudoku_drill_task_text (SudokuTechnique technique);

/* Safe on any thread. The drill must exist. When done, sets @drill. */
SudokuOutcome sudoku_drill_make (const SudokuDrillOrder *order, int n_threads,
                                 const SudokuWatch *watch, SudokuDrill **drill);
void sudoku_drill_free (SudokuDrill *drill);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SudokuDrill, sudoku_drill_free)
