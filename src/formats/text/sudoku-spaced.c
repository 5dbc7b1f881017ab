#include "sudoku-spaced.h"

#include <glib/gi18n-lib.h>

#define SIZE 9
#define FEWEST_GIVENS 17
#define MOST_ROWS (100 * SIZE)
/* Rows of a full grid, with a space between cells or boxes, have none of these. */
#define TWO_EMPTY_CELLS "  "

gboolean
sudoku_spaced_may_follow (const GPtrArray *held, const char *line)
{
  gsize length = strspn (line, " 123456789");
  gboolean is_gap = held->len % SIZE == 0 && length < SIZE && line[strspn (line, " ")] == '\0';

  if (length == 0 || line[length] != '\0' || is_gap || held->len == MOST_ROWS)
    return FALSE;
  return length <= SIZE || strspn (line + SIZE, " ") == length - SIZE;
}

/* An editor may trim the end of every row, and a clipboard that of the last. Any other short row
 * has lost a space, and nothing says where. */
static gboolean
is_grid (const char *const *rows)
{
  gboolean has_short_row = FALSE;
  gboolean has_open_end = FALSE;
  gboolean has_indent = FALSE;
  gboolean has_gap = FALSE;
  gsize width = 0;

  for (int row = 0; row < SIZE; row++)
    width = MAX (width, strlen (rows[row]));
  for (int row = 0; row < SIZE; row++)
    {
      has_short_row |= row < SIZE - 1 && strlen (rows[row]) < width;
      has_open_end |= g_str_has_suffix (rows[row], " ");
      has_indent |= rows[row][0] == ' ';
      has_gap |= strstr (rows[row], TWO_EMPTY_CELLS) != NULL;
    }
  return has_gap && width >= SIZE && (!has_short_row || (has_indent && !has_open_end));
}

static gboolean
are_grids (const GPtrArray *held)
{
  const char *const *rows = (const char *const *)held->pdata;

  for (guint start = 0; start < held->len; start += SIZE)
    if (start + SIZE > held->len || !is_grid (rows + start))
      return FALSE;
  return TRUE;
}

/* Numbers in a table line up, or repeat their digits. */
static gboolean
is_damaged_grid (const GPtrArray *held)
{
  const char *const *rows = (const char *const *)held->pdata;
  guint32 first_columns = 0;
  int n_givens = 0;

  for (guint row = 0; row < held->len; row++)
    {
      const char *at = rows[row] + strspn (rows[row], " ");

      first_columns |= 1U << MIN (at - rows[row], SIZE);
      for (; *at != '\0'; at++)
        if (*at != ' ' && strchr (at + 1, *at) != NULL)
          return FALSE;
        else
          n_givens += *at != ' ';
    }
  return held->len >= SIZE - 1 && n_givens >= FEWEST_GIVENS
         && sudoku_count_bits (first_columns) > 2;
}

gboolean
sudoku_spaced_detect (const GPtrArray *held)
{
  return are_grids (held) || is_damaged_grid (held);
}

void
sudoku_spaced_read (const GPtrArray *held, guint64 first, SudokuSink *sink)
{
  const char *const *rows = (const char *const *)held->pdata;
  GError *error = NULL;

  if (!are_grids (held))
    {
      sudoku_fail_invalid (&error, _ ("Spaces seem to stand for empty cells, but they don’t make "
                                      "nine rows of nine. Put a dot in each empty cell."));
      sudoku_sink_add (sink, first, 0, NULL, error);
      return;
    }
  for (guint start = 0; start < held->len; start += SIZE)
    {
      SudokuPuzzle *puzzle = sudoku_puzzle_new (SIZE);

      for (int row = 0; row < SIZE; row++)
        for (int column = 0; column < SIZE && rows[start + row][column] != '\0'; column++)
          puzzle->givens[row * SIZE + column]
              = (guint8)MAX (g_ascii_digit_value (rows[start + row][column]), 0);
      sudoku_sink_add (sink, first + start, SUDOKU_SOURCE_BARE_DIGITS, puzzle, NULL);
    }
}
