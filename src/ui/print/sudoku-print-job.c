#include "sudoku-print-job.h"

#include "sudoku-label.h"
#include "sudoku-pdf.h"
#include "sudoku-tasks.h"
#include "sudoku-write-file.h"

#include <glib/gi18n.h>

struct _SudokuPrintJob
{
  SudokuBooklet *booklet;
  SudokuPageOptions options;
  char *title;
  int thousandths_drawn; /* atomic */
};

typedef struct
{
  SudokuPrintJob *job;
  GCancellable *cancellable;
  int first;
  int count;
  GFile *file; /* NULL to prepare only */
} Work;

SudokuPrintJob *
sudoku_print_job_new (SudokuBooklet *booklet, const SudokuPageOptions *options)
{
  SudokuPrintJob *job = g_atomic_rc_box_new0 (SudokuPrintJob);

  job->booklet = sudoku_booklet_ref (booklet);
  job->title = sudoku_clean_label (options->title);
  job->options = *options;
  job->options.title = job->title;
  return job;
}

SudokuPrintJob *
sudoku_print_job_ref (SudokuPrintJob *job)
{
  return g_atomic_rc_box_acquire (job);
}

static void
job_clear (gpointer data)
{
  SudokuPrintJob *job = data;

  sudoku_booklet_unref (job->booklet);
  g_free (job->title);
}

void
sudoku_print_job_unref (SudokuPrintJob *job)
{
  g_atomic_rc_box_release_full (job, job_clear);
}

SudokuBooklet *
sudoku_print_job_get_booklet (const SudokuPrintJob *job)
{
  return job->booklet;
}

const SudokuPageOptions *
sudoku_print_job_get_options (const SudokuPrintJob *job)
{
  return &job->options;
}

const char *
sudoku_print_job_get_name (const SudokuPrintJob *job)
{
  if (job->title != NULL)
    return job->title;
  return sudoku_booklet_get_series (job->booklet) != NULL ? _ ("Sudoku Booklet") : _ ("Sudoku");
}

char *
sudoku_print_job_get_progress (const SudokuPrintJob *job, double *fraction)
{
  int prepared = sudoku_booklet_count_prepared (job->booklet);
  int count = sudoku_booklet_get_count (job->booklet);
  int drawn = g_atomic_int_get (&job->thousandths_drawn);

  if (drawn == 0)
    {
      *fraction = (double)prepared / count;
      return g_strdup_printf (_ ("Preparing puzzles: %1$d of %2$d"), prepared, count);
    }
  *fraction = drawn / 1000.0;
  return g_strdup (_ ("Drawing pages…"));
}

void
sudoku_print_job_note_drawn (SudokuPrintJob *job, int thousandths)
{
  g_atomic_int_set (&job->thousandths_drawn, thousandths);
}

static void
work_free (gpointer data)
{
  Work *work = data;

  sudoku_print_job_unref (work->job);
  g_clear_object (&work->cancellable);
  g_clear_object (&work->file);
  g_free (work);
}

static gboolean
is_cancelled (gpointer data)
{
  return g_cancellable_is_cancelled (((Work *)data)->cancellable);
}

static void
note_pages_drawn (int thousandths, gpointer data)
{
  sudoku_print_job_note_drawn (((Work *)data)->job, thousandths);
}

static gboolean
do_work (Work *work, GError **error)
{
  SudokuWatch preparing = { is_cancelled, NULL, work };
  SudokuWatch drawing = { is_cancelled, note_pages_drawn, work };
  g_autoptr (GBytes) pdf = NULL;

  if (work->file != NULL && !sudoku_check_output (work->file, SUDOKU_OUTPUT_PICTURE, NULL, error))
    return FALSE;
  if (!sudoku_booklet_prepare (work->job->booklet, work->first, work->count,
                               (int)g_get_num_processors (), &preparing, error))
    return FALSE;
  if (work->file == NULL)
    return TRUE;

  pdf = sudoku_pdf_render (work->job->booklet, &work->job->options, &drawing, error);
  return pdf != NULL && sudoku_write_file (work->file, pdf, error);
}

static void
run_in_thread (GTask *task, gpointer source, gpointer work, GCancellable *cancellable)
{
  GError *error = NULL;

  if (do_work (work, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
start_work (Work work, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, work.cancellable, callback, user_data);
  Work *owned = g_new0 (Work, 1);

  owned->job = sudoku_print_job_ref (work.job);
  owned->first = work.first;
  owned->count = work.count;
  g_set_object (&owned->cancellable, work.cancellable);
  g_set_object (&owned->file, work.file);
  g_task_set_task_data (task, owned, work_free);
  sudoku_run_task (task, run_in_thread);
}

void
sudoku_print_job_prepare_async (SudokuPrintJob *job, int first, int count,
                                GCancellable *cancellable, GAsyncReadyCallback callback,
                                gpointer user_data)
{
  start_work ((Work){ job, cancellable, first, count, NULL }, callback, user_data);
}

void
sudoku_print_job_save_async (SudokuPrintJob *job, GFile *file, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail (G_IS_FILE (file));

  start_work ((Work){ job, cancellable, 0, sudoku_booklet_get_count (job->booklet), file },
              callback, user_data);
}

gboolean
sudoku_print_job_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
