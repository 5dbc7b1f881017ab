/* The search for a hint, off the main thread. */
#pragma once

#include <gio/gio.h>

#include "sudoku-hint.h"

/* Works on a snapshot of @game, which is free to change meanwhile. */
void sudoku_find_hint_async (SudokuGame *game, SudokuStepFlags flags, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer user_data);
/* Fails only when cancelled. A solved board gives NULL without an error. */
SudokuHint *sudoku_find_hint_finish (GAsyncResult *result, GError **error);
