/* The files of games and drafts in the data folder. Writes are queued, and loads see them at once.
 */
#pragma once

#include "sudoku-folder.h"
#include "sudoku-save-format.h"

typedef enum
{
  SUDOKU_SHELF_SAVES,   /* unfinished games, and drafts */
  SUDOKU_SHELF_DAILIES, /* each daily ever started, at its givens */
} SudokuShelf;

typedef struct
{
  guint n_damaged; /* these two kinds have been set aside */
  guint n_newer;
  guint n_unreadable;
  gboolean missing;
  gboolean taken; /* by another process */
} SudokuTrouble;

/* Takes over @state. */
void sudoku_saves_put_game (SudokuFolder *folder, SudokuShelf shelf, SudokuGameState *state);
void sudoku_saves_put_draft (SudokuFolder *folder, const SudokuDraft *draft);
/* The time of a game between two saves, in a file small enough to write every second. */
void sudoku_saves_put_clock (SudokuFolder *folder, const char *id, gint64 milliseconds);
void sudoku_saves_drop_clock (SudokuFolder *folder, const char *id);
void sudoku_saves_delete (SudokuFolder *folder, const char *id);
/* Deletes the game in progress. If @first is not NULL, that waits until that file is written. */
void sudoku_saves_delete_current (SudokuFolder *folder, const char *id, const char *first);

/* The identifier of the game in progress, or NULL. */
void sudoku_saves_set_current (SudokuFolder *folder, const char *id);
char *sudoku_saves_get_current (SudokuFolder *folder);

gboolean sudoku_saves_has (SudokuFolder *folder, SudokuShelf shelf, const char *id);

/* These three may run in a worker. They set a bad file aside, and add what went wrong to @trouble.
 * A save that is loaded is claimed. */
SudokuGameState *sudoku_saves_load_game (SudokuFolder *folder, SudokuShelf shelf, const char *id,
                                         SudokuTrouble *trouble);
SudokuDraft *sudoku_saves_load_draft (SudokuFolder *folder, const char *id, SudokuTrouble *trouble);
/* Returns an array of SudokuSummary, latest first. It waits for the writer. */
GPtrArray *sudoku_saves_list (SudokuFolder *folder, SudokuTrouble *trouble);

/* On the main thread. Returns whether there was any trouble. */
gboolean sudoku_trouble_report (const SudokuTrouble *trouble, SudokuFolder *folder);

typedef struct
{
  gboolean is_kept; /* the shelf of dailies has its puzzle */
  gboolean is_free; /* its name is now claimed, and no save has it */
} SudokuDailyPlace;

/* On any thread. */
SudokuDailyPlace sudoku_saves_find_daily_place (SudokuFolder *folder, const char *id);
