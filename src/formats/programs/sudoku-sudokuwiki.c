/* Links to the solvers of SudokuWiki. */
#include "sudoku-parsers.h"

#include <glib/gi18n-lib.h>

#define SIZE 9
#define N_CELLS 81
#define HEADER_LENGTH 3
#define PACKED_LENGTH (HEADER_LENGTH + 2 * N_CELLS)
#define LINK_END " \t\"<>&#)]"

static gsize
count_alphanumerics (const char *text)
{
  gsize length = 0;

  while (g_ascii_isalnum (text[length]))
    length++;
  return length;
}

static gboolean
is_packed (const char *board)
{
  return g_ascii_isalpha (board[0]) && g_ascii_isalnum (board[1])
         && g_ascii_toupper (board[2]) == 'B' && count_alphanumerics (board) > N_CELLS;
}

const char *
sudoku_sudokuwiki_find (const char *line)
{
  const char *link = sudoku_import_find (line, "sudokuwiki.org");

  if (link != NULL)
    return link[strcspn (link, "?" LINK_END)] == '?' ? link : NULL;
  line += strspn (line, " \t");
  /* A line of 144 or 256 cells can start with X9B too. */
  return is_packed (line) && line[1] == '9' && strchr ("SXWJL", g_ascii_toupper (*line)) != NULL
                 && (g_ascii_toupper (*line) != 'X' || count_alphanumerics (line) == PACKED_LENGTH)
             ? line
             : NULL;
}

static int
base_36 (char symbol)
{
  return g_ascii_isdigit (symbol) ? symbol - '0' : g_ascii_toupper (symbol) - 'A' + 10;
}

static gboolean
read_packed (const char *board, SudokuPuzzle *puzzle, GError **error)
{
  char type = g_ascii_toupper (board[0]);

  if (strchr ("SXW", type) == NULL || board[1] != '9')
    return sudoku_fail_unsupported (
        error, _ ("SudokuWiki’s packed type “%c%c” is not supported, only S9, X9 and W9."), type,
        board[1]);
  if (count_alphanumerics (board) != PACKED_LENGTH)
    return sudoku_fail_invalid (error, _ ("The SudokuWiki link does not have 81 valid cells."));

  sudoku_puzzle_init (puzzle, SIZE);
  puzzle->diagonals = type == 'X';
  puzzle->windows = type == 'W';
  for (int cell = 0; cell < N_CELLS; cell++)
    {
      const char *pair = board + HEADER_LENGTH + 2 * cell;
      int number = base_36 (pair[0]) * 36 + base_36 (pair[1]);

      /* Higher numbers are the player's digits and candidates. */
      puzzle->givens[cell] = (guint8)(number <= SIZE ? number : 0);
    }
  return TRUE;
}

static gboolean
read_killer (const char *board, SudokuPuzzle *puzzle, GError **error)
{
  SudokuCells joined_right = SUDOKU_NO_CELLS;
  SudokuCells joined_down = SUDOKU_NO_CELLS;
  gint16 patch_of[SUDOKU_MAX_CELLS];
  int sums[N_CELLS];

  if (strspn (board, "0123456789") != N_CELLS || board[N_CELLS] != ','
      || strspn (board + N_CELLS + 1, "0123456789") != 2 * N_CELLS)
    return sudoku_fail_invalid (error, _ ("The SudokuWiki link does not have 81 valid cells."));

  for (int cell = 0; cell < N_CELLS; cell++)
    {
      const char *pair = board + N_CELLS + 1 + 2 * cell;

      sums[cell] = (pair[0] - '0') * 10 + pair[1] - '0';
      if (cell % SIZE < SIZE - 1 && board[cell] == board[cell + 1])
        sudoku_cells_add (&joined_right, cell);
      if (cell + SIZE < N_CELLS && board[cell] == board[cell + SIZE])
        sudoku_cells_add (&joined_down, cell);
    }
  sudoku_puzzle_init (puzzle, SIZE);
  sudoku_import_patches (SIZE, &joined_right, &joined_down, patch_of);
  return sudoku_import_patch_cages (puzzle, patch_of, sums, error);
}

/* The name of the page, in lower case and without its extension. */
static char *
get_page (const char *link)
{
  g_autofree char *path = g_ascii_strdown (link, (gssize)strcspn (link, "?"));
  const char *slash = strrchr (path, '/');
  const char *name = slash == NULL ? "" : slash + 1;

  return g_strndup (name, strcspn (name, "."));
}

static gboolean
read_page (const char *page, const char *board, SudokuPuzzle *puzzle, GError **error)
{
  gboolean diagonals = strcmp (page, "sudokux") == 0;
  gboolean windows = strcmp (page, "windoku") == 0 || strcmp (page, "windokusudoku") == 0;
  g_autofree char *shown = sudoku_excerpt (page);

  if (strcmp (page, "killersudoku") == 0)
    return read_killer (board, puzzle, error);
  if (!diagonals && !windows && strcmp (page, "sudoku") != 0 && *page != '\0')
    return sudoku_fail_unsupported (error, _ ("Links to SudokuWiki’s page “%s” are not supported."),
                                    shown);
  if (!sudoku_line_read (board, puzzle, error))
    return FALSE;
  puzzle->diagonals = diagonals;
  puzzle->windows = windows;
  return TRUE;
}

gboolean
sudoku_sudokuwiki_read (const char *link, SudokuPuzzle *puzzle, GError **error)
{
  const char *parameter = sudoku_import_find (link, "bd=");
  g_autofree char *page = NULL;
  g_autofree char *board = NULL;

  if (is_packed (link))
    return read_packed (link, puzzle, error);
  if (parameter != NULL)
    {
      parameter += strlen ("bd=");
      board = g_uri_unescape_segment (parameter, parameter + strcspn (parameter, LINK_END), NULL);
    }
  if (board == NULL || !g_str_is_ascii (board))
    return sudoku_fail_invalid (error, _ ("The SudokuWiki link holds no puzzle."));
  if (is_packed (board))
    return read_packed (board, puzzle, error);
  page = get_page (link);
  return read_page (page, board, puzzle, error);
}
