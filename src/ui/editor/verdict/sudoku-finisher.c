#include "sudoku-finisher.h"

#include "sudoku-names.h"
#include "sudoku-tasks.h"
#include "sudoku-verdict.h"

#include <glib/gi18n.h>

struct _SudokuFinisher
{
  GObject parent_instance;

  SudokuEditor *editor;
  GCancellable *cancellable; /* while it is busy */
};

typedef struct
{
  SudokuDesign design;
  SudokuPuzzle *puzzle;
} Job;

G_DEFINE_FINAL_TYPE (SudokuFinisher, sudoku_finisher, G_TYPE_OBJECT)

/* What to say where a search changed nothing. */
static const char *const idle_results[] = {
  [SUDOKU_DESIGN_COMPLETE_GRID] = N_ ("The grid is complete already"),
  [SUDOKU_DESIGN_TAKE_SUMS] = N_ ("No cage or clue is waiting for a sum"),
  [SUDOKU_DESIGN_TAKE_MARKS] = N_ ("There is no further mark to take"),
  [SUDOKU_DESIGN_MAKE_UNIQUE] = N_ ("There is one solution already"),
  [SUDOKU_DESIGN_SPARE_GIVENS] = N_ ("No given can go"),
  [SUDOKU_DESIGN_SPARE_CLUES] = N_ ("No clue can go"),
  [SUDOKU_DESIGN_TUNE] = N_ ("The puzzle has that level already"),
  [SUDOKU_DESIGN_PATTERN] = N_ ("The same digits were found again"),
};

static guint changed_signal;
static guint message_signal;

gboolean
sudoku_finisher_is_busy (SudokuFinisher *self)
{
  return self->cancellable != NULL;
}

void
sudoku_finisher_cancel (SudokuFinisher *self)
{
  if (!sudoku_finisher_is_busy (self))
    return;
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_signal_emit (self, changed_signal, 0);
}

static char *
describe_change (const SudokuDesign *design, const SudokuPuzzle *before, const SudokuPuzzle *after)
{
  int givens = sudoku_puzzle_count_givens (after);
  int added = givens - sudoku_puzzle_count_givens (before);
  int clues = sudoku_count_clues (after, SUDOKU_ALL_RULES)
              - sudoku_count_clues (before, SUDOKU_ALL_RULES);

  if (sudoku_puzzle_equal (before, after))
    return g_strdup (_ (idle_results[design->kind]));
  if (design->kind == SUDOKU_DESIGN_TUNE)
    /* Translators: %s is a level, such as Hard. */
    return g_strdup_printf (
        ngettext ("Tuned to %s, with %d given", "Tuned to %s, with %d givens", givens),
        sudoku_level_name (design->level), givens);
  if (design->kind == SUDOKU_DESIGN_PATTERN)
    return g_strdup (_ ("Found digits for the pattern"));
  if (added > 0)
    return g_strdup_printf (ngettext ("Added %d given", "Added %d givens", added), added);
  if (added < 0)
    return g_strdup_printf (ngettext ("Removed %d given", "Removed %d givens", -added), -added);
  if (clues > 0)
    return g_strdup_printf (ngettext ("Added %d clue", "Added %d clues", clues), clues);
  if (clues < 0)
    return g_strdup_printf (ngettext ("Removed %d clue", "Removed %d clues", -clues), -clues);
  return g_strdup (_ ("Took the sums from the grid"));
}

static const char *
describe_shortfall (const SudokuDesign *design, const SudokuPuzzle *puzzle,
                    SudokuDesignResult result)
{
  if (result == SUDOKU_DESIGN_PARTLY_DONE)
    return _ ("Kept what was too hard to check");
  if (result == SUDOKU_DESIGN_TOO_EASY)
    return _ ("Too easy even without givens: remove some clues");
  if (result == SUDOKU_DESIGN_NO_SOLUTION)
    return _ ("No grid fits what is drawn");
  if (result == SUDOKU_DESIGN_FLAWED)
    return _ ("Finish the clues first");
  if (design->kind == SUDOKU_DESIGN_PATTERN)
    return _ ("No digits were found: try more cells");
  if (result == SUDOKU_DESIGN_NOT_UNIQUE)
    return _ ("Nothing is spare among several solutions");
  if (design->kind == SUDOKU_DESIGN_TUNE && sudoku_count_clues (puzzle, SUDOKU_ALL_RULES) > 0)
    return _ ("That level was not reached: try fewer clues");
  if (design->kind == SUDOKU_DESIGN_TUNE)
    return _ ("No puzzle of that level was found");
  return _ ("The search grew too long, so nothing was changed");
}

static void
job_free (gpointer data)
{
  Job *job = data;

  sudoku_puzzle_free (job->puzzle);
  g_free (job);
}

static void
work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  SudokuWatch watch = sudoku_watch_for_cancellable (cancellable);

  g_task_return_int (task, sudoku_design_apply (&job->design, job->puzzle, &watch));
}

static void
on_done (GObject *source, GAsyncResult *result, gpointer data)
{
  SudokuFinisher *self = data;
  const Job *job = g_task_get_task_data (G_TASK (result));
  gssize outcome = g_task_propagate_int (G_TASK (result), NULL);
  g_autofree char *message = NULL;

  if (outcome < 0) /* cancelled */
    return;

  message
      = outcome == SUDOKU_DESIGN_DONE
            ? describe_change (&job->design, sudoku_editor_get_puzzle (self->editor), job->puzzle)
            : g_strdup (describe_shortfall (&job->design, job->puzzle, outcome));
  sudoku_finisher_cancel (self);
  sudoku_editor_replace (self->editor, job->puzzle);
  g_signal_emit (self, message_signal, 0, message);
}

void
sudoku_finisher_start (SudokuFinisher *self, SudokuDesign design)
{
  g_autoptr (GTask) task = NULL;
  Job *job = g_new (Job, 1);

  sudoku_finisher_cancel (self);
  *job = (Job){ design, sudoku_puzzle_copy (sudoku_editor_get_puzzle (self->editor)) };
  job->design.seed = sudoku_fresh_seed ();
  self->cancellable = g_cancellable_new ();
  task = g_task_new (NULL, self->cancellable, on_done, self);
  g_task_set_task_data (task, job, job_free);
  sudoku_run_task (task, work);
  g_signal_emit (self, changed_signal, 0);
}

static void
sudoku_finisher_finalize (GObject *object)
{
  SudokuFinisher *self = SUDOKU_FINISHER (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_object_unref (self->editor);
  G_OBJECT_CLASS (sudoku_finisher_parent_class)->finalize (object);
}

static void
sudoku_finisher_class_init (SudokuFinisherClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sudoku_finisher_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  message_signal = g_signal_new ("message", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
sudoku_finisher_init (SudokuFinisher *self)
{
}

SudokuFinisher *
sudoku_finisher_new (SudokuEditor *editor)
{
  SudokuFinisher *self = g_object_new (SUDOKU_TYPE_FINISHER, NULL);

  self->editor = g_object_ref (editor);
  g_signal_connect_object (editor, "changed", G_CALLBACK (sudoku_finisher_cancel), self,
                           G_CONNECT_SWAPPED);
  return self;
}
