#include "sudoku-step-chooser.h"

#include <glib/gi18n.h>

#include "sudoku-choices.h"
#include "sudoku-names.h"
#include "sudoku-style.h"

struct _SudokuStepChooser
{
  GtkBox parent_instance;

  GtkListBox *list;
  GtkWidget *pager;
  GtkLabel *count;

  GPtrArray *groups;
  GPtrArray *group; /* one of those, or NULL while the list is shown */
  guint index;
};

G_DEFINE_FINAL_TYPE (SudokuStepChooser, sudoku_step_chooser, GTK_TYPE_BOX)

static void
show_list (SudokuStepChooser *self, gboolean shown)
{
  GtkWidget *next = shown ? GTK_WIDGET (self->list) : self->pager;
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;

  if (gtk_widget_get_visible (next))
    return;
  gtk_widget_set_visible (next, TRUE);
  if (had_focus)
    gtk_widget_child_focus (next, GTK_DIR_TAB_FORWARD);
  gtk_widget_set_visible (shown ? self->pager : GTK_WIDGET (self->list), FALSE);
}

static void
choose (SudokuStepChooser *self, GPtrArray *group, guint index)
{
  /* Translators: one step of several, as in "2 of 7". */
  g_autofree char *count
      = g_strdup_printf (C_ ("steps", "%u of %u"), index % group->len + 1, group->len);

  self->group = group;
  self->index = index % group->len;
  gtk_label_set_label (self->count, count);
  show_list (self, FALSE);
  g_signal_emit_by_name (self, "chosen", g_ptr_array_index (group, self->index));
}

static void
on_row_activated (SudokuStepChooser *self, GtkListBoxRow *row)
{
  choose (self, g_ptr_array_index (self->groups, gtk_list_box_row_get_index (row)), 0);
}

static void
go_on (SudokuStepChooser *self)
{
  choose (self, self->group, self->index + 1);
}

static void
go_back (SudokuStepChooser *self)
{
  choose (self, self->group, self->index + self->group->len - 1);
}

static void
go_to_list (SudokuStepChooser *self)
{
  self->group = NULL;
  show_list (self, TRUE);
  g_signal_emit_by_name (self, "chosen", NULL);
}

static void
sudoku_step_chooser_finalize (GObject *object)
{
  g_clear_pointer (&SUDOKU_STEP_CHOOSER (object)->groups, g_ptr_array_unref);

  G_OBJECT_CLASS (sudoku_step_chooser_parent_class)->finalize (object);
}

static void
sudoku_step_chooser_class_init (SudokuStepChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sudoku_step_chooser_finalize;
  g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SUDOKU_RESOURCE ("sudoku-step-chooser.ui"));
  gtk_widget_class_bind_template_child (widget_class, SudokuStepChooser, list);
  gtk_widget_class_bind_template_child (widget_class, SudokuStepChooser, pager);
  gtk_widget_class_bind_template_child (widget_class, SudokuStepChooser, count);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, go_on);
  gtk_widget_class_bind_template_callback (widget_class, go_back);
  gtk_widget_class_bind_template_callback (widget_class, go_to_list);
}

static void
sudoku_step_chooser_init (SudokuStepChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sudoku_step_chooser_set_steps (SudokuStepChooser *self, GPtrArray *groups)
{
  g_return_if_fail (SUDOKU_IS_STEP_CHOOSER (self));

  sudoku_choices_clear (self->list);
  g_clear_pointer (&self->groups, g_ptr_array_unref);
  self->group = NULL;
  gtk_widget_set_visible (GTK_WIDGET (self), groups != NULL);
  if (groups == NULL)
    return;

  self->groups = g_ptr_array_ref (groups);
  for (guint i = 0; i < groups->len; i++)
    {
      GPtrArray *group = g_ptr_array_index (groups, i);
      const SudokuStep *step = g_ptr_array_index (group, 0);
      g_autofree char *count = g_strdup_printf ("%u", group->len);

      sudoku_choices_append (self->list, sudoku_technique_name (step->technique), count);
    }
  show_list (self, TRUE);
}

void
sudoku_step_chooser_choose_simplest (SudokuStepChooser *self)
{
  g_return_if_fail (SUDOKU_IS_STEP_CHOOSER (self) && self->groups != NULL);

  choose (self, g_ptr_array_index (self->groups, 0), 0);
}
