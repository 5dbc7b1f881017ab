#include "sudoku-lesson-view.h"

#include "sudoku-exercise.h"
#include "sudoku-figure-layout.h"
#include "sudoku-ideas.h"
#include "sudoku-lessons.h"
#include "sudoku-step-scene.h"
#include "sudoku-step-text.h"
#include "sudoku-tasks.h"
#include "sudoku-thumbnail.h"

#include <glib/gi18n.h>

struct _SudokuLessonView
{
  GtkWidget parent_instance;

  GtkLabel *title;
  GtkLabel *subtitle;
  GtkLabel *lesson;
  GtkLabel *tips;
  GtkWidget *figure;
  GtkWidget *spinner;
  SudokuThumbnail *board;
  GtkLabel *example;
  GtkWidget *legend;
  GtkWidget *guide_button;
  GtkWidget *uniqueness_list;
  GtkSwitch *uniqueness;
  SudokuPracticeBox *practice;

  SudokuTechnique technique; /* SUDOKU_N_TECHNIQUES in the lesson of a rule */
  GCancellable *search;      /* NULL until the technique's example has been asked for */
};

G_DEFINE_FINAL_TYPE (SudokuLessonView, sudoku_lesson_view, GTK_TYPE_WIDGET)

static void
find_in_thread (GTask *task, gpointer source, gpointer technique, GCancellable *cancellable)
{
  SudokuWatch watch = sudoku_watch_for_cancellable (cancellable);

  g_task_return_pointer (task, sudoku_exercise_for_lesson (GPOINTER_TO_UINT (technique), &watch),
                         (GDestroyNotify)sudoku_exercise_free);
}

static void
show_example (SudokuLessonView *self, const SudokuExercise *exercise)
{
  g_autoptr (SudokuStep) step = sudoku_step_widen (exercise->step, exercise->position);
  g_autofree char *text = sudoku_step_text (step, exercise->position, SUDOKU_NOTATION_NUMBERS);
  SudokuScene scene;

  sudoku_label_set_step_text (self->example, text);
  sudoku_scene_init_for_step (&scene, exercise->position, step, SUDOKU_STEP_VIEW_WHY,
                              SUDOKU_NOTATION_NUMBERS);
  sudoku_thumbnail_set_scene (self->board, &scene);
}

static void
on_found (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SudokuExercise) exercise = g_task_propagate_pointer (G_TASK (result), &error);
  SudokuLessonView *self = data;

  if (error != NULL)
    return;

  gtk_widget_set_visible (self->spinner, FALSE);
  if (exercise == NULL)
    gtk_label_set_text (self->example, _ ("No example was found."));
  else
    show_example (self, exercise);
}

static void
find_example (SudokuLessonView *self)
{
  g_autoptr (GTask) task = NULL;

  if (self->search != NULL || self->technique == SUDOKU_N_TECHNIQUES
      || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  gtk_widget_set_visible (self->spinner, TRUE);
  self->search = g_cancellable_new ();
  task = g_task_new (NULL, self->search, on_found, self);
  g_task_set_task_data (task, GUINT_TO_POINTER (self->technique), NULL);
  sudoku_run_task (task, find_in_thread);
}

static void
stop_search (SudokuLessonView *self)
{
  g_cancellable_cancel (self->search);
  g_clear_object (&self->search);
}

static void
sudoku_lesson_view_dispose (GObject *object)
{
  stop_search (SUDOKU_LESSON_VIEW (object));
  gtk_widget_dispose_template (GTK_WIDGET (object), SUDOKU_TYPE_LESSON_VIEW);

  G_OBJECT_CLASS (sudoku_lesson_view_parent_class)->dispose (object);
}

static void
sudoku_lesson_view_class_init (SudokuLessonViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sudoku_lesson_view_dispose;

  g_type_ensure (SUDOKU_TYPE_PRACTICE_BOX);
  g_type_ensure (SUDOKU_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Sudoku/sudoku-lesson-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SudokuLessonView, title);
  gtk_widget_class_bind_template_child (widget_class, SudokuLessonView, subtitle);
  gtk_widget_class_bind_template_child (widget_class, SudokuLessonView, lesson);
  gtk_widget_class_bind_template_child (widget_class, SudokuLessonView, tips);
  gtk_widget_class_bind_template_child (widget_class, SudokuLessonView, figure);
  gtk_widget_class_bind_template_child (widget_class, SudokuLessonView, spinner);
  gtk_widget_class_bind_template_child (widget_class, SudokuLessonView, board);
  gtk_widget_class_bind_template_child (widget_class, SudokuLessonView, example);
  gtk_widget_class_bind_template_child (widget_class, SudokuLessonView, legend);
  gtk_widget_class_bind_template_child (widget_class, SudokuLessonView, guide_button);
  gtk_widget_class_bind_template_child (widget_class, SudokuLessonView, uniqueness_list);
  gtk_widget_class_bind_template_child (widget_class, SudokuLessonView, uniqueness);
  gtk_widget_class_bind_template_child (widget_class, SudokuLessonView, practice);
}

static void
sudoku_lesson_view_init (SudokuLessonView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (self->figure, sudoku_figure_layout_new ());
  g_signal_connect_after (self, "map", G_CALLBACK (find_example), NULL);
  sudoku_lesson_view_set_technique (self, SUDOKU_TECHNIQUE_FULL_HOUSE);
}

void
sudoku_lesson_view_set_settings (SudokuLessonView *self, GSettings *settings)
{
  g_return_if_fail (SUDOKU_IS_LESSON_VIEW (self) && G_IS_SETTINGS (settings));

  g_settings_bind (settings, "uniqueness-hints", self->uniqueness, "active",
                   G_SETTINGS_BIND_DEFAULT);
  sudoku_practice_box_set_settings (self->practice, settings);
}

static char *
describe (SudokuTechnique technique)
{
  SudokuVariant variant = sudoku_lesson_variant (technique);
  const char *level = sudoku_technique_assumes_uniqueness (technique)
                          ? _ ("Optional shortcut")
                          : sudoku_level_name (sudoku_technique_level (technique));

  if (variant == SUDOKU_VARIANT_CLASSIC || sudoku_lesson_is_for_clues (technique))
    return g_strdup (level);
  return g_strjoin (" · ", level, sudoku_variant_name (variant), NULL);
}

/* The board comes first, so that a short window shows it whole. The tips come last. */
static void
show_lesson (SudokuLessonView *self, const char *title, const char *subtitle, const char *lesson,
             SudokuTechniques practised)
{
  g_auto (GStrv) paragraphs = g_strsplit (lesson, "\n\n", 2);

  stop_search (self);
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->subtitle, subtitle);
  gtk_label_set_text (self->lesson, paragraphs[0]);
  gtk_label_set_text (self->tips, paragraphs[1]);
  gtk_label_set_text (self->example, "");
  gtk_widget_set_visible (self->spinner, FALSE);
  sudoku_thumbnail_set_scene (self->board, NULL);
  sudoku_practice_box_set_offered (self->practice, sudoku_techniques_any (practised));
  sudoku_practice_box_set_techniques (self->practice, practised);
  sudoku_practice_box_scroll_to_top (self->practice);
}

void
sudoku_lesson_view_set_technique (SudokuLessonView *self, SudokuTechnique technique)
{
  g_autofree char *subtitle = NULL;
  g_autofree char *lesson = NULL;

  g_return_if_fail (SUDOKU_IS_LESSON_VIEW (self) && sudoku_lesson_exists (technique));

  self->technique = technique;
  subtitle = describe (technique);
  lesson = sudoku_lesson_text (technique);
  sudoku_practice_box_set_rules (self->practice, 0);
  show_lesson (self, sudoku_technique_name (technique), subtitle, lesson,
               sudoku_techniques_of (technique));
  gtk_widget_set_visible (self->legend, sudoku_technique_level (technique) <= SUDOKU_LEVEL_EASY);
  gtk_widget_set_visible (self->guide_button, FALSE);
  if (sudoku_lesson_is_for_clues (technique))
    sudoku_practice_box_choose_variant (self->practice, sudoku_lesson_variant (technique));
  gtk_widget_set_visible (self->uniqueness_list, sudoku_technique_assumes_uniqueness (technique));
  find_example (self);
}

static char *
name_variants_with (SudokuRule rule)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (SudokuVariant variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    if (((sudoku_variant_info (variant)->rules | sudoku_variant_info (variant)->optional)
         & SUDOKU_RULE_BIT (rule))
        != 0)
      g_string_append_printf (names, "%s%s", names->len > 0 ? " / " : "",
                              sudoku_variant_name (variant));
  if (names->len == 0)
    return g_strdup (_ ("In puzzles that you open or design"));
  /* Translators: one or more variants */
  return g_strdup_printf (_ ("In %s puzzles"), names->str);
}

void
sudoku_lesson_view_set_rule (SudokuLessonView *self, SudokuRule rule)
{
  g_autoptr (SudokuExercise) example = sudoku_exercise_for_rule (rule);
  g_autofree char *subtitle = name_variants_with (rule);
  g_autofree char *lesson = sudoku_rule_lesson_text (rule);

  g_return_if_fail (SUDOKU_IS_LESSON_VIEW (self));

  self->technique = SUDOKU_N_TECHNIQUES;
  sudoku_practice_box_set_rules (self->practice, SUDOKU_RULE_BIT (rule));
  show_lesson (self, sudoku_rule_name (rule), subtitle, lesson,
               sudoku_rule_lesson_techniques (rule));
  gtk_widget_set_visible (self->uniqueness_list, FALSE);
  gtk_widget_set_visible (self->legend, TRUE);
  gtk_widget_set_visible (self->guide_button, TRUE);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->guide_button), "s",
                                    sudoku_rule_id (rule));
  show_example (self, example);
}

SudokuPracticeBox *
sudoku_lesson_view_get_practice (SudokuLessonView *self)
{
  g_return_val_if_fail (SUDOKU_IS_LESSON_VIEW (self), NULL);

  return self->practice;
}
