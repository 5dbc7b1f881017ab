/* A booklet with its page options, on its way to the preview, a file or a printer. It owns all that
 * it needs, so it can outlive the dialog that made it.
 *
 * A task that was cancelled always finishes with G_IO_ERROR_CANCELLED. */
#pragma once

#include "sudoku-pages.h"

#include <gtk/gtk.h>

typedef struct _SudokuPrintJob SudokuPrintJob;

SudokuPrintJob *sudoku_print_job_new (SudokuBooklet *booklet, const SudokuPageOptions *options);
SudokuPrintJob *sudoku_print_job_ref (SudokuPrintJob *job);
void sudoku_print_job_unref (SudokuPrintJob *job);

SudokuBooklet *sudoku_print_job_get_booklet (const SudokuPrintJob *job);
const SudokuPageOptions *sudoku_print_job_get_options (const SudokuPrintJob *job);
/* The title, or a word for what it holds: for a file or a printer's queue. */
const char *sudoku_print_job_get_name (const SudokuPrintJob *job);
/* What it is doing now, in words. @fraction receives how much of that is done. */
char *sudoku_print_job_get_progress (const SudokuPrintJob *job, double *fraction);
/* For that, where the pages are drawn elsewhere. */
void sudoku_print_job_note_drawn (SudokuPrintJob *job, int thousandths);

void sudoku_print_job_prepare_async (SudokuPrintJob *job, int first, int count,
                                     GCancellable *cancellable, GAsyncReadyCallback callback,
                                     gpointer user_data);
/* Prepares all the puzzles, and writes the PDF. */
void sudoku_print_job_save_async (SudokuPrintJob *job, GFile *file, GCancellable *cancellable,
                                  GAsyncReadyCallback callback, gpointer user_data);
gboolean sudoku_print_job_finish (GAsyncResult *result, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SudokuPrintJob, sudoku_print_job_unref)
