#include "sudoku-streak-dots.h"

#include "sudoku-style.h"

#include <glib/gi18n.h>

GtkWidget *
sudoku_streak_dots_new (void)
{
  GtkWidget *dots = g_object_new (GTK_TYPE_BOX, "spacing", 4, "valign", GTK_ALIGN_CENTER,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

  gtk_widget_add_css_class (dots, "streak-dots");
  for (int i = 0; i < SUDOKU_MASTERY_STREAK; i++)
    gtk_box_append (GTK_BOX (dots), g_object_new (GTK_TYPE_BOX, "accessible-role",
                                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  return dots;
}

char *
sudoku_skill_text (const SudokuSkill *skill)
{
  if (skill->streak >= SUDOKU_MASTERY_STREAK)
    return g_strdup (C_ ("a technique", "Mastered"));
  /* Translators: how many drills in a row were right, and how many master the technique */
  return g_strdup_printf (_ ("%1$u of %2$d right in a row"), skill->streak, SUDOKU_MASTERY_STREAK);
}

void
sudoku_streak_dots_show (GtkWidget *dots, const SudokuSkill *skill)
{
  g_autofree char *text = sudoku_skill_text (skill);
  guint n_before = 0;

  for (GtkWidget *dot = gtk_widget_get_first_child (dots); dot != NULL;
       dot = gtk_widget_get_next_sibling (dot))
    sudoku_set_css_class (dot, "earned", n_before++ < skill->streak);
  sudoku_set_css_class (dots, "mastered", skill->streak >= SUDOKU_MASTERY_STREAK);
  gtk_widget_set_tooltip_text (dots, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (dots), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
}
