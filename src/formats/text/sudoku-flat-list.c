/* 81 cells on one line, with something between them. */
#include "sudoku-field.h"
#include "sudoku-parsers.h"

#define CLASSIC_CELLS 81

/* With @delimiter, an empty field is an empty cell. */
static gboolean
read_flat_list (const char *at, char delimiter, guint8 *givens)
{
  gboolean field_has_cell = FALSE;
  gboolean has_runs = FALSE;
  int n_cells = 0;

  memset (givens, 0, CLASSIC_CELLS);
  for (; *at != '\0' && *at != '#'; at++)
    {
      int digit = sudoku_plain_digit (*at);

      if (*at == delimiter)
        {
          n_cells += !field_has_cell;
          field_has_cell = FALSE;
        }
      else if (digit >= 0 && digit <= 9 && n_cells < CLASSIC_CELLS)
        {
          givens[n_cells++] = (guint8)digit;
          has_runs |= sudoku_plain_digit (at[1]) >= 0;
          field_has_cell = TRUE;
        }
      else if (strchr (SUDOKU_FIELD_SEPARATORS, *at) == NULL)
        return FALSE;
    }
  if (delimiter != '\0')
    return !has_runs && n_cells + !field_has_cell == CLASSIC_CELLS;
  /* Runs of digits with no empty cell are a row of pencil marks. */
  return n_cells == CLASSIC_CELLS && (!has_runs || memchr (givens, 0, CLASSIC_CELLS) != NULL);
}

static gboolean
read_any_flat_list (const char *line, guint8 *givens)
{
  return read_flat_list (line, '\0', givens) || read_flat_list (line, ',', givens)
         || read_flat_list (line, ';', givens) || read_flat_list (line, '\t', givens);
}

const char *
sudoku_flat_list_find (const char *line)
{
  guint8 givens[CLASSIC_CELLS];

  return strpbrk (line, "123456789") != NULL && read_any_flat_list (line, givens) ? line : NULL;
}

gboolean
sudoku_flat_list_read (const char *line, SudokuPuzzle *puzzle, GError **error)
{
  return sudoku_import_start (puzzle, 9, error) && read_any_flat_list (line, puzzle->givens);
}
