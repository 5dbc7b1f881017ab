#include "sudoku-mix-view.h"

#include "sudoku-lessons.h"
#include "sudoku-names.h"
#include "sudoku-technique-tags.h"

#include <adwaita.h>

#define N_GROUPS (SUDOKU_LEVEL_EXTREME + 1)

struct _SudokuMixView
{
  GtkWidget parent_instance;

  GtkListBox *levels;
  SudokuPracticeBox *practice;

  AdwExpanderRow *level_rows[N_GROUPS];
  GtkCheckButton *ticks[SUDOKU_N_TECHNIQUES]; /* NULL for those that can't be practised */
};

G_DEFINE_FINAL_TYPE (SudokuMixView, sudoku_mix_view, GTK_TYPE_WIDGET)

static void
on_ticked (SudokuMixView *self)
{
  SudokuTechniques by_level[N_GROUPS] = { 0 };
  SudokuTechniques all = SUDOKU_NO_TECHNIQUES;

  for (SudokuTechnique technique = 0; technique < SUDOKU_N_TECHNIQUES; technique++)
    if (self->ticks[technique] != NULL && gtk_check_button_get_active (self->ticks[technique]))
      sudoku_techniques_add (&by_level[sudoku_technique_level (technique)], technique);

  for (SudokuLevel level = 0; level < N_GROUPS; level++)
    {
      g_autofree char *names = sudoku_techniques_name (by_level[level]);
      g_autofree char *markup = g_markup_escape_text (names, -1);

      adw_expander_row_set_subtitle (self->level_rows[level], markup);
      all = sudoku_techniques_or (all, by_level[level]);
    }
  sudoku_practice_box_set_techniques (self->practice, all);
}

static void
add_technique (SudokuMixView *self, SudokuTechnique technique)
{
  const char *name = sudoku_technique_name (technique);
  GtkWidget *tick = g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, "name",
                                  sudoku_technique_id (technique), NULL);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", name, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (tick), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  g_signal_connect_swapped (tick, "toggled", G_CALLBACK (on_ticked), self);
  self->ticks[technique] = GTK_CHECK_BUTTON (tick);

  adw_action_row_add_prefix (row, tick);
  adw_action_row_set_activatable_widget (row, tick);
  adw_action_row_add_suffix (row, sudoku_technique_tags_new (technique));
  adw_expander_row_add_row (self->level_rows[sudoku_technique_level (technique)], GTK_WIDGET (row));
}

static void
sudoku_mix_view_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), SUDOKU_TYPE_MIX_VIEW);

  G_OBJECT_CLASS (sudoku_mix_view_parent_class)->dispose (object);
}

static void
sudoku_mix_view_class_init (SudokuMixViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sudoku_mix_view_dispose;

  g_type_ensure (SUDOKU_TYPE_PRACTICE_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Sudoku/sudoku-mix-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SudokuMixView, levels);
  gtk_widget_class_bind_template_child (widget_class, SudokuMixView, practice);
}

static void
sudoku_mix_view_init (SudokuMixView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (SudokuLevel level = 0; level < N_GROUPS; level++)
    {
      self->level_rows[level]
          = g_object_new (ADW_TYPE_EXPANDER_ROW, "title", sudoku_level_name (level), NULL);
      gtk_list_box_append (self->levels, GTK_WIDGET (self->level_rows[level]));
    }
  for (SudokuTechnique technique = 0; technique < SUDOKU_N_TECHNIQUES; technique++)
    if (sudoku_lesson_can_be_practised (technique))
      add_technique (self, technique);
}

SudokuPracticeBox *
sudoku_mix_view_get_practice (SudokuMixView *self)
{
  g_return_val_if_fail (SUDOKU_IS_MIX_VIEW (self), NULL);

  return self->practice;
}

void
sudoku_mix_view_tick (SudokuMixView *self, SudokuTechniques techniques)
{
  g_return_if_fail (SUDOKU_IS_MIX_VIEW (self));

  for (SudokuTechnique technique = 0; technique < SUDOKU_N_TECHNIQUES; technique++)
    if (self->ticks[technique] != NULL)
      gtk_check_button_set_active (self->ticks[technique],
                                   sudoku_techniques_has (techniques, technique));
}
