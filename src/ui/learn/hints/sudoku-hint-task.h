/* The search for a hint, off the main thread. */
#pragma once

#include <gio/gio.h>

#include "sudoku-hint.h"

/* Works on a snapshot of @game, which is free to change meanwhile. With @all it also finds every
 * step that the board offers. */
void sudoku_find_hint_async (SudokuGame *game, SudokuStepFlags flags, gboolean all,
                             GCancellable *cancellable, GAsyncReadyCallback callback,
                             gpointer user_data);
/* Fails only when cancelled. A solved board gives NULL without an error. */
SudokuHint *sudoku_find_hint_finish (GAsyncResult *result, GError **error);
/* An array of SudokuStep for each technique that has any, simplest first. NULL if none was asked
 * for or found, as on a board with a mistake. It lasts as long as @result. */
GPtrArray *sudoku_find_hint_get_all (GAsyncResult *result);
