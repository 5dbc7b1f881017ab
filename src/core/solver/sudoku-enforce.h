/* Narrowing the options of cells until every law has had its say. Private to the engine. */
#pragma once

#include "sudoku-laws.h"

typedef struct
{
  const SudokuLayout *layout;
  SudokuLaws laws;
  SudokuDigits *options; /* by cell; a filled one has its digit */
  gint64 work;           /* roughly, cells looked at */
  const SudokuLaw
      *failed; /* the law that last met a contradiction, or NULL if a digit's sight did */

  guint64 *due;  /* the laws with a cell that has changed */
  int n_singles; /* the cells whose digit has yet to leave what they see */
  guint8 singles[SUDOKU_MAX_CELLS + 1];
  guint16 n_seen[SUDOKU_MAX_CELLS];
  guint8 *seen;
  SudokuDigits *mirrors; /* by set of digits */
  SudokuFill *fills;     /* by law */
  struct SudokuMemo *memos;
} SudokuEnforcer;

void sudoku_enforcer_init (SudokuEnforcer *enforcer, const SudokuLayout *layout);
void sudoku_enforcer_clear (SudokuEnforcer *enforcer);

/* Both work on @options, and return FALSE at a contradiction. The second wants options that have
 * been through one of them, and first keeps only @digits in @cell. */
gboolean sudoku_enforce_all (SudokuEnforcer *enforcer, SudokuDigits *options);
gboolean sudoku_enforce_choice (SudokuEnforcer *enforcer, SudokuDigits *options, int cell,
                                SudokuDigits digits);
