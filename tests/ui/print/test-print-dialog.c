#include "sudoku-booklet.h"
#include "sudoku-code.h"
#include "sudoku-page-options.h"
#include "sudoku-settings.h"
#include "sudoku-test-print.h"
#include "sudoku-test-puzzles.h"

static gboolean
is_mapped (GtkWidget *dialog, const char *id)
{
  GtkWidget *widget = sudoku_test_find_id (dialog, id);

  return widget != NULL && gtk_widget_get_mapped (widget);
}

static GStrv
save (GtkWidget *dialog)
{
  g_autoptr (GFile) file = sudoku_test_print_target ();

  sudoku_print_dialog_save (SUDOKU_PRINT_DIALOG (dialog), file);
  g_assert_true (sudoku_test_print_is_busy (dialog));
  SUDOKU_TEST_WAIT_UNTIL (!sudoku_test_print_is_busy (dialog));
  return sudoku_test_pdf_pages (g_file_peek_path (file));
}

static void
test_booklet (void)
{
  GtkWidget *dialog;
  g_auto (GStrv) pages = NULL;

  if (!sudoku_test_can_read_pdf ())
    return;

  dialog = sudoku_test_print_open (NULL);
  sudoku_test_print_set_count (dialog, 7);
  sudoku_test_print_toggle (dialog, "variants", "Mini");
  /* The only level stays chosen. */
  sudoku_test_print_toggle (dialog, "levels", "Medium");
  gtk_editable_set_text (sudoku_test_print_find (dialog, "seed"), "42");
  g_assert_nonnull (sudoku_test_find_text (dialog, "Page 1 of 2"));
  sudoku_test_print_choose (dialog, "answers", SUDOKU_ANSWERS_AT_BACK);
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
  g_auto (GStrv) copies = NULL;
  g_auto (GStrv) pieces = NULL;
  int open = 0;

  if (!sudoku_test_can_read_pdf ())
    return;

  puzzle = sudoku_test_generate (SUDOKU_VARIANT_CLASSIC, SUDOKU_LEVEL_EASY, 1, NULL);
  sudoku_scene_init (&scene, puzzle);
  while (scene.values[open] != 0)
    open++;
  scene.centre_notes[open] = 0x7;
  scene.hidden = TRUE;
  dialog = sudoku_test_print_open (&scene);
  sudoku_puzzle_free (puzzle);

  clean = save (dialog);
  gtk_switch_set_active (sudoku_test_find_id (dialog, "progress"), TRUE);
  played = save (dialog);
  g_assert_cmpuint (g_strv_length (clean), ==, 1);
  SUDOKU_ASSERT_HAS (clean[0], "Easy");
  g_assert_cmpint (count_digits (played[0]), ==, count_digits (clean[0]) + 3);

  sudoku_test_print_choose (dialog, "per_page", 3);
  copies = save (dialog);
  pieces = g_strsplit (copies[0], "Easy", -1);
  g_assert_cmpuint (g_strv_length (pieces), ==, 6 + 1);

  g_assert_nonnull (sudoku_test_find_text (dialog, "Page 1 of 1"));
  gtk_switch_set_active (sudoku_test_find_id (dialog, "walkthrough"), TRUE);
  SUDOKU_TEST_WAIT_UNTIL (gtk_widget_get_sensitive (sudoku_test_find_id (dialog, "next")));
  gtk_window_destroy (GTK_WINDOW (dialog));
}

static void
test_count_still_being_typed (void)
{
  GtkWidget *dialog = sudoku_test_print_open (NULL);
  GtkWidget *count = sudoku_test_find_id (dialog, "count");
  g_autoptr (GFile) file = sudoku_test_print_target ();

  gtk_widget_grab_focus (count);
  gtk_editable_set_text (GTK_EDITABLE (count), "321");
  sudoku_print_dialog_save (SUDOKU_PRINT_DIALOG (dialog), file);
  SUDOKU_ASSERT_HAS (gtk_progress_bar_get_text (sudoku_test_find_id (dialog, "progress_bar")),
                     "of 321");
  sudoku_test_print_close (dialog);
}

static guint
chosen (GtkWidget *dialog, const char *row)
{
  return adw_combo_row_get_selected (sudoku_test_print_find (dialog, row));
}

static void
test_choices_are_remembered (void)
{
  g_autoptr (GSettings) settings = sudoku_settings_new (NULL, NULL);
  g_autoptr (SudokuPuzzle) puzzle
      = sudoku_test_generate (SUDOKU_VARIANT_MINI, SUDOKU_LEVEL_EASY, 1, NULL);
  GtkWidget *dialog = sudoku_test_print_open (NULL);
  guint other_paper = 1 - chosen (dialog, "paper");
  SudokuScene scene;

  sudoku_print_dialog_set_settings (SUDOKU_PRINT_DIALOG (dialog), settings);
  sudoku_test_print_choose (dialog, "paper", other_paper);
  sudoku_test_print_choose (dialog, "per_page", 3);
  sudoku_test_print_choose (dialog, "answers", SUDOKU_ANSWERS_ONLY);
  gtk_switch_set_active (sudoku_test_print_find (dialog, "name_line"), TRUE);
  sudoku_test_print_close (dialog);

  sudoku_scene_init (&scene, puzzle);
  dialog = sudoku_test_print_open (&scene);
  sudoku_print_dialog_set_settings (SUDOKU_PRINT_DIALOG (dialog), settings);
  g_assert_cmpuint (chosen (dialog, "paper"), ==, other_paper);
  g_assert_true (gtk_switch_get_active (sudoku_test_print_find (dialog, "name_line")));
  g_assert_cmpuint (chosen (dialog, "per_page"), ==, 0);
  g_assert_cmpuint (chosen (dialog, "answers"), ==, SUDOKU_ANSWERS_NONE);

  sudoku_test_print_choose (dialog, "source", 0);
  g_assert_cmpuint (chosen (dialog, "per_page"), ==, 3);
  g_assert_cmpuint (chosen (dialog, "answers"), ==, SUDOKU_ANSWERS_AT_BACK);

  /* What a starting point sets is not taken for the user's choice. */
  sudoku_test_print_toggle (dialog, "starts", "Book");
  sudoku_test_print_toggle (dialog, "starts", "Large Print");
  sudoku_test_print_close (dialog);
  dialog = sudoku_test_print_open (&scene);
  sudoku_print_dialog_set_settings (SUDOKU_PRINT_DIALOG (dialog), settings);
  g_assert_true (gtk_switch_get_active (sudoku_test_print_find (dialog, "large")));
  g_assert_cmpuint (chosen (dialog, "paper"), ==, other_paper);
  g_assert_cmpint (g_settings_get_int (settings, "print-per-page"), ==, 6);
  sudoku_test_print_close (dialog);
}

static void
test_bad_seed (void)
{
  GtkWidget *dialog = sudoku_test_print_open (NULL);
  GtkWidget *print = sudoku_test_find_id (dialog, "print_button");

  gtk_editable_set_text (sudoku_test_print_find (dialog, "seed"), "12x");
  g_assert_false (gtk_widget_get_sensitive (print));
  g_assert_nonnull (sudoku_test_find_text (dialog, "whole number"));
  gtk_editable_set_text (sudoku_test_print_find (dialog, "seed"), " 12 ");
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
  GtkWidget *dialog = sudoku_test_print_open (NULL);

  sudoku_test_print_toggle (dialog, "variants", "Killer");
  sudoku_test_print_toggle (dialog, "levels", "Master");
  sudoku_test_print_set_count (dialog, SUDOKU_BOOKLET_MAX_FRESH);
  sudoku_print_dialog_save (SUDOKU_PRINT_DIALOG (dialog), file);
  SUDOKU_ASSERT_HAS (gtk_progress_bar_get_text (sudoku_test_find_id (dialog, "progress_bar")),
                     "of 500");
  return dialog;
}

static void
test_cancel (void)
{
  g_autoptr (GFile) file = sudoku_test_print_target ();
  GtkWidget *dialog = start_long_save (file);

  g_signal_emit_by_name (sudoku_test_find_id (dialog, "stop_button"), "clicked");
  g_assert_false (sudoku_test_print_is_busy (dialog));
  sudoku_test_await_workers ();
  g_assert_false (g_file_query_exists (file, NULL));
  g_assert_null (sudoku_test_find_window (ADW_TYPE_MESSAGE_DIALOG));
  gtk_window_destroy (GTK_WINDOW (dialog));
}

static void
test_close_half_way (void)
{
  g_autoptr (GFile) file = sudoku_test_print_target ();
  GtkWidget *dialog = start_long_save (file);

  sudoku_test_print_close (dialog);
  sudoku_test_await_workers ();
  g_assert_false (g_file_query_exists (file, NULL));
}

static void
test_failed_save (void)
{
  g_autoptr (GFile) missing = sudoku_test_print_target ();
  g_autoptr (GFile) file = g_file_get_child (missing, "out.pdf");
  GtkWidget *dialog = sudoku_test_print_open (NULL);
  AdwMessageDialog *message;

  sudoku_print_dialog_save (SUDOKU_PRINT_DIALOG (dialog), file);
  SUDOKU_TEST_WAIT_UNTIL ((message = sudoku_test_find_window (ADW_TYPE_MESSAGE_DIALOG)) != NULL);
  SUDOKU_ASSERT_HAS (adw_message_dialog_get_body (message), "& co.pdf/out.pdf");
  g_assert_false (sudoku_test_print_is_busy (dialog));
  gtk_window_destroy (GTK_WINDOW (message));
  gtk_window_destroy (GTK_WINDOW (dialog));
}

static void
assert_refused (GtkWidget *dialog, const char *cause)
{
  SUDOKU_ASSERT_HAS (gtk_label_get_text (sudoku_test_find_id (dialog, "problem")), cause);
  g_assert_false (gtk_widget_get_sensitive (sudoku_test_find_id (dialog, "print_button")));
}

static void
test_starting_points (void)
{
  static const struct
  {
    const char *name;
    const char *preview;
    int page;
    const char *words;
  } cases[] = {
    { "For Children", "Page 1 of 3", 0, "each shape" },
    { "Large Print", "Page 1 of 10", 9, "Answers" },
    { "Folded Booklet", "Page 1 of 6", 0, "9 puzzles" },
  };
  GtkWidget *dialog;
  g_auto (GStrv) book = NULL;

  if (!sudoku_test_can_read_pdf ())
    return;

  dialog = sudoku_test_print_open (NULL);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (GStrv) pages = NULL;

      sudoku_test_print_toggle (dialog, "starts", cases[i].name);
      g_assert_cmpstr (gtk_label_get_text (sudoku_test_find_id (dialog, "position")), ==,
                       cases[i].preview);
      pages = save (dialog);
      SUDOKU_ASSERT_HAS (pages[cases[i].page], cases[i].words);
    }

  /* The preview gains the contents and the chapters once it knows all the puzzles. */
  sudoku_test_print_toggle (dialog, "starts", "Book");
  sudoku_test_print_set_count (dialog, 4);
  SUDOKU_TEST_WAIT_UNTIL (sudoku_test_find_text (dialog, "Page 1 of 11") != NULL);
  book = save (dialog);
  g_assert_cmpuint (g_strv_length (book), ==, 11);
  SUDOKU_ASSERT_HAS (book[1], "Contents");
  sudoku_test_print_close (dialog);
}

static void
test_too_little_room (void)
{
  GtkWidget *dialog = sudoku_test_print_open (NULL);

  sudoku_test_print_choose (dialog, "paper", SUDOKU_PAPER_A5);
  gtk_switch_set_active (sudoku_test_print_find (dialog, "fold"), TRUE);
  assert_refused (dialog, "fewer grids");
  gtk_switch_set_active (sudoku_test_print_find (dialog, "large"), TRUE);
  assert_refused (dialog, "28 points");
  sudoku_test_print_close (dialog);
}

static void
test_mixes_sizes_and_givens (void)
{
  GtkWidget *dialog;
  g_auto (GStrv) mixed = NULL;
  g_auto (GStrv) counted = NULL;

  if (!sudoku_test_can_read_pdf ())
    return;

  dialog = sudoku_test_print_open (NULL);
  sudoku_test_print_set_count (dialog, 1);
  sudoku_test_print_choose (dialog, "size", 1);
  assert_refused (dialog, "never that hard");
  sudoku_test_print_choose (dialog, "size", 0);
  sudoku_test_print_type (dialog, "givens", "40-30");
  assert_refused (dialog, "givens");
  sudoku_test_print_type (dialog, "givens", "30 – 32");
  counted = save (dialog);
  SUDOKU_ASSERT_HAS (counted[0], "30-32");

  sudoku_test_print_type (dialog, "givens", "");
  sudoku_test_print_toggle (dialog, "levels", "Easy");
  sudoku_test_print_toggle (dialog, "variants", "Killer");
  sudoku_test_print_toggle (dialog, "variants", "X");
  gtk_switch_set_active (sudoku_test_print_find (dialog, "mix"), TRUE);
  sudoku_test_print_choose (dialog, "symbols", SUDOKU_SYMBOLS_SHAPES);
  assert_refused (dialog, "hapes");
  sudoku_test_print_choose (dialog, "symbols", SUDOKU_SYMBOLS_DIGITS);
  mixed = save (dialog);
  SUDOKU_ASSERT_HAS (mixed[0], "killer+x");
  sudoku_test_print_close (dialog);
}

static void
assert_has_code (const char *page, const SudokuPuzzle *puzzle)
{
  g_autofree char *code = sudoku_code_encode (puzzle);

  SUDOKU_ASSERT_HAS (page, code);
}

static void
test_dailies (void)
{
  g_autoptr (GDateTime) first = g_date_time_new_local (2028, 2, 28, 12, 0, 0);
  SudokuRequest request
      = sudoku_daily_request (2028, 3, 1, SUDOKU_VARIANT_CLASSIC, SUDOKU_LEVEL_HARD);
  g_autoptr (SudokuPuzzle) last = NULL;
  g_auto (GStrv) pages = NULL;
  GtkWidget *dialog;
  SudokuGrade grade;

  if (!sudoku_test_can_read_pdf ())
    return;

  dialog = sudoku_test_print_open (NULL);
  sudoku_test_print_choose (dialog, "source", 2);
  sudoku_test_print_choose (dialog, "per_page", 0);
  sudoku_test_print_toggle (dialog, "levels", "Hard");
  gtk_calendar_select_day (GTK_CALENDAR (gtk_popover_get_child (gtk_menu_button_get_popover (
                               sudoku_test_find_id (dialog, "first_day")))),
                           first);
  gtk_spin_button_set_value (sudoku_test_find_id (dialog, "days"), 251);
  assert_refused (dialog, "500");
  gtk_spin_button_set_value (sudoku_test_find_id (dialog, "days"), 3);
  pages = save (dialog);

  g_assert_cmpuint (g_strv_length (pages), ==, 6);
  SUDOKU_ASSERT_HAS (pages[1], "Monday 28 February 2028");
  SUDOKU_ASSERT_HAS (pages[2], "29 February");
  SUDOKU_ASSERT_HAS (pages[5], "1 March");
  g_assert_cmpint (sudoku_generate (&request, 1, NULL, &last, &grade), ==, SUDOKU_OUTCOME_DONE);
  assert_has_code (pages[5], last);
  sudoku_test_print_close (dialog);
}

static void
test_collection (void)
{
  g_autoptr (SudokuPuzzle) one
      = sudoku_test_generate (SUDOKU_VARIANT_MINI, SUDOKU_LEVEL_EASY, 1, NULL);
  g_autoptr (SudokuPuzzle) two
      = sudoku_test_generate (SUDOKU_VARIANT_MINI, SUDOKU_LEVEL_EASY, 2, NULL);
  const SudokuPuzzle *puzzles[] = { one, NULL, two, one };
  g_auto (GStrv) all = NULL;
  g_auto (GStrv) some = NULL;
  GtkWidget *dialog;

  if (!sudoku_test_can_read_pdf ())
    return;

  dialog = sudoku_print_dialog_new_for_collection (NULL, "Week\xef\xbf\xbf<1>", puzzles, 4);
  sudoku_test_show (dialog, 880, 720);
  sudoku_test_print_choose (dialog, "per_page", 0);
  all = save (dialog);
  g_assert_cmpuint (g_strv_length (all), ==, 3);
  SUDOKU_ASSERT_HAS (all[0], "Week<1>");

  sudoku_test_print_type (dialog, "chosen", "3-5");
  assert_refused (dialog, "1 to 4");
  sudoku_test_print_type (dialog, "chosen", "2");
  assert_refused (dialog, "could be read");
  sudoku_test_print_type (dialog, "chosen", "3, 1-2,");
  some = save (dialog);
  g_assert_cmpuint (g_strv_length (some), ==, 2);
  assert_has_code (some[0], two);
  assert_has_code (some[1], one);
  sudoku_test_print_close (dialog);
}

static void
test_pdf_never_replaces_puzzles (void)
{
  static const char line[] = "1..4.4.2.1.33.2.\n";
  g_autoptr (GFile) file = sudoku_test_print_target ();
  g_autofree char *kept = NULL;
  GtkWidget *dialog = sudoku_test_print_open (NULL);
  GtkWindow *message;

  g_assert_true (g_file_set_contents (g_file_peek_path (file), line, -1, NULL));
  sudoku_print_dialog_save (SUDOKU_PRINT_DIALOG (dialog), file);
  SUDOKU_TEST_WAIT_UNTIL ((message = sudoku_test_find_window (ADW_TYPE_MESSAGE_DIALOG)) != NULL);
  g_assert_true (g_file_get_contents (g_file_peek_path (file), &kept, NULL, NULL));
  g_assert_cmpstr (kept, ==, line);
  gtk_window_destroy (message);
  sudoku_test_print_close (dialog);
}

static void
test_close_behind_printer_dialog (void)
{
  GtkWidget *dialog = sudoku_test_print_open (NULL);
  GtkWindow *chooser;

  gtk_widget_activate_action (dialog, "dialog.print", NULL);
  SUDOKU_TEST_WAIT_UNTIL ((chooser = sudoku_test_find_window (GTK_TYPE_DIALOG)) != NULL);
  gtk_window_close (chooser);
  SUDOKU_TEST_WAIT_UNTIL (!sudoku_test_print_is_busy (dialog));

  gtk_widget_activate_action (dialog, "dialog.print", NULL);
  SUDOKU_TEST_WAIT_UNTIL (sudoku_test_find_window (GTK_TYPE_DIALOG) != NULL);
  sudoku_test_print_close (dialog);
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
  g_test_add_func ("/print-dialog/starting-points", test_starting_points);
  g_test_add_func ("/print-dialog/mixes-sizes-and-givens", test_mixes_sizes_and_givens);
  g_test_add_func ("/print-dialog/too-little-room", test_too_little_room);
  g_test_add_func ("/print-dialog/dailies", test_dailies);
  g_test_add_func ("/print-dialog/collection", test_collection);
  g_test_add_func ("/print-dialog/pdf-never-replaces-puzzles", test_pdf_never_replaces_puzzles);
  g_test_add_func ("/print-dialog/close-behind-printer-dialog", test_close_behind_printer_dialog);
  return g_test_run ();
}
