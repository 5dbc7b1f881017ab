#include "sudoku-checker.h"

#include "sudoku-design.h"
#include "sudoku-tasks.h"

#include <glib/gi18n.h>

#define NOTICEABLE_WAIT_MS 250
/* The 1 of 15 is no mistake, unless the typing stops there. */
#define UNFINISHED_SUM_MS 1500

struct _SudokuChecker
{
  GObject parent_instance;

  SudokuEditor *editor;
  SudokuNotation notation;
  SudokuVerdict *verdict;
  gboolean settled;
  SudokuInsightKind wanted;
  SudokuInsight *insight;
  GCancellable *cancellable;
  guint timeout;
};

typedef struct
{
  SudokuPuzzle *puzzle;
  SudokuNotation notation;
} Job;

G_DEFINE_FINAL_TYPE (SudokuChecker, sudoku_checker, G_TYPE_OBJECT)

static guint changed_signal;

static void
insight_free (gpointer data)
{
  SudokuInsight *insight = data;

  sudoku_puzzle_free (insight->puzzle);
  g_clear_pointer (&insight->path, g_ptr_array_unref);
  g_free (insight);
}

const SudokuVerdict *
sudoku_checker_get_verdict (SudokuChecker *self)
{
  return self->verdict;
}

const SudokuInsight *
sudoku_checker_get_insight (SudokuChecker *self)
{
  return self->insight;
}

gboolean
sudoku_checker_is_settled (SudokuChecker *self)
{
  return self->settled;
}

void
sudoku_checker_stop (SudokuChecker *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_handle_id (&self->timeout, g_source_remove);
}

/* Takes @insight, which may be NULL. */
static void
set_insight (SudokuChecker *self, SudokuInsight *insight)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  g_clear_pointer (&self->insight, insight_free);
  self->insight = insight;
  g_signal_emit (self, changed_signal, 0);
}

static void
show_wait (gpointer data)
{
  SudokuChecker *self = data;

  self->timeout = 0;
  if (!self->settled)
    {
      sudoku_verdict_free (self->verdict);
      self->verdict = sudoku_verdict_checking ();
    }
  set_insight (self, NULL);
}

static void
job_free (gpointer data)
{
  sudoku_puzzle_free (((Job *)data)->puzzle);
  g_free (data);
}

/* Gives @work a job with a copy of the draft. */
static void
search (SudokuChecker *self, GTaskThreadFunc work, GAsyncReadyCallback done)
{
  g_autoptr (GTask) task = NULL;
  Job *job = g_new (Job, 1);

  *job = (Job){ sudoku_puzzle_copy (sudoku_editor_get_puzzle (self->editor)), self->notation };
  sudoku_checker_stop (self);
  self->timeout = g_timeout_add_once (NOTICEABLE_WAIT_MS, show_wait, self);
  self->cancellable = g_cancellable_new ();
  task = g_task_new (NULL, self->cancellable, done, self);
  g_task_set_task_data (task, job, job_free);
  sudoku_run_task (task, work);
}

static SudokuInsight *
insight_new (SudokuInsightKind kind, const SudokuPuzzle *puzzle)
{
  SudokuInsight *insight = g_new0 (SudokuInsight, 1);

  insight->kind = kind;
  insight->puzzle = sudoku_puzzle_copy (puzzle);
  return insight;
}

static void
find_candidates (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  SudokuWatch watch = sudoku_watch_for_cancellable (cancellable);
  SudokuInsight *insight = insight_new (SUDOKU_INSIGHT_CANDIDATES, job->puzzle);

  insight->outcome = sudoku_design_find_candidates (job->puzzle, &watch, insight->candidates);
  g_task_return_pointer (task, insight, insight_free);
}

static void
find_path (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  SudokuWatch watch = sudoku_watch_for_cancellable (cancellable);
  SudokuInsight *insight = insight_new (SUDOKU_INSIGHT_PATH, job->puzzle);

  insight->path = sudoku_design_find_path (job->puzzle, &watch);
  g_task_return_pointer (task, insight, insight_free);
}

static void
on_insight (GObject *source, GAsyncResult *result, gpointer data)
{
  SudokuInsight *insight = g_task_propagate_pointer (G_TASK (result), NULL);

  if (insight != NULL) /* or cancelled */
    set_insight (data, insight);
}

static void
look_further (SudokuChecker *self)
{
  gboolean is_solvable
      = self->verdict->grade.solutions.count > 0 || self->verdict->kind == SUDOKU_VERDICT_EMPTY;

  if (self->wanted == SUDOKU_INSIGHT_NONE || !is_solvable)
    {
      sudoku_checker_stop (self);
      set_insight (self, NULL);
      return;
    }
  search (self, self->wanted == SUDOKU_INSIGHT_PATH ? find_path : find_candidates, on_insight);
  g_signal_emit (self, changed_signal, 0);
}

static void
settle (SudokuChecker *self, SudokuVerdict *verdict)
{
  sudoku_verdict_free (self->verdict);
  self->verdict = verdict;
  self->settled = TRUE;
  look_further (self);
}

static SudokuVerdict *
judge (const SudokuPuzzle *puzzle, SudokuNotation notation, const SudokuWatch *watch)
{
  SudokuTally tally = { 0 };
  SudokuGrade grade;

  if (sudoku_grade (puzzle, SUDOKU_GRADE_FULL, watch, &grade) != SUDOKU_OUTCOME_DONE)
    return sudoku_verdict_unknown (_ ("The search grew too long. More givens will shorten it."));
  if (grade.solutions.count > 1)
    {
      tally.is_exact = sudoku_design_count_solutions (puzzle, SUDOKU_MOST_SOLUTIONS_COUNTED, watch,
                                                      &tally.count)
                           == SUDOKU_OUTCOME_DONE
                       && tally.count < SUDOKU_MOST_SOLUTIONS_COUNTED;
      tally.count = MAX (tally.count, grade.solutions.count);
    }
  return sudoku_verdict_from_grade (puzzle, &grade, tally, notation);
}

static void
find_verdict (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  SudokuWatch watch = sudoku_watch_for_cancellable (cancellable);

  g_task_return_pointer (task, judge (job->puzzle, job->notation, &watch),
                         (GDestroyNotify)sudoku_verdict_free);
}

static void
on_verdict (GObject *source, GAsyncResult *result, gpointer data)
{
  SudokuVerdict *verdict = g_task_propagate_pointer (G_TASK (result), NULL);

  if (verdict != NULL) /* or cancelled */
    settle (data, verdict);
}

static void
check (SudokuChecker *self)
{
  SudokuVerdict *verdict
      = sudoku_verdict_at_a_glance (sudoku_editor_get_puzzle (self->editor), self->notation);

  self->settled = FALSE;
  if (verdict != NULL)
    settle (self, verdict);
  else
    search (self, find_verdict, on_verdict);
}

static void
check_unfinished_sum (gpointer data)
{
  SudokuChecker *self = data;

  self->timeout = 0;
  check (self);
}

static void
on_edited (SudokuChecker *self)
{
  if (!sudoku_editor_is_typing_sum (self->editor))
    {
      check (self);
      return;
    }

  sudoku_checker_stop (self);
  self->settled = FALSE;
  self->timeout = g_timeout_add_once (UNFINISHED_SUM_MS, check_unfinished_sum, self);
}

void
sudoku_checker_start (SudokuChecker *self, SudokuNotation notation)
{
  self->notation = notation;
  check (self);
}

void
sudoku_checker_want (SudokuChecker *self, SudokuInsightKind kind)
{
  self->wanted = kind;
  g_clear_pointer (&self->insight, insight_free);
  if (self->settled)
    look_further (self);
  else
    g_signal_emit (self, changed_signal, 0);
}

static void
sudoku_checker_finalize (GObject *object)
{
  SudokuChecker *self = SUDOKU_CHECKER (object);

  sudoku_checker_stop (self);
  sudoku_verdict_free (self->verdict);
  g_clear_pointer (&self->insight, insight_free);
  g_object_unref (self->editor);
  G_OBJECT_CLASS (sudoku_checker_parent_class)->finalize (object);
}

static void
sudoku_checker_class_init (SudokuCheckerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sudoku_checker_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
sudoku_checker_init (SudokuChecker *self)
{
  self->verdict = sudoku_verdict_checking ();
}

SudokuChecker *
sudoku_checker_new (SudokuEditor *editor)
{
  SudokuChecker *self;

  g_return_val_if_fail (SUDOKU_IS_EDITOR (editor), NULL);

  self = g_object_new (SUDOKU_TYPE_CHECKER, NULL);
  self->editor = g_object_ref (editor);
  g_signal_connect_object (editor, "changed", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
  return self;
}
