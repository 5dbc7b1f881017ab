#include "sudoku-cli-complete.h"
#include "sudoku-cli-terminal.h"
#include "sudoku-install.h"

#include <glib/gi18n.h>
#include <langinfo.h>
#include <locale.h>

static const struct
{
  const char *name;
  SudokuExit (*run) (int argc, char **argv);
  const char *summary;
} commands[] = {
  { "generate", sudoku_cli_generate, N_ ("Make fresh puzzles") },
  { "daily", sudoku_cli_daily, N_ ("Give the puzzle of a day") },
  { "solve", sudoku_cli_solve, N_ ("Solve puzzles, and tell whether the solution is unique") },
  { "candidates", sudoku_cli_candidates,
    N_ ("List the digits that each cell has in some solution") },
  { "grade", sudoku_cli_grade, N_ ("Tell the level, score and techniques of puzzles") },
  { "explain", sudoku_cli_explain, N_ ("Solve puzzles step by step, with reasons") },
  { "drill", sudoku_cli_drill, N_ ("Make positions for practising a technique") },
  { "convert", sudoku_cli_convert, N_ ("Write puzzles in another format") },
  { "print", sudoku_cli_print, N_ ("Print puzzles to a PDF file") },
};

static void
show_usage (FILE *stream)
{
  fprintf (stream, "%s\n\n%s\n", _ ("Usage: sudoku-cli COMMAND [OPTION…] [FILE…]"),
           _ ("Commands:"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    fprintf (stream, "  %-12s%s\n", commands[i].name, _ (commands[i].summary));
  fprintf (stream, "\n%s\n", _ ("“sudoku-cli COMMAND --help” lists the options of a command."));
}

static void
offer_commands (const char *word)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    sudoku_cli_offer (word, "", commands[i].name, _ (commands[i].summary));
  sudoku_cli_offer (word, "", word[0] == '-' ? "--help" : "help", NULL);
  if (word[0] == '-')
    sudoku_cli_offer (word, "", "--version", NULL);
}

static SudokuExit
run_command (int argc, char **argv)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (strcmp (argv[0], commands[i].name) == 0)
      {
        g_autofree char *name = g_strconcat ("sudoku-cli ", argv[0], NULL);

        g_set_prgname (name);
        return commands[i].run (argc, argv);
      }
  return sudoku_cli_fail_usage (_ ("There is no command “%s”."), argv[0]);
}

static SudokuExit
run (int argc, char **argv)
{
  static const char *const help[] = { "help", "--help", "-h", NULL };
  char help_option[] = "--help";

  if (argc < 2)
    {
      show_usage (stderr);
      return SUDOKU_EXIT_USAGE;
    }
  if (strcmp (argv[1], "--version") == 0)
    printf ("sudoku-cli %s\n", PACKAGE_VERSION);
  else if (strcmp (argv[1], "--complete") == 0)
    offer_commands (argv[argc - 1]);
  else if (!g_strv_contains (help, argv[1]))
    return run_command (argc - 1, argv + 1);
  else if (argc > 2)
    return run_command (2, (char *[]){ argv[2], help_option, NULL });
  else
    show_usage (stdout);
  return SUDOKU_EXIT_DONE;
}

int
main (int argc, char **argv)
{
  sudoku_install_init_i18n ();
  /* In plain ASCII, GLib would refuse arguments with accents and print question marks. */
  if (strcmp (nl_langinfo (CODESET), "ANSI_X3.4-1968") == 0)
    setlocale (LC_CTYPE, "C.UTF-8");

  sudoku_cli_begin ();
  return (int)sudoku_cli_end (run (argc, argv));
}
