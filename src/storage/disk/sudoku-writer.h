/* A queue of writes that a worker does in order. A write that fails stays in the queue and is tried
 * again each second, so nothing is lost once a full disk has room again. */
#pragma once

#include <glib.h>

typedef struct _SudokuWriter SudokuWriter;

typedef gboolean (*SudokuWriteFunc) (const char *path, gpointer data, GError **error);
/* Called on the main loop, once for each run of failures. */
typedef void (*SudokuWriteFailedFunc) (const GError *error, gpointer data);

SudokuWriter *sudoku_writer_new (SudokuWriteFailedFunc failed, gpointer data);
/* Finishes the queue first. */
void sudoku_writer_free (SudokuWriter *writer);

/* Takes the place of the writes to @path that are still waiting. */
void sudoku_writer_replace (SudokuWriter *writer, const char *path, SudokuWriteFunc write,
                            gpointer data, GDestroyNotify free_data);
void sudoku_writer_add (SudokuWriter *writer, const char *path, SudokuWriteFunc write,
                        gpointer data, GDestroyNotify free_data);
/* The same, but not before the writes to @first that are in the queue have succeeded. */
void sudoku_writer_add_after (SudokuWriter *writer, const char *first, const char *path,
                              SudokuWriteFunc write, gpointer data, GDestroyNotify free_data);

/* Waits, on any thread, until every write has been tried. Returns whether all are done. */
gboolean sudoku_writer_flush (SudokuWriter *writer);
