#include "sudoku-review-panel.h"

#include <glib/gi18n.h>

#include "sudoku-choices.h"
#include "sudoku-compat.h"
#include "sudoku-ideas.h"
#include "sudoku-moment-text.h"
#include "sudoku-step-scene.h"
#include "sudoku-step-text.h"
#include "sudoku-style.h"
#include "sudoku-tasks.h"
#include "sudoku-timeline.h"

#define NO_MOMENT (-1)
#define REPLAY_INTERVAL_MS 300
#define TIMELINE_HEIGHT 110
#define SHORT_TIMELINE_HEIGHT 48

struct _SudokuReviewPanel
{
  GtkBox parent_instance;

  GtkLabel *time;
  GtkWidget *transport;
  GtkWidget *back_button;
  GtkToggleButton *play_button;
  GtkWidget *on_button;
  SudokuTimeline *timeline;
  GtkScrolledWindow *scroller;
  GtkLabel *title;
  GtkWidget *drill_button;
  GtkLabel *text;
  GtkListBox *list;

  GCancellable *work;
  SudokuReview *review; /* NULL until the work is done */
  SudokuNotation notation;
  guint frame;
  int moment; /* one of that frame's, or NO_MOMENT */
  SudokuBoard board;
  SudokuCells changed;
  guint replay_source;
};

G_DEFINE_FINAL_TYPE (SudokuReviewPanel, sudoku_review_panel, GTK_TYPE_BOX)

static const SudokuMoment *
get_moment (SudokuReviewPanel *self)
{
  return self->moment != NO_MOMENT ? sudoku_review_moment (self->review, self->moment) : NULL;
}

/* The moment after the one on show, or with a @direction of -1 the one before; or NO_MOMENT. */
static int
find_moment (SudokuReviewPanel *self, int direction)
{
  int count = (int)self->review->moments->len;
  int found = self->moment + direction;

  if (self->moment == NO_MOMENT)
    {
      found = 0;
      while (found < count && sudoku_review_moment (self->review, found)->frame <= self->frame)
        found++;
      found -= direction < 0;
    }
  return found >= 0 && found < count ? found : NO_MOMENT;
}

static gboolean
can_drill (SudokuReviewPanel *self, const SudokuMoment *moment)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  return moment != NULL && moment->step != NULL
         && moment->step->technique != SUDOKU_TECHNIQUE_REVEAL && G_IS_ACTION_GROUP (root)
         && g_action_group_has_action (G_ACTION_GROUP (root), "drill");
}

static void
show_words (SudokuReviewPanel *self)
{
  const SudokuMoment *moment = get_moment (self);
  g_autofree char *title
      = moment != NULL ? sudoku_moment_title (self->review, moment) : g_strdup (_ ("Your Solve"));
  g_autofree char *text = moment != NULL ? sudoku_moment_text (self->review, moment, self->notation)
                                         : sudoku_review_summary (self->review);
  g_autofree char *spoken = g_strjoin ("\n", title, text, NULL);

  if (moment != NULL || !g_str_equal (title, gtk_label_get_label (self->title)))
    sudoku_announce (GTK_WIDGET (self), spoken);
  gtk_label_set_label (self->title, title);
  sudoku_label_set_step_text (self->text, text);
  gtk_widget_set_visible (self->drill_button, can_drill (self, moment));
  gtk_list_box_select_row (
      self->list, moment != NULL ? gtk_list_box_get_row_at_index (self->list, self->moment) : NULL);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static void
show (SudokuReviewPanel *self, guint frame, int moment)
{
  const SudokuFrame *shown = sudoku_review_frame (self->review, frame);
  g_autofree char *now = sudoku_duration_clock (shown->milliseconds / 1000);
  g_autofree char *whole = sudoku_duration_clock (sudoku_review_length (self->review) / 1000);
  g_autofree char *time = g_strdup_printf ("%s / %s", shown->timed ? now : "–", whole);

  self->frame = frame;
  self->moment = moment;
  self->changed = sudoku_review_get_board (self->review, frame, &self->board);
  gtk_label_set_label (self->time, time);
  gtk_widget_set_sensitive (self->back_button, frame > 0 || moment != NO_MOMENT);
  gtk_widget_set_sensitive (self->on_button, frame + 1 < self->review->frames->len
                                                 || find_moment (self, 1) != NO_MOMENT);
  sudoku_timeline_show (self->timeline, self->review, frame);
  show_words (self);
  g_signal_emit_by_name (self, "changed");
}

/* Shows the last moment that @frame has, so that a press on a pause shows the pause. */
static void
show_frame (SudokuReviewPanel *self, guint frame)
{
  int moment = (int)self->review->moments->len - 1;

  while (moment >= 0 && sudoku_review_moment (self->review, moment)->frame != frame)
    moment--;
  show (self, frame, moment);
}

/* Past the last moment lies @end. */
static void
show_moment (SudokuReviewPanel *self, int moment, guint end)
{
  gtk_toggle_button_set_active (self->play_button, FALSE);
  show (self, moment != NO_MOMENT ? sudoku_review_moment (self->review, moment)->frame : end,
        moment);
}

static void
go_back (SudokuReviewPanel *self)
{
  show_moment (self, find_moment (self, -1), 0);
}

static void
go_on (SudokuReviewPanel *self)
{
  gboolean at_start
      = self->frame == 0 && self->moment == NO_MOMENT && self->review->moments->len > 0;

  show_moment (self, at_start ? 0 : find_moment (self, 1), self->review->frames->len - 1);
}

static void
on_row_activated (SudokuReviewPanel *self, GtkListBoxRow *row)
{
  show_moment (self, gtk_list_box_row_get_index (row), 0);
}

static void
on_frame_chosen (SudokuReviewPanel *self, guint frame)
{
  gtk_toggle_button_set_active (self->play_button, FALSE);
  if (frame != self->frame || self->moment == NO_MOMENT)
    show_frame (self, frame);
}

static gboolean
replay_a_move (gpointer data)
{
  SudokuReviewPanel *self = data;

  show (self, (self->frame + 1) % self->review->frames->len, NO_MOMENT);
  if (self->frame + 1 == self->review->frames->len)
    gtk_toggle_button_set_active (self->play_button, FALSE);
  return G_SOURCE_CONTINUE;
}

static void
on_play_toggled (SudokuReviewPanel *self)
{
  g_clear_handle_id (&self->replay_source, g_source_remove);
  if (gtk_toggle_button_get_active (self->play_button) && self->review != NULL)
    self->replay_source = g_timeout_add (REPLAY_INTERVAL_MS, replay_a_move, self);
}

static void
drill (SudokuReviewPanel *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.drill", "s",
                              sudoku_technique_id (get_moment (self)->step->technique));
}

/* A moment's step is told as a hint tells it. */
static void
tell_as_hints (SudokuReview *review)
{
  for (guint i = 0; i < review->moments->len; i++)
    {
      SudokuMoment *moment = &g_array_index (review->moments, SudokuMoment, i);
      g_autoptr (SudokuStep) first = NULL;

      if (moment->step == NULL)
        continue;
      first = sudoku_step_lead_up (moment->step, moment->position);
      sudoku_step_unref (moment->step);
      moment->step = sudoku_step_widen (first, moment->position);
    }
}

static void
review_in_thread (GTask *task, gpointer source, gpointer game, GCancellable *cancellable)
{
  SudokuWatch watch = sudoku_watch_for_cancellable (cancellable);
  SudokuReview *review = sudoku_review_new (game, &watch);

  tell_as_hints (review);
  g_task_return_pointer (task, review, (GDestroyNotify)sudoku_review_free);
}

static void
on_reviewed (GObject *source, GAsyncResult *result, gpointer data)
{
  SudokuReview *review = g_task_propagate_pointer (G_TASK (result), NULL);
  SudokuReviewPanel *self = data;

  if (review == NULL)
    return;

  self->review = review;
  for (guint i = 0; i < review->moments->len; i++)
    {
      const SudokuMoment *moment = sudoku_review_moment (review, i);
      const SudokuFrame *frame = sudoku_review_frame (review, moment->frame);
      g_autofree char *title = sudoku_moment_title (review, moment);
      g_autofree char *time = sudoku_duration_clock (frame->milliseconds / 1000);

      sudoku_choices_append (self->list, title, frame->timed ? time : "");
    }
  gtk_widget_set_sensitive (self->transport, TRUE);
  show (self, 0, NO_MOMENT);
  gtk_widget_grab_focus (GTK_WIDGET (self->timeline));
}

static void
drop_review (SudokuReviewPanel *self)
{
  g_cancellable_cancel (self->work);
  g_clear_object (&self->work);
  g_clear_handle_id (&self->replay_source, g_source_remove);
  g_clear_pointer (&self->review, sudoku_review_free);
  self->moment = NO_MOMENT;
}

static void
sudoku_review_panel_unmap (GtkWidget *widget)
{
  gtk_toggle_button_set_active (SUDOKU_REVIEW_PANEL (widget)->play_button, FALSE);

  GTK_WIDGET_CLASS (sudoku_review_panel_parent_class)->unmap (widget);
}

static gboolean
sudoku_review_panel_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SUDOKU_REVIEW_PANEL (widget)->timeline));
}

static void
sudoku_review_panel_dispose (GObject *object)
{
  drop_review (SUDOKU_REVIEW_PANEL (object));

  G_OBJECT_CLASS (sudoku_review_panel_parent_class)->dispose (object);
}

static void
sudoku_review_panel_class_init (SudokuReviewPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sudoku_review_panel_dispose;
  widget_class->grab_focus = sudoku_review_panel_grab_focus;
  widget_class->unmap = sudoku_review_panel_unmap;
  g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("closed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (SUDOKU_TYPE_TIMELINE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SUDOKU_RESOURCE ("sudoku-review-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, SudokuReviewPanel, time);
  gtk_widget_class_bind_template_child (widget_class, SudokuReviewPanel, transport);
  gtk_widget_class_bind_template_child (widget_class, SudokuReviewPanel, back_button);
  gtk_widget_class_bind_template_child (widget_class, SudokuReviewPanel, play_button);
  gtk_widget_class_bind_template_child (widget_class, SudokuReviewPanel, on_button);
  gtk_widget_class_bind_template_child (widget_class, SudokuReviewPanel, timeline);
  gtk_widget_class_bind_template_child (widget_class, SudokuReviewPanel, scroller);
  gtk_widget_class_bind_template_child (widget_class, SudokuReviewPanel, title);
  gtk_widget_class_bind_template_child (widget_class, SudokuReviewPanel, drill_button);
  gtk_widget_class_bind_template_child (widget_class, SudokuReviewPanel, text);
  gtk_widget_class_bind_template_child (widget_class, SudokuReviewPanel, list);
  gtk_widget_class_bind_template_callback (widget_class, go_back);
  gtk_widget_class_bind_template_callback (widget_class, go_on);
  gtk_widget_class_bind_template_callback (widget_class, on_play_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_frame_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, drill);
  gtk_widget_class_bind_template_callback (widget_class, sudoku_review_panel_close);
}

static void
sudoku_review_panel_init (SudokuReviewPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* Time runs from the left in every script. */
  gtk_widget_set_direction (self->transport, GTK_TEXT_DIR_LTR);
}

GtkWidget *
sudoku_review_panel_new (void)
{
  return g_object_new (SUDOKU_TYPE_REVIEW_PANEL, NULL);
}

static void
clear (SudokuReviewPanel *self)
{
  sudoku_timeline_show (self->timeline, NULL, 0);
  drop_review (self);
  sudoku_choices_clear (self->list);
  gtk_widget_set_sensitive (self->transport, FALSE);
  gtk_widget_set_visible (self->drill_button, FALSE);
  gtk_label_set_label (self->time, NULL);
  gtk_label_set_label (self->title, NULL);
  gtk_label_set_label (self->text, _ ("Going over your moves…"));
}

void
sudoku_review_panel_open (SudokuReviewPanel *self, SudokuGame *game, SudokuNotation notation)
{
  g_autoptr (GTask) task = NULL;

  g_return_if_fail (SUDOKU_IS_REVIEW_PANEL (self) && SUDOKU_IS_GAME (game));

  clear (self);
  self->notation = notation;
  self->board = *sudoku_game_get_board (game);
  self->work = g_cancellable_new ();
  task = g_task_new (NULL, self->work, on_reviewed, self);
  /* The worker always runs, and takes the snapshot over. */
  g_task_set_task_data (task, sudoku_game_snapshot (game), NULL);
  sudoku_run_task (task, review_in_thread);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}

void
sudoku_review_panel_close (SudokuReviewPanel *self)
{
  g_return_if_fail (SUDOKU_IS_REVIEW_PANEL (self));

  g_signal_emit_by_name (self, "closed");
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  clear (self);
  g_signal_emit_by_name (self, "changed");
}

void
sudoku_review_panel_set_compact (SudokuReviewPanel *self, gboolean compact)
{
  g_return_if_fail (SUDOKU_IS_REVIEW_PANEL (self));

  gtk_widget_set_size_request (GTK_WIDGET (self->timeline), -1,
                               compact ? SHORT_TIMELINE_HEIGHT : TIMELINE_HEIGHT);
}

const SudokuBoard *
sudoku_review_panel_get_board (SudokuReviewPanel *self)
{
  g_return_val_if_fail (SUDOKU_IS_REVIEW_PANEL (self), NULL);

  return &self->board;
}

void
sudoku_review_panel_decorate (SudokuReviewPanel *self, SudokuScene *scene)
{
  const SudokuMoment *moment;

  g_return_if_fail (SUDOKU_IS_REVIEW_PANEL (self) && scene != NULL);

  if (self->review == NULL)
    return;
  moment = get_moment (self);
  scene->coordinates = TRUE;
  scene->mistakes
      = sudoku_board_wrong_digits (&self->board, scene->puzzle, self->review->game->solution);
  if (moment != NULL && moment->step != NULL)
    {
      g_autoptr (SudokuExplanation) reason
          = sudoku_step_explain (moment->step, moment->position, self->notation);

      sudoku_scene_add_step (scene, moment->position, moment->step, SUDOKU_STEP_VIEW_WHY);
      scene->has_focus = TRUE;
      sudoku_explanation_focus (reason, -1, &scene->focus);
    }
  else if (moment != NULL)
    scene->marked = moment->cells;
  else if (sudoku_cells_is_one (self->changed))
    scene->marked = self->changed;
}
