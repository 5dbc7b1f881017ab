#include "sudoku-technique-tags.h"

#include "sudoku-lessons.h"
#include "sudoku-names.h"

#include <glib/gi18n.h>

static void
add_tag (GtkWidget *box, const char *text, const char *style)
{
  GtkWidget *tag = gtk_label_new (text);

  gtk_widget_set_valign (tag, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (tag, "caption");
  gtk_widget_add_css_class (tag, style);
  gtk_box_append (GTK_BOX (box), tag);
}

GtkWidget *
sudoku_technique_tags_new (SudokuTechnique technique)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  SudokuVariant variant = sudoku_lesson_variant (technique);

  if (sudoku_lesson_is_for_clues (technique))
    /* Translators: marks a technique for lines, dots, arrows and the like */
    add_tag (box, _ ("Clues"), "dim-label");
  else if (variant != SUDOKU_VARIANT_CLASSIC)
    add_tag (box, sudoku_variant_name (variant), "dim-label");
  if (sudoku_lesson_can_be_practised (technique)
      && sudoku_technique_is_rare_in (technique, variant))
    /* Translators: marks a technique that few puzzles need */
    add_tag (box, _ ("Rare"), "rare-badge");
  return box;
}
