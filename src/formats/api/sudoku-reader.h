/* Reads puzzles in every known format, recognised by content. */
#pragma once

#include "sudoku-entry.h"

#include <gio/gio.h>

/* Streams input of any length in flat memory, and does no I/O itself: feed it pieces of any size,
 * and take the entries that are ready after each. Input without any puzzle gives one error. */
typedef struct _SudokuReader SudokuReader;

SudokuReader *sudoku_reader_new (void);
void sudoku_reader_free (SudokuReader *reader);
/* Returns FALSE once an error has ended the input, as with binary data or an endless line. */
gboolean sudoku_reader_feed (SudokuReader *reader, const char *bytes, gsize length);
void sudoku_reader_finish (SudokuReader *reader);
/* Returns NULL when no entry is ready. Confirm the entry before you trust its puzzle. */
SudokuEntry *sudoku_reader_take (SudokuReader *reader);

/* Only looks: the entry is not confirmed, and is on line 0 if @bytes hold nothing like a puzzle. */
SudokuEntry *sudoku_read_first (const char *bytes, gsize length);

/* These return an array of confirmed SudokuEntry that is never empty, or NULL and an error that
 * concerns the whole input: unreadable, too large, or without any puzzle. @length may be -1. */
GPtrArray *sudoku_read_all (const char *bytes, gssize length, GError **error);
GPtrArray *sudoku_read_text (const char *bytes, gssize length, GCancellable *cancellable,
                             GError **error);
GPtrArray *sudoku_read_file (GFile *file, GCancellable *cancellable, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SudokuReader, sudoku_reader_free)
