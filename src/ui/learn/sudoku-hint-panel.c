#include "sudoku-hint-panel.h"

#include "sudoku-compat.h"
#include "sudoku-hint-task.h"
#include "sudoku-lessons.h"
#include "sudoku-step-scene.h"

#include <glib/gi18n.h>

/* A search that takes less than this shows no sign of waiting. */
#define PATIENCE_MS 200

typedef enum
{
  STAGE_NONE,
  STAGE_SEARCHING,
  STAGE_WHERE,
  STAGE_WHY,
  STAGE_APPLIED, /* an elimination that would leave no trace in the player's notes */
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
  GtkScrolledWindow *scroller;

  GSettings *settings;
  SudokuGame *game;

  Stage stage;
  SudokuHint *hint;
  SudokuBoard board; /* that the search or the hint on show is for */
  GCancellable *search;
  guint patience_source;
  gboolean explain_at_once;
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
  g_autofree char *spoken = g_strconcat (title, "\n", text, NULL);

  gtk_label_set_text (self->title, title);
  sudoku_label_set_step_text (self->text, text);
  gtk_widget_set_visible (GTK_WIDGET (self->outlook), FALSE);
  gtk_widget_set_visible (self->lesson_button, FALSE);
  gtk_widget_set_visible (self->advance_button, action != NULL);
  if (action != NULL)
    gtk_button_set_label (GTK_BUTTON (self->advance_button), action);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);

  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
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
show_stage (SudokuHintPanel *self, Stage stage)
{
  SudokuNotation notation = sudoku_notation_from_settings (self->settings);
  const SudokuHint *hint = self->hint;
  g_autofree char *text = NULL;

  self->stage = stage;
  if (stage == STAGE_WHERE)
    {
      text = sudoku_hint_where (hint, notation);
      show_words (self, _ ("Where to Look"), text, C_ ("hint", "Explain"));
    }
  else if (stage == STAGE_WHY)
    {
      text = sudoku_hint_text (hint, notation);
      show_words (self, sudoku_hint_title (hint), text, apply_label (hint));
      show_outlook (self);
      gtk_widget_set_visible (self->lesson_button,
                              hint->step != NULL && sudoku_lesson_exists (hint->step->technique));
    }
  else
    {
      show_words (self, _ ("Ruled Out"),
                  _ ("The board shows what is left. Later hints remember this, even where you keep "
                     "no notes."),
                  C_ ("hint", "Next"));
      show_outlook (self);
    }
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
  show_stage (self, self->explain_at_once ? STAGE_WHY : STAGE_WHERE);
}

static gboolean
show_waiting (gpointer data)
{
  SudokuHintPanel *self = data;

  self->patience_source = 0;
  show_words (self, _ ("Hint"), _ ("Looking for the next step…"), NULL);
  return G_SOURCE_REMOVE;
}

static void
start_search (SudokuHintPanel *self)
{
  gboolean uniqueness = g_settings_get_boolean (self->settings, "uniqueness-hints");

  self->stage = STAGE_SEARCHING;
  self->explain_at_once = FALSE;
  self->board = *sudoku_game_get_board (self->game);
  self->search = g_cancellable_new ();
  self->patience_source = g_timeout_add (PATIENCE_MS, show_waiting, self);
  sudoku_find_hint_async (self->game, uniqueness ? SUDOKU_STEPS_ASSUME_UNIQUE : SUDOKU_STEPS_LADDER,
                          self->search, on_found, self);
  forget_hint (self);
}

static gboolean
leaves_no_trace (const SudokuHint *hint)
{
  if (hint->step == NULL || hint->step->placements->len > 0)
    return FALSE;
  for (guint i = 0; i < hint->step->eliminations->len; i++)
    if (hint->board.centre[g_array_index (hint->step->eliminations, SudokuCandidate, i).cell] == 0)
      return TRUE;
  return FALSE;
}

static void
apply_hint (SudokuHintPanel *self)
{
  self->applying = TRUE;
  sudoku_hint_apply (self->hint, self->game);
  self->applying = FALSE;

  /* Whoever hears of the move may take the game away. */
  if (self->hint == NULL || !leaves_no_trace (self->hint))
    {
      sudoku_hint_panel_dismiss (self);
      return;
    }
  self->board = *sudoku_game_get_board (self->game);
  sudoku_position_apply (self->hint->position, self->hint->step);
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
  gtk_widget_class_bind_template_callback (widget_class, sudoku_hint_panel_advance);
  gtk_widget_class_bind_template_callback (widget_class, sudoku_hint_panel_dismiss);
  gtk_widget_class_bind_template_callback (widget_class, request_lesson);
}

static void
sudoku_hint_panel_init (SudokuHintPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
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
      start_search (self);
      break;
    case STAGE_SEARCHING:
      /* However impatient the player, a hint is never applied unseen. */
      self->explain_at_once = TRUE;
      break;
    case STAGE_WHERE:
      show_stage (self, STAGE_WHY);
      break;
    case STAGE_WHY:
      apply_hint (self);
      break;
    }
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
  static const SudokuStepView views[] = {
    [STAGE_WHERE] = SUDOKU_STEP_VIEW_WHERE,
    [STAGE_WHY] = SUDOKU_STEP_VIEW_WHY,
    [STAGE_APPLIED] = SUDOKU_STEP_VIEW_AFTER,
  };
  const SudokuHint *hint;

  g_return_if_fail (SUDOKU_IS_HINT_PANEL (self) && scene != NULL);

  hint = self->hint;
  if (hint == NULL || self->applying
      || !sudoku_boards_hint_alike (&self->board, sudoku_game_get_board (self->game)))
    return;

  /* The player's highlights would compete with the hint's. */
  scene->peers = SUDOKU_NO_CELLS;
  scene->same_digit = 0;
  scene->lit_digit = 0;
  scene->light_pairs = FALSE;
  scene->coordinates = TRUE;

  if (hint->step != NULL)
    sudoku_scene_add_step (scene, hint->position, hint->step, views[self->stage]);
  else if (self->stage == STAGE_WHERE)
    scene->marked = hint->area;
  else
    {
      scene->marked = hint->mistakes;
      if (hint->kind == SUDOKU_HINT_WRONG_DIGITS)
        scene->mistakes = hint->mistakes;
    }
}
