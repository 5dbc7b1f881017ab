#include "sudoku-test-print.h"

#include <glib/gstdio.h>

GFile *
sudoku_test_print_target (void)
{
  static int count;
  g_autofree char *name = g_strdup_printf ("<%d> & co.pdf", ++count);

  g_assert_cmpint (g_mkdir_with_parents (g_get_user_cache_dir (), 0700), ==, 0);
  return g_file_new_build_filename (g_get_user_cache_dir (), name, NULL);
}

GtkWidget *
sudoku_test_print_open (const SudokuScene *current)
{
  return GTK_WIDGET (sudoku_test_show (sudoku_print_dialog_new (NULL, current), 880, 720));
}

void
sudoku_test_print_close (GtkWidget *dialog)
{
  g_autofree gpointer *alive = g_new (gpointer, 1);

  *alive = dialog;
  g_object_add_weak_pointer (G_OBJECT (dialog), alive);
  gtk_window_destroy (GTK_WINDOW (dialog));
  SUDOKU_TEST_WAIT_UNTIL (*alive == NULL);
}

gboolean
sudoku_test_print_is_busy (GtkWidget *dialog)
{
  return !gtk_widget_get_sensitive (sudoku_test_find_id (dialog, "form"));
}

gpointer
sudoku_test_print_find (GtkWidget *dialog, const char *id)
{
  static const char *const rows[] = { "variants_row", "levels_row", "details" };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    if (sudoku_test_find_id (dialog, rows[i]) != NULL)
      adw_expander_row_set_expanded (sudoku_test_find_id (dialog, rows[i]), TRUE);
  return sudoku_test_find_id (dialog, id);
}

void
sudoku_test_print_choose (GtkWidget *dialog, const char *row, guint index)
{
  adw_combo_row_set_selected (sudoku_test_print_find (dialog, row), index);
}

void
sudoku_test_print_type (GtkWidget *dialog, const char *entry, const char *text)
{
  gtk_editable_set_text (sudoku_test_print_find (dialog, entry), text);
}

void
sudoku_test_print_set_count (GtkWidget *dialog, int count)
{
  gtk_spin_button_set_value (sudoku_test_find_id (dialog, "count"), count);
}

void
sudoku_test_print_toggle (GtkWidget *dialog, const char *chips, const char *label)
{
  GtkWidget *box = adw_bin_get_child (sudoku_test_print_find (dialog, chips));

  for (GtkWidget *child = gtk_widget_get_first_child (box); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      GtkToggleButton *chip = GTK_TOGGLE_BUTTON (gtk_widget_get_first_child (child));

      if (g_str_equal (gtk_button_get_label (GTK_BUTTON (chip)), label))
        {
          gtk_toggle_button_set_active (chip, !gtk_toggle_button_get_active (chip));
          return;
        }
    }
  g_error ("There is no chip “%s”", label);
}
