/* The links of Sudoku Exchange, and SudokuPad's scf links. Each character is a digit, and then a
 * run of up to five empty cells. */
#include "sudoku-parsers.h"

#include <glib/gi18n-lib.h>

#define N_CELLS 81
#define SCF "scf"

static const char runs[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

const char *
sudoku_exchange_find (const char *line)
{
  const char *link = sudoku_import_find (line, "sudokuexchange.com/");
  const char *parameter = link == NULL ? NULL : strstr (link, "?s=");

  parameter = link == NULL || parameter != NULL ? parameter : strstr (link, "&s=");
  return parameter == NULL ? NULL : parameter + strlen ("?s=");
}

const char *
sudoku_scf_find (const char *line)
{
  static const char *const starts[] = { "puzzleid=" SCF, "sudokupad.app/" SCF, "/sudoku/" SCF };

  for (gsize i = 0; i < G_N_ELEMENTS (starts); i++)
    {
      const char *link = sudoku_import_find (line, starts[i]);

      /* With "?puzzleid=", it is the name of a page. */
      if (link != NULL && g_ascii_isalnum (link[strlen (starts[i])]))
        return link + strlen (starts[i]);
    }
  return NULL;
}

static gboolean
read_runs (const char **at, SudokuPuzzle *puzzle, GError **error)
{
  int cell = 0;

  sudoku_puzzle_init (puzzle, 9);
  for (const char *run; cell < N_CELLS && **at != '\0' && (run = strchr (runs, **at)) != NULL;
       (*at)++)
    {
      puzzle->givens[cell] = (guint8)((run - runs) % 10);
      cell += 1 + (int)(run - runs) / 10;
    }
  return cell == N_CELLS || sudoku_fail_invalid (error, _ ("The link is damaged or cut short."));
}

gboolean
sudoku_exchange_read (const char *text, SudokuPuzzle *puzzle, GError **error)
{
  if (strspn (text, "0123456789._") >= N_CELLS)
    return sudoku_line_read (text, puzzle, error);
  return read_runs (&text, puzzle, error)
         && (!g_ascii_isalnum (*text)
             || sudoku_fail_invalid (error, _ ("The link is damaged or cut short.")));
}

/* It ends at a star, but for two stars, which stand for one. */
static void
read_label (const char **at, char **label)
{
  g_autoptr (GString) escaped = g_string_new (NULL);
  g_autofree char *text = NULL;

  for (; **at != '\0' && strchr ("?&#\"<>", **at) == NULL && (**at != '*' || *++*at == '*');
       (*at)++)
    g_string_append_c (escaped, **at);
  text = g_uri_unescape_string (escaped->str, NULL);
  g_free (*label);
  *label = sudoku_clean_label (text != NULL ? text : escaped->str);
}

gboolean
sudoku_scf_read (const char *text, SudokuPuzzle *puzzle, GError **error)
{
  if (!read_runs (&text, puzzle, error))
    return FALSE;
  while (g_ascii_isalnum (*text) || *text == '*')
    {
      char flag[] = { *text++, '\0' };

      if (*flag == 'x' || *flag == 'w')
        sudoku_puzzle_set_switch (puzzle,
                                  *flag == 'x' ? SUDOKU_RULE_DIAGONALS : SUDOKU_RULE_WINDOWS, TRUE);
      else if (*flag == 't' || *flag == 'a')
        read_label (&text, *flag == 't' ? &puzzle->title : &puzzle->author);
      else if (*flag != '*')
        return sudoku_fail_rule (error, flag);
    }
  return TRUE;
}
