/* How well the player knows each technique, by their results in drills. Zeroed, nothing is tried.
 */
#pragma once

#include "sudoku-random.h"
#include "sudoku-technique.h"

/* So many right in a row master a technique. */
#define SUDOKU_MASTERY_STREAK 5

typedef struct
{
  guint tried;
  guint right;
  guint streak; /* right since the last miss */
  guint misses; /* a bit for each of the latest results, the last one lowest */
} SudokuSkill;

typedef struct
{
  SudokuSkill skills[SUDOKU_N_TECHNIQUES];
} SudokuMastery;

/* The techniques that any player needs. The others are for those who choose them. */
SudokuTechniques sudoku_main_path (void);

void sudoku_mastery_add (SudokuMastery *mastery, SudokuTechnique technique, gboolean right);
SudokuTechniques sudoku_mastery_get_mastered (const SudokuMastery *mastery);
/* What to drill next. Returns FALSE once all of Classic, and all that was tried, is mastered. */
gboolean sudoku_mastery_find_next (const SudokuMastery *mastery, SudokuTechnique *next);
/* What a mixed drill draws from: all that was tried, and what comes next. Never fewer than four. */
SudokuTechniques sudoku_mastery_get_mix (const SudokuMastery *mastery);
/* One of those. The more often one was missed of late, the likelier it is. */
SudokuTechnique sudoku_mastery_draw (const SudokuMastery *mastery, SudokuRandom *random);
