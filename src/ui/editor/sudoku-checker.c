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
  GCancellable *cancellable;
  guint timeout;
};

typedef struct
{
  SudokuDesignKind kind;
  SudokuPuzzle *puzzle;
  SudokuSymmetry symmetry;
} Design;

G_DEFINE_FINAL_TYPE (SudokuChecker, sudoku_checker, G_TYPE_OBJECT)

static guint changed_signal;
static guint message_signal;

const SudokuVerdict *
sudoku_checker_get_verdict (SudokuChecker *self)
{
  return self->verdict;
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

static void
set_verdict (SudokuChecker *self, SudokuVerdict *verdict)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  sudoku_verdict_free (self->verdict);
  self->verdict = verdict;
  self->settled = verdict->kind != SUDOKU_VERDICT_CHECKING;
  g_signal_emit (self, changed_signal, 0);
}

static void
show_wait (gpointer data)
{
  SudokuChecker *self = data;

  self->timeout = 0;
  set_verdict (self, sudoku_verdict_checking ());
}

static GCancellable *
begin_search (SudokuChecker *self)
{
  sudoku_checker_stop (self);
  self->settled = FALSE;
  self->timeout = g_timeout_add_once (NOTICEABLE_WAIT_MS, show_wait, self);
  self->cancellable = g_cancellable_new ();
  return self->cancellable;
}

static void
on_graded (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  SudokuGrade grade;
  g_autoptr (SudokuPuzzle) puzzle = sudoku_grade_finish (result, &grade, &error);

  if (puzzle != NULL)
    set_verdict (data, sudoku_verdict_from_grade (puzzle, &grade));
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    set_verdict (data, sudoku_verdict_unknown (error->message));
}

static void
check (SudokuChecker *self)
{
  const SudokuPuzzle *puzzle = sudoku_editor_get_puzzle (self->editor);
  SudokuVerdict *verdict = sudoku_verdict_at_a_glance (puzzle, self->notation);

  sudoku_checker_stop (self);
  if (verdict != NULL)
    set_verdict (self, verdict);
  else
    sudoku_grade_async (puzzle, SUDOKU_GRADE_FULL, begin_search (self), on_graded, self);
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

static void
design_free (gpointer data)
{
  Design *design = data;

  sudoku_puzzle_free (design->puzzle);
  g_free (design);
}

static void
design_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Design *design = data;
  SudokuWatch watch = sudoku_watch_for_cancellable (cancellable);

  g_task_return_int (task, sudoku_design_apply (&(SudokuDesign){ design->kind, design->symmetry,
                                                                 sudoku_fresh_seed () },
                                                design->puzzle, &watch));
}

static char *
describe_design (const Design *design, SudokuDesignResult outcome, int added)
{
  if (outcome == SUDOKU_DESIGN_OVER_BUDGET)
    return g_strdup (_ ("The search grew too long, so nothing was changed"));
  if (added > 0)
    return g_strdup_printf (ngettext ("Added %d given", "Added %d givens", added), added);
  if (added < 0)
    return g_strdup_printf (ngettext ("Removed %d given", "Removed %d givens", -added), -added);
  if (design->kind == SUDOKU_DESIGN_MAKE_UNIQUE)
    return g_strdup (_ ("No givens can make this puzzle unique"));
  return g_strdup (design->symmetry == SUDOKU_SYMMETRY_NONE ? _ ("No given can go")
                                                            : _ ("No pair of givens can go"));
}

static void
on_designed (GObject *source, GAsyncResult *result, gpointer data)
{
  SudokuChecker *self = data;
  const Design *design = g_task_get_task_data (G_TASK (result));
  gssize outcome = g_task_propagate_int (G_TASK (result), NULL);
  g_autofree char *message = NULL;
  int added;

  if (outcome < 0) /* cancelled */
    return;

  added = sudoku_puzzle_count_givens (design->puzzle)
          - sudoku_puzzle_count_givens (sudoku_editor_get_puzzle (self->editor));
  if (added != 0)
    sudoku_editor_copy_givens (self->editor, design->puzzle);
  else
    check (self);

  message = describe_design (design, outcome, added);
  g_signal_emit (self, message_signal, 0, message);
}

static void
run_design (SudokuChecker *self, SudokuDesignKind kind, SudokuSymmetry symmetry)
{
  const SudokuPuzzle *puzzle = sudoku_editor_get_puzzle (self->editor);
  g_autoptr (GTask) task = NULL;
  Design *design;

  g_return_if_fail (sudoku_puzzle_find_flaw (puzzle, NULL) == SUDOKU_FLAW_NONE);

  design = g_new (Design, 1);
  *design = (Design){ kind, sudoku_puzzle_copy (puzzle), symmetry };
  task = g_task_new (NULL, begin_search (self), on_designed, self);
  g_task_set_task_data (task, design, design_free);
  g_task_run_in_thread (task, design_in_thread);
}

void
sudoku_checker_make_unique (SudokuChecker *self, SudokuSymmetry symmetry)
{
  run_design (self, SUDOKU_DESIGN_MAKE_UNIQUE, symmetry);
}

void
sudoku_checker_minimize (SudokuChecker *self, SudokuSymmetry symmetry)
{
  run_design (self, SUDOKU_DESIGN_SPARE_GIVENS, symmetry);
}

static void
sudoku_checker_finalize (GObject *object)
{
  SudokuChecker *self = SUDOKU_CHECKER (object);

  sudoku_checker_stop (self);
  sudoku_verdict_free (self->verdict);
  g_object_unref (self->editor);
  G_OBJECT_CLASS (sudoku_checker_parent_class)->finalize (object);
}

static void
sudoku_checker_class_init (SudokuCheckerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sudoku_checker_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  message_signal = g_signal_new ("message", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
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
