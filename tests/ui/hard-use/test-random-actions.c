/* Uses the real window at random. Any warning is fatal, every window must go when it is closed,
 * and a restart must bring back the game as it was. docs/building.md has the variables. */
#include "sudoku-test-acts.h"
#include "sudoku-test-places.h"

#include <string.h>

#define DEFAULT_ACTIONS 325
/* Each place gets so many acts, and the first of them stay there. */
#define STRETCH 25
#define STAY 15
/* A board has a hundred uses where a button has one. */
#define BOARD_WEIGHT 40

static SudokuTestWindow *fixture;
static GHashTable *uses;    /* by the name of a choice */
static GHashTable *widgets; /* those of ours that were seen, and are not yet finalised */

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#include <sanitizer/lsan_interface.h>

/* Only the slow unwinder sees past g_malloc(), to tell whose leak it is. */
const char *
__asan_default_options (void)
{
  return "fast_unwind_on_malloc=0:malloc_context_size=13";
}

/* GLib abandons its table of quarks as it grows. GTK 4.8 leaks a task when the clipboard holds
 * nothing of the type asked for, and now and then a render node, which the game never holds. */
const char *
__lsan_default_suppressions (void)
{
  return "leak:ld-linux\nleak:g_quark_from\nleak:g_intern_\nleak:gdk_clipboard_read_value_async\n"
         "leak:gsk_*_node_new\n";
}
#endif

static guint
number_from (const char *variable, guint fallback)
{
  const char *text = g_getenv (variable);
  g_autoptr (GError) error = NULL;
  guint64 number = fallback;

  if (text != NULL && !g_ascii_string_to_unsigned (text, 10, 0, G_MAXINT, &number, &error))
    g_error ("%s: %s", variable, error->message);
  return (guint)number;
}

static void
forget_widget (gpointer data, GObject *gone)
{
  g_hash_table_remove (widgets, gone);
}

static void
watch_widgets (GtkWidget *widget)
{
  if (g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Sudoku")
      && g_hash_table_add (widgets, widget))
    g_object_weak_ref (G_OBJECT (widget), forget_widget, NULL);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    watch_widgets (child);
}

static void
expect_all_gone (void)
{
  gint64 deadline = g_get_monotonic_time () + 20 * G_TIME_SPAN_SECOND;
  g_autoptr (GList) left = NULL;

  while (g_hash_table_size (widgets) > 0 && g_get_monotonic_time () < deadline)
    sudoku_test_wait_step (G_MAXINT64, "the widgets to go");
  left = g_hash_table_get_keys (widgets);
  for (GList *link = left; link != NULL; link = link->next)
    g_test_message ("A %s outlived the window", G_OBJECT_TYPE_NAME (link->data));
  g_assert_null (left);
  g_assert_true (sudoku_test_find_top_window () == GTK_WINDOW (fixture->window));
}

/* Quits, whatever is going on and whichever dialogs are open. */
static void
restart (const SudokuTestChoice *choice, GRand *rand)
{
  SudokuGame *game = sudoku_window_get_game (fixture->window);
  g_autofree SudokuBoard *board = NULL;
  g_autofree char *id = NULL;
  gboolean could_undo = FALSE;

  if (game != NULL && !sudoku_game_is_won (game))
    {
      id = g_strdup (sudoku_game_get_id (game));
      board = g_memdup2 (sudoku_game_get_board (game), sizeof *board);
      could_undo = sudoku_game_can_undo (game);
    }

  sudoku_test_window_restart (fixture);
  expect_all_gone ();

  /* There is none if the player has deleted its save. */
  game = sudoku_window_get_game (fixture->window);
  if (game == NULL)
    return;
  g_assert_cmpstr (sudoku_game_get_id (game), ==, id);
  g_assert_cmpmem (sudoku_game_get_board (game), sizeof *board, board, sizeof *board);
  g_assert_true (sudoku_game_can_undo (game) || !could_undo);
}

static void
close_dialog (const SudokuTestChoice *choice, GRand *rand)
{
  gtk_window_close (GTK_WINDOW (choice->widget));
}

static void
resize (const SudokuTestChoice *choice, GRand *rand)
{
  gtk_window_set_default_size (GTK_WINDOW (choice->widget), g_rand_int_range (rand, 360, 1300),
                               g_rand_int_range (rand, 400, 900));
}

static void
move_focus (const SudokuTestChoice *choice, GRand *rand)
{
  for (int n = g_rand_int_range (rand, 1, 8); n > 0; n--)
    g_signal_emit_by_name (choice->widget, "move-focus",
                           g_rand_int_range (rand, GTK_DIR_TAB_FORWARD, GTK_DIR_RIGHT + 1));
}

static void
change_style (const SudokuTestChoice *choice, GRand *rand)
{
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      g_rand_boolean (rand) ? ADW_COLOR_SCHEME_FORCE_DARK
                                                            : ADW_COLOR_SCHEME_FORCE_LIGHT);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", g_rand_boolean (rand), NULL);
}

static void
paste (const SudokuTestChoice *choice, GRand *rand)
{
  g_autofree char *text = sudoku_test_random_puzzle_text (rand);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (choice->widget), text);
  gtk_widget_activate_action (choice->widget, "win.paste", NULL);
}

/* As a second launch does, which no dialog keeps out. */
static void
launch_again (const SudokuTestChoice *choice, GRand *rand)
{
  SudokuRequest request = sudoku_test_random_request (rand);

  sudoku_window_generate (fixture->window, &request);
}

/* Chance alone would never win. */
static void
solve (const SudokuTestChoice *choice, GRand *rand)
{
  SudokuGame *game = sudoku_window_get_game (fixture->window);
  int n_cells = sudoku_puzzle_n_cells (sudoku_game_get_puzzle (game));

  sudoku_test_solve_from (game, g_rand_int_range (rand, 0, 2) * n_cells / 4);
}

static gboolean
is_allowed (const SudokuTestChoice *choice, gboolean staying)
{
  if (staying)
    return strstr (choice->name, "win.") == NULL;
  return !g_str_has_suffix (choice->name, "win.close")
         || gtk_widget_get_root (choice->widget) != GTK_ROOT (fixture->window);
}

static GPtrArray *
find_choices (gboolean staying)
{
  GtkWindow *window = sudoku_test_find_top_window ();
  GtkWidget *top = GTK_WIDGET (window);
  GPtrArray *choices = sudoku_test_choices_find (window);
  SudokuGame *game = sudoku_window_get_game (fixture->window);
  g_autofree char *closing = g_strconcat ("close ", G_OBJECT_TYPE_NAME (top), NULL);
  g_autofree char *quitting = g_strconcat ("quit from ", G_OBJECT_TYPE_NAME (top), NULL);

  watch_widgets (top);
  for (guint i = choices->len; i > 0; i--)
    if (!is_allowed (choices->pdata[i - 1], staying))
      g_ptr_array_remove_index (choices, i - 1);

  sudoku_test_choices_add (choices, top, "resize", resize);
  sudoku_test_choices_add (choices, top, "move the focus", move_focus);
  if (staying)
    return choices;
  sudoku_test_choices_add (choices, top, quitting, restart);
  sudoku_test_choices_add (choices, top, "change the style", change_style);
  sudoku_test_choices_add (choices, top, "launch again", launch_again);
  if (top != fixture->root)
    sudoku_test_choices_add (choices, top, closing, close_dialog);
  else
    sudoku_test_choices_add (choices, top, "paste a puzzle", paste);
  if (game != NULL && sudoku_game_is_clock_running (game))
    sudoku_test_choices_add (choices, top, "solve", solve);
  return choices;
}

/* The least used choice tends to win, so that a short run gets to every page. */
static SudokuTestChoice *
pick (GPtrArray *choices, GRand *rand)
{
  g_autoptr (GHashTable) draws = g_hash_table_new (g_str_hash, g_str_equal);
  SudokuTestChoice *best = NULL;
  double least = G_MAXDOUBLE;
  guint start = g_rand_int_range (rand, 0, (int)choices->len);

  for (guint i = 0; i < choices->len; i++)
    {
      SudokuTestChoice *choice = choices->pdata[(start + i) % choices->len];
      double cost = 1 + GPOINTER_TO_UINT (g_hash_table_lookup (uses, choice->name));

      if (!g_hash_table_add (draws, choice->name))
        continue;
      cost *= cost * g_rand_double (rand);
      if (choice->act == sudoku_test_act_on_board)
        cost /= BOARD_WEIGHT * BOARD_WEIGHT;
      if (cost < least)
        {
          least = cost;
          best = choice;
        }
    }
  return best;
}

/* The next act often comes before a worker has finished, or a frame has been drawn. */
static void
let_the_window_work (GRand *rand)
{
  static const int most_events[] = { 0, 0, 0, 1, 3, 20, 20, 100 };

  if (g_rand_int_range (rand, 0, 4) == 0)
    sudoku_test_settle (fixture->root);
  for (int n = SUDOKU_TEST_PICK (rand, most_events); n > 0; n--)
    g_main_context_iteration (NULL, FALSE);
}

static void
act_once (guint number, GRand *rand)
{
  g_autoptr (GPtrArray) choices = find_choices (number % STRETCH < STAY);
  SudokuTestChoice *choice = pick (choices, rand);
  guint count = GPOINTER_TO_UINT (g_hash_table_lookup (uses, choice->name));

  g_test_message ("%u: %s", number, choice->name);
  g_hash_table_insert (uses, g_strdup (choice->name), GUINT_TO_POINTER (count + 1));
  if (choice->act != restart)
    {
      choice->act (choice, rand);
      return;
    }
  g_ptr_array_set_size (choices, 0); /* They would keep the window alive. */
  restart (NULL, rand);
}

static void
visit (GArray *places, guint number, GRand *rand)
{
  const SudokuTestPlace *place = &g_array_index (places, SudokuTestPlace, number % places->len);

  g_test_message ("Going to: %s", place->way);
  if (sudoku_test_find_top_window () != GTK_WINDOW (fixture->window))
    restart (NULL, rand);
  sudoku_test_place_visit (place, fixture, rand);
}

/* GTK 4.8 lets its tooltip timer run on after a menu or window has closed. The game makes neither
 * of these calls itself. */
static gboolean
is_fatal (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  return !g_str_has_prefix (message, "gdk_surface_get_device_position: ")
         && !g_str_has_prefix (message, "_gtk_widget_find_at_coords: ");
}

static void
log_if_fatal (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  if (is_fatal (domain, level, message, data))
    g_log_default_handler (domain, level, message, data);
}

static void
excuse_late_tooltips (void)
{
  g_test_log_set_fatal_handler (is_fatal, NULL);
  g_log_set_handler ("Gdk", G_LOG_LEVEL_CRITICAL | G_LOG_FLAG_FATAL, log_if_fatal, NULL);
  g_log_set_handler ("Gtk", G_LOG_LEVEL_CRITICAL | G_LOG_FLAG_FATAL, log_if_fatal, NULL);
}

static void
test_random_actions (SudokuTestWindow *f)
{
  guint n_actions = number_from ("SUDOKU_RANDOM_ACTIONS", DEFAULT_ACTIONS);
  g_autoptr (GRand) rand = g_rand_new_with_seed (number_from ("SUDOKU_RANDOM_SEED", 1));
  guint n_kinds;
  g_autoptr (GArray) places = sudoku_test_places_list (rand, &n_kinds);

  g_assert_cmpuint (n_kinds * STRETCH, <=, DEFAULT_ACTIONS);
  excuse_late_tooltips ();
  fixture = f;
  uses = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  widgets = g_hash_table_new (NULL, NULL);

  for (guint number = 0; number < n_actions; number++)
    {
      if (number % STRETCH == 0)
        visit (places, number / STRETCH, rand);
      act_once (number, rand);
      let_the_window_work (rand);
    }
  restart (NULL, rand);

  /* A walk that lost sight of the controls would pass everything else. */
  g_test_message ("%u different controls and actions were used", g_hash_table_size (uses));
  g_assert_cmpuint (g_hash_table_size (uses), >=, MIN (n_actions / 5, 150));
  g_hash_table_unref (uses);
  g_hash_table_unref (widgets);
}

int
main (int argc, char **argv)
{
  /* No real portal or printer is looked for. */
  g_setenv ("DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
  sudoku_test_ui_init (&argc, &argv);
  g_object_set (gtk_settings_get_default (), "gtk-print-backends", "file", NULL);
  sudoku_test_window_add ("/hard-use/random-actions", test_random_actions);
  return g_test_run ();
}
