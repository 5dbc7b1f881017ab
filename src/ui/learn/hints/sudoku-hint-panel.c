#include "sudoku-hint-panel.h"

#include "sudoku-compat.h"
#include "sudoku-hint-task.h"
#include "sudoku-lessons.h"
#include "sudoku-step-chooser.h"
#include "sudoku-step-scene.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* A search that takes less than this shows no sign of waiting. */
#define PATIENCE_MS 200
#define BOTTOM_ROOM 8

typedef enum
{
  STAGE_NONE,
  STAGE_SEARCHING,
  STAGE_LIST,
  STAGE_WHERE,
  STAGE_WHY,
  STAGE_APPLIED, /* an elimination, from which the next hint goes on */
} Stage;

struct _SudokuHintPanel
{
  GtkWidget parent_instance;

  GtkWidget *card;
  GtkLabel *title;
  GtkLabel *text;
  GtkLabel *outlook;
  GtkWidget *advance_button;
  GtkWidget *lesson_button;
  GtkWidget *unfold_button;
  SudokuStepChooser *chooser;
  AdwBin *footer;
  GtkScrolledWindow *scroller;

  GSettings *settings;
  SudokuGame *game;

  Stage stage;
  SudokuHint *hint;
  SudokuExplanation *words; /* of the stages "where" and "why" */
  int n_lines;              /* of those on show */
  SudokuBoard board;        /* that the search or the hint on show is for */
  GCancellable *search;
  guint patience_source;
  gboolean explain_at_once;
  gboolean following; /* the text has grown, and its end is to be scrolled into view */
  gboolean applying;
};

G_DEFINE_FINAL_TYPE (SudokuHintPanel, sudoku_hint_panel, GTK_TYPE_WIDGET)

enum
{
  CHANGED,
  CLOSED,
  LESSON_REQUESTED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
show_words (SudokuHintPanel *self, const char *title, const char *text, const char *action)
{
  gtk_label_set_text (self->title, title);
  sudoku_label_set_step_text (self->text, text);
  gtk_widget_set_visible (GTK_WIDGET (self->text), TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self->outlook), FALSE);
  gtk_widget_set_visible (self->lesson_button, FALSE);
  gtk_widget_set_visible (self->unfold_button, FALSE);
  gtk_widget_set_visible (self->advance_button, action != NULL);
  if (action != NULL)
    gtk_button_set_label (GTK_BUTTON (self->advance_button), action);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}

static void
start_reading (SudokuHintPanel *self)
{
  g_autofree char *spoken
      = g_strconcat (gtk_label_get_text (self->title), "\n", gtk_label_get_text (self->text), NULL);

  self->following = FALSE;
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  sudoku_announce (GTK_WIDGET (self), spoken);
}

static void
show_outlook (SudokuHintPanel *self)
{
  int count = self->hint->steps_after;
  g_autofree char *outlook = g_strdup_printf (
      ngettext ("%d more step leads to a digit.", "%d more steps lead to a digit.", count), count);

  gtk_label_set_text (self->outlook, outlook);
  gtk_widget_set_visible (GTK_WIDGET (self->outlook), count > 0);
}

static const char *
apply_label (const SudokuHint *hint)
{
  switch (hint->kind)
    {
    case SUDOKU_HINT_WRONG_DIGITS:
      return C_ ("hint", "Erase");
    case SUDOKU_HINT_WRONG_NOTES:
      return C_ ("hint", "Mend");
    default:
      return C_ ("hint", "Apply");
    }
}

static void
show_reason (SudokuHintPanel *self)
{
  const SudokuHint *hint = self->hint;
  gboolean whole = self->n_lines == self->words->n_lines;
  g_autofree char *text = sudoku_explanation_text (self->words, self->n_lines);

  show_words (self, sudoku_hint_title (hint), text,
              whole ? apply_label (hint) : C_ ("hint", "Go On"));
  gtk_widget_set_visible (self->unfold_button, !whole);
  if (!whole)
    return;
  show_outlook (self);
  gtk_widget_set_visible (self->lesson_button,
                          hint->step != NULL && sudoku_lesson_exists (hint->step->technique));
}

static void
unfold (SudokuHintPanel *self, int n_lines)
{
  int first_new = self->n_lines;

  self->n_lines = n_lines;
  self->following = TRUE;
  show_reason (self);
  for (int line = first_new; line < n_lines; line++)
    sudoku_announce (GTK_WIDGET (self), self->words->lines[line].text);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
show_stage (SudokuHintPanel *self, Stage stage)
{
  SudokuNotation notation = sudoku_notation_for_puzzle (self->settings, self->hint->puzzle);
  g_autofree char *text = NULL;

  self->stage = stage;
  g_clear_pointer (&self->words, sudoku_explanation_free);
  switch (stage)
    {
    case STAGE_LIST:
      show_words (self, _ ("All Steps"), _ ("Choose a technique to see its steps on the board."),
                  NULL);
      /* That is for screen readers: the list speaks for itself. */
      gtk_widget_set_visible (GTK_WIDGET (self->text), FALSE);
      break;
    case STAGE_WHERE:
      self->words = sudoku_hint_point_out (self->hint, notation);
      self->n_lines = self->words->n_lines;
      text = sudoku_explanation_text (self->words, self->n_lines);
      show_words (self, _ ("Where to Look"), text, C_ ("hint", "Explain"));
      break;
    case STAGE_WHY:
      self->words = sudoku_hint_explain (self->hint, notation);
      self->n_lines = sudoku_explanation_is_long (self->words) ? 1 : self->words->n_lines;
      show_reason (self);
      break;
    default:
      show_words (self, _ ("Ruled Out"), _ ("The board keeps this, and later hints build on it."),
                  C_ ("hint", "Next"));
      show_outlook (self);
      break;
    }
  start_reading (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
stop_search (SudokuHintPanel *self)
{
  g_cancellable_cancel (self->search);
  g_clear_object (&self->search);
  g_clear_handle_id (&self->patience_source, g_source_remove);
}

/* The scene borrows from the hint until it has been built again. */
static void
forget_hint (SudokuHintPanel *self)
{
  SudokuHint *hint = g_steal_pointer (&self->hint);

  if (hint == NULL)
    return;
  g_signal_emit (self, signals[CHANGED], 0);
  sudoku_hint_free (hint);
}

static void
drop_hint (SudokuHintPanel *self)
{
  stop_search (self);
  self->stage = STAGE_NONE;
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  forget_hint (self);
}

static void
on_found (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  SudokuHint *hint = sudoku_find_hint_finish (result, &error);
  SudokuHintPanel *self = data;

  if (error != NULL)
    return;
  if (hint == NULL)
    {
      drop_hint (self);
      return;
    }

  stop_search (self);
  self->hint = hint;
  sudoku_game_add_aids (self->game, SUDOKU_AID_HINT);
  sudoku_step_chooser_set_steps (self->chooser, sudoku_find_hint_get_all (result));
  if (sudoku_find_hint_get_all (result) != NULL)
    show_stage (self, STAGE_LIST);
  else
    show_stage (self, self->explain_at_once ? STAGE_WHY : STAGE_WHERE);
}

static gboolean
show_waiting (gpointer data)
{
  SudokuHintPanel *self = data;

  self->patience_source = 0;
  show_words (self, _ ("Hint"), _ ("Looking for the next step…"), NULL);
  start_reading (self);
  return G_SOURCE_REMOVE;
}

static void
start_search (SudokuHintPanel *self, gboolean all)
{
  gboolean uniqueness = g_settings_get_boolean (self->settings, "uniqueness-hints");

  stop_search (self);
  sudoku_step_chooser_set_steps (self->chooser, NULL);
  self->stage = STAGE_SEARCHING;
  self->explain_at_once = FALSE;
  self->board = *sudoku_game_get_board (self->game);
  self->search = g_cancellable_new ();
  self->patience_source = g_timeout_add (PATIENCE_MS, show_waiting, self);
  sudoku_find_hint_async (self->game, uniqueness ? SUDOKU_STEPS_ASSUME_UNIQUE : SUDOKU_STEPS_LADDER,
                          all, self->search, on_found, self);
  forget_hint (self);
}

static gboolean
places_nothing (const SudokuHint *hint)
{
  return hint->step != NULL && hint->step->placements->len == 0
         && !sudoku_cells_any (hint->settled);
}

static void
apply_hint (SudokuHintPanel *self)
{
  self->applying = TRUE;
  sudoku_hint_apply (self->hint, self->game);
  self->applying = FALSE;

  /* Whoever hears of the move may take the game away. */
  if (self->hint == NULL || !places_nothing (self->hint))
    {
      sudoku_hint_panel_dismiss (self);
      return;
    }
  self->board = *sudoku_game_get_board (self->game);
  sudoku_step_chooser_set_steps (self->chooser, NULL);
  show_stage (self, STAGE_APPLIED);
}

static gboolean
is_playable (SudokuGame *game)
{
  return game != NULL && sudoku_game_takes_moves (game);
}

static void
on_game_changed (SudokuHintPanel *self)
{
  if (!self->applying
      && (!is_playable (self->game)
          || !sudoku_boards_hint_alike (&self->board, sudoku_game_get_board (self->game))))
    drop_hint (self);
}

static void
on_step_chosen (SudokuHintPanel *self, SudokuStep *step)
{
  g_autoptr (SudokuHint) earlier = NULL;

  if (step != NULL)
    {
      earlier = self->hint;
      self->hint = sudoku_hint_new_for_step (earlier, step);
    }
  show_stage (self, step != NULL ? STAGE_WHY : STAGE_LIST);
}

static void
unfold_all (SudokuHintPanel *self)
{
  if (self->stage == STAGE_WHY)
    unfold (self, self->words->n_lines);
}

static void
follow_text (SudokuHintPanel *self, GtkAdjustment *adjustment)
{
  GtkWidget *text = GTK_WIDGET (self->text);
  graphene_rect_t bounds;
  int height;

  if (!self->following || !gtk_widget_compute_bounds (text, gtk_widget_get_parent (text), &bounds))
    return;
  self->following = FALSE;
  gtk_widget_measure (text, GTK_ORIENTATION_VERTICAL, gtk_widget_get_width (text), &height, NULL,
                      NULL, NULL);
  sudoku_scroll_in_layout (self->scroller, (double)bounds.origin.y + height + BOTTOM_ROOM
                                               - gtk_adjustment_get_page_size (adjustment));
}

static void
request_lesson (SudokuHintPanel *self)
{
  if (self->hint != NULL && self->hint->step != NULL)
    g_signal_emit (self, signals[LESSON_REQUESTED], 0, (int)self->hint->step->technique);
}

static void
sudoku_hint_panel_dispose (GObject *object)
{
  SudokuHintPanel *self = SUDOKU_HINT_PANEL (object);

  g_clear_pointer (&self->hint, sudoku_hint_free);
  g_clear_pointer (&self->words, sudoku_explanation_free);
  sudoku_hint_panel_set_game (self, NULL);
  g_clear_object (&self->settings);
  gtk_widget_dispose_template (GTK_WIDGET (self), SUDOKU_TYPE_HINT_PANEL);

  G_OBJECT_CLASS (sudoku_hint_panel_parent_class)->dispose (object);
}

static void
sudoku_hint_panel_class_init (SudokuHintPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sudoku_hint_panel_dispose;

  signals[CHANGED]
      = g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[CLOSED]
      = g_signal_new ("closed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[LESSON_REQUESTED] = g_signal_new ("lesson-requested", type, G_SIGNAL_RUN_LAST, 0, NULL,
                                            NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);

  g_type_ensure (SUDOKU_TYPE_STEP_CHOOSER);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Sudoku/sudoku-hint-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, SudokuHintPanel, card);
  gtk_widget_class_bind_template_child (widget_class, SudokuHintPanel, title);
  gtk_widget_class_bind_template_child (widget_class, SudokuHintPanel, text);
  gtk_widget_class_bind_template_child (widget_class, SudokuHintPanel, outlook);
  gtk_widget_class_bind_template_child (widget_class, SudokuHintPanel, advance_button);
  gtk_widget_class_bind_template_child (widget_class, SudokuHintPanel, lesson_button);
  gtk_widget_class_bind_template_child (widget_class, SudokuHintPanel, scroller);
  gtk_widget_class_bind_template_child (widget_class, SudokuHintPanel, unfold_button);
  gtk_widget_class_bind_template_child (widget_class, SudokuHintPanel, chooser);
  gtk_widget_class_bind_template_child (widget_class, SudokuHintPanel, footer);
  gtk_widget_class_bind_template_callback (widget_class, on_step_chosen);
  gtk_widget_class_bind_template_callback (widget_class, unfold_all);
  gtk_widget_class_bind_template_callback (widget_class, sudoku_hint_panel_advance);
  gtk_widget_class_bind_template_callback (widget_class, sudoku_hint_panel_dismiss);
  gtk_widget_class_bind_template_callback (widget_class, request_lesson);
}

static void
sudoku_hint_panel_init (SudokuHintPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (self->scroller), "changed",
                           G_CALLBACK (follow_text), self, G_CONNECT_SWAPPED);
}

GtkWidget *
sudoku_hint_panel_new (void)
{
  return g_object_new (SUDOKU_TYPE_HINT_PANEL, NULL);
}

void
sudoku_hint_panel_set_settings (SudokuHintPanel *self, GSettings *settings)
{
  g_return_if_fail (SUDOKU_IS_HINT_PANEL (self) && G_IS_SETTINGS (settings));

  g_set_object (&self->settings, settings);
}

void
sudoku_hint_panel_set_game (SudokuHintPanel *self, SudokuGame *game)
{
  g_return_if_fail (SUDOKU_IS_HINT_PANEL (self));

  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (self->game, self);
  g_set_object (&self->game, game);
  if (game != NULL)
    g_signal_connect_swapped (game, "changed", G_CALLBACK (on_game_changed), self);
  drop_hint (self);
}

void
sudoku_hint_panel_advance (SudokuHintPanel *self)
{
  g_return_if_fail (SUDOKU_IS_HINT_PANEL (self) && self->settings != NULL);

  if (!is_playable (self->game))
    return;

  switch (self->stage)
    {
    case STAGE_NONE:
    case STAGE_APPLIED:
      start_search (self, FALSE);
      break;
    case STAGE_LIST:
      sudoku_step_chooser_choose_simplest (self->chooser);
      break;
    case STAGE_SEARCHING:
      /* However impatient the player, a hint is never applied unseen. */
      self->explain_at_once = TRUE;
      break;
    case STAGE_WHERE:
      show_stage (self, STAGE_WHY);
      break;
    case STAGE_WHY:
      if (self->n_lines < self->words->n_lines)
        unfold (self, self->n_lines + 1);
      else
        apply_hint (self);
      break;
    }
}

void
sudoku_hint_panel_list_steps (SudokuHintPanel *self)
{
  g_return_if_fail (SUDOKU_IS_HINT_PANEL (self) && self->settings != NULL);

  if (is_playable (self->game))
    start_search (self, TRUE);
}

void
sudoku_hint_panel_set_footer (SudokuHintPanel *self, GtkWidget *widget)
{
  g_return_if_fail (SUDOKU_IS_HINT_PANEL (self));

  adw_bin_set_child (self->footer, widget);
}

gboolean
sudoku_hint_panel_dismiss (SudokuHintPanel *self)
{
  g_return_val_if_fail (SUDOKU_IS_HINT_PANEL (self), FALSE);

  if (self->stage == STAGE_NONE)
    return FALSE;
  drop_hint (self);
  g_signal_emit (self, signals[CLOSED], 0);
  return TRUE;
}

void
sudoku_hint_panel_decorate (SudokuHintPanel *self, SudokuScene *scene)
{
  const SudokuHint *hint;

  g_return_if_fail (SUDOKU_IS_HINT_PANEL (self) && scene != NULL);

  hint = self->hint;
  if (hint == NULL || self->applying || (self->stage != STAGE_WHERE && self->stage != STAGE_WHY)
      || !sudoku_boards_hint_alike (&self->board, sudoku_game_get_board (self->game)))
    return;

  /* The player's highlights would compete with the hint's. */
  scene->peers = SUDOKU_NO_CELLS;
  scene->same_digit = 0;
  scene->lit_digit = 0;
  scene->light_pairs = FALSE;
  scene->n_links = 0;
  scene->coordinates = TRUE;
  scene->has_focus = TRUE;
  sudoku_explanation_focus (self->words, self->n_lines, &scene->focus);

  if (hint->step != NULL)
    sudoku_scene_add_step (scene, hint->position, hint->step,
                           self->stage == STAGE_WHERE ? SUDOKU_STEP_VIEW_WHERE
                                                      : SUDOKU_STEP_VIEW_WHY);
  else if (self->stage == STAGE_WHERE)
    scene->marked = hint->area;
  else
    {
      scene->marked = hint->mistakes;
      if (hint->kind == SUDOKU_HINT_WRONG_DIGITS)
        scene->mistakes = hint->mistakes;
    }
}
