#include "sudoku-practice-box.h"

#include "sudoku-compat.h"
#include "sudoku-drill.h"
#include "sudoku-exercise.h"
#include "sudoku-game.h"
#include "sudoku-lessons.h"
#include "sudoku-names.h"
#include "sudoku-style.h"
#include "sudoku-tasks.h"

#include <adwaita.h>
#include <glib/gi18n.h>

struct _SudokuPracticeBox
{
  GtkWidget parent_instance;

  GtkScrolledWindow *scroller;
  AdwBin *content;
  GtkWidget *options;
  GtkWidget *bar;
  AdwComboRow *variant_row;
  GtkStringList *variant_names;
  AdwPreferencesRow *only_row;
  GtkSwitch *only;
  GtkWidget *fast_forward_row;
  GtkSwitch *fast_forward;
  GtkLabel *notice;
  GtkStack *stack;
  GtkWidget *buttons;
  GtkWidget *drill_button;
  GtkWidget *start_button;
  GtkWidget *searching;
  GtkProgressBar *progress;
  GtkWidget *cancel_button;

  SudokuTechniques techniques;
  SudokuRules rules;
  SudokuVariant variants[SUDOKU_N_VARIANTS]; /* those on offer */
  guint n_variants;
  GCancellable *search;
};

G_DEFINE_FINAL_TYPE (SudokuPracticeBox, sudoku_practice_box, GTK_TYPE_WIDGET)

enum
{
  PROP_CONTENT = 1,
};

static guint play_signal;

/* A puzzle on its way to being fast-forwarded. */
typedef struct
{
  SudokuPuzzle *puzzle;
  SudokuGrade grade;
  SudokuTechniques techniques;
} Found;

static void
found_free (gpointer data)
{
  Found *found = data;

  sudoku_puzzle_free (found->puzzle);
  g_free (found);
}

static SudokuVariant
chosen_variant (SudokuPracticeBox *self)
{
  guint index = adw_combo_row_get_selected (self->variant_row);

  return index < self->n_variants ? self->variants[index] : SUDOKU_VARIANT_CLASSIC;
}

static SudokuTechniques
rare_techniques (SudokuPracticeBox *self)
{
  SudokuTechniques rare = SUDOKU_NO_TECHNIQUES;

  for (SudokuTechnique technique = 0; technique < SUDOKU_N_TECHNIQUES; technique++)
    if (sudoku_techniques_has (self->techniques, technique)
        && sudoku_technique_is_rare_in (technique, chosen_variant (self)))
      sudoku_techniques_add (&rare, technique);
  return rare;
}

static void
show_notice (SudokuPracticeBox *self, const char *text)
{
  gtk_label_set_text (self->notice, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self->notice), text != NULL);
}

static void
update_notice (SudokuPracticeBox *self)
{
  SudokuTechniques rare = rare_techniques (self);
  g_autofree char *names = sudoku_techniques_name (rare);
  g_autofree char *warning = g_strdup_printf (
      /* Translators: a list of techniques */
      _ ("Few puzzles of this variant need %s. The search may take a while, or find nothing."),
      names);

  if (self->n_variants == 0)
    show_notice (self, _ ("No variant has all of these techniques. Untick one of them."));
  else
    show_notice (self, sudoku_techniques_any (rare) ? warning : NULL);
}

static void
show_searching (SudokuPracticeBox *self, gboolean searching)
{
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self->stack)) != NULL;

  gtk_widget_set_sensitive (self->options, !searching);
  gtk_progress_bar_set_fraction (self->progress, 0);
  gtk_stack_set_visible_child (self->stack, searching ? self->searching : self->buttons);
  if (had_focus)
    gtk_widget_grab_focus (searching ? self->cancel_button : self->start_button);
}

static void
stop (SudokuPracticeBox *self)
{
  if (self->search == NULL)
    return;
  g_cancellable_cancel (self->search);
  g_clear_object (&self->search);
  show_searching (self, FALSE);
}

static void
fast_forward_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Found *found = data;
  SudokuWatch watch = sudoku_watch_for_cancellable (cancellable);

  g_task_return_pointer (
      task,
      sudoku_exercise_find (found->puzzle, found->grade.solutions.first, found->techniques, &watch),
      (GDestroyNotify)sudoku_exercise_free);
}

/* Without an @exercise, the game starts from the givens. */
static void
play (SudokuPracticeBox *self, const Found *found, const SudokuExercise *exercise)
{
  const guint8 *solution = found->grade.solutions.first;
  g_autoptr (SudokuGame) game
      = exercise != NULL
            ? sudoku_game_new_at_position (exercise->position, solution, found->grade.level)
            : sudoku_game_new (found->puzzle, solution, found->grade.level);

  sudoku_game_set_practice (game, self->techniques);
  stop (self);
  g_signal_emit (self, play_signal, 0, game);
}

static void
on_fast_forwarded (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SudokuExercise) exercise = g_task_propagate_pointer (G_TASK (result), &error);

  if (error == NULL)
    play (data, g_task_get_task_data (G_TASK (result)), exercise);
}

static void
on_generated (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GTask) task = NULL;
  SudokuPracticeBox *self = data;
  SudokuGrade grade;
  g_autoptr (SudokuPuzzle) puzzle = sudoku_generate_finish (result, &grade, &error);
  Found *found;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (puzzle == NULL)
    {
      stop (self);
      show_notice (self, error->message);
      sudoku_announce (GTK_WIDGET (self), error->message);
      return;
    }
  if (!gtk_switch_get_active (self->fast_forward))
    {
      play (self, &(Found){ puzzle, grade }, NULL);
      return;
    }

  found = g_new (Found, 1);
  *found = (Found){ g_steal_pointer (&puzzle), grade, self->techniques };
  task = g_task_new (NULL, self->search, on_fast_forwarded, self);
  g_task_set_task_data (task, found, found_free);
  sudoku_run_task (task, fast_forward_in_thread);
}

static void
on_progress (double fraction, gpointer data)
{
  gtk_progress_bar_set_fraction (SUDOKU_PRACTICE_BOX (data)->progress, fraction);
}

static void
start (SudokuPracticeBox *self)
{
  SudokuRequest request
      = sudoku_practice_request (sudoku_mix_of (chosen_variant (self)), self->techniques);
  g_autofree char *refusal = sudoku_refusal_text (&request);

  request.only = gtk_switch_get_active (self->only);
  request.seed = sudoku_fresh_seed ();
  stop (self);
  if (refusal != NULL)
    {
      show_notice (self, refusal);
      return;
    }
  update_notice (self);
  show_searching (self, TRUE);
  self->search = g_cancellable_new ();
  sudoku_generate_async (&request, self->search, on_progress, on_generated, self);
}

static void
drill (SudokuPracticeBox *self)
{
  g_autofree char *ids
      = g_strjoin ("/", sudoku_technique_id (sudoku_techniques_first (self->techniques)),
                   sudoku_variant_id (chosen_variant (self)), NULL);

  gtk_widget_activate_action (GTK_WIDGET (self), "win.drill", "s", ids);
}

static gboolean
sudoku_practice_box_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SUDOKU_PRACTICE_BOX (widget)->scroller));
}

static void
sudoku_practice_box_unmap (GtkWidget *widget)
{
  stop (SUDOKU_PRACTICE_BOX (widget));

  GTK_WIDGET_CLASS (sudoku_practice_box_parent_class)->unmap (widget);
}

static void
sudoku_practice_box_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  adw_bin_set_child (SUDOKU_PRACTICE_BOX (object)->content, g_value_get_object (value));
}

static void
sudoku_practice_box_dispose (GObject *object)
{
  SudokuPracticeBox *self = SUDOKU_PRACTICE_BOX (object);

  stop (self);
  if (self->variant_row != NULL)
    g_signal_handlers_disconnect_by_data (self->variant_row, self);
  gtk_widget_dispose_template (GTK_WIDGET (self), SUDOKU_TYPE_PRACTICE_BOX);

  G_OBJECT_CLASS (sudoku_practice_box_parent_class)->dispose (object);
}

static void
sudoku_practice_box_class_init (SudokuPracticeBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sudoku_practice_box_dispose;
  G_OBJECT_CLASS (klass)->set_property = sudoku_practice_box_set_property;
  widget_class->grab_focus = sudoku_practice_box_grab_focus;
  widget_class->unmap = sudoku_practice_box_unmap;

  g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_CONTENT,
                                   g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  play_signal = g_signal_new ("play", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 1, SUDOKU_TYPE_GAME);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Sudoku/sudoku-practice-box.ui");
  gtk_widget_class_bind_template_child (widget_class, SudokuPracticeBox, options);
  gtk_widget_class_bind_template_child (widget_class, SudokuPracticeBox, scroller);
  gtk_widget_class_bind_template_child (widget_class, SudokuPracticeBox, content);
  gtk_widget_class_bind_template_child (widget_class, SudokuPracticeBox, bar);
  gtk_widget_class_bind_template_child (widget_class, SudokuPracticeBox, variant_row);
  gtk_widget_class_bind_template_child (widget_class, SudokuPracticeBox, variant_names);
  gtk_widget_class_bind_template_child (widget_class, SudokuPracticeBox, only_row);
  gtk_widget_class_bind_template_child (widget_class, SudokuPracticeBox, only);
  gtk_widget_class_bind_template_child (widget_class, SudokuPracticeBox, fast_forward);
  gtk_widget_class_bind_template_child (widget_class, SudokuPracticeBox, notice);
  gtk_widget_class_bind_template_child (widget_class, SudokuPracticeBox, stack);
  gtk_widget_class_bind_template_child (widget_class, SudokuPracticeBox, fast_forward_row);
  gtk_widget_class_bind_template_child (widget_class, SudokuPracticeBox, buttons);
  gtk_widget_class_bind_template_child (widget_class, SudokuPracticeBox, drill_button);
  gtk_widget_class_bind_template_child (widget_class, SudokuPracticeBox, start_button);
  gtk_widget_class_bind_template_child (widget_class, SudokuPracticeBox, searching);
  gtk_widget_class_bind_template_child (widget_class, SudokuPracticeBox, progress);
  gtk_widget_class_bind_template_child (widget_class, SudokuPracticeBox, cancel_button);
  gtk_widget_class_bind_template_callback (widget_class, update_notice);
  gtk_widget_class_bind_template_callback (widget_class, drill);
  gtk_widget_class_bind_template_callback (widget_class, start);
  gtk_widget_class_bind_template_callback (widget_class, stop);
}

static void
sudoku_practice_box_init (SudokuPracticeBox *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sudoku_practice_box_set_techniques (self, SUDOKU_NO_TECHNIQUES);
}

void
sudoku_practice_box_set_settings (SudokuPracticeBox *self, GSettings *settings)
{
  g_return_if_fail (SUDOKU_IS_PRACTICE_BOX (self) && G_IS_SETTINGS (settings));

  g_settings_bind (settings, "practice-fast-forward", self->fast_forward, "active",
                   G_SETTINGS_BIND_DEFAULT);
}

static gboolean
offers (SudokuPracticeBox *self, SudokuVariant variant)
{
  SudokuRequest request = sudoku_practice_request (sudoku_mix_of (variant), self->techniques);

  if ((self->rules & ~sudoku_variant_info (variant)->rules) != 0)
    return FALSE;
  if (sudoku_techniques_count (self->techniques) == 1)
    return sudoku_drill_exists (sudoku_techniques_first (self->techniques), request.mix);
  return sudoku_request_check (&request, NULL) == SUDOKU_REFUSAL_NONE;
}

/* Offers the variants that have all the techniques, and keeps the choice where it can. */
static void
list_variants (SudokuPracticeBox *self)
{
  const char *names[SUDOKU_N_VARIANTS + 1] = { NULL };
  SudokuVariant chosen = chosen_variant (self);
  guint n_before = self->n_variants;
  guint selected = 0;

  self->n_variants = 0;
  for (SudokuVariant variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    {
      if (!offers (self, variant))
        continue;
      /* A variant that was the only one on offer is not the player's choice. */
      if (variant == chosen && n_before > 1)
        selected = self->n_variants;
      names[self->n_variants] = sudoku_variant_name (variant);
      self->variants[self->n_variants++] = variant;
    }
  gtk_string_list_splice (self->variant_names, 0, n_before, names);
  adw_combo_row_set_selected (self->variant_row, selected);
}

/* One technique has drills, and all but the forcing chain have whole puzzles too. */
static void
show_choices (SudokuPracticeBox *self)
{
  gboolean drills = sudoku_techniques_count (self->techniques) == 1;
  gboolean puzzles
      = !drills || sudoku_lesson_can_be_practised (sudoku_techniques_first (self->techniques));

  gtk_widget_set_visible (self->drill_button, drills);
  gtk_widget_set_visible (self->start_button, puzzles);
  gtk_widget_set_visible (self->fast_forward_row, puzzles);
  gtk_widget_set_visible (GTK_WIDGET (self->only_row), puzzles && self->rules == 0);
  sudoku_set_css_class (self->start_button, "suggested-action", !drills);
}

void
sudoku_practice_box_set_techniques (SudokuPracticeBox *self, SudokuTechniques techniques)
{
  g_return_if_fail (SUDOKU_IS_PRACTICE_BOX (self));

  stop (self);
  self->techniques = techniques;
  list_variants (self);
  show_choices (self);
  adw_preferences_row_set_title (self->only_row, sudoku_techniques_count (techniques) == 1
                                                     ? _ ("Only This")
                                                     : _ ("Only These"));
  gtk_widget_set_sensitive (self->start_button,
                            sudoku_techniques_any (techniques) && self->n_variants > 0);
  update_notice (self);
}

void
sudoku_practice_box_set_offered (SudokuPracticeBox *self, gboolean offered)
{
  g_return_if_fail (SUDOKU_IS_PRACTICE_BOX (self));

  gtk_widget_set_visible (self->options, offered);
  gtk_widget_set_visible (self->bar, offered);
}

void
sudoku_practice_box_scroll_to_top (SudokuPracticeBox *self)
{
  g_return_if_fail (SUDOKU_IS_PRACTICE_BOX (self));

  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

void
sudoku_practice_box_set_rules (SudokuPracticeBox *self, SudokuRules rules)
{
  g_return_if_fail (SUDOKU_IS_PRACTICE_BOX (self));

  self->rules = rules;
}

void
sudoku_practice_box_choose_variant (SudokuPracticeBox *self, SudokuVariant variant)
{
  g_return_if_fail (SUDOKU_IS_PRACTICE_BOX (self));

  for (guint i = 0; i < self->n_variants; i++)
    if (self->variants[i] == variant)
      adw_combo_row_set_selected (self->variant_row, i);
}

void
sudoku_practice_box_start (SudokuPracticeBox *self)
{
  g_return_if_fail (SUDOKU_IS_PRACTICE_BOX (self));

  start (self);
}
