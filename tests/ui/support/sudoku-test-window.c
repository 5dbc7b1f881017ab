#include "sudoku-test-window.h"

#include "sudoku-settings.h"

typedef struct
{
  void (*run) (SudokuTestWindow *);
} Test;

static void
open_window (SudokuTestWindow *f)
{
  f->window = sudoku_window_new (NULL, f->settings, f->data_folder);
  f->root = GTK_WIDGET (f->window);
  sudoku_window_resume (f->window);
  gtk_window_present (GTK_WINDOW (f->window));
  sudoku_test_settle (f->root);
}

/* The window must go for good, or it would still write saves. */
static void
close_window (SudokuTestWindow *f)
{
  g_clear_object (&f->game);
  g_object_add_weak_pointer (G_OBJECT (f->window), (gpointer *)&f->window);
  gtk_window_close (GTK_WINDOW (f->window));
  SUDOKU_TEST_WAIT_UNTIL (f->window == NULL);
}

static void
reset_settings (GSettings *settings)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (char **key = keys; *key != NULL; key++)
    g_settings_reset (settings, *key);
}

static void
run_test (gconstpointer data)
{
  const Test *test = data;
  g_autoptr (GSettings) settings = sudoku_settings_new (NULL, NULL);
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), g_test_get_path (), NULL);
  SudokuTestWindow fixture = { settings, folder };

  reset_settings (settings);
  open_window (&fixture);
  test->run (&fixture);
  close_window (&fixture);
}

void
sudoku_test_window_add (const char *path, void (*test) (SudokuTestWindow *))
{
  g_test_add_data_func_full (path, g_memdup2 (&(Test){ test }, sizeof (Test)), run_test, g_free);
}

void
sudoku_test_window_restart (SudokuTestWindow *f)
{
  close_window (f);
  open_window (f);
}

void
sudoku_test_window_await_game (SudokuTestWindow *f)
{
  SUDOKU_TEST_WAIT_UNTIL (sudoku_window_get_game (f->window) != f->game);
  g_set_object (&f->game, sudoku_window_get_game (f->window));
  f->board = sudoku_game_get_board (f->game);
  f->solution = sudoku_game_get_solution (f->game);
  sudoku_test_settle (f->root);
  f->view = sudoku_test_find_type (f->root, SUDOKU_TYPE_BOARD_VIEW);
  g_assert_nonnull (f->view);
}

void
sudoku_test_window_play (SudokuTestWindow *f, SudokuVariant variant)
{
  sudoku_window_generate (
      f->window,
      &(SudokuRequest){ .mix = sudoku_mix_of (variant), .level = SUDOKU_LEVEL_EASY, .seed = 1 });
  sudoku_test_window_await_game (f);
}

void
sudoku_test_window_activate (SudokuTestWindow *f, const char *detailed_action)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (f->window));
  g_autoptr (GVariant) target = NULL;
  g_autofree char *name = NULL;

  g_assert_true (g_action_parse_detailed_name (detailed_action, &name, &target, NULL));
  g_assert_true (
      gtk_widget_activate_action_variant (focus != NULL ? focus : f->root, name, target));
}

void
sudoku_test_window_type (SudokuTestWindow *f, int cell, int digit, GdkModifierType modifiers)
{
  sudoku_board_view_select_cell (f->view, cell);
  if (digit > 9)
    sudoku_test_press_key (GTK_WIDGET (f->view), GDK_KEY_1, modifiers);
  sudoku_test_press_key (GTK_WIDGET (f->view), GDK_KEY_0 + digit % 10, modifiers);
}

void
sudoku_test_window_solve (SudokuTestWindow *f, int except)
{
  for (int cell = 0; cell < sudoku_puzzle_n_cells (sudoku_game_get_puzzle (f->game)); cell++)
    if (cell != except && f->board->values[cell] != f->solution[cell])
      sudoku_test_window_type (f, cell, f->solution[cell], 0);
}

int
sudoku_test_window_find_empty (SudokuTestWindow *f, int start)
{
  int cell = start;

  while (f->board->values[cell] != 0)
    cell++;
  return cell;
}

gboolean
sudoku_test_window_shows (SudokuTestWindow *f, const char *text)
{
  return sudoku_test_find_text (f->root, text) != NULL;
}

gboolean
sudoku_test_window_board_has_focus (SudokuTestWindow *f)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (f->window));

  return focus != NULL
         && gtk_widget_get_ancestor (focus, SUDOKU_TYPE_BOARD_VIEW) == GTK_WIDGET (f->view);
}
