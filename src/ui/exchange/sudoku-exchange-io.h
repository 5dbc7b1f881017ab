/* Reading puzzles and writing files, off the main thread. */
#pragma once

#include "sudoku-reader.h"

/* Reads @file, or @text where there is no such file. Either may be NULL. */
void sudoku_load_entries_async (GFile *file, const char *text, GCancellable *cancellable,
                                GAsyncReadyCallback callback, gpointer user_data);
/* Returns an array of SudokuEntry that is never empty. */
GPtrArray *sudoku_load_entries_finish (GAsyncResult *result, GError **error);

/* As sudoku_write_file(). */
void sudoku_save_bytes_async (GFile *file, GBytes *bytes, GAsyncReadyCallback callback,
                              gpointer user_data);
gboolean sudoku_save_bytes_finish (GAsyncResult *result, GError **error);

/* A name for a file that holds @puzzle, from its title or else its variant. */
char *sudoku_suggest_file_name (const SudokuPuzzle *puzzle, const char *extension);
