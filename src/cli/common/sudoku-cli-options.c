#include "sudoku-cli-complete.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#define MAX_JOBS 1024

void
sudoku_cli_options_clear (SudokuCliOptions *options)
{
  g_clear_pointer (&options->files, g_strfreev);
}

SudokuExit
sudoku_cli_parse_number (const char *option, const char *text, guint64 least, guint64 most,
                         guint64 *number)
{
  g_autofree char *from = NULL;
  g_autofree char *to = NULL;

  if (text == NULL || g_ascii_string_to_unsigned (text, 10, least, most, number, NULL))
    return SUDOKU_EXIT_DONE;
  from = g_strdup_printf ("%" G_GUINT64_FORMAT, least);
  to = g_strdup_printf ("%" G_GUINT64_FORMAT, most);
  /* Translators: the first %s is an option such as --count, and the next two are numbers. */
  return sudoku_cli_fail_usage (_ ("%s takes a whole number from %s to %s, not “%s”."), option,
                                from, to, text);
}

SudokuExit
sudoku_cli_parse_choice (const char *option, const char *text, const char *(*id_of) (int choice),
                         int n_choices, int *choice)
{
  g_autoptr (GString) ids = NULL;

  for (int each = 0; text != NULL && each < n_choices; each++)
    if (g_ascii_strcasecmp (text, id_of (each)) == 0)
      {
        *choice = each;
        return SUDOKU_EXIT_DONE;
      }
  if (text == NULL)
    return SUDOKU_EXIT_DONE;

  ids = g_string_new (id_of (0));
  for (int each = 1; each < n_choices; each++)
    g_string_append_printf (ids, ", %s", id_of (each));
  /* Translators: the first %s is an option such as --level, and the last is a list of names. */
  return sudoku_cli_fail_usage (_ ("%s does not know “%s”. Choose from: %s."), option, text,
                                ids->str);
}

/* A shell asks for completions in the same way each time. As with --help, the command ends here. */
static void
complete_if_asked (int argc, char **argv, gboolean takes_files, const GArray *entries)
{
  if (argc == 5 && g_str_equal (argv[1], "--complete") && g_str_equal (argv[2], "--"))
    exit ((int)sudoku_cli_complete (entries, takes_files, argv[3], argv[4]));
}

static void
append_entries (GArray *all, const GOptionEntry *entries)
{
  for (; entries != NULL && entries->long_name != NULL; entries++)
    g_array_append_vals (all, entries, 1);
}

gboolean
sudoku_cli_parse (int argc, char **argv, const char *summary, gboolean takes_files,
                  const GOptionEntry *entries, const GOptionEntry *series_entries,
                  SudokuCliOptions *options)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GArray) all = g_array_new (TRUE, TRUE, sizeof (GOptionEntry));
  g_autoptr (GError) error = NULL;
  g_autofree char *jobs = NULL;
  guint64 n_jobs = g_get_num_processors ();
  const GOptionEntry common[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &options->json, N_ ("Write one JSON object a line"), NULL },
    { "jobs", 0, 0, G_OPTION_ARG_STRING, &jobs, N_ ("Threads to use (default: all cores)"), "N" },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->files, NULL,
      takes_files ? N_ ("[FILE…]") : NULL },
    G_OPTION_ENTRY_NULL,
  };

  append_entries (all, entries);
  append_entries (all, series_entries);
  append_entries (all, common);
  complete_if_asked (argc, argv, takes_files, all);

  g_option_context_set_summary (context, summary);
  g_option_context_add_main_entries (context, &g_array_index (all, GOptionEntry, 0),
                                     GETTEXT_PACKAGE);
  if (!g_option_context_parse (context, &argc, &argv, &error))
    sudoku_cli_fail_usage ("%s", error->message);
  else if (!takes_files && options->files != NULL)
    sudoku_cli_fail_usage (_ ("This command reads no files, but was given “%s”."),
                           options->files[0]);
  else if (sudoku_cli_parse_number ("--jobs", jobs, 1, MAX_JOBS, &n_jobs) == SUDOKU_EXIT_DONE)
    {
      options->jobs = (int)n_jobs;
      return TRUE;
    }
  return FALSE;
}
