/* Game IDs of Solo, from Simon Tatham's Portable Puzzle Collection. */
#include "sudoku-parsers.h"
#include "sudoku-symbols.h"

#include <glib/gi18n-lib.h>

#define LETTERS 26

typedef struct
{
  int rows; /* of a box; a jigsaw's are one column wide */
  int columns;
  gboolean jigsaw;
  gboolean diagonals;
  gboolean killer;
} Parameters;

/* Moves @text to the colon or the hash that follows the parameters. */
static gboolean
read_parameters (const char **text, Parameters *parameters)
{
  const char *at = *text;

  *parameters = (Parameters){ sudoku_import_number (&at), 1 };
  if (g_ascii_tolower (at[0]) == 'x' && g_ascii_isdigit (at[1]))
    {
      at++;
      parameters->columns = sudoku_import_number (&at);
    }
  else if (g_ascii_tolower (*at) != 'j')
    return FALSE;

  for (int n = 0; g_ascii_isalnum (*at) && n < LETTERS; n++, at++)
    {
      char option = g_ascii_tolower (*at);

      parameters->jigsaw |= option == 'j';
      parameters->diagonals |= option == 'x';
      parameters->killer |= option == 'k';
      if (strchr ("jxkrmadtbieu1248", option) == NULL)
        return FALSE;
    }
  *text = at;
  return parameters->rows > 0 && (*at == ':' || *at == '#') && g_ascii_isalnum (at[1]);
}

const char *
sudoku_solo_find (const char *line)
{
  for (const char *start = line; (start = strpbrk (start, "123456789")) != NULL;
       start += strspn (start, "0123456789"))
    {
      const char *at = start;
      Parameters parameters;

      /* After "9x9:", a run of digits and dots is a plain line with a label. */
      if ((start == line || !g_ascii_isalnum (start[-1])) && read_parameters (&at, &parameters)
          && (*at == '#' || strspn (at + 1, ".0123456789") <= 2))
        return start;
    }
  return NULL;
}

static gboolean
read_numbers (const char **at, int n_cells, int *numbers)
{
  int cell = 0;

  while (cell < n_cells && (g_ascii_isalnum (**at) || **at == '_'))
    if (g_ascii_isdigit (**at))
      numbers[cell++] = sudoku_import_number (at);
    else if (*(*at)++ != '_')
      cell += g_ascii_tolower ((*at)[-1]) - 'a' + 1;
  return cell == n_cells && !g_ascii_isalnum (**at) && **at != '_';
}

static int
count_edges (int size)
{
  return 2 * size * (size - 1);
}

/* Returns the cell to the left of, or above, an inner edge, and sets @step to the other's offset.
 */
static int
edge_cell (int size, int edge, int *step)
{
  int line = edge / (size - 1);
  int place = edge % (size - 1);

  *step = line < size ? 1 : size;
  return line < size ? line * size + place : place * size + line - size;
}

static gboolean
read_walls_with (const char **text, int size, int z_run, gint16 *patch_of)
{
  SudokuCells joined_right = SUDOKU_NO_CELLS;
  SudokuCells joined_down = SUDOKU_NO_CELLS;
  const char *at = *text;
  int edge = 0;

  if (*at++ != ',')
    return FALSE;
  for (; g_ascii_isalpha (*at) || *at == '_'; at++)
    {
      char letter = g_ascii_tolower (*at);
      int n_open = letter == '_' ? 0 : MIN (letter - 'a' + 1, z_run);

      if (edge + n_open > count_edges (size))
        return FALSE;
      for (; n_open > 0; n_open--)
        {
          int step;
          int cell = edge_cell (size, edge++, &step);

          sudoku_cells_add (step == 1 ? &joined_right : &joined_down, cell);
        }
      edge += letter != 'z';
    }
  if (edge != count_edges (size) + 1)
    return FALSE;
  *text = at;
  sudoku_import_patches (size, &joined_right, &joined_down, patch_of);
  return TRUE;
}

/* "z" is taken as 26 open edges or as 25: the count of all edges leaves only one of them. */
static gboolean
read_walls (const char **text, int size, gint16 *patch_of)
{
  return read_walls_with (text, size, LETTERS, patch_of)
         || read_walls_with (text, size, LETTERS - 1, patch_of);
}

static gboolean
read_description (const char *at, const Parameters *parameters, SudokuPuzzle *puzzle,
                  GError **error)
{
  int n_cells = sudoku_puzzle_n_cells (puzzle);
  int givens[SUDOKU_MAX_CELLS] = { 0 };
  int sums[SUDOKU_MAX_CELLS] = { 0 };
  gint16 patch_of[SUDOKU_MAX_CELLS] = { 0 };

  if (!read_numbers (&at, n_cells, givens))
    return sudoku_fail_invalid (error, _ ("The givens of the Solo ID don’t fit its board."));
  if (parameters->jigsaw && !read_walls (&at, puzzle->size, patch_of))
    return sudoku_fail_invalid (error, _ ("The regions of the Solo ID don’t fit its board."));
  for (int cell = 0; cell < n_cells; cell++)
    {
      puzzle->givens[cell] = (guint8)MIN (givens[cell], G_MAXUINT8);
      if (parameters->jigsaw)
        puzzle->regions[cell] = (guint8)patch_of[cell];
    }

  if (!parameters->killer)
    return at[0] != ',' || strspn (at + 1, "_abcdefghijklmnopqrstuvwxyz") < (gsize)puzzle->size * 2
           || sudoku_fail_invalid (error,
                                   _ ("The Solo ID has more parts than its kind calls for."));
  if (!read_walls (&at, puzzle->size, patch_of) || *at++ != ','
      || !read_numbers (&at, n_cells, sums))
    return sudoku_fail_invalid (error, _ ("The cages of the Solo ID don’t fit its board."));
  return sudoku_import_patch_cages (puzzle, patch_of, sums, error);
}

gboolean
sudoku_solo_read (const char *text, SudokuPuzzle *puzzle, GError **error)
{
  Parameters parameters;

  if (!read_parameters (&text, &parameters) || *text == '#')
    return sudoku_fail_unsupported (error,
                                    _ ("This is a Solo seed, which holds no puzzle. In Solo, "
                                       "copy the game ID from Game → Specific."));
  if (!sudoku_import_start (puzzle, (gint64)parameters.rows * parameters.columns, error))
    return FALSE;
  sudoku_puzzle_set_boxes (puzzle, parameters.columns, parameters.rows);
  parameters.jigsaw |= parameters.rows == 1 || parameters.columns == 1;
  puzzle->diagonals = parameters.diagonals;
  return read_description (text + 1, &parameters, puzzle, error);
}

static void
write_run (GString *text, int length)
{
  for (; length > 0; length -= LETTERS)
    g_string_append_c (text, (char)('a' + MIN (length, LETTERS) - 1));
}

static void
write_numbers (GString *text, const guint8 *numbers, int n_cells)
{
  int run = 0;

  for (int cell = 0; cell < n_cells; cell++, run++)
    if (numbers[cell] != 0)
      {
        write_run (text, run);
        if (run == 0 && cell > 0)
          g_string_append_c (text, '_');
        sudoku_append_number (text, numbers[cell]);
        run = -1;
      }
  write_run (text, run);
}

/* Walls can only enclose groups that are connected, which reading them back shows. */
static gboolean
write_walls (GString *text, int size, const gint16 *group_of)
{
  gint16 patch_of[SUDOKU_MAX_CELLS] = { 0 };
  gsize start = text->len;
  const char *written;
  int run = 0;

  g_string_append_c (text, ',');
  for (int edge = 0; edge <= count_edges (size); edge++, run++)
    {
      int step = 0;
      int cell = edge < count_edges (size) ? edge_cell (size, edge, &step) : 0;

      if (step != 0 && group_of[cell] == group_of[cell + step])
        continue;
      write_run (text, run);
      if (run % LETTERS == 0)
        g_string_append_c (text, '_');
      run = -1;
    }

  written = text->str + start;
  return read_walls (&written, size, patch_of)
         && memcmp (patch_of, group_of, sizeof *patch_of * size * size) == 0;
}

static gboolean
write_regions (GString *text, const SudokuPuzzle *puzzle, GError **error)
{
  gint16 region_of[SUDOKU_MAX_CELLS] = { 0 };

  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    region_of[cell] = puzzle->regions[cell];
  return write_walls (text, puzzle->size, region_of)
         || sudoku_fail_cannot_hold (error, _ ("A Solo ID can’t hold a region that is in pieces."));
}

static gboolean
write_cages (GString *text, const SudokuPuzzle *puzzle, GError **error)
{
  guint8 sums[SUDOKU_MAX_CELLS] = { 0 };
  int n_cages = 0;

  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    {
      int cage = puzzle->cage_of[cell];

      if (cage == SUDOKU_NO_CAGE || puzzle->cage_sums[cage] == 0)
        return sudoku_fail_cannot_hold (
            error, _ ("A Solo ID can’t hold a Killer unless every cell is in a cage with a sum."));
      if (cage == n_cages)
        sums[cell] = puzzle->cage_sums[n_cages++];
    }
  if (!write_walls (text, puzzle->size, puzzle->cage_of))
    return sudoku_fail_cannot_hold (error, _ ("A Solo ID can’t hold a cage that is in pieces."));
  g_string_append_c (text, ',');
  write_numbers (text, sums, sudoku_puzzle_n_cells (puzzle));
  return TRUE;
}

gboolean
sudoku_solo_write (GString *text, const SudokuPuzzle *puzzle, GError **error)
{
  SudokuPuzzle ordered = *puzzle;
  int width;
  int height;
  gboolean jigsaw = !sudoku_puzzle_get_box_shape (puzzle, &width, &height);

  sudoku_puzzle_renumber (&ordered);
  if (jigsaw)
    g_string_append_printf (text, "%dj", puzzle->size);
  else
    g_string_append_printf (text, "%dx%d", height, width);
  g_string_append (text, puzzle->diagonals ? "x" : "");
  g_string_append (text, puzzle->n_cages > 0 ? "k:" : ":");
  write_numbers (text, puzzle->givens, sudoku_puzzle_n_cells (puzzle));
  return (!jigsaw || write_regions (text, &ordered, error))
         && (puzzle->n_cages == 0 || write_cages (text, &ordered, error));
}
