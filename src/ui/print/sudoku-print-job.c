#include "sudoku-print-job.h"

#include "sudoku-pdf.h"
#include "sudoku-write-file.h"

#include <glib/gi18n.h>

#define PAGES_KEY "sudoku-pages"
#define JOB_KEY "sudoku-job"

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
  job->title = g_strstrip (g_strdup (options->title != NULL ? options->title : ""));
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
  if (*job->title != '\0')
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
  g_atomic_int_set (&((Work *)data)->job->thousandths_drawn, thousandths);
}

static gboolean
do_work (Work *work, GError **error)
{
  SudokuWatch preparing = { is_cancelled, NULL, work };
  SudokuWatch drawing = { is_cancelled, note_pages_drawn, work };
  g_autoptr (GBytes) pdf = NULL;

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
  g_task_run_in_thread (task, run_in_thread);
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

static void
on_begin_print (GtkPrintOperation *operation, GtkPrintContext *context, SudokuPrintJob *job)
{
  SudokuPageOptions options = job->options;
  SudokuPages *pages;

  options.size.width = gtk_print_context_get_width (context);
  options.size.height = gtk_print_context_get_height (context);
  pages = sudoku_pages_new (job->booklet, &options);
  gtk_print_operation_set_n_pages (operation, sudoku_pages_get_count (pages));
  g_object_set_data_full (G_OBJECT (operation), PAGES_KEY, pages,
                          (GDestroyNotify)sudoku_pages_free);
}

static void
on_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, SudokuPrintJob *job)
{
  SudokuPages *pages = g_object_get_data (G_OBJECT (operation), PAGES_KEY);

  sudoku_pages_draw (pages, page, gtk_print_context_get_cairo_context (context));
  g_atomic_int_set (&job->thousandths_drawn, (page + 1) * 1000 / sudoku_pages_get_count (pages));
}

GtkPrintOperation *
sudoku_print_job_create_operation (SudokuPrintJob *job)
{
  GtkPrintOperation *operation = gtk_print_operation_new ();
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  gboolean letter = job->options.size.width == sudoku_paper_size (SUDOKU_PAPER_LETTER).width;
  GtkPaperSize *paper = gtk_paper_size_new (letter ? GTK_PAPER_NAME_LETTER : GTK_PAPER_NAME_A4);

  gtk_page_setup_set_paper_size_and_default_margins (setup, paper);
  gtk_paper_size_free (paper);
  gtk_print_operation_set_default_page_setup (operation, setup);
  gtk_print_operation_set_use_full_page (operation, TRUE);
  gtk_print_operation_set_unit (operation, GTK_UNIT_POINTS);
  gtk_print_operation_set_job_name (operation, sudoku_print_job_get_name (job));

  g_object_set_data_full (G_OBJECT (operation), JOB_KEY, sudoku_print_job_ref (job),
                          (GDestroyNotify)sudoku_print_job_unref);
  g_signal_connect (operation, "begin-print", G_CALLBACK (on_begin_print), job);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), job);
  return operation;
}
