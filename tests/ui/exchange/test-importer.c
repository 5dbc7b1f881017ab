#include "sudoku-code.h"
#include "sudoku-export.h"
#include "sudoku-importer.h"
#include "sudoku-json.h"
#include "sudoku-print-dialog.h"
#include "sudoku-puzzle-chooser.h"
#include "sudoku-test-game.h"
#include "sudoku-test-ui.h"

#include <glib/gstdio.h>

typedef struct
{
  GtkWindow *window;
  SudokuImporter *importer;
  SudokuPuzzle *sample;
  char *line;
  SudokuPuzzle *played;
  SudokuPuzzle *edited;
} Fixture;

static void
on_play (Fixture *f, const SudokuPuzzle *puzzle, const SudokuGrade *grade)
{
  g_assert_null (f->played);
  g_assert_cmpint (grade->level, ==, SUDOKU_LEVEL_EASY);
  f->played = sudoku_puzzle_copy (puzzle);
}

static void
on_edit (Fixture *f, const SudokuPuzzle *puzzle)
{
  g_assert_null (f->edited);
  f->edited = sudoku_puzzle_copy (puzzle);
}

static void
set_up (Fixture *f, gconstpointer data)
{
  f->window = sudoku_test_show (gtk_label_new (NULL), 600, 600);
  f->importer = sudoku_importer_new (f->window, NULL);
  f->sample = sudoku_test_generate (SUDOKU_VARIANT_CLASSIC, SUDOKU_LEVEL_EASY, 1, NULL);
  f->line = sudoku_export (f->sample, SUDOKU_EXPORT_LINE, NULL);
  g_signal_connect_swapped (f->importer, "play", G_CALLBACK (on_play), f);
  g_signal_connect_swapped (f->importer, "edit", G_CALLBACK (on_edit), f);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_clear_pointer (&f->window, gtk_window_destroy);
  g_object_unref (f->importer);
  sudoku_puzzle_free (f->sample);
  sudoku_puzzle_free (f->played);
  sudoku_puzzle_free (f->edited);
  g_free (f->line);
}

static GFile *
write_file (const char *name, const char *contents)
{
  GFile *file = g_file_new_build_filename (g_get_user_cache_dir (), name, NULL);

  g_assert_no_errno (g_mkdir_with_parents (g_get_user_cache_dir (), 0700));
  g_assert_true (g_file_set_contents (g_file_peek_path (file), contents, -1, NULL));
  return file;
}

static void
expect_play (Fixture *f, const SudokuPuzzle *puzzle)
{
  SUDOKU_TEST_WAIT_UNTIL (f->played != NULL);
  g_assert_true (sudoku_puzzle_equal (f->played, puzzle));
  g_assert_null (sudoku_test_find_window (ADW_TYPE_MESSAGE_DIALOG));
  g_assert_null (sudoku_test_find_window (SUDOKU_TYPE_PUZZLE_CHOOSER));
  g_clear_pointer (&f->played, sudoku_puzzle_free);
}

static GtkWidget *
find_window_saying (GType type, const char *text)
{
  GtkWidget *window = sudoku_test_find_window (type);

  return window != NULL && sudoku_test_find_text (window, text) != NULL ? window : NULL;
}

static GtkWidget *
wait_for (GType type, const char *text)
{
  SUDOKU_TEST_WAIT_UNTIL (find_window_saying (type, text) != NULL);
  return find_window_saying (type, text);
}

static void
answer (const char *message, const char *button)
{
  sudoku_test_click (wait_for (ADW_TYPE_MESSAGE_DIALOG, message), button);
  SUDOKU_TEST_WAIT_UNTIL (sudoku_test_find_window (ADW_TYPE_MESSAGE_DIALOG) == NULL);
}

static void
test_arguments (Fixture *f, gconstpointer data)
{
  g_autoptr (SudokuPuzzle) killer
      = sudoku_test_generate (SUDOKU_VARIANT_KILLER, SUDOKU_LEVEL_EASY, 1, NULL);
  g_autoptr (GFile) file = write_file ("any name.dat", f->line);

  sudoku_importer_open_argument (f->importer, "any name.dat", g_get_user_cache_dir ());
  expect_play (f, f->sample);
  sudoku_importer_open_argument (f->importer, g_file_peek_path (file), "/");
  expect_play (f, f->sample);

  for (SudokuExport format = 0; format < SUDOKU_N_EXPORTS; format++)
    {
      g_autofree char *text = sudoku_export (killer, format, NULL);

      if (text == NULL)
        continue;
      sudoku_importer_open_argument (f->importer, text, g_get_user_cache_dir ());
      expect_play (f, killer);
    }

  sudoku_importer_open_argument (f->importer, "<b>%s.sdk", g_get_user_cache_dir ());
  answer ("no file named “<b>%s.sdk”", "Close");
}

static void
test_paste (Fixture *f, gconstpointer data)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (f->window));
  g_autoptr (GFile) file = write_file ("copied.txt", f->line);
  GSList files = { file };

  gdk_clipboard_set_text (clipboard, f->line);
  sudoku_importer_paste (f->importer);
  expect_play (f, f->sample);

  gdk_clipboard_set (clipboard, GDK_TYPE_FILE_LIST, &files);
  sudoku_importer_paste (f->importer);
  expect_play (f, f->sample);

  gdk_clipboard_set_text (clipboard, "milk, eggs");
  sudoku_importer_paste (f->importer);
  answer ("Cannot Open", "Close");

  gdk_clipboard_set_content (clipboard, NULL);
  sudoku_importer_paste (f->importer);
  answer ("holds no text", "Close");
}

static void
drop (Fixture *f, GSList *files)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (f->window));
  g_auto (GValue) value = G_VALUE_INIT;
  gboolean taken = FALSE;

  g_value_set_boxed (g_value_init (&value, GDK_TYPE_FILE_LIST), files);
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_DROP_TARGET (controller))
        g_signal_emit_by_name (controller, "drop", &value, 0.0, 0.0, &taken);
    }
  g_assert_true (taken);
}

static void
test_drop (Fixture *f, gconstpointer data)
{
  g_autofree char *address = sudoku_export (f->sample, SUDOKU_EXPORT_FPUZZLES, NULL);
  g_autoptr (GFile) link = g_file_new_for_uri (address);
  g_autoptr (GFile) file = write_file ("dropped.txt", f->line);

  drop (f, &(GSList){ file });
  expect_play (f, f->sample);
  drop (f, &(GSList){ link });
  expect_play (f, f->sample);
  drop (f, &(GSList){ file, &(GSList){ file } });
  answer ("one file at a time", "Close");
}

static void
test_unsound (Fixture *f, gconstpointer data)
{
  static const struct
  {
    const char *start;
    const char *message;
  } cases[] = {
    { "1", "Several Solutions" },
    { "11", "No Solution" },
    { ".234567891", "No Solution" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *rest = g_strnfill (81 - strlen (cases[i].start), '.');
      g_autofree char *line = g_strconcat (cases[i].start, rest, NULL);

      sudoku_importer_open_text (f->importer, line);
      answer (cases[i].message, "Close");
      g_assert_null (f->edited);

      sudoku_importer_open_text (f->importer, line);
      answer (cases[i].message, "Open in Editor");
      g_assert_cmpint (f->edited->givens[strlen (cases[i].start) - 1], ==, 1);
      g_clear_pointer (&f->edited, sudoku_puzzle_free);
    }
  g_assert_null (f->played);
}

static void
test_contradictions (Fixture *f, gconstpointer data)
{
  g_autoptr (SudokuPuzzle) jigsaw = sudoku_puzzle_new (9);
  g_autofree char *code = NULL;

  sudoku_importer_open_text (f->importer,
                             "{\"size\":9,\"cages\":[{\"sum\":20,\"cells\":[72,73,74,75]},"
                             "{\"sum\":26,\"cells\":[76,77,78,79,80]}]}");
  answer ("The cages in row 9 add up to 46", "Close");

  for (int cell = 0; cell < 81; cell++)
    jigsaw->regions[cell] = cell / 9;
  jigsaw->regions[71] = 8;
  jigsaw->regions[80] = 7;
  code = sudoku_code_encode (jigsaw);
  sudoku_importer_open_text (f->importer, code);
  answer ("would clash with itself", "Close");
}

/* A 16×16 with no givens, in cages of two by two. */
static char *
make_hard_killer (void)
{
  SudokuRequest request = { sudoku_mix_make (SUDOKU_NO_VARIANTS, 16) };
  g_autoptr (SudokuPuzzle) killer = sudoku_puzzle_new (16);
  g_autoptr (SudokuPuzzle) classic = NULL;
  SudokuGrade grade;

  g_assert_cmpint (sudoku_generate (&request, 1, NULL, &classic, &grade), ==, SUDOKU_OUTCOME_DONE);
  for (int cage = 0; cage < 64; cage++)
    {
      int first = cage / 8 * 32 + cage % 8 * 2;
      SudokuCells cells = SUDOKU_CELLS (first, first + 1, first + 16, first + 17);
      int sum = 0;

      SUDOKU_FOR_EACH_CELL (cell, cells)
        sum += grade.solutions.first[cell];
      sudoku_puzzle_add_cage (killer, cells, sum);
    }
  return sudoku_code_encode (killer);
}

static void
test_long_search (Fixture *f, gconstpointer data)
{
  g_autofree char *code = make_hard_killer ();
  GtkProgressBar *bar;

  sudoku_importer_open_text (f->importer, code);
  bar = sudoku_test_find_type (wait_for (ADW_TYPE_MESSAGE_DIALOG, "gives up when"),
                               GTK_TYPE_PROGRESS_BAR);
  SUDOKU_TEST_WAIT_UNTIL (gtk_progress_bar_get_fraction (bar) > 0);
  answer ("gives up when", "Cancel");
  sudoku_test_await_workers ();
  g_assert_null (sudoku_test_find_window (ADW_TYPE_MESSAGE_DIALOG));
}

/* The sample as SudokuPad would hold it, with @metadata. */
static char *
make_drawn (const SudokuPuzzle *puzzle, const char *metadata)
{
  GString *json = g_string_new (NULL);

  g_string_printf (json, "{\"metadata\":{%s},\"cells\":[[", metadata);
  for (int cell = 0; cell < 81; cell++)
    {
      g_string_append (json, cell > 0 && cell % 9 == 0 ? "],[" : "");
      sudoku_json_separate (json);
      g_string_append_printf (json, puzzle->givens[cell] != 0 ? "{\"value\":%d}" : "{}",
                              puzzle->givens[cell]);
    }
  g_string_append (json, "]],\"regions\":[[");
  for (int i = 0; i < 81; i++)
    {
      g_string_append (json, i > 0 && i % 9 == 0 ? "],[" : "");
      sudoku_json_separate (json);
      g_string_append_printf (json, "[%d,%d]", i / 27 * 3 + i % 9 / 3, i / 9 % 3 * 3 + i % 3);
    }
  return g_string_free (g_string_append (json, "]]}"), FALSE);
}

static void
test_understood_rules (Fixture *f, gconstpointer data)
{
  g_autofree char *drawn = make_drawn (f->sample, "\"rules\":\"Just <b>plain</b> %s.\"");
  GtkWidget *dialog;

  sudoku_importer_open_text (f->importer, drawn);
  dialog = wait_for (ADW_TYPE_MESSAGE_DIALOG, "with the usual rules alone");
  g_assert_nonnull (sudoku_test_find_text (dialog, "holds 1 to 9 once"));
  g_assert_nonnull (sudoku_test_find_text (dialog, "Just <b>plain</b> %s."));
  answer ("Check the Rules", "Cancel");
  g_assert_true (f->played == NULL && f->edited == NULL);

  sudoku_importer_open_text (f->importer, drawn);
  answer ("Check the Rules", "Open in Editor");
  g_assert_true (sudoku_puzzle_equal (f->edited, f->sample));

  sudoku_importer_open_text (f->importer, drawn);
  answer ("Check the Rules", "Play");
  expect_play (f, f->sample);
}

static void
test_warning (Fixture *f, gconstpointer data)
{
  sudoku_importer_open_text (f->importer,
                             "{\"grid\":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],"
                             "\"solution\":\"1234341221434321\"}");
  answer ("A rule may have been missed", "Close");
}

static void
test_titles_in_list (Fixture *f, gconstpointer data)
{
  g_autofree char *text = g_strdup_printf (
      "{\"title\":\"<i>One\\n\\n\\ntwo\\uffff\",\"givens\":\"%s\"}\n%s", f->line, f->line);
  GtkWidget *chooser;

  sudoku_importer_open_text (f->importer, text);
  chooser = wait_for (SUDOKU_TYPE_PUZZLE_CHOOSER, "1. <i>One two");
  sudoku_test_click (chooser, "Print…");
  SUDOKU_TEST_WAIT_UNTIL (sudoku_test_find_window (SUDOKU_TYPE_PRINT_DIALOG) != NULL);
  sudoku_importer_cancel (f->importer);
  SUDOKU_TEST_WAIT_UNTIL (sudoku_test_find_window (SUDOKU_TYPE_PRINT_DIALOG) == NULL);
  sudoku_test_await_workers ();
}

static void
test_list (Fixture *f, gconstpointer data)
{
  g_autofree char *text = g_strdup_printf ("%s\n%.80s\n%s\n", f->line, f->line, f->line);
  g_autoptr (GFile) file = write_file ("A & B.sdm", text);
  GtkWidget *chooser;

  sudoku_importer_open_file (f->importer, file);
  chooser = wait_for (SUDOKU_TYPE_PUZZLE_CHOOSER, "Easy");
  g_assert_nonnull (sudoku_test_find_text (chooser, "A & B.sdm"));
  g_assert_nonnull (sudoku_test_find_text (chooser, "2 of 3 puzzles"));
  g_assert_nonnull (sudoku_test_find_text (chooser, "Line 2: "));

  gtk_spin_button_set_value (sudoku_test_find_id (chooser, "number"), 2);
  g_assert_false (gtk_widget_get_sensitive (sudoku_test_find_id (chooser, "open_button")));
  gtk_spin_button_set_value (sudoku_test_find_id (chooser, "number"), 3);
  sudoku_test_click (chooser, "Open");
  expect_play (f, f->sample);
}

static void
test_huge_list (Fixture *f, gconstpointer data)
{
  g_autoptr (SudokuPuzzle) last
      = sudoku_test_generate (SUDOKU_VARIANT_CLASSIC, SUDOKU_LEVEL_EASY, 2, NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  GtkWidget *chooser;

  for (int i = 1; i < SUDOKU_MAX_FILE_PUZZLES; i++)
    g_string_append_printf (text, "%s\n", f->line);
  sudoku_export_append (text, last, SUDOKU_EXPORT_LINE, NULL);

  sudoku_importer_open_text (f->importer, text->str);
  chooser = wait_for (SUDOKU_TYPE_PUZZLE_CHOOSER, "100000 puzzles");
  sudoku_test_settle (chooser);
  gtk_spin_button_set_value (sudoku_test_find_id (chooser, "number"), SUDOKU_MAX_FILE_PUZZLES);
  wait_for (SUDOKU_TYPE_PUZZLE_CHOOSER, "Puzzle 100000");
  sudoku_test_click (chooser, "Open");
  expect_play (f, last);
}

static void
test_late_results (Fixture *f, gconstpointer data)
{
  g_autoptr (SudokuPuzzle) later
      = sudoku_test_generate (SUDOKU_VARIANT_X, SUDOKU_LEVEL_EASY, 1, NULL);
  g_autofree char *code = sudoku_code_encode (later);

  sudoku_importer_open_text (f->importer, f->line);
  sudoku_importer_open_text (f->importer, code);
  expect_play (f, later);

  sudoku_importer_open_text (f->importer, f->line);
  sudoku_importer_cancel (f->importer);
  sudoku_test_await_workers ();

  sudoku_importer_open_text (f->importer, f->line);
  g_clear_pointer (&f->window, gtk_window_destroy);
  sudoku_test_await_workers ();
  g_assert_null (g_main_context_find_source_by_user_data (NULL, f->importer));
  g_assert_null (f->played);
  g_assert_null (sudoku_test_find_window (ADW_TYPE_MESSAGE_DIALOG));
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  sudoku_test_ui_init (&argc, &argv);
  add ("/importer/arguments", test_arguments);
  add ("/importer/paste", test_paste);
  add ("/importer/drop", test_drop);
  add ("/importer/unsound", test_unsound);
  add ("/importer/contradictions", test_contradictions);
  add ("/importer/long-search", test_long_search);
  add ("/importer/understood-rules", test_understood_rules);
  add ("/importer/warning", test_warning);
  add ("/importer/titles-in-list", test_titles_in_list);
  add ("/importer/list", test_list);
  add ("/importer/huge-list", test_huge_list);
  add ("/importer/late-results", test_late_results);
  return g_test_run ();
}
