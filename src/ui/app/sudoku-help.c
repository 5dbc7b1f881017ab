#include "sudoku-help.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "sudoku-dialogs.h"
#include "sudoku-names.h"
#include "sudoku-sample.h"
#include "sudoku-shortcuts.h"
#include "sudoku-style.h"

#define PICTURE_SIDE 132

void
sudoku_show_about (GtkWindow *parent)
{
  sudoku_present_dialog (parent,
                         g_object_new (ADW_TYPE_ABOUT_WINDOW, "application-name", _ ("Sudoku"),
                                       "application-icon", APP_ID, "version", PACKAGE_VERSION,
                                       "developer-name", _ ("The Sudoku project"), "comments",
                                       _ ("Play, learn, print and design Sudoku puzzles."),
                                       "license-type", GTK_LICENSE_GPL_3_0, NULL));
}

void
sudoku_show_shortcuts (GtkWindow *parent)
{
  sudoku_present_dialog (parent, sudoku_shortcuts_window_new ());
}

/* Returns the row's picture, still empty. */
static SudokuThumbnail *
add_rules_row (GtkListBox *list, const char *name, const char *rules)
{
  GtkWidget *row = gtk_list_box_row_new ();
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *words = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *picture = sudoku_thumbnail_new (PICTURE_SIDE);
  GtkWidget *heading
      = g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "wrap", TRUE, NULL);
  GtkWidget *text = g_object_new (GTK_TYPE_LABEL, "label", rules, "xalign", 0.0, "wrap", TRUE,
                                  "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  gtk_widget_add_css_class (heading, "heading");
  gtk_widget_set_hexpand (words, TRUE);
  gtk_widget_set_valign (picture, GTK_ALIGN_START);
  gtk_box_append (GTK_BOX (words), heading);
  gtk_box_append (GTK_BOX (words), text);
  gtk_box_append (GTK_BOX (box), picture);
  gtk_box_append (GTK_BOX (box), words);
  g_object_set (row, "child", box, "activatable", FALSE, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, rules, -1);
  gtk_list_box_append (list, row);
  return SUDOKU_THUMBNAIL (picture);
}

void
sudoku_show_rules (GtkWindow *parent, const SudokuPuzzle *puzzle, gboolean letters)
{
  g_autoptr (GtkBuilder) builder
      = gtk_builder_new_from_resource (SUDOKU_RESOURCE ("sudoku-rules.ui"));
  GtkListBox *current = GTK_LIST_BOX (gtk_builder_get_object (builder, "current"));
  GtkListBox *variants = GTK_LIST_BOX (gtk_builder_get_object (builder, "variants"));

  gtk_widget_set_visible (GTK_WIDGET (current), puzzle != NULL);
  if (puzzle != NULL)
    {
      g_autofree char *rules = sudoku_puzzle_rules (puzzle, letters ? SUDOKU_NOTATION_LETTERS
                                                                    : SUDOKU_NOTATION_NUMBERS);

      sudoku_thumbnail_set_puzzle (add_rules_row (current, _ ("This Puzzle"), rules), puzzle, NULL);
    }

  for (int variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    {
      g_autofree char *rules = sudoku_variant_description (variant);

      sudoku_show_sample (add_rules_row (variants, sudoku_variant_name (variant), rules), variant);
    }
  sudoku_present_dialog (parent, GTK_WINDOW (gtk_builder_get_object (builder, "rules")));
}
