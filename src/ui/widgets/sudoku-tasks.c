#include "sudoku-tasks.h"

#include <glib/gi18n.h>

#include "sudoku-names.h"

#define PROGRESS_INTERVAL_MS 100

typedef struct
{
  SudokuRequest request;
  SudokuGradeDepth depth;
  SudokuPuzzle *puzzle;
  SudokuGrade grade;
  GCancellable *cancellable; /* the task's */
  int thousandths;           /* written by the workers */
  SudokuProgressFunc progress;
  gpointer user_data;
} Search;

static int n_tasks;

static void
count_off (gpointer data, GObject *task)
{
  g_atomic_int_add (&n_tasks, -1);
}

void
sudoku_run_task (GTask *task, GTaskThreadFunc work)
{
  g_atomic_int_inc (&n_tasks);
  g_object_weak_ref (G_OBJECT (task), count_off, NULL);
  g_task_run_in_thread (task, work);
}

int
sudoku_count_tasks (void)
{
  return g_atomic_int_get (&n_tasks);
}

static void
search_free (gpointer data)
{
  Search *search = data;

  g_clear_pointer (&search->puzzle, sudoku_puzzle_free);
  g_free (search);
}

static gboolean
cancellable_is_cancelled (gpointer cancellable)
{
  return g_cancellable_is_cancelled (cancellable);
}

SudokuWatch
sudoku_watch_for_cancellable (GCancellable *cancellable)
{
  return (SudokuWatch){ .is_cancelled = cancellable_is_cancelled, .data = cancellable };
}

static gboolean
search_is_cancelled (gpointer data)
{
  const Search *search = data;

  return g_cancellable_is_cancelled (search->cancellable);
}

static void
search_note_progress (int thousandths, gpointer data)
{
  Search *search = data;

  g_atomic_int_set (&search->thousandths, thousandths);
}

static gboolean
report_progress (gpointer data)
{
  GTask *task = data;
  Search *search = g_task_get_task_data (task);

  if (g_task_get_completed (task) || search_is_cancelled (search))
    return G_SOURCE_REMOVE;

  search->progress (g_atomic_int_get (&search->thousandths) / 1000.0, search->user_data);
  return G_SOURCE_CONTINUE;
}

static void
return_outcome (GTask *task, SudokuOutcome outcome, const char *over_budget)
{
  if (g_task_return_error_if_cancelled (task))
    return;

  if (outcome == SUDOKU_OUTCOME_DONE)
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_TIMED_OUT, "%s", over_budget);
}

static SudokuPuzzle *
finish_search (GAsyncResult *result, SudokuGrade *grade, GError **error)
{
  Search *search = g_task_get_task_data (G_TASK (result));

  if (!g_task_propagate_boolean (G_TASK (result), error))
    return NULL;

  if (grade != NULL)
    *grade = search->grade;
  return g_steal_pointer (&search->puzzle);
}

static void
generate_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Search *search = data;
  SudokuWatch watch = { search_is_cancelled, search_note_progress, search };
  SudokuOutcome outcome = sudoku_generate (&search->request, (int)g_get_num_processors (), &watch,
                                           &search->puzzle, &search->grade);
  g_autofree char *not_found = sudoku_not_found_text (&search->request);

  return_outcome (task, outcome, not_found);
}

static void
start_search (const Search *search, gpointer tag, GTaskThreadFunc work,
              GAsyncReadyCallback callback)
{
  g_autoptr (GTask) task = g_task_new (NULL, search->cancellable, callback, search->user_data);

  g_task_set_source_tag (task, tag);
  g_task_set_task_data (task, g_memdup2 (search, sizeof *search), search_free);
  if (search->progress != NULL)
    g_timeout_add_full (G_PRIORITY_DEFAULT, PROGRESS_INTERVAL_MS, report_progress,
                        g_object_ref (task), g_object_unref);
  sudoku_run_task (task, work);
}

void
sudoku_generate_async (const SudokuRequest *request, GCancellable *cancellable,
                       SudokuProgressFunc progress, GAsyncReadyCallback callback,
                       gpointer user_data)
{
  g_return_if_fail (request != NULL);

  start_search (&(Search){ .request = *request,
                           .cancellable = cancellable,
                           .progress = progress,
                           .user_data = user_data },
                sudoku_generate_async, generate_in_thread, callback);
}

SudokuPuzzle *
sudoku_generate_finish (GAsyncResult *result, SudokuGrade *grade, GError **error)
{
  g_return_val_if_fail (g_async_result_is_tagged (result, sudoku_generate_async), NULL);

  return finish_search (result, grade, error);
}

static void
grade_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Search *search = data;
  SudokuWatch watch = { search_is_cancelled, search_note_progress, search };
  SudokuOutcome outcome = sudoku_grade (search->puzzle, search->depth, &watch, &search->grade);

  return_outcome (task, outcome, _ ("A long search could not tell whether this puzzle is sound."));
}

void
sudoku_grade_async (const SudokuPuzzle *puzzle, SudokuGradeDepth depth, GCancellable *cancellable,
                    SudokuProgressFunc progress, GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail (puzzle != NULL);

  start_search (&(Search){ .puzzle = sudoku_puzzle_copy (puzzle),
                           .depth = depth,
                           .cancellable = cancellable,
                           .progress = progress,
                           .user_data = user_data },
                sudoku_grade_async, grade_in_thread, callback);
}

SudokuPuzzle *
sudoku_grade_finish (GAsyncResult *result, SudokuGrade *grade, GError **error)
{
  g_return_val_if_fail (g_async_result_is_tagged (result, sudoku_grade_async), NULL);

  return finish_search (result, grade, error);
}

guint64
sudoku_fresh_seed (void)
{
  return ((guint64)g_random_int () << 32) | g_random_int ();
}
