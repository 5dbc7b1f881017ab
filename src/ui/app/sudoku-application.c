#include "sudoku-application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <stdlib.h>

#include "sudoku-compat.h"
#include "sudoku-names.h"
#include "sudoku-options.h"
#include "sudoku-settings.h"
#include "sudoku-style.h"
#include "sudoku-window.h"

#define EXIT_USAGE 2
#define CARRY_ON (-1)

static const int ending_signals[] = { SIGHUP, SIGINT, SIGTERM };

struct _SudokuApplication
{
  AdwApplication parent_instance;

  GSettings *settings;
  SudokuWindow *window;
  guint signal_sources[G_N_ELEMENTS (ending_signals)];
  gboolean lost_moves;
};

G_DEFINE_FINAL_TYPE (SudokuApplication, sudoku_application, ADW_TYPE_APPLICATION)

static void
apply_color_scheme (SudokuApplication *self)
{
  g_autofree char *choice = g_settings_get_string (self->settings, "color-scheme");
  AdwColorScheme scheme = ADW_COLOR_SCHEME_DEFAULT;

  if (g_str_equal (choice, "light"))
    scheme = ADW_COLOR_SCHEME_FORCE_LIGHT;
  else if (g_str_equal (choice, "dark"))
    scheme = ADW_COLOR_SCHEME_FORCE_DARK;
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), scheme);
}

static gboolean
ensure_window (SudokuApplication *self, GError **error)
{
  g_autofree char *warning = NULL;

  if (self->window != NULL)
    return TRUE;

  if (self->settings == NULL)
    {
      self->settings = sudoku_settings_new (&warning, error);
      if (self->settings == NULL)
        return FALSE;
      g_signal_connect_object (self->settings, "changed::color-scheme",
                               G_CALLBACK (apply_color_scheme), self, G_CONNECT_SWAPPED);
      apply_color_scheme (self);
    }

  g_set_weak_pointer (&self->window,
                      sudoku_window_new (GTK_APPLICATION (self), self->settings, NULL));
  if (warning != NULL)
    sudoku_window_report_problem (self->window, warning);
  return TRUE;
}

/* Reports an error itself. @directory is where a relative file name starts. */
static gboolean
launch (SudokuApplication *self, const SudokuOptions *options, const char *directory)
{
  g_autoptr (GError) error = NULL;

  if (!ensure_window (self, &error))
    {
      g_printerr ("%s\n", error->message);
      return FALSE;
    }

  if (options->has_request)
    sudoku_window_generate (self->window, &options->request);
  else
    sudoku_window_resume (self->window);
  gtk_window_present (GTK_WINDOW (self->window));
  if (options->argument != NULL)
    sudoku_window_open_argument (self->window, options->argument, directory);
  return TRUE;
}

/* Wrong usage is refused here, before it can reach a game that is already running. */
static int
sudoku_application_handle_local_options (GApplication *application, GVariantDict *dictionary)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *refusal = NULL;
  SudokuOptions options;

  if (g_variant_dict_contains (dictionary, "version"))
    {
      g_print ("sudoku %s\n", PACKAGE_VERSION);
      return EXIT_SUCCESS;
    }
  if (!sudoku_options_read (dictionary, &options, &error))
    {
      g_printerr ("%s\n", error->message);
      return EXIT_USAGE;
    }
  refusal = sudoku_refusal_text (&options.request);
  if (refusal == NULL)
    return CARRY_ON;
  g_printerr ("%s\n", refusal);
  return EXIT_FAILURE;
}

/* A message may quote an argument, whose control characters would steer the terminal. */
static void
print_as_text (const char *message)
{
  g_autoptr (GRegex) controls = g_regex_new ("(?!\\n\\z)\\p{Cc}", 0, 0, NULL);
  g_autofree char *valid = g_utf8_make_valid (message, -1);
  g_autofree char *text = g_regex_replace_literal (controls, valid, -1, 0, "�", 0, NULL);
  GPrintFunc handler = g_set_printerr_handler (NULL);

  g_printerr ("%s", text);
  g_set_printerr_handler (handler);
}

/* GLib prints some of the errors itself, such as that of an unknown option. */
static gboolean
sudoku_application_local_command_line (GApplication *application, char ***arguments, int *status)
{
  GPrintFunc usual = g_set_printerr_handler (print_as_text);
  gboolean handled = G_APPLICATION_CLASS (sudoku_application_parent_class)
                         ->local_command_line (application, arguments, status);

  g_set_printerr_handler (usual);
  return handled;
}

static int
sudoku_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  const char *directory = g_application_command_line_get_cwd (command_line);
  SudokuOptions options;

  if (!sudoku_options_read (g_application_command_line_get_options_dict (command_line), &options,
                            NULL)
      || sudoku_request_check (&options.request, NULL) != SUDOKU_REFUSAL_NONE)
    return EXIT_USAGE;
  return launch (SUDOKU_APPLICATION (application), &options, directory) ? EXIT_SUCCESS
                                                                        : EXIT_FAILURE;
}

static void
sudoku_application_activate (GApplication *application)
{
  launch (SUDOKU_APPLICATION (application), &(SudokuOptions){ NULL }, NULL);
}

static gboolean
on_ending_signal (gpointer data)
{
  SudokuApplication *self = data;

  self->lost_moves = self->window != NULL && !sudoku_window_save (self->window);
  g_application_quit (G_APPLICATION (self));
  return G_SOURCE_CONTINUE;
}

static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SudokuApplication *self = data;

  if (self->window != NULL)
    gtk_window_close (GTK_WINDOW (self->window));
}

static void
sudoku_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = { { "quit", on_quit } };
  SudokuApplication *self = SUDOKU_APPLICATION (application);

  G_APPLICATION_CLASS (sudoku_application_parent_class)->startup (application);

  /* GTK 4.8 builds its accessible objects' paths on the default application's, and crashes if
   * that has none for want of a session bus. */
  if (g_application_get_dbus_object_path (application) == NULL)
    g_application_set_default (NULL);

  sudoku_style_install ();
  sudoku_mend_button_names ();
  gtk_window_set_default_icon_name (APP_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  gtk_application_set_accels_for_action (GTK_APPLICATION (self), "app.quit",
                                         (const char *[]){ "<Control>q", NULL });

  /* Logging out saves the game as closing the window does. */
  for (guint i = 0; i < G_N_ELEMENTS (ending_signals); i++)
    self->signal_sources[i] = g_unix_signal_add (ending_signals[i], on_ending_signal, self);
}

static void
sudoku_application_shutdown (GApplication *application)
{
  SudokuApplication *self = SUDOKU_APPLICATION (application);

  for (guint i = 0; i < G_N_ELEMENTS (ending_signals); i++)
    g_clear_handle_id (&self->signal_sources[i], g_source_remove);
  if (self->window != NULL)
    gtk_window_destroy (GTK_WINDOW (self->window));
  g_clear_weak_pointer (&self->window);
  g_clear_object (&self->settings);

  G_APPLICATION_CLASS (sudoku_application_parent_class)->shutdown (application);
}

static void
sudoku_application_class_init (SudokuApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->local_command_line = sudoku_application_local_command_line;
  application_class->handle_local_options = sudoku_application_handle_local_options;
  application_class->command_line = sudoku_application_command_line;
  application_class->activate = sudoku_application_activate;
  application_class->startup = sudoku_application_startup;
  application_class->shutdown = sudoku_application_shutdown;
}

static void
sudoku_application_init (SudokuApplication *self)
{
  sudoku_options_add_to (G_APPLICATION (self));
}

SudokuApplication *
sudoku_application_new (void)
{
  g_set_application_name (_ ("Sudoku"));
  return g_object_new (SUDOKU_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                       G_APPLICATION_HANDLES_COMMAND_LINE, NULL);
}

int
sudoku_application_run (SudokuApplication *self, int argc, char **argv)
{
  int status;

  /* A write past the limit on file sizes then fails, as one to a full disk does. */
  signal (SIGXFSZ, SIG_IGN);
  status = g_application_run (G_APPLICATION (self), argc, argv);
  if (!self->lost_moves)
    return status;
  g_printerr ("%s\n", _ ("Sudoku was told to quit, and your latest moves could not be saved."));
  return EXIT_FAILURE;
}
