/* The player's data folder: saved games, drafts and records. Writing happens in a worker.
 *
 * Signals:
 *   "problem" (const char *message)  a translated sentence for the player, as plain text: a full
 *                                    disk, a save set aside. Connect it before any other call.
 *   "saves-changed"                  a save came or went, or a draft changed. Moves are not told.
 */
#pragma once

#include "sudoku-draft.h"
#include "sudoku-records.h"
#include "sudoku-summary.h"

#include <gio/gio.h>

#define SUDOKU_TYPE_STORE (sudoku_store_get_type ())
G_DECLARE_FINAL_TYPE (SudokuStore, sudoku_store, SUDOKU, STORE, GObject)

/* @folder is NULL for the usual one. Nothing is read yet. */
SudokuStore *sudoku_store_new (const char *folder, GSettings *settings);
SudokuRecords *sudoku_store_get_records (SudokuStore *self);

/* Makes @game, new or loaded, the game in progress; or with NULL, none. From here on the store
 * saves each change, notices a replay and records the win. The previous game stays in the list. */
void sudoku_store_play (SudokuStore *self, SudokuGame *game);

/* These return a new reference for sudoku_store_play(), or NULL. A save that should be there and
 * cannot be had is reported as a "problem". They read the disk, but never wait for a write. */
SudokuGame *sudoku_store_load_current (SudokuStore *self);
SudokuGame *sudoku_store_load_game (SudokuStore *self, const char *id);
/* The daily as it was left, or afresh if it was won. Generate it if it is not stored. */
SudokuGame *sudoku_store_load_daily (SudokuStore *self, SudokuDay day, SudokuVariant variant,
                                     SudokuLevel level);
/* The same two in a worker, for a window that is on show. The only error is a cancellation. */
void sudoku_store_load_game_async (SudokuStore *self, const char *id, GCancellable *cancellable,
                                   GAsyncReadyCallback callback, gpointer data);
void sudoku_store_load_daily_async (SudokuStore *self, SudokuDay day, SudokuVariant variant,
                                    SudokuLevel level, GCancellable *cancellable,
                                    GAsyncReadyCallback callback, gpointer data);
SudokuGame *sudoku_store_load_finish (SudokuStore *self, GAsyncResult *result, GError **error);

/* Cheap enough to call after each edit. */
void sudoku_store_save_draft (SudokuStore *self, const SudokuDraft *draft);
SudokuDraft *sudoku_store_load_draft (SudokuStore *self, const char *id);
void sudoku_store_load_draft_async (SudokuStore *self, const char *id, GCancellable *cancellable,
                                    GAsyncReadyCallback callback, gpointer data);
SudokuDraft *sudoku_store_load_draft_finish (SudokuStore *self, GAsyncResult *result,
                                             GError **error);

/* Lists the unfinished games and the drafts, latest first, as an array of SudokuSummary. */
void sudoku_store_list_async (SudokuStore *self, GCancellable *cancellable,
                              GAsyncReadyCallback callback, gpointer data);
GPtrArray *sudoku_store_list_finish (SudokuStore *self, GAsyncResult *result, GError **error);
/* Deletes a game or a draft of that list for good. */
void sudoku_store_delete (SudokuStore *self, const char *id);

/* Waits until all is written; call it before quitting. Returns FALSE if something could not be. */
gboolean sudoku_store_flush (SudokuStore *self);
void sudoku_store_flush_async (SudokuStore *self, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer data);
/* The only error is a cancellation. */
gboolean sudoku_store_flush_finish (GAsyncResult *result, GError **error);
