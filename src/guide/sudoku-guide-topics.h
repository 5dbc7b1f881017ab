/* What a guide can be about: a rule, or Sudoku itself. */
#pragma once

#include "sudoku-variant.h"

/* It goes wherever a guide takes a rule, and has a bit in their sets. */
#define SUDOKU_GUIDE_BASICS SUDOKU_N_RULES

/* The strings are not yet translated. Any field may be left out. */
typedef struct
{
  const char *gloss; /* for a newcomer, after the rule's own sentence */
  /* Why a digit is wrong. `pair` takes it and the one other digit at fault. `sum` takes it, the
   * total of a full clue, and the clue's sum. `broken` takes it alone, and serves otherwise. */
  const char *broken;
  const char *pair;
  const char *sum;

  int size;              /* where 4×4 can't show the rule */
  SudokuVariant variant; /* its grid is one of these */
  SudokuRules marks;     /* those whose absence the rule speaks of */
  int unmarked_size;     /* where the rule is also played without any of them */
  guint16 cells;         /* a clue that the grid is chosen to fit, by the cells of a 4×4 */
} SudokuGuideTopic;

const SudokuGuideTopic *sudoku_guide_topic (SudokuRule rule);
/* "basics", or the rule's own. */
const char *sudoku_guide_id (SudokuRule rule);
gboolean sudoku_guide_from_id (const char *id, SudokuRule *rule);
/* Whether @rule, among the rules @company, is played without its marks: as Non-Consecutive. */
gboolean sudoku_guide_is_unmarked (SudokuRule rule, SudokuRules company);
const char *sudoku_guide_title (SudokuRule rule, SudokuRules company);
