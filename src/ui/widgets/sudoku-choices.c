#include "sudoku-choices.h"

void
sudoku_choices_append (GtkListBox *list, const char *title, const char *figure)
{
  g_autofree char *name = g_strjoin (", ", title, figure, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *end = gtk_label_new (figure);

  gtk_widget_set_css_classes (end, (const char *[]){ "dim-label", "numeric", NULL });
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "hexpand", TRUE,
                                "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL));
  gtk_box_append (GTK_BOX (box), end);
  gtk_list_box_append (list, box);
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (box)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
sudoku_choices_clear (GtkListBox *list)
{
  while (gtk_list_box_get_row_at_index (list, 0) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (gtk_list_box_get_row_at_index (list, 0)));
}
