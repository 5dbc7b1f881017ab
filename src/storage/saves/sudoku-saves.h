/* The files of games and drafts in the data folder. Writes are queued, and loads wait for them. */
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
  GPtrArray *summaries; /* SudokuSummary, latest first */
  guint n_damaged;      /* these two kinds have been set aside */
  guint n_newer;
  guint n_unreadable;
} SudokuListing;

/* Takes over @state. */
void sudoku_saves_put_game (SudokuFolder *folder, SudokuShelf shelf, SudokuGameState *state);
void sudoku_saves_put_draft (SudokuFolder *folder, const SudokuDraft *draft);
/* The time of a game between two saves, in a file small enough to write every second. */
void sudoku_saves_put_clock (SudokuFolder *folder, const char *id, gint64 milliseconds);
void sudoku_saves_drop_clock (SudokuFolder *folder, const char *id);
void sudoku_saves_delete (SudokuFolder *folder, const char *id);

/* The identifier of the game in progress, or NULL. */
void sudoku_saves_set_current (SudokuFolder *folder, const char *id);
char *sudoku_saves_get_current (SudokuFolder *folder);

gboolean sudoku_saves_has (SudokuFolder *folder, SudokuShelf shelf, const char *id);
/* A failure is reported, and a bad file set aside. */
SudokuGameState *sudoku_saves_load_game (SudokuFolder *folder, SudokuShelf shelf, const char *id);
SudokuDraft *sudoku_saves_load_draft (SudokuFolder *folder, const char *id);

/* For a worker. Its findings are then reported on the main thread. */
SudokuListing *sudoku_saves_list (SudokuFolder *folder);
void sudoku_listing_report (const SudokuListing *listing, SudokuFolder *folder);
void sudoku_listing_free (SudokuListing *listing);
