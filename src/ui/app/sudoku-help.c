#include "sudoku-help.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "sudoku-compat.h"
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
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  sudoku_set_description (row, rules);
  gtk_list_box_append (list, row);
  return SUDOKU_THUMBNAIL (picture);
}

static GtkListBox *
add_section (GtkBox *page, const char *title)
{
  GtkWidget *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (list, "boxed-list");
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), list);
  gtk_box_append (page, group);
  return GTK_LIST_BOX (list);
}

/* Each rule stands beside the puzzle with that rule alone, which shows what it looks like. */
static void
add_puzzle (GtkListBox *list, const SudokuPuzzle *puzzle, SudokuNotation notation)
{
  g_autofree char *name = sudoku_puzzle_kind_name (puzzle);
  g_autofree char *basic = sudoku_basic_rule_text (puzzle, notation);

  sudoku_thumbnail_set_puzzle (add_rules_row (list, name, basic), puzzle, NULL);
  SUDOKU_FOR_EACH_RULE (rule, sudoku_puzzle_rule_set (puzzle) & ~SUDOKU_HAS (REGIONS))
    {
      g_autoptr (SudokuPuzzle) alone = sudoku_puzzle_copy (puzzle);
      g_autofree char *text = sudoku_rule_text (rule, puzzle, notation);

      sudoku_puzzle_remove_rules (alone, SUDOKU_ALL_RULES
                                             & ~(SUDOKU_RULE_BIT (rule) | SUDOKU_HAS (REGIONS)));
      memset (alone->givens, 0, sizeof alone->givens);
      sudoku_thumbnail_set_puzzle (add_rules_row (list, sudoku_rule_name (rule), text), alone,
                                   NULL);
    }
}

static void
add_family (GtkListBox *list, SudokuFamily family)
{
  for (SudokuVariant variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    if (sudoku_variant_family (variant) == family)
      {
        g_autofree char *rules = sudoku_variant_description (variant);

        sudoku_show_sample (add_rules_row (list, sudoku_variant_name (variant), rules), variant);
      }
}

void
sudoku_show_rules (GtkWindow *parent, const SudokuPuzzle *puzzle, SudokuNotation notation)
{
  g_autoptr (GtkBuilder) builder
      = gtk_builder_new_from_resource (SUDOKU_RESOURCE ("sudoku-rules.ui"));
  GtkBox *page = GTK_BOX (gtk_builder_get_object (builder, "page"));

  if (puzzle != NULL)
    add_puzzle (add_section (page, _ ("This Puzzle")), puzzle, notation);
  for (SudokuFamily family = 0; family < SUDOKU_N_FAMILIES; family++)
    add_family (add_section (page, sudoku_family_name (family)), family);
  sudoku_present_dialog (parent, GTK_WINDOW (gtk_builder_get_object (builder, "rules")));
}
