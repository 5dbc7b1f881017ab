/* The puzzles to be printed. Each is generated or graded only when it is first needed, so a preview
 * of one page does not wait for five hundred. All functions are safe on any thread. */
#pragma once

#include "sudoku-day.h"
#include "sudoku-position.h"
#include "sudoku-series.h"

#define SUDOKU_BOOKLET_MAX_FRESH 500
#define SUDOKU_BOOKLET_MAX_GIVEN 5000

typedef struct _SudokuBooklet SudokuBooklet;

/* What to work out beyond the level and the solution. */
typedef enum
{
  SUDOKU_BOOKLET_PLAIN = 0,
  SUDOKU_BOOKLET_STEPS = 1 << 0,
  SUDOKU_BOOKLET_SCORES = 1 << 1,
} SudokuBookletFlags;

typedef struct
{
  SudokuPuzzle *puzzle;
  gboolean is_graded; /* FALSE for a blank grid, and for a puzzle without exactly one solution */
  SudokuLevel level;
  int score; /* if asked for */
  guint8 solution[SUDOKU_MAX_CELLS];
  GPtrArray *steps; /* SudokuStep; NULL unless graded and asked for */
} SudokuBookletEntry;

/* A pure function of @series, each of whose requests must pass sudoku_request_check(). */
SudokuBooklet *sudoku_booklet_new_fresh (const SudokuSeries *series, SudokuBookletFlags flags);
/* The dailies of @n_days days from @first on, titled with their dates. Each day has one for each
 * level and variant of @series, of which nothing else is read. */
SudokuBooklet *sudoku_booklet_new_dailies (const SudokuSeries *series, SudokuDay first, int n_days,
                                           SudokuBookletFlags flags);
/* Copies @puzzles, of which there must be at least one. */
SudokuBooklet *sudoku_booklet_new_given (const SudokuPuzzle *const *puzzles, int count,
                                         SudokuBookletFlags flags);
/* Empty grids, with the mixes of @series taking turns. What varies from puzzle to puzzle is left to
 * draw. */
SudokuBooklet *sudoku_booklet_new_blank (const SudokuSeries *series, int count);
SudokuBooklet *sudoku_booklet_ref (SudokuBooklet *booklet);
void sudoku_booklet_unref (SudokuBooklet *booklet);

int sudoku_booklet_get_count (const SudokuBooklet *booklet);
gboolean sudoku_booklet_is_blank (const SudokuBooklet *booklet);
gboolean sudoku_booklet_has_steps (const SudokuBooklet *booklet);
/* The size of an entry and the rules that it may have, which are known before it is prepared. */
SudokuRules sudoku_booklet_get_rules (const SudokuBooklet *booklet, int index, int *size);
/* How many of a title and an author an entry has, which is known as early. */
int sudoku_booklet_count_labels (const SudokuBooklet *booklet, int index);
/* NULL unless the puzzles are fresh. */
const SudokuSeries *sudoku_booklet_get_series (const SudokuBooklet *booklet);
/* NULL until it has been prepared. */
const SudokuBookletEntry *sudoku_booklet_get_entry (const SudokuBooklet *booklet, int index);
int sudoku_booklet_count_prepared (const SudokuBooklet *booklet);

/* Prepares @count entries from @first on. The progress function of @watch is called now and then,
 * and after each entry. Fails with G_IO_ERROR_CANCELLED, or with G_IO_ERROR_TIMED_OUT where a
 * puzzle can't be had. */
gboolean sudoku_booklet_prepare (SudokuBooklet *booklet, int first, int count, int n_threads,
                                 const SudokuWatch *watch, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SudokuBooklet, sudoku_booklet_unref)
