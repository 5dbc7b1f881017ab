#include "sudoku-spaced.h"

#define SIZE 9
#define MOST_ROWS (100 * SIZE)
/* Rows of a full grid, with a space between cells or boxes, have none of these. */
#define TWO_EMPTY_CELLS "  "

gboolean
sudoku_spaced_may_follow (const GPtrArray *held, const char *line)
{
  gsize length = strspn (line, " 123456789");

  return length > 0 && length <= SIZE && line[length] == '\0' && held->len < MOST_ROWS;
}

/* An editor may trim the end of every row, and a clipboard that of the last. Any other short row
 * has lost a space, and nothing says where. */
static gboolean
is_grid (const char *const *rows)
{
  gboolean has_short_row = FALSE;
  gboolean has_full_row = FALSE;
  gboolean has_open_end = FALSE;
  gboolean has_indent = FALSE;
  gboolean has_gap = FALSE;

  for (int row = 0; row < SIZE; row++)
    {
      has_short_row |= row < SIZE - 1 && strlen (rows[row]) < SIZE;
      has_full_row |= strlen (rows[row]) == SIZE;
      has_open_end |= g_str_has_suffix (rows[row], " ");
      has_indent |= rows[row][0] == ' ';
      has_gap |= strstr (rows[row], TWO_EMPTY_CELLS) != NULL;
    }
  return has_gap && has_full_row && (!has_short_row || (has_indent && !has_open_end));
}

gboolean
sudoku_spaced_are_grids (const GPtrArray *held)
{
  const char *const *rows = (const char *const *)held->pdata;

  for (guint start = 0; start < held->len; start += SIZE)
    if (start + SIZE > held->len || !is_grid (rows + start))
      return FALSE;
  return TRUE;
}

void
sudoku_spaced_read (const GPtrArray *held, guint64 first, SudokuSink *sink)
{
  const char *const *rows = (const char *const *)held->pdata;

  for (guint start = 0; start < held->len; start += SIZE)
    {
      SudokuPuzzle *puzzle = sudoku_puzzle_new (SIZE);

      for (int row = 0; row < SIZE; row++)
        for (int column = 0; rows[start + row][column] != '\0'; column++)
          puzzle->givens[row * SIZE + column]
              = (guint8)MAX (g_ascii_digit_value (rows[start + row][column]), 0);
      sudoku_sink_add (sink, first + start, SUDOKU_SOURCE_BARE_DIGITS, puzzle, NULL);
    }
}
