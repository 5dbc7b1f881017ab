#include "sudoku-progress-view.h"

#include "sudoku-lessons.h"
#include "sudoku-names.h"
#include "sudoku-streak-dots.h"
#include "sudoku-style.h"

#include <adwaita.h>
#include <glib/gi18n.h>

struct _SudokuProgressView
{
  GtkWidget parent_instance;

  GtkWidget *scroller;
  GtkWidget *next_card;
  GtkLabel *next_name;
  GtkLabel *next_idea;
  GtkActionable *next_button;
  GtkWidget *mixed_row;
  AdwPreferencesGroup *begun;
  AdwPreferencesGroup *mastered;

  GtkWidget *rows[SUDOKU_N_TECHNIQUES]; /* of those that were tried */
};

G_DEFINE_FINAL_TYPE (SudokuProgressView, sudoku_progress_view, GTK_TYPE_WIDGET)

static gboolean
sudoku_progress_view_grab_focus (GtkWidget *widget)
{
  SudokuProgressView *self = SUDOKU_PROGRESS_VIEW (widget);

  return gtk_widget_grab_focus (
      gtk_widget_get_visible (self->next_card) ? GTK_WIDGET (self->next_button) : self->mixed_row);
}

static void
sudoku_progress_view_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), SUDOKU_TYPE_PROGRESS_VIEW);

  G_OBJECT_CLASS (sudoku_progress_view_parent_class)->dispose (object);
}

static void
sudoku_progress_view_class_init (SudokuProgressViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sudoku_progress_view_dispose;
  widget_class->grab_focus = sudoku_progress_view_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SUDOKU_RESOURCE ("sudoku-progress-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, SudokuProgressView, scroller);
  gtk_widget_class_bind_template_child (widget_class, SudokuProgressView, next_card);
  gtk_widget_class_bind_template_child (widget_class, SudokuProgressView, next_name);
  gtk_widget_class_bind_template_child (widget_class, SudokuProgressView, next_idea);
  gtk_widget_class_bind_template_child (widget_class, SudokuProgressView, next_button);
  gtk_widget_class_bind_template_child (widget_class, SudokuProgressView, mixed_row);
  gtk_widget_class_bind_template_child (widget_class, SudokuProgressView, begun);
  gtk_widget_class_bind_template_child (widget_class, SudokuProgressView, mastered);
}

static void
sudoku_progress_view_init (SudokuProgressView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
aim_at (GtkActionable *actionable, SudokuTechnique technique)
{
  gtk_actionable_set_action_target (actionable, "s", sudoku_technique_id (technique));
  gtk_actionable_set_action_name (actionable, "win.drill");
}

static void
show_next (SudokuProgressView *self, SudokuTechnique next)
{
  g_autofree char *lesson = sudoku_lesson_text (next);
  g_auto (GStrv) paragraphs = g_strsplit (lesson, "\n\n", 2);

  gtk_label_set_text (self->next_name, sudoku_technique_name (next));
  gtk_label_set_text (self->next_idea, paragraphs[0]);
  aim_at (self->next_button, next);
}

static GtkWidget *
create_row (SudokuTechnique technique, const SudokuSkill *skill)
{
  /* Translators: how many drills were right at the first try, and how many there were */
  g_autofree char *tally = g_strdup_printf (_ ("%1$u of %2$u right"), skill->right, skill->tried);
  GtkWidget *row
      = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, "title",
                      sudoku_technique_name (technique), "subtitle", tally, NULL);
  GtkWidget *dots = sudoku_streak_dots_new ();

  sudoku_streak_dots_show (dots, skill);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), dots);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             gtk_image_new_from_icon_name ("go-next-symbolic"));
  aim_at (GTK_ACTIONABLE (row), technique);
  return row;
}

void
sudoku_progress_view_show (SudokuProgressView *self, const SudokuMastery *mastery)
{
  SudokuTechniques mastered = sudoku_mastery_get_mastered (mastery);
  SudokuTechnique next;
  gboolean has_next = sudoku_mastery_find_next (mastery, &next);

  g_return_if_fail (SUDOKU_IS_PROGRESS_VIEW (self));

  gtk_widget_set_visible (self->next_card, has_next);
  if (has_next)
    show_next (self, next);

  gtk_widget_set_visible (GTK_WIDGET (self->begun), FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->mastered), FALSE);
  for (SudokuTechnique technique = 0; technique < SUDOKU_N_TECHNIQUES; technique++)
    {
      AdwPreferencesGroup *group
          = sudoku_techniques_has (mastered, technique) ? self->mastered : self->begun;
      GtkWidget **row = &self->rows[technique];

      if (*row != NULL)
        adw_preferences_group_remove (
            ADW_PREFERENCES_GROUP (gtk_widget_get_ancestor (*row, ADW_TYPE_PREFERENCES_GROUP)),
            *row);
      *row = NULL;
      if (mastery->skills[technique].tried == 0)
        continue;
      *row = create_row (technique, &mastery->skills[technique]);
      adw_preferences_group_add (group, *row);
      gtk_widget_set_visible (GTK_WIDGET (group), TRUE);
    }
}
