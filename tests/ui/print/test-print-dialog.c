#include "sudoku-print-dialog.h"
#include "sudoku-print-job.h"
#include "sudoku-settings.h"
#include "sudoku-test-pdf.h"
#include "sudoku-test-puzzles.h"
#include "sudoku-test-ui.h"

#include <glib/gstdio.h>

static GFile *
new_target (void)
{
  static int count;
  g_autofree char *name = g_strdup_printf ("<%d> & co.pdf", ++count);

  g_assert_cmpint (g_mkdir_with_parents (g_get_user_cache_dir (), 0700), ==, 0);
  return g_file_new_build_filename (g_get_user_cache_dir (), name, NULL);
}

static GtkWidget *
open_dialog (const SudokuScene *current)
{
  return GTK_WIDGET (sudoku_test_show (sudoku_print_dialog_new (NULL, current), 880, 720));
}

static void
choose (GtkWidget *dialog, const char *row, guint index)
{
  adw_combo_row_set_selected (sudoku_test_find_id (dialog, row), index);
}

static void
set_count (GtkWidget *dialog, int count)
{
  gtk_spin_button_set_value (sudoku_test_find_id (dialog, "count"), count);
}

static void
toggle (GtkWidget *dialog, const char *chip)
{
  GtkToggleButton *button = GTK_TOGGLE_BUTTON (gtk_widget_get_parent (
      GTK_WIDGET (sudoku_test_find_text (sudoku_test_find_id (dialog, "form"), chip))));

  gtk_toggle_button_set_active (button, !gtk_toggle_button_get_active (button));
}

static gboolean
is_busy (GtkWidget *dialog)
{
  return !gtk_widget_get_sensitive (sudoku_test_find_id (dialog, "form"));
}

static gboolean
is_mapped (GtkWidget *dialog, const char *id)
{
  GtkWidget *widget = sudoku_test_find_id (dialog, id);

  return widget != NULL && gtk_widget_get_mapped (widget);
}

/* Returns once nothing holds on to @dialog any more. */
static void
close_and_wait (GtkWidget *dialog)
{
  g_autofree gpointer *alive = g_new (gpointer, 1);

  *alive = dialog;
  g_object_add_weak_pointer (G_OBJECT (dialog), alive);
  gtk_window_destroy (GTK_WINDOW (dialog));
  SUDOKU_TEST_WAIT_UNTIL (*alive == NULL);
}

static GStrv
save (GtkWidget *dialog)
{
  g_autoptr (GFile) file = new_target ();

  sudoku_print_dialog_save (SUDOKU_PRINT_DIALOG (dialog), file);
  g_assert_true (is_busy (dialog));
  SUDOKU_TEST_WAIT_UNTIL (!is_busy (dialog));
  return sudoku_test_pdf_pages (g_file_peek_path (file));
}

static void
test_booklet (void)
{
  GtkWidget *dialog;
  g_auto (GStrv) pages = NULL;

  if (!sudoku_test_can_read_pdf ())
    return;

  dialog = open_dialog (NULL);
  set_count (dialog, 7);
  toggle (dialog, "Mini");
  /* The only level stays chosen. */
  toggle (dialog, "Medium");
  gtk_editable_set_text (sudoku_test_find_id (dialog, "seed"), "42");
  g_assert_nonnull (sudoku_test_find_text (dialog, "Page 1 of 2"));
  choose (dialog, "answers", SUDOKU_ANSWERS_AT_BACK);
  sudoku_test_click (dialog, "Next Page");
  SUDOKU_TEST_WAIT_UNTIL (sudoku_test_find_text (dialog, "Page 2 of 3") != NULL);

  pages = save (dialog);
  g_assert_cmpuint (g_strv_length (pages), ==, 3);
  SUDOKU_ASSERT_HAS (pages[0], "classic,mini");
  SUDOKU_ASSERT_HAS (pages[0], "medium");
  SUDOKU_ASSERT_HAS (pages[0], "42");
  SUDOKU_ASSERT_HAS (pages[2], "Answers");
  SUDOKU_TEST_WAIT_UNTIL (sudoku_test_find_text (dialog, "> & co.pdf") != NULL);
  gtk_window_destroy (GTK_WINDOW (dialog));
}

static int
count_digits (const char *text)
{
  int count = 0;

  for (; *text != '\0'; text++)
    count += g_ascii_isdigit (*text);
  return count;
}

static void
test_current_puzzle (void)
{
  SudokuPuzzle *puzzle;
  GtkWidget *dialog;
  SudokuScene scene;
  g_auto (GStrv) clean = NULL;
  g_auto (GStrv) played = NULL;
  int open = 0;

  if (!sudoku_test_can_read_pdf ())
    return;

  puzzle = sudoku_test_generate (SUDOKU_VARIANT_CLASSIC, SUDOKU_LEVEL_EASY, 1, NULL);
  sudoku_scene_init (&scene, puzzle);
  while (scene.values[open] != 0)
    open++;
  scene.centre_notes[open] = 0x7;
  scene.hidden = TRUE;
  dialog = open_dialog (&scene);
  sudoku_puzzle_free (puzzle);

  clean = save (dialog);
  gtk_switch_set_active (sudoku_test_find_id (dialog, "progress"), TRUE);
  played = save (dialog);
  g_assert_cmpuint (g_strv_length (clean), ==, 1);
  SUDOKU_ASSERT_HAS (clean[0], "Easy");
  g_assert_cmpint (count_digits (played[0]), ==, count_digits (clean[0]) + 3);

  g_assert_nonnull (sudoku_test_find_text (dialog, "Page 1 of 1"));
  gtk_switch_set_active (sudoku_test_find_id (dialog, "walkthrough"), TRUE);
  SUDOKU_TEST_WAIT_UNTIL (gtk_widget_get_sensitive (sudoku_test_find_id (dialog, "next")));
  gtk_window_destroy (GTK_WINDOW (dialog));
}

static void
test_count_still_being_typed (void)
{
  GtkWidget *dialog = open_dialog (NULL);
  GtkWidget *count = sudoku_test_find_id (dialog, "count");
  g_autoptr (GFile) file = new_target ();

  gtk_widget_grab_focus (count);
  gtk_editable_set_text (GTK_EDITABLE (count), "321");
  sudoku_print_dialog_save (SUDOKU_PRINT_DIALOG (dialog), file);
  SUDOKU_ASSERT_HAS (gtk_progress_bar_get_text (sudoku_test_find_id (dialog, "progress_bar")),
                     "of 321");
  close_and_wait (dialog);
}

static guint
chosen (GtkWidget *dialog, const char *row)
{
  return adw_combo_row_get_selected (sudoku_test_find_id (dialog, row));
}

static void
test_choices_are_remembered (void)
{
  g_autoptr (GSettings) settings = sudoku_settings_new (NULL, NULL);
  g_autoptr (SudokuPuzzle) puzzle
      = sudoku_test_generate (SUDOKU_VARIANT_MINI, SUDOKU_LEVEL_EASY, 1, NULL);
  GtkWidget *dialog = open_dialog (NULL);
  guint other_paper = 1 - chosen (dialog, "paper");
  SudokuScene scene;

  sudoku_print_dialog_set_settings (SUDOKU_PRINT_DIALOG (dialog), settings);
  choose (dialog, "paper", other_paper);
  choose (dialog, "per_page", 3);
  choose (dialog, "answers", SUDOKU_ANSWERS_ONLY);
  gtk_switch_set_active (sudoku_test_find_id (dialog, "name_line"), TRUE);
  close_and_wait (dialog);

  sudoku_scene_init (&scene, puzzle);
  dialog = open_dialog (&scene);
  sudoku_print_dialog_set_settings (SUDOKU_PRINT_DIALOG (dialog), settings);
  g_assert_cmpuint (chosen (dialog, "paper"), ==, other_paper);
  g_assert_true (gtk_switch_get_active (sudoku_test_find_id (dialog, "name_line")));
  g_assert_cmpuint (chosen (dialog, "per_page"), ==, 0);
  g_assert_cmpuint (chosen (dialog, "answers"), ==, SUDOKU_ANSWERS_NONE);

  choose (dialog, "source", 0);
  g_assert_cmpuint (chosen (dialog, "per_page"), ==, 3);
  g_assert_cmpuint (chosen (dialog, "answers"), ==, SUDOKU_ANSWERS_AT_BACK);
  close_and_wait (dialog);
}

static void
test_bad_seed (void)
{
  GtkWidget *dialog = open_dialog (NULL);
  GtkWidget *print = sudoku_test_find_id (dialog, "print_button");

  gtk_editable_set_text (sudoku_test_find_id (dialog, "seed"), "12x");
  g_assert_false (gtk_widget_get_sensitive (print));
  g_assert_nonnull (sudoku_test_find_text (dialog, "whole number"));
  gtk_editable_set_text (sudoku_test_find_id (dialog, "seed"), " 12 ");
  g_assert_true (gtk_widget_get_sensitive (print));
  gtk_window_destroy (GTK_WINDOW (dialog));
}

static void
test_narrow (void)
{
  GtkWidget *dialog
      = GTK_WIDGET (sudoku_test_show (sudoku_print_dialog_new (NULL, NULL), 360, 600));

  g_assert_cmpint (gtk_widget_get_width (dialog), <=, 360);
  SUDOKU_TEST_WAIT_UNTIL (sudoku_test_find_id (dialog, "preview_toggle") != NULL);
  g_assert_false (is_mapped (dialog, "sheet"));
  gtk_toggle_button_set_active (sudoku_test_find_id (dialog, "preview_toggle"), TRUE);
  SUDOKU_TEST_WAIT_UNTIL (is_mapped (dialog, "sheet"));
  gtk_window_destroy (GTK_WINDOW (dialog));
}

static GtkWidget *
start_long_save (GFile *file)
{
  GtkWidget *dialog = open_dialog (NULL);

  toggle (dialog, "Killer");
  toggle (dialog, "Master");
  set_count (dialog, SUDOKU_BOOKLET_MAX_FRESH);
  sudoku_print_dialog_save (SUDOKU_PRINT_DIALOG (dialog), file);
  SUDOKU_ASSERT_HAS (gtk_progress_bar_get_text (sudoku_test_find_id (dialog, "progress_bar")),
                     "of 500");
  return dialog;
}

/* The worker holds the file for as long as it might write to it. */
static void
wait_for_worker (GFile *file)
{
  SUDOKU_TEST_WAIT_UNTIL (g_atomic_int_get (&G_OBJECT (file)->ref_count) == 1);
}

static void
test_cancel (void)
{
  g_autoptr (GFile) file = new_target ();
  GtkWidget *dialog = start_long_save (file);

  g_signal_emit_by_name (sudoku_test_find_id (dialog, "stop_button"), "clicked");
  g_assert_false (is_busy (dialog));
  wait_for_worker (file);
  g_assert_false (g_file_query_exists (file, NULL));
  g_assert_null (sudoku_test_find_window (ADW_TYPE_MESSAGE_DIALOG));
  gtk_window_destroy (GTK_WINDOW (dialog));
}

static void
test_close_half_way (void)
{
  g_autoptr (GFile) file = new_target ();
  GtkWidget *dialog = start_long_save (file);

  close_and_wait (dialog);
  wait_for_worker (file);
  g_assert_false (g_file_query_exists (file, NULL));
}

static void
test_failed_save (void)
{
  g_autoptr (GFile) missing = new_target ();
  g_autoptr (GFile) file = g_file_get_child (missing, "out.pdf");
  GtkWidget *dialog = open_dialog (NULL);
  AdwMessageDialog *message;

  sudoku_print_dialog_save (SUDOKU_PRINT_DIALOG (dialog), file);
  SUDOKU_TEST_WAIT_UNTIL ((message = sudoku_test_find_window (ADW_TYPE_MESSAGE_DIALOG)) != NULL);
  SUDOKU_ASSERT_HAS (adw_message_dialog_get_body (message), "& co.pdf/out.pdf");
  g_assert_false (is_busy (dialog));
  gtk_window_destroy (GTK_WINDOW (message));
  gtk_window_destroy (GTK_WINDOW (dialog));
}

static SudokuBooklet *
seven_variants (void)
{
  SudokuSeries series = { .request.seed = 3, .levels = 1, .count = 7 };

  sudoku_series_add_variants (&series, SUDOKU_FIRST_VARIANTS);
  return sudoku_booklet_new_fresh (&series, FALSE);
}

/* The path to a printer, with a file at its end. */
static void
test_print_operation (void)
{
  SudokuPageOptions options = { sudoku_paper_size (SUDOKU_PAPER_LETTER), 4, "Week<3>&4" };
  g_autoptr (SudokuBooklet) booklet = seven_variants ();
  g_autoptr (SudokuPrintJob) job = sudoku_print_job_new (booklet, &options);
  g_autoptr (GtkPrintOperation) operation = sudoku_print_job_create_operation (job);
  g_autoptr (GFile) file = new_target ();
  g_autoptr (GError) error = NULL;
  g_autofree char *info = NULL;
  g_auto (GStrv) pages = NULL;

  if (!sudoku_test_can_read_pdf ())
    return;

  g_assert_true (sudoku_booklet_prepare (booklet, 0, 7, 2, NULL, NULL));
  gtk_print_operation_set_export_filename (operation, g_file_peek_path (file));
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_EXPORT, NULL, &error);
  g_assert_no_error (error);

  pages = sudoku_test_pdf_pages (g_file_peek_path (file));
  info = sudoku_test_pdf_tool ("pdfinfo", g_file_peek_path (file), NULL);
  g_assert_cmpuint (g_strv_length (pages), ==, 2);
  SUDOKU_ASSERT_HAS (pages[0], "Week<3>&4");
  SUDOKU_ASSERT_HAS (pages[1], "Even-Odd");
  SUDOKU_ASSERT_HAS (info, "(letter)");
}

static void
test_close_behind_printer_dialog (void)
{
  GtkWidget *dialog = open_dialog (NULL);
  GtkWindow *chooser;

  gtk_widget_activate_action (dialog, "dialog.print", NULL);
  SUDOKU_TEST_WAIT_UNTIL ((chooser = sudoku_test_find_window (GTK_TYPE_DIALOG)) != NULL);
  gtk_window_close (chooser);
  SUDOKU_TEST_WAIT_UNTIL (!is_busy (dialog));

  gtk_widget_activate_action (dialog, "dialog.print", NULL);
  SUDOKU_TEST_WAIT_UNTIL (sudoku_test_find_window (GTK_TYPE_DIALOG) != NULL);
  close_and_wait (dialog);
  g_assert_null (sudoku_test_find_window (GTK_TYPE_DIALOG));
}

int
main (int argc, char **argv)
{
  sudoku_test_ui_init (&argc, &argv);
  /* No real printer is looked for. */
  g_object_set (gtk_settings_get_default (), "gtk-print-backends", "file", NULL);
  g_test_add_func ("/print-dialog/booklet", test_booklet);
  g_test_add_func ("/print-dialog/current-puzzle", test_current_puzzle);
  g_test_add_func ("/print-dialog/count-still-being-typed", test_count_still_being_typed);
  g_test_add_func ("/print-dialog/choices-are-remembered", test_choices_are_remembered);
  g_test_add_func ("/print-dialog/bad-seed", test_bad_seed);
  g_test_add_func ("/print-dialog/narrow", test_narrow);
  g_test_add_func ("/print-dialog/cancel", test_cancel);
  g_test_add_func ("/print-dialog/close-half-way", test_close_half_way);
  g_test_add_func ("/print-dialog/failed-save", test_failed_save);
  g_test_add_func ("/print-dialog/print-operation", test_print_operation);
  g_test_add_func ("/print-dialog/close-behind-printer-dialog", test_close_behind_printer_dialog);
  return g_test_run ();
}
