#include "sudoku-path-bar.h"

#include "sudoku-step-scene.h"
#include "sudoku-step-text.h"

#include <glib/gi18n.h>

struct _SudokuPathBar
{
  GtkBox parent_instance;

  GtkAdjustment *progress; /* in steps done */
  GtkWidget *controls;
  GtkLabel *heading;
  GtkLabel *text;

  GPtrArray *steps;
  SudokuPosition *start;
  SudokuPosition *position;
  SudokuFocus focus; /* of the step on show */
  SudokuNotation notation;
};

G_DEFINE_FINAL_TYPE (SudokuPathBar, sudoku_path_bar, GTK_TYPE_BOX)

static guint changed_signal;

static guint
count_done (SudokuPathBar *self)
{
  return MIN ((guint)(gtk_adjustment_get_value (self->progress) + 0.5), self->steps->len);
}

/* NULL at the end. */
static const SudokuStep *
get_step (SudokuPathBar *self)
{
  return count_done (self) < self->steps->len ? self->steps->pdata[count_done (self)] : NULL;
}

static void
describe_end (SudokuPathBar *self)
{
  const guint8 *values = sudoku_position_get_values (self->position);
  int n_steps = (int)self->steps->len;
  g_autofree char *heading = NULL;
  g_autofree char *text = NULL;
  int n_open = 0;

  for (int cell = 0; cell < sudoku_puzzle_n_cells (sudoku_position_get_puzzle (self->start));
       cell++)
    n_open += values[cell] == 0;
  heading = g_strdup_printf (
      n_open == 0 ? ngettext ("Solved in %d Step", "Solved in %d Steps", n_steps)
                  : ngettext ("Stalls After %d Step", "Stalls After %d Steps", n_steps),
      n_steps);
  text = g_strdup_printf (ngettext ("%d cell stays open, with the candidates shown.",
                                    "%d cells stay open, with the candidates shown.", n_open),
                          n_open);
  gtk_label_set_text (self->heading, heading);
  gtk_label_set_text (self->text, n_open > 0 ? text : _ ("Go back to see each of them."));
}

static void
show_position (SudokuPathBar *self)
{
  const SudokuStep *step = get_step (self);
  g_autoptr (SudokuExplanation) explanation = NULL;
  g_autofree char *heading = NULL;
  g_autofree char *text = NULL;

  g_clear_pointer (&self->position, sudoku_position_free);
  self->position = sudoku_position_copy (self->start);
  for (guint i = 0; i < count_done (self); i++)
    sudoku_position_apply (self->position, self->steps->pdata[i]);
  if (step == NULL)
    {
      describe_end (self);
      return;
    }

  /* Translators: %s is a technique, such as X-Wing. */
  heading = g_strdup_printf (_ ("Step %u of %u: %s"), count_done (self) + 1, self->steps->len,
                             sudoku_technique_name (step->technique));
  explanation = sudoku_step_explain (step, self->position, self->notation);
  text = sudoku_explanation_text (explanation, -1);
  sudoku_explanation_focus (explanation, -1, &self->focus);
  gtk_label_set_text (self->heading, heading);
  sudoku_label_set_step_text (self->text, text);
}

static void
on_moved (SudokuPathBar *self)
{
  if (self->steps == NULL)
    return;
  show_position (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_back (SudokuPathBar *self)
{
  gtk_adjustment_set_value (self->progress, count_done (self) - 1.0);
}

static void
on_forward (SudokuPathBar *self)
{
  gtk_adjustment_set_value (self->progress, count_done (self) + 1.0);
}

static void
drop_path (SudokuPathBar *self)
{
  g_clear_pointer (&self->steps, g_ptr_array_unref);
  g_clear_pointer (&self->start, sudoku_position_free);
  g_clear_pointer (&self->position, sudoku_position_free);
}

void
sudoku_path_bar_set_path (SudokuPathBar *self, const SudokuPuzzle *puzzle, GPtrArray *steps,
                          SudokuNotation notation)
{
  gtk_widget_set_visible (GTK_WIDGET (self), steps != NULL);
  if (steps == self->steps)
    return;
  drop_path (self);
  if (steps == NULL)
    return;

  gtk_adjustment_configure (self->progress, steps->len, 0, steps->len, 1, 10, 0);
  gtk_widget_set_visible (self->controls, steps->len > 0);
  self->steps = g_ptr_array_ref (steps);
  self->start = sudoku_position_new (puzzle, NULL);
  self->notation = notation;
  show_position (self);
}

void
sudoku_path_bar_decorate (SudokuPathBar *self, SudokuScene *scene)
{
  if (self->steps == NULL
      || !sudoku_puzzle_equal (scene->puzzle, sudoku_position_get_puzzle (self->start)))
    return;

  /* A step names cages and clues by the numbers that they have there. */
  scene->puzzle = sudoku_position_get_puzzle (self->start);
  sudoku_scene_set_values (scene, sudoku_position_get_values (self->position));
  sudoku_scene_set_candidates (scene, sudoku_position_get_candidates (self->position));
  scene->keypad_notes = TRUE;
  scene->show_candidates = get_step (self) == NULL;
  if (get_step (self) == NULL)
    return;
  sudoku_scene_add_step (scene, self->position, get_step (self), SUDOKU_STEP_VIEW_WHY);
  scene->has_focus = TRUE;
  scene->focus = self->focus;
  scene->lit_clue = 0;
}

static void
sudoku_path_bar_finalize (GObject *object)
{
  drop_path (SUDOKU_PATH_BAR (object));
  G_OBJECT_CLASS (sudoku_path_bar_parent_class)->finalize (object);
}

static void
sudoku_path_bar_class_init (SudokuPathBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sudoku_path_bar_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Sudoku/sudoku-path-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, SudokuPathBar, progress);
  gtk_widget_class_bind_template_child (widget_class, SudokuPathBar, controls);
  gtk_widget_class_bind_template_child (widget_class, SudokuPathBar, heading);
  gtk_widget_class_bind_template_child (widget_class, SudokuPathBar, text);
  gtk_widget_class_bind_template_callback (widget_class, on_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_back);
  gtk_widget_class_bind_template_callback (widget_class, on_forward);
}

static void
sudoku_path_bar_init (SudokuPathBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
