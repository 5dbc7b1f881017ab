/* OpenSudoku's collections and exports. */
#include "sudoku-parsers.h"
#include "sudoku-xml.h"

#include <glib/gi18n-lib.h>

#define N_CELLS 81
#define SPACES " \t\r\n"

typedef struct
{
  char *name;
  char *author;
} Collection;

static gpointer
create (void)
{
  return g_new0 (Collection, 1);
}

static void
destroy (gpointer state)
{
  Collection *collection = state;

  g_free (collection->name);
  g_free (collection->author);
  g_free (collection);
}

static int
count_fields (const char *at)
{
  int count = 0;

  for (; *(at += strspn (at, "|" SPACES)) != '\0'; at += strcspn (at, "|"))
    count++;
  return count;
}

/* Each cell has its value, one or two fields of notes, and whether the player may change it. */
static gboolean
read_saved_cells (const char *at, SudokuPuzzle *puzzle)
{
  int n_fields = count_fields (at);
  int per_cell = n_fields / N_CELLS;

  if (n_fields % N_CELLS != 0 || per_cell < 3)
    return FALSE;
  for (int field = 0; field < n_fields; field++, at += strcspn (at, "|"))
    {
      guint8 *given = &puzzle->givens[field / per_cell];
      int number;

      at += strspn (at, "|" SPACES);
      number = sudoku_import_number (&at);
      if (field % per_cell == 0)
        {
          if (number < 0 || number > 9)
            return FALSE;
          *given = (guint8)number;
        }
      else if (field % per_cell == per_cell - 1 && number != 0)
        *given = 0;
    }
  return TRUE;
}

static gboolean
read_game (const char *data, SudokuPuzzle *puzzle, GError **error)
{
  static const char versioned[] = "version:";

  if (data == NULL || *(data += strspn (data, SPACES)) == '\0')
    return sudoku_fail_invalid (error, _ ("The OpenSudoku game has no data."));
  if (g_ascii_strncasecmp (data, versioned, strlen (versioned)) != 0)
    return sudoku_line_read (data, puzzle, error);

  data += strlen (versioned);
  data += strspn (data, SPACES);
  sudoku_puzzle_init (puzzle, 9);
  if (sudoku_import_number (&data) < 0 || !read_saved_cells (data, puzzle))
    return sudoku_fail_invalid (error, _ ("The OpenSudoku game does not have 81 valid cells."));
  return TRUE;
}

static void
set_label (char **label, const char *text)
{
  g_free (*label);
  *label = sudoku_clean_label (text);
}

static void
start (gpointer state, const SudokuElement *element, SudokuSink *sink)
{
  Collection *collection = state;
  const char *data = sudoku_element_attribute (element, "cells_data");
  SudokuPuzzle *puzzle;
  GError *error = NULL;

  if (strcmp (element->name, "folder") == 0)
    set_label (&collection->name, sudoku_element_attribute (element, "name"));
  if (strcmp (element->name, "game") != 0)
    return;

  puzzle = g_new0 (SudokuPuzzle, 1);
  read_game (data != NULL ? data : sudoku_element_attribute (element, "data"), puzzle, &error);
  puzzle->title = g_strdup (collection->name);
  puzzle->author = g_strdup (collection->author);
  sudoku_sink_add (sink, element->line, 0, puzzle, error);
}

static void
end (gpointer state, const SudokuElement *element, SudokuSink *sink)
{
  Collection *collection = state;

  if (strcmp (element->name, "name") == 0)
    set_label (&collection->name, element->text);
  else if (strcmp (element->name, "author") == 0)
    set_label (&collection->author, element->text);
}

const SudokuXmlFormat sudoku_opensudoku_format = { "opensudoku", create, destroy, start, end };
