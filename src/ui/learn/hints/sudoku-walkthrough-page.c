#include "sudoku-walkthrough-page.h"

#include "sudoku-board-layout.h"
#include "sudoku-board-view.h"
#include "sudoku-compat.h"
#include "sudoku-ideas.h"
#include "sudoku-step-list.h"
#include "sudoku-step-scene.h"
#include "sudoku-step-text.h"
#include "sudoku-tasks.h"

#include <glib/gi18n.h>

struct _SudokuWalkthroughPage
{
  GtkWidget parent_instance;

  GtkStack *stack;
  GtkWidget *spinner;
  GtkWidget *empty_page;
  GtkWidget *layout;
  SudokuBoardView *board;
  GtkWidget *next_button;
  GtkToggleButton *before_button;
  GtkToggleButton *after_button;
  GtkToggleButton *candidates_button;
  GtkLabel *title;
  GtkLabel *counter;
  GtkLabel *text;
  GtkWidget *unfold_button;
  GtkScrolledWindow *scroller;
  GtkPopover *popover;
  SudokuStepList *popover_list;
  SudokuStepList *list;

  GSettings *settings;
  GCancellable *search;
  SudokuPosition *start;
  GPtrArray *steps;              /* NULL until they are found */
  GtkSingleSelection *selection; /* of a line for each step */
  SudokuExplanation *words;      /* of the current step */
  int n_lines;                   /* of those on show */
  gboolean following;            /* the text has grown, and its end is to stay in view */
};

G_DEFINE_FINAL_TYPE (SudokuWalkthroughPage, sudoku_walkthrough_page, GTK_TYPE_WIDGET)

static guint
current_index (SudokuWalkthroughPage *self)
{
  return gtk_single_selection_get_selected (self->selection);
}

static const SudokuStep *
current_step (SudokuWalkthroughPage *self)
{
  if (self->steps == NULL || current_index (self) >= self->steps->len)
    return NULL;
  return g_ptr_array_index (self->steps, current_index (self));
}

static SudokuPosition *
position_after (SudokuWalkthroughPage *self, guint n_steps)
{
  SudokuPosition *position = sudoku_position_copy (self->start);

  for (guint i = 0; i < n_steps; i++)
    sudoku_position_apply (position, g_ptr_array_index (self->steps, i));
  return position;
}

static gboolean
has_more_to_say (SudokuWalkthroughPage *self)
{
  return self->n_lines < self->words->n_lines;
}

static void
show_board (SudokuWalkthroughPage *self)
{
  gboolean after = gtk_toggle_button_get_active (self->after_button);
  g_autoptr (SudokuPosition) position = NULL;
  guint index = current_index (self);
  SudokuScene scene;

  if (current_step (self) == NULL)
    return;

  position = position_after (self, after ? index + 1 : index);
  sudoku_scene_init_for_step (&scene, position, current_step (self),
                              after ? SUDOKU_STEP_VIEW_AFTER : SUDOKU_STEP_VIEW_WHY,
                              sudoku_notation_from_settings (self->settings));
  if (!after)
    sudoku_explanation_focus (self->words, self->n_lines, &scene.focus);
  scene.show_candidates = gtk_toggle_button_get_active (self->candidates_button);
  sudoku_board_view_set_scene (self->board, &scene);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "walkthrough.previous", index > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "walkthrough.next",
                                 index + 1 < self->steps->len || !after);
}

static void
unfold (SudokuWalkthroughPage *self, int n_lines)
{
  g_autofree char *text = sudoku_explanation_text (self->words, n_lines);

  for (int line = self->n_lines; line < n_lines && gtk_widget_get_mapped (GTK_WIDGET (self));
       line++)
    sudoku_announce (GTK_WIDGET (self), self->words->lines[line].text);
  self->following = self->n_lines > 0;
  self->n_lines = n_lines;
  sudoku_label_set_step_text (self->text, text);
  gtk_widget_set_visible (self->unfold_button, has_more_to_say (self));
  show_board (self);
}

static void
unfold_all (SudokuWalkthroughPage *self)
{
  if (current_step (self) != NULL)
    unfold (self, self->words->n_lines);
}

static void
follow_text (SudokuWalkthroughPage *self, GtkAdjustment *adjustment)
{
  if (self->following)
    sudoku_scroll_in_layout (self->scroller, gtk_adjustment_get_upper (adjustment));
}

static void
show_step (SudokuWalkthroughPage *self)
{
  const SudokuStep *step = current_step (self);
  g_autoptr (SudokuPosition) before = NULL;
  g_autofree char *counter = NULL;
  g_autofree char *spoken = NULL;

  if (step == NULL)
    return;

  before = position_after (self, current_index (self));
  g_clear_pointer (&self->words, sudoku_explanation_free);
  self->words = sudoku_step_explain (step, before, sudoku_notation_from_settings (self->settings));
  counter = g_strdup_printf (
      /* Translators: the number of a step, and how many steps there are */
      C_ ("step", "%1$u of %2$u"), current_index (self) + 1, self->steps->len);
  spoken = g_strjoin ("\n", counter, sudoku_technique_name (step->technique), NULL);

  gtk_label_set_text (self->title, sudoku_technique_name (step->technique));
  gtk_label_set_text (self->counter, counter);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    sudoku_announce (GTK_WIDGET (self), spoken);

  /* The board after a step has nothing to follow. */
  self->n_lines = 0;
  unfold (self, sudoku_explanation_is_long (self->words)
                        && !gtk_toggle_button_get_active (self->after_button)
                    ? 1
                    : self->words->n_lines);
}

static void
go_previous (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SudokuWalkthroughPage *self = SUDOKU_WALKTHROUGH_PAGE (widget);

  if (current_step (self) == NULL || current_index (self) == 0)
    return;
  gtk_single_selection_set_selected (self->selection, current_index (self) - 1);
  unfold_all (self);
  self->following = FALSE;
}

/* Past the last step lies the solved board. */
static void
skip_step (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SudokuWalkthroughPage *self = SUDOKU_WALKTHROUGH_PAGE (widget);

  if (current_step (self) == NULL)
    return;
  if (current_index (self) + 1 < self->steps->len)
    gtk_single_selection_set_selected (self->selection, current_index (self) + 1);
  else
    gtk_toggle_button_set_active (self->after_button, TRUE);
}

static void
go_next (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SudokuWalkthroughPage *self = SUDOKU_WALKTHROUGH_PAGE (widget);

  if (current_step (self) != NULL && has_more_to_say (self))
    unfold (self, self->n_lines + 1);
  else
    skip_step (widget, action, parameter);
}

static void
close_popover (SudokuWalkthroughPage *self)
{
  gtk_popover_popdown (self->popover);
}

static void
list_steps (SudokuWalkthroughPage *self)
{
  GtkStringList *model = GTK_STRING_LIST (gtk_single_selection_get_model (self->selection));
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) lines = NULL;

  for (guint i = 0; self->steps != NULL && i < self->steps->len; i++)
    {
      const SudokuStep *step = g_ptr_array_index (self->steps, i);
      g_autofree char *summary
          = sudoku_step_summary (step, sudoku_position_get_puzzle (self->start),
                                 sudoku_notation_from_settings (self->settings));
      g_autofree char *line
          = g_strjoin ("\t", sudoku_technique_name (step->technique), summary, NULL);

      g_strv_builder_add (builder, line);
    }
  lines = g_strv_builder_end (builder);
  gtk_string_list_splice (model, 0, g_list_model_get_n_items (G_LIST_MODEL (model)),
                          (const char *const *)lines);
}

static void
on_notation_changed (SudokuWalkthroughPage *self)
{
  guint index = current_index (self);

  list_steps (self);
  gtk_single_selection_set_selected (self->selection, index);
  show_step (self);
}

static void
solve_in_thread (GTask *task, gpointer source, gpointer start, GCancellable *cancellable)
{
  SudokuWatch watch = sudoku_watch_for_cancellable (cancellable);
  GPtrArray *steps = sudoku_solve_by_ideas (start, SUDOKU_STEPS_LADDER, &watch);

  if (steps != NULL)
    g_task_return_pointer (task, steps, (GDestroyNotify)g_ptr_array_unref);
  else
    g_task_return_error_if_cancelled (task);
}

static void
on_solved (GObject *source, GAsyncResult *result, gpointer data)
{
  GPtrArray *steps = g_task_propagate_pointer (G_TASK (result), NULL);
  SudokuWalkthroughPage *self = data;

  if (steps == NULL)
    return;

  self->steps = steps;
  gtk_stack_set_visible_child (self->stack, steps->len > 0 ? self->layout : self->empty_page);
  list_steps (self);
  if (steps->len > 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (self->next_button);
}

static void
forget_puzzle (SudokuWalkthroughPage *self)
{
  g_cancellable_cancel (self->search);
  g_clear_object (&self->search);
  g_clear_pointer (&self->steps, g_ptr_array_unref);
  g_clear_pointer (&self->words, sudoku_explanation_free);
  g_clear_pointer (&self->start, sudoku_position_free);
}

static void
sudoku_walkthrough_page_dispose (GObject *object)
{
  SudokuWalkthroughPage *self = SUDOKU_WALKTHROUGH_PAGE (object);

  forget_puzzle (self);
  gtk_widget_dispose_template (GTK_WIDGET (self), SUDOKU_TYPE_WALKTHROUGH_PAGE);
  g_clear_object (&self->selection);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (sudoku_walkthrough_page_parent_class)->dispose (object);
}

static void
sudoku_walkthrough_page_class_init (SudokuWalkthroughPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sudoku_walkthrough_page_dispose;

  gtk_widget_class_install_action (widget_class, "walkthrough.previous", NULL, go_previous);
  gtk_widget_class_install_action (widget_class, "walkthrough.next", NULL, go_next);
  gtk_widget_class_install_action (widget_class, "walkthrough.skip", NULL, skip_step);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Page_Up, 0, "walkthrough.previous",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Page_Down, 0, "walkthrough.skip",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, 0, "walkthrough.previous", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Right, 0, "walkthrough.next", NULL);

  g_type_ensure (SUDOKU_TYPE_BOARD_LAYOUT);
  g_type_ensure (SUDOKU_TYPE_BOARD_VIEW);
  g_type_ensure (SUDOKU_TYPE_STEP_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Sudoku/sudoku-walkthrough-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SudokuWalkthroughPage, stack);
  gtk_widget_class_bind_template_child (widget_class, SudokuWalkthroughPage, spinner);
  gtk_widget_class_bind_template_child (widget_class, SudokuWalkthroughPage, empty_page);
  gtk_widget_class_bind_template_child (widget_class, SudokuWalkthroughPage, layout);
  gtk_widget_class_bind_template_child (widget_class, SudokuWalkthroughPage, board);
  gtk_widget_class_bind_template_child (widget_class, SudokuWalkthroughPage, next_button);
  gtk_widget_class_bind_template_child (widget_class, SudokuWalkthroughPage, before_button);
  gtk_widget_class_bind_template_child (widget_class, SudokuWalkthroughPage, after_button);
  gtk_widget_class_bind_template_child (widget_class, SudokuWalkthroughPage, candidates_button);
  gtk_widget_class_bind_template_child (widget_class, SudokuWalkthroughPage, title);
  gtk_widget_class_bind_template_child (widget_class, SudokuWalkthroughPage, counter);
  gtk_widget_class_bind_template_child (widget_class, SudokuWalkthroughPage, text);
  gtk_widget_class_bind_template_child (widget_class, SudokuWalkthroughPage, unfold_button);
  gtk_widget_class_bind_template_child (widget_class, SudokuWalkthroughPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, SudokuWalkthroughPage, popover);
  gtk_widget_class_bind_template_child (widget_class, SudokuWalkthroughPage, popover_list);
  gtk_widget_class_bind_template_child (widget_class, SudokuWalkthroughPage, list);
  gtk_widget_class_bind_template_callback (widget_class, show_board);
  gtk_widget_class_bind_template_callback (widget_class, unfold_all);
  gtk_widget_class_bind_template_callback (widget_class, close_popover);
}

static void
sudoku_walkthrough_page_init (SudokuWalkthroughPage *self)
{
  self->selection = gtk_single_selection_new (G_LIST_MODEL (gtk_string_list_new (NULL)));
  gtk_widget_init_template (GTK_WIDGET (self));

  sudoku_step_list_set_model (self->list, self->selection);
  sudoku_step_list_set_model (self->popover_list, self->selection);
  g_signal_connect_object (self->selection, "notify::selected", G_CALLBACK (show_step), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (self->scroller), "changed",
                           G_CALLBACK (follow_text), self, G_CONNECT_SWAPPED);
}

GtkWidget *
sudoku_walkthrough_page_new (GSettings *settings)
{
  SudokuWalkthroughPage *self;

  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  self = g_object_new (SUDOKU_TYPE_WALKTHROUGH_PAGE, NULL);
  self->settings = g_object_ref (settings);
  g_signal_connect_object (settings, "changed::large-digits", G_CALLBACK (on_notation_changed),
                           self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

void
sudoku_walkthrough_page_set_puzzle (SudokuWalkthroughPage *self, const SudokuPuzzle *puzzle,
                                    const guint8 *solution)
{
  g_autoptr (GTask) task = NULL;

  g_return_if_fail (SUDOKU_IS_WALKTHROUGH_PAGE (self) && puzzle != NULL && solution != NULL);

  forget_puzzle (self);
  list_steps (self);
  gtk_toggle_button_set_active (self->before_button, TRUE);
  sudoku_board_view_select_cell (self->board, -1);
  gtk_stack_set_visible_child (self->stack, self->spinner);

  self->start = sudoku_position_new (puzzle, solution);
  self->search = g_cancellable_new ();
  task = g_task_new (NULL, self->search, on_solved, self);
  g_task_set_task_data (task, sudoku_position_copy (self->start),
                        (GDestroyNotify)sudoku_position_free);
  sudoku_run_task (task, solve_in_thread);
}
