/* Each thread takes a batch of tasks, works through it, and leaves it in a ring from which batches
 * are written in order. The ring bounds how far threads run ahead, and so the memory. */
#include "sudoku-cli-pipeline.h"

#include "sudoku-cli-terminal.h"
#include "sudoku-json.h"

#include <glib/gi18n.h>

/* Long enough that locks and writes don't count, short enough that threads end together. */
#define BATCH_TIME (2 * G_TIME_SPAN_MILLISECOND)
#define MAX_BATCH_TASKS 256
/* One slow puzzle must not bring the other threads to a halt. */
#define BATCHES_A_THREAD 256
#define MAX_BATCHES 4096

typedef struct
{
  guint64 number;
  int n_tasks;
  GString *output;
  GString *messages;
  gboolean failed;
  gboolean ends_run;
} Batch;

typedef struct
{
  const SudokuCliJob *job;
  SudokuWatch watch;
  int stopped; /* atomic */

  GMutex source_lock;
  guint64 n_batches;
  guint64 n_tasks;

  GMutex ring_lock;
  GCond has_room;
  Batch *ring;
  guint ring_size;
  guint64 n_batches_written;
  guint64 n_tasks_written;
  gboolean failed;
} Pipeline;

static guint64
task_line (const SudokuCliTask *task)
{
  return task->entry == NULL ? 0 : task->entry->line;
}

void
sudoku_cli_task_warn (SudokuCliTask *task, const char *text)
{
  g_autoptr (GString) message = g_string_new (task->file);

  if (task_line (task) != 0)
    g_string_append_printf (message, ":%" G_GUINT64_FORMAT, task_line (task));
  g_string_append_printf (message, "%s%s", task->file == NULL ? "" : ": ", text);
  sudoku_cli_append_message (task->messages, message->str);
}

void
sudoku_cli_task_fail (SudokuCliTask *task, const char *cause)
{
  guint64 line = task_line (task);

  task->failed = TRUE;
  sudoku_cli_task_warn (task, cause);
  if (!task->json)
    return;

  g_string_append_c (task->output, '{');
  sudoku_json_add_string (task->output, "error", cause);
  if (task->file != NULL)
    sudoku_json_add_string (task->output, "file", task->file);
  if (line != 0)
    sudoku_json_add_number (task->output, "line", line);
  g_string_append (task->output, "}\n");
}

gboolean
sudoku_cli_task_check (SudokuCliTask *task, SudokuOutcome outcome)
{
  if (outcome == SUDOKU_OUTCOME_OVER_BUDGET)
    sudoku_cli_task_fail (task, _ ("The search for a solution passed its work budget."));
  return outcome == SUDOKU_OUTCOME_DONE;
}

static gboolean
is_stopped (gpointer data)
{
  Pipeline *pipeline = data;

  return g_atomic_int_get (&pipeline->stopped) || sudoku_cli_is_interrupted ();
}

/* Call it with the ring locked. */
static void
show_progress (const Pipeline *pipeline, int thousandths_of_budget)
{
  unsigned long done = pipeline->n_tasks_written;
  unsigned long count = pipeline->job->count;
  g_autofree char *text = NULL;

  if (!sudoku_cli_progress_is_due ())
    return;
  if (count == 0)
    text = g_strdup_printf (_ ("Puzzles done: %lu"), done);
  else if (thousandths_of_budget < 10)
    text = g_strdup_printf (_ ("Puzzles done: %lu of %lu"), done, count);
  else
    text = g_strdup_printf (_ ("Puzzles done: %lu of %lu. Searching: %d%% of the budget used"),
                            done, count, thousandths_of_budget / 10);
  sudoku_cli_show_progress (text);
}

static void
follow_search (int thousandths_of_budget, gpointer data)
{
  Pipeline *pipeline = data;

  if (!sudoku_cli_progress_is_due ())
    return;
  g_mutex_lock (&pipeline->ring_lock);
  show_progress (pipeline, thousandths_of_budget);
  g_mutex_unlock (&pipeline->ring_lock);
}

static Batch
take_batch (Pipeline *pipeline, SudokuCliTask *tasks, int limit)
{
  const SudokuCliJob *job = pipeline->job;
  Batch batch = { 0 };

  g_mutex_lock (&pipeline->source_lock);
  for (; batch.n_tasks < limit && !is_stopped (pipeline); batch.n_tasks++)
    {
      SudokuCliTask *task = &tasks[batch.n_tasks];

      *task = (SudokuCliTask){ .index = pipeline->n_tasks, job->json, &pipeline->watch };
      if (!job->source (job->source_data, batch.n_tasks == 0, task))
        break;
      pipeline->n_tasks++;
    }
  batch.number = pipeline->n_batches;
  pipeline->n_batches += batch.n_tasks > 0;
  g_mutex_unlock (&pipeline->source_lock);
  return batch;
}

static void
work_through (Pipeline *pipeline, Batch *batch, SudokuCliTask *tasks)
{
  batch->output = g_string_new (NULL);
  batch->messages = g_string_new (NULL);
  for (SudokuCliTask *task = tasks; task < tasks + batch->n_tasks; task++)
    {
      task->output = batch->output;
      task->messages = batch->messages;
      if (!batch->ends_run && !is_stopped (pipeline))
        pipeline->job->work (task, pipeline->job->work_data);
      batch->failed |= task->failed;
      /* A search that was cancelled leaves a hole, after which nothing may be written. */
      batch->ends_run |= task->ends_run || is_stopped (pipeline);
      sudoku_entry_free (task->entry);
    }
}

static void
write_batch (Pipeline *pipeline, Batch *batch)
{
  if (!g_atomic_int_get (&pipeline->stopped))
    {
      gboolean written = sudoku_cli_write (stdout, batch->output->str, batch->output->len);

      if (batch->messages->len > 0)
        sudoku_cli_write (stderr, batch->messages->str, batch->messages->len);
      pipeline->failed |= batch->failed;
      pipeline->n_tasks_written += batch->n_tasks;
      g_atomic_int_set (&pipeline->stopped, !written || batch->ends_run);
      show_progress (pipeline, 0);
    }
  g_string_free (batch->output, TRUE);
  g_string_free (batch->messages, TRUE);
  batch->n_tasks = 0;
}

static void
hand_in (Pipeline *pipeline, const Batch *batch)
{
  g_mutex_lock (&pipeline->ring_lock);
  while (batch->number >= pipeline->n_batches_written + pipeline->ring_size)
    g_cond_wait (&pipeline->has_room, &pipeline->ring_lock);
  pipeline->ring[batch->number % pipeline->ring_size] = *batch;

  for (Batch *next;
       (next = &pipeline->ring[pipeline->n_batches_written % pipeline->ring_size])->n_tasks > 0;
       pipeline->n_batches_written++)
    write_batch (pipeline, next);
  g_cond_broadcast (&pipeline->has_room);
  g_mutex_unlock (&pipeline->ring_lock);
}

static gpointer
run_thread (gpointer data)
{
  Pipeline *pipeline = data;
  SudokuCliTask tasks[MAX_BATCH_TASKS];
  int limit = 1;

  for (Batch batch; (batch = take_batch (pipeline, tasks, limit)).n_tasks > 0;)
    {
      gint64 start = g_get_monotonic_time ();
      gint64 fitting;

      work_through (pipeline, &batch, tasks);
      fitting = batch.n_tasks * BATCH_TIME / (g_get_monotonic_time () - start + 1);
      limit = (int)CLAMP (fitting, 1, MIN (2 * limit, MAX_BATCH_TASKS));
      hand_in (pipeline, &batch);
    }
  return NULL;
}

SudokuExit
sudoku_cli_run (const SudokuCliJob *job)
{
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();
  Pipeline pipeline = { job, { is_stopped, follow_search, &pipeline } };

  pipeline.ring_size = MIN (job->n_threads * BATCHES_A_THREAD, MAX_BATCHES);
  pipeline.ring = g_new0 (Batch, pipeline.ring_size);
  g_mutex_init (&pipeline.source_lock);
  g_mutex_init (&pipeline.ring_lock);
  g_cond_init (&pipeline.has_room);

  /* Where the system grants fewer threads, those do all the work. */
  for (GThread *thread;
       (int)threads->len + 1 < job->n_threads
       && (thread = g_thread_try_new ("work", run_thread, &pipeline, NULL)) != NULL;)
    g_ptr_array_add (threads, thread);
  run_thread (&pipeline);
  for (guint i = 0; i < threads->len; i++)
    g_thread_join (threads->pdata[i]);

  g_cond_clear (&pipeline.has_room);
  g_mutex_clear (&pipeline.ring_lock);
  g_mutex_clear (&pipeline.source_lock);
  g_free (pipeline.ring);
  return pipeline.failed ? SUDOKU_EXIT_FAILED : SUDOKU_EXIT_DONE;
}
