#include "sudoku-test-ui.h"

#include <glib/gstdio.h>
#include <stdlib.h>

#include "sudoku-style.h"
#include "sudoku-tasks.h"
#include "sudoku-test-files.h"

typedef gboolean (*Matcher) (GtkWidget *widget, gconstpointer wanted);

static char *home;

static void
remove_home (void)
{
  sudoku_test_remove_tree (home);
}

static void
make_home (void)
{
  static const char *const folders[] = {
    "XDG_CACHE_HOME",
    "XDG_CONFIG_HOME",
    "XDG_DATA_HOME",
    "XDG_STATE_HOME",
  };

  home = g_dir_make_tmp ("sudoku-test-XXXXXX", NULL);
  g_assert_nonnull (home);
  atexit (remove_home);

  for (guint i = 0; i < G_N_ELEMENTS (folders); i++)
    {
      g_autofree char *path = g_build_filename (home, folders[i], NULL);

      g_setenv (folders[i], path, TRUE);
    }
}

#ifdef __SANITIZE_ADDRESS__
#define FIRST_QUARK_TABLE_BYTES (2048 * sizeof (char *))

void __sanitizer_malloc_hook (const volatile void *block, size_t size);

/* GLib allocates its table of quarks as it loads, and abandons it on purpose when a test has used
 * enough of GTK to fill it. The quick unwinder can't tell that block from ours, so it is kept. */
void
__sanitizer_malloc_hook (const volatile void *block, size_t size)
{
  static const volatile void *volatile quark_table;

  if (quark_table == NULL && size == FIRST_QUARK_TABLE_BYTES)
    quark_table = block;
}
#endif

void
sudoku_test_ui_init (int *argc, char ***argv)
{
  make_home ();
  g_setenv ("GTK_A11Y", "test", TRUE);
  g_setenv ("GSK_RENDERER", "cairo", TRUE);
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_setenv ("GIO_USE_VFS", "local", TRUE);
  g_setenv ("ADW_DISABLE_PORTAL", "1", TRUE);
  g_test_init (argc, argv, NULL);

  if (!gtk_init_check ())
    {
      g_print ("1..0 # SKIP no display\n");
      exit (EXIT_SUCCESS);
    }
  adw_init ();
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  sudoku_style_install ();
}

void
sudoku_test_wait_step (gint64 deadline, const char *what)
{
  if (g_get_monotonic_time () > deadline)
    g_error ("Waited in vain at %s", what);
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (G_TIME_SPAN_MILLISECOND);
}

void
sudoku_test_await_workers (void)
{
  SUDOKU_TEST_WAIT_UNTIL (sudoku_count_tasks () == 0);
}

static gboolean
count_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  int *frames_left = data;

  return --*frames_left > 0;
}

void
sudoku_test_settle (GtkWidget *widget)
{
  g_autofree int *frames_left = g_new (int, 1);

  *frames_left = 3;
  gtk_widget_add_tick_callback (widget, count_frame, frames_left, NULL);
  SUDOKU_TEST_WAIT_UNTIL (*frames_left == 0);
}

GtkWindow *
sudoku_test_show (GtkWidget *widget, int width, int height)
{
  GtkWindow *window = GTK_WINDOW (GTK_IS_WINDOW (widget) ? widget : adw_window_new ());

  if (!GTK_IS_WINDOW (widget))
    adw_window_set_content (ADW_WINDOW (window), widget);
  gtk_window_set_default_size (window, width, height);
  gtk_window_present (window);
  sudoku_test_settle (GTK_WIDGET (window));
  return window;
}

static gpointer
find (GtkWidget *root, Matcher matches, gconstpointer wanted)
{
  GtkWidget *found = NULL;

  if (matches (root, wanted))
    return root;

  for (GtkWidget *child = gtk_widget_get_first_child (root); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_visible (child) && gtk_widget_get_child_visible (child))
      found = find (child, matches, wanted);
  return found;
}

static gboolean
has_type (GtkWidget *widget, gconstpointer type)
{
  return g_type_is_a (G_OBJECT_TYPE (widget), *(const GType *)type);
}

gpointer
sudoku_test_find_type (GtkWidget *root, GType type)
{
  return find (root, has_type, &type);
}

static gboolean
has_id (GtkWidget *widget, gconstpointer id)
{
  return g_strcmp0 (gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget)), id) == 0
         || g_strcmp0 (gtk_widget_get_name (widget), id) == 0;
}

gpointer
sudoku_test_find_id (GtkWidget *root, const char *id)
{
  return find (root, has_id, id);
}

static gboolean
contains_text (GtkWidget *widget, gconstpointer text)
{
  return GTK_IS_LABEL (widget) && strstr (gtk_label_get_text (GTK_LABEL (widget)), text) != NULL;
}

GtkLabel *
sudoku_test_find_text (GtkWidget *root, const char *text)
{
  return find (root, contains_text, text);
}

static gboolean
is_called (GtkWidget *widget, gconstpointer text)
{
  return (GTK_IS_LABEL (widget) && g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), text))
         || g_strcmp0 (gtk_widget_get_tooltip_text (widget), text) == 0;
}

static gboolean
is_button (GtkWidget *widget, gconstpointer text)
{
  return (GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_MENU_BUTTON (widget))
         && gtk_widget_is_sensitive (widget) && find (widget, is_called, text) != NULL;
}

static gboolean
is_row (GtkWidget *widget, gconstpointer text)
{
  return (GTK_IS_LIST_BOX_ROW (widget) || GTK_IS_FLOW_BOX_CHILD (widget))
         && gtk_widget_is_sensitive (widget) && find (widget, is_called, text) != NULL;
}

void
sudoku_test_click (GtkWidget *root, const char *text)
{
  GtkWidget *target = find (root, is_button, text);

  if (target == NULL)
    target = find (root, is_row, text);
  if (target == NULL)
    g_error ("There is nothing called “%s” to click", text);

  /* Activating a button would click it only after its animation. */
  if (GTK_IS_BUTTON (target))
    g_signal_emit_by_name (target, "clicked");
  else
    gtk_widget_activate (target);
}

gboolean
sudoku_test_is_described_as (GtkWidget *widget, const char *text)
{
  g_autofree char *difference = gtk_test_accessible_check_property (
      GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text);

  return difference == NULL;
}

gpointer
sudoku_test_find_window (GType type)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (has_type (link->data, &type) && gtk_widget_get_visible (link->data))
      return link->data;
  return NULL;
}

gboolean
sudoku_test_press_keycode (GtkWidget *widget, guint keyval, guint keycode,
                           GdkModifierType modifiers)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);
  gboolean taken = FALSE;

  for (guint i = 0; i < g_list_model_get_n_items (controllers) && !taken; i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_KEY (controller))
        g_signal_emit_by_name (controller, "key-pressed", keyval, keycode, modifiers, &taken);
    }
  return taken;
}

gboolean
sudoku_test_press_key (GtkWidget *widget, guint keyval, GdkModifierType modifiers)
{
  g_autofree GdkKeymapKey *keys = NULL;
  int n_keys = 0;

  gdk_display_map_keyval (gtk_widget_get_display (widget), keyval, &keys, &n_keys);
  return sudoku_test_press_keycode (widget, keyval, n_keys > 0 ? keys[0].keycode : 0, modifiers);
}
