/* The engine's long searches, off the main thread.
 *
 * A task that was cancelled always finishes with G_IO_ERROR_CANCELLED, even if its search had
 * ended, so a callback that sees this error can return without touching its data. A search that
 * passes its work budget finishes with G_IO_ERROR_TIMED_OUT and a message for the user. */
#pragma once

#include <gio/gio.h>

#include "sudoku-generator.h"

/* Called on the main thread, and never after the task has finished or been cancelled. */
typedef void (*SudokuProgressFunc) (double fraction_of_budget, gpointer user_data);

/* g_task_run_in_thread(), with a count of the tasks that have yet to be disposed of. */
void sudoku_run_task (GTask *task, GTaskThreadFunc work);
int sudoku_count_tasks (void);

/* @cancellable may be NULL, and must outlive the watch. */
SudokuWatch sudoku_watch_for_cancellable (GCancellable *cancellable);

/* Uses every core. @request must pass sudoku_request_check(). @progress may be NULL. */
void sudoku_generate_async (const SudokuRequest *request, GCancellable *cancellable,
                            SudokuProgressFunc progress, GAsyncReadyCallback callback,
                            gpointer user_data);
/* @grade may be NULL. */
SudokuPuzzle *sudoku_generate_finish (GAsyncResult *result, SudokuGrade *grade, GError **error);

/* Copies @puzzle, which must have no flaw. @progress may be NULL. */
void sudoku_grade_async (const SudokuPuzzle *puzzle, SudokuGradeDepth depth,
                         GCancellable *cancellable, SudokuProgressFunc progress,
                         GAsyncReadyCallback callback, gpointer user_data);
/* Returns the copy. Having no solution or several is no error: see the count in @grade. */
SudokuPuzzle *sudoku_grade_finish (GAsyncResult *result, SudokuGrade *grade, GError **error);

/* A seed for a puzzle that nobody has asked for by number. */
guint64 sudoku_fresh_seed (void);
