#include "sudoku-writer.h"

#define RETRY_INTERVAL G_TIME_SPAN_SECOND

typedef struct
{
  char *path;
  gboolean replaces;
  SudokuWriteFunc write;
  gpointer data;
  GDestroyNotify free_data;
  char *first; /* the path that it waits for, or NULL */
} Job;

struct _SudokuWriter
{
  SudokuWriteFailedFunc failed;
  gpointer data;
  GThread *thread;

  GMutex mutex; /* guards the rest */
  GCond changed;
  GQueue jobs;
  guint64 passes_asked;
  guint64 passes_done;
  gboolean quitting;
  gboolean failing;
  GError *unreported;
  guint report_source;
};

static void
job_free (gpointer data)
{
  Job *job = data;

  if (job->free_data != NULL)
    job->free_data (job->data);
  g_free (job->path);
  g_free (job->first);
  g_free (job);
}

static int
compare_path (gconstpointer job, gconstpointer path)
{
  return g_strcmp0 (((const Job *)job)->path, path);
}

static void
enqueue (GQueue *jobs, Job *job)
{
  GList *old = job->replaces ? g_queue_find_custom (jobs, job->path, compare_path) : NULL;

  /* It takes the place of the first, as later jobs may count on its file. */
  g_queue_insert_before (jobs, old, job);
  for (GList *link = old; link != NULL;)
    {
      GList *next = link->next;

      if (compare_path (link->data, job->path) == 0)
        {
          job_free (link->data);
          g_queue_delete_link (jobs, link);
        }
      link = next;
    }
}

static gboolean
report (gpointer data)
{
  SudokuWriter *writer = data;
  g_autoptr (GError) error = NULL;

  g_mutex_lock (&writer->mutex);
  error = g_steal_pointer (&writer->unreported);
  writer->report_source = 0;
  g_mutex_unlock (&writer->mutex);

  writer->failed (error, writer->data);
  return G_SOURCE_REMOVE;
}

/* Leaves those that failed in @jobs, and returns the first failure. Once a write to a file has
 * failed, later ones wait, to keep their order. */
static GError *
try_jobs (GQueue *jobs)
{
  g_autoptr (GHashTable) stuck = g_hash_table_new (g_str_hash, g_str_equal);
  GError *first = NULL;

  for (guint left = jobs->length; left > 0; left--)
    {
      Job *job = g_queue_pop_head (jobs);

      if (!g_hash_table_contains (stuck, job->path)
          && (job->first == NULL || !g_hash_table_contains (stuck, job->first))
          && job->write (job->path, job->data, first == NULL ? &first : NULL))
        {
          job_free (job);
          continue;
        }
      g_hash_table_add (stuck, job->path);
      g_queue_push_tail (jobs, job);
    }
  return first;
}

/* Called with the mutex held, which it drops while it writes. */
static void
run_pass (SudokuWriter *writer)
{
  guint64 pass = writer->passes_asked;
  GQueue jobs = writer->jobs;
  g_autoptr (GError) error = NULL;
  gboolean was_failing = writer->failing;

  g_queue_init (&writer->jobs);
  g_mutex_unlock (&writer->mutex);
  error = try_jobs (&jobs);
  g_mutex_lock (&writer->mutex);

  while (!g_queue_is_empty (&writer->jobs))
    enqueue (&jobs, g_queue_pop_head (&writer->jobs));
  writer->jobs = jobs;

  writer->failing = error != NULL;
  if (writer->failing && !was_failing && writer->unreported == NULL)
    {
      writer->unreported = g_steal_pointer (&error);
      writer->report_source = g_idle_add (report, writer);
    }
  writer->passes_done = pass;
  g_cond_broadcast (&writer->changed);
}

static gpointer
work (gpointer data)
{
  SudokuWriter *writer = data;

  g_mutex_lock (&writer->mutex);
  while (!writer->quitting)
    if (writer->passes_done < writer->passes_asked)
      run_pass (writer);
    else if (!writer->failing)
      g_cond_wait (&writer->changed, &writer->mutex);
    else if (!g_cond_wait_until (&writer->changed, &writer->mutex,
                                 g_get_monotonic_time () + RETRY_INTERVAL))
      writer->passes_asked++;
  g_mutex_unlock (&writer->mutex);
  return NULL;
}

SudokuWriter *
sudoku_writer_new (SudokuWriteFailedFunc failed, gpointer data)
{
  SudokuWriter *writer = g_new0 (SudokuWriter, 1);

  writer->failed = failed;
  writer->data = data;
  g_mutex_init (&writer->mutex);
  g_cond_init (&writer->changed);
  writer->thread = g_thread_new ("sudoku-writer", work, writer);
  return writer;
}

void
sudoku_writer_free (SudokuWriter *writer)
{
  sudoku_writer_flush (writer);

  g_mutex_lock (&writer->mutex);
  writer->quitting = TRUE;
  g_cond_broadcast (&writer->changed);
  g_mutex_unlock (&writer->mutex);
  g_thread_join (writer->thread);

  g_clear_handle_id (&writer->report_source, g_source_remove);
  g_clear_error (&writer->unreported);
  g_queue_clear_full (&writer->jobs, job_free);
  g_cond_clear (&writer->changed);
  g_mutex_clear (&writer->mutex);
  g_free (writer);
}

static void
push (SudokuWriter *writer, Job job)
{
  g_mutex_lock (&writer->mutex);
  enqueue (&writer->jobs, g_memdup2 (&job, sizeof job));
  writer->passes_asked++;
  g_cond_broadcast (&writer->changed);
  g_mutex_unlock (&writer->mutex);
}

void
sudoku_writer_replace (SudokuWriter *writer, const char *path, SudokuWriteFunc write, gpointer data,
                       GDestroyNotify free_data)
{
  push (writer, (Job){ g_strdup (path), TRUE, write, data, free_data });
}

void
sudoku_writer_add (SudokuWriter *writer, const char *path, SudokuWriteFunc write, gpointer data,
                   GDestroyNotify free_data)
{
  sudoku_writer_add_after (writer, NULL, path, write, data, free_data);
}

void
sudoku_writer_add_after (SudokuWriter *writer, const char *first, const char *path,
                         SudokuWriteFunc write, gpointer data, GDestroyNotify free_data)
{
  push (writer, (Job){ g_strdup (path), FALSE, write, data, free_data, g_strdup (first) });
}

gboolean
sudoku_writer_flush (SudokuWriter *writer)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&writer->mutex);
  guint64 pass = ++writer->passes_asked;

  (void)locker;
  g_cond_broadcast (&writer->changed);
  while (writer->passes_done < pass)
    g_cond_wait (&writer->changed, &writer->mutex);
  return !writer->failing;
}
