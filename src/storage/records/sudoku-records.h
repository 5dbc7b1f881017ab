/* What a player has done: statistics, best times, dailies and the puzzles already seen.
 * A store owns the records and feeds them. They emit "changed". */
#pragma once

#include "sudoku-game.h"

#define SUDOKU_RECENT_TIMES 20

typedef struct
{
  guint seconds;
  gboolean aided;
} SudokuSolveTime;

/* Times are in seconds, and 0 where there is none. */
typedef struct
{
  guint played;
  guint solved;
  guint best;   /* of the games without aids */
  guint median; /* likewise */
  guint n_recent;
  SudokuSolveTime recent[SUDOKU_RECENT_TIMES]; /* oldest first */
} SudokuStatistics;

typedef struct
{
  SudokuVariant variant;
  SudokuLevel level;
  guint seconds; /* of its first solve */
} SudokuSolvedDaily;

#define SUDOKU_TYPE_RECORDS (sudoku_records_get_type ())
G_DECLARE_FINAL_TYPE (SudokuRecords, sudoku_records, SUDOKU, RECORDS, GObject)

/* Statistics are kept for each variant at its own size, and for no level beyond Master. */
gboolean sudoku_records_count_game (SudokuGame *game);
/* Mixes and extreme puzzles get zeros. */
SudokuStatistics sudoku_records_get_statistics (SudokuRecords *self, SudokuVariant variant,
                                                SudokuLevel level);
guint sudoku_records_get_best_time (SudokuRecords *self, SudokuVariant variant, SudokuLevel level);
/* Whether @game is the latest won, and set a best time. */
gboolean sudoku_records_is_new_best (SudokuRecords *self, SudokuGame *game);
/* Forgets statistics and best times. Dailies, and which puzzles have been seen, stay. */
void sudoku_records_reset (SudokuRecords *self);

/* Whether the player has finished or revealed @puzzle. */
gboolean sudoku_records_has_seen (SudokuRecords *self, const SudokuPuzzle *puzzle);
/* For a solution shown outside a game, such as in a walkthrough. */
void sudoku_records_mark_seen (SudokuRecords *self, const SudokuPuzzle *puzzle);

/* What these two return lasts until the records change. The first lists them as they were solved.
 */
const SudokuSolvedDaily *sudoku_records_get_dailies (SudokuRecords *self, SudokuDay day,
                                                     int *count);
const SudokuSolvedDaily *sudoku_records_find_daily (SudokuRecords *self, SudokuDay day,
                                                    SudokuVariant variant, SudokuLevel level);
gboolean sudoku_records_is_daily_solved (SudokuRecords *self, SudokuDay day, SudokuVariant variant,
                                         SudokuLevel level);
int sudoku_records_count_dailies (SudokuRecords *self, SudokuDay day);
/* The days in a row with a solved daily, up to @today or, while that is open, the day before. */
int sudoku_records_get_streak (SudokuRecords *self, SudokuDay today);
int sudoku_records_get_longest_streak (SudokuRecords *self);
