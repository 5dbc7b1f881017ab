#include "sudoku-text-grid.h"

#include "sudoku-grid-signs.h"
#include "sudoku-parsers.h"
#include "sudoku-sheet.h"

#include <glib/gi18n-lib.h>

/* A position that is stuck has more open cells than this. Fewer long words are typing errors. */
#define FEWEST_PENCIL_MARKS 4

typedef enum
{
  READING_SYMBOLS,
  READING_NUMBERS,
  READING_MARKS,
  N_READINGS,
  READING_WALLED, /* told by its walls, and never by its shape alone */
} Reading;

typedef struct
{
  Reading reading;
  int size;
  int first; /* 1 after a row of column labels */
} Shape;

static const SudokuCellRun *
cells_of (const SudokuRow *row, Reading reading)
{
  if (reading == READING_SYMBOLS)
    return &row->symbols;
  if (reading == READING_WALLED)
    return &row->walled;
  return reading == READING_NUMBERS ? &row->numbers : &row->marks;
}

static int
count_fitting (const SudokuRow *rows, int n_rows, Reading reading, int size)
{
  int count = 0;

  while (count < n_rows && sudoku_cell_run_fits (cells_of (&rows[count], reading), size))
    count++;
  return count;
}

/* Blank lines belong between bands, or between all rows. */
static gboolean
has_odd_gaps (const SudokuRow *rows, int size)
{
  int n_gaps = 0;
  int n_inside_bands = 0;
  int width;
  int height;

  sudoku_usual_box_shape (size, &width, &height);
  for (int row = 1; row < size; row++)
    {
      n_gaps += rows[row].after_gap;
      n_inside_bands += rows[row].after_gap && row % height != 0;
    }
  return n_inside_bands > 0 && n_gaps < size - 1;
}

static gboolean
has_pencil_marks (const SudokuRow *rows, int size)
{
  int count = 0;

  for (int row = 0; row < size; row++)
    count += sudoku_count_bits (rows[row].unplaced & sudoku_digits_up_to (size));
  return size <= 9 && count >= FEWEST_PENCIL_MARKS;
}

/* A short row is doubtful by itself, but no title among others of its width. */
static gboolean
is_sound_row (const SudokuRow *row)
{
  const SudokuCellRun *run = &row->symbols;
  SudokuDigits seen = 0;

  for (int cell = 0; cell < run->width; cell++)
    {
      if (run->digits[cell] > MIN (run->width, SUDOKU_MAX_SIZE)
          || (seen & sudoku_digit_bit (run->digits[cell])) != 0)
        return FALSE;
      seen |= sudoku_digit_bit (run->digits[cell]);
    }
  return run->width >= SUDOKU_MIN_SIZE && run->stop[0] == '\0';
}

/* Where more rows of the same width follow, they must leave no doubt about where this grid ends. */
static gboolean
fits_shape (const SudokuRow *rows, int n_rows, Shape *shape)
{
  int size = shape->size;
  int count = count_fitting (rows, n_rows, shape->reading, size);

  if (count < size || (shape->reading == READING_MARKS && !has_pencil_marks (rows, size)))
    return FALSE;
  shape->first
      = count == size + 1 && sudoku_are_labels (cells_of (rows, shape->reading)->digits, 1, size);
  if (count % size == 0 || shape->first == 1)
    return TRUE;
  return !has_odd_gaps (rows, size)
         && (rows[size].after_gap || (rows[size].is_doubtful && !is_sound_row (&rows[size]))
             || count >= 2 * size);
}

static gboolean
is_walled (const SudokuRow *rows, int n_rows)
{
  int size = rows[0].walled.width;

  return size >= SUDOKU_MIN_SIZE && size <= n_rows && sudoku_rows_are_walled (rows, size);
}

static gboolean
find_shape (const SudokuRow *rows, int n_rows, Shape *shape)
{
  *shape = (Shape){ READING_WALLED, rows[0].walled.width };
  if (is_walled (rows, n_rows))
    return TRUE;
  for (shape->size = SUDOKU_MAX_SIZE; shape->size >= SUDOKU_MIN_SIZE; shape->size--)
    for (shape->reading = 0; shape->reading < N_READINGS; shape->reading++)
      if (fits_shape (rows, n_rows, shape))
        return TRUE;
  return FALSE;
}

static void
take_grid (SudokuTextGrid *grid, const SudokuRow *rows, Shape shape, int first_column)
{
  SudokuPuzzle *puzzle = sudoku_puzzle_new (shape.size);
  char blanks[SUDOKU_MAX_CELLS];
  GError *error = NULL;

  for (int row = 0; row < shape.size; row++)
    {
      const SudokuCellRun *run = cells_of (&rows[row], shape.reading);

      memcpy (&puzzle->givens[row * shape.size], run->digits + first_column, shape.size);
      memcpy (&blanks[row * shape.size], run->blanks + first_column, shape.size);
    }
  sudoku_count_from_zero (puzzle, blanks);
  sudoku_find_diagonals (puzzle, blanks);
  if (shape.reading == READING_WALLED)
    sudoku_read_walls (rows, puzzle, &error);
  else
    sudoku_plain_start (&(SudokuPuzzle){ 0 }, shape.size, &error);
  puzzle->author = g_steal_pointer (&grid->author);
  sudoku_sink_add (grid->sink, rows[0].line, SUDOKU_SOURCE_BARE_DIGITS, puzzle, error);
}

/* Whether the rows go on after @end cells with a square of fewer cells than theirs. */
static gboolean
has_smaller_neighbour (const SudokuRow *rows, Shape shape, int end)
{
  int counts[SUDOKU_ROW_CELLS + 1] = { 0 };

  for (int row = 0; row < shape.size; row++)
    {
      int extra = cells_of (&rows[row], shape.reading)->width - end;

      if (extra >= SUDOKU_MIN_SIZE && ++counts[extra] == extra)
        return TRUE;
    }
  return FALSE;
}

/* What follows the rows is a comment, unless most of them go on with a row of another grid. */
static void
take_grids (SudokuTextGrid *grid, const SudokuRow *rows, Shape shape)
{
  GError *error = NULL;

  take_grid (grid, rows, shape, 0);
  for (int end = 2 * shape.size;; end += shape.size)
    {
      int n_long = 0;
      int n_whole = 0;

      for (int row = 0; row < shape.size; row++)
        {
          int width = cells_of (&rows[row], shape.reading)->width;

          n_long += width > end - shape.size && width >= MIN (end - 1, SUDOKU_ROW_CELLS);
          n_whole += width >= end && width % shape.size == 0;
        }
      if (2 * n_long <= shape.size && !has_smaller_neighbour (rows, shape, end - shape.size))
        return;
      if (n_whole < shape.size)
        break;
      take_grid (grid, rows, shape, end - shape.size);
    }
  sudoku_fail_invalid (
      &error, _ ("Another grid seems to stand beside this one. Put each below the other."));
  sudoku_sink_add (grid->sink, rows[0].line, 0, NULL, error);
}

/* Sixteen cells are a whole 4×4 puzzle, unless the rows around them have higher digits. */
static gboolean
is_tiny_puzzle (const SudokuRow *rows, int n_rows)
{
  int count = MIN (count_fitting (rows, n_rows, READING_SYMBOLS, 16), 16);

  if (count == 0 || rows[0].is_split)
    return FALSE;
  for (int row = 0; row < (count == 16 ? count : 1); row++)
    for (int cell = 0; cell < 16; cell++)
      if (rows[row].symbols.digits[cell] > 4)
        return FALSE;
  return TRUE;
}

static void
take_tiny_puzzle (SudokuTextGrid *grid, const SudokuRow *row)
{
  SudokuPuzzle *puzzle = sudoku_puzzle_new (4);

  memcpy (puzzle->givens, row->symbols.digits, 16);
  sudoku_sink_add (grid->sink, row->line, SUDOKU_SOURCE_BARE_DIGITS | SUDOKU_SOURCE_ONE_LINE,
                   puzzle, NULL);
}

/* The reading and width that most rows agree on. */
static Shape
find_likeliest_shape (const SudokuRow *rows, int n_rows)
{
  Shape best = { READING_SYMBOLS, rows[0].symbols.width };
  int most = 0;

  for (Reading reading = 0; reading < N_READINGS; reading++)
    for (int i = 0; i < n_rows; i++)
      {
        int width = cells_of (&rows[i], reading)->width;
        int count = width == n_rows;

        for (int row = 0; row < n_rows; row++)
          count += cells_of (&rows[row], reading)->width == width;
        if (width >= SUDOKU_MIN_SIZE && count > most)
          {
            most = count;
            best = (Shape){ reading, width };
          }
      }
  return best;
}

static void
report_rows (SudokuTextGrid *grid, const SudokuRow *rows, int n_rows)
{
  Shape shape = find_likeliest_shape (rows, n_rows);
  int odd = count_fitting (rows, n_rows, shape.reading, shape.size);
  const SudokuCellRun *run = odd < n_rows ? cells_of (&rows[odd], shape.reading) : NULL;
  GError *error = NULL;

  if (run == NULL && shape.reading == READING_MARKS && n_rows == shape.size)
    {
      shape.reading = READING_SYMBOLS;
      odd = MIN (count_fitting (rows, n_rows, shape.reading, shape.size), n_rows - 1);
      run = &rows[odd].symbols;
    }

  if (shape.size < SUDOKU_MIN_SIZE && rows[0].symbols.stop[0] != '\0')
    sudoku_fail_symbol (&error, rows[0].symbols.stop);
  else if (n_rows == 1)
    sudoku_fail_line_length (&error, rows[0].symbols.width);
  else if (run == NULL)
    sudoku_fail_grid_shape (&error, n_rows, shape.size);
  else if (run->stop[0] != '\0' && run->width < shape.size)
    sudoku_fail_symbol (&error, run->stop);
  else
    sudoku_fail_row_width (&error, odd + 1, run->width, shape.size);
  sudoku_sink_add (grid->sink, rows[run == NULL ? 0 : odd].line,
                   n_rows == 1 ? SUDOKU_SOURCE_ONE_LINE : 0, NULL, error);
}

/* Returns how many rows from the first belong to a spreadsheet, or 0 if they are text after all. */
static int
count_sheet_rows (const SudokuRow *rows, int n_rows)
{
  int count = 0;
  int n_good = 0;

  for (; count < n_rows && rows[count].fields.width > 0; count++)
    n_good += !sudoku_row_has_bad_field (&rows[count]);
  if (count > 0 && rows[0].filled == 0 && n_good < SUDOKU_MIN_SIZE)
    return 1;
  return n_good >= SUDOKU_MIN_SIZE ? count : 0;
}

/* Outside a list, a lone number or a word of the letters A to G is a title too. */
static gboolean
may_be_title (const SudokuTextGrid *grid, const SudokuRow *row)
{
  gboolean is_word = row->symbols.width < 9 && (row->blank == '\0' || row->blank == '0');

  return row->is_doubtful || !row->has_digits || (is_word && !grid->sink->in_list);
}

/* Rows that make no grid, up to the next that do. */
static int
take_leftovers (SudokuTextGrid *grid, const SudokuRow *rows, int n_rows)
{
  gboolean starts_grid = n_rows > 1 && !rows[1].after_gap && is_sound_row (rows)
                         && rows[1].symbols.width == rows[0].symbols.width;
  gboolean is_title = !starts_grid && may_be_title (grid, rows);
  int count = 1;
  Shape shape;

  for (; count < n_rows; count++)
    {
      const SudokuRow *row = &rows[count];
      /* One row too many must not pass for a title, nor the rest for the grid. */
      gboolean is_apart = is_title || row->after_gap || row->symbols.width != row[-1].symbols.width;

      if (is_apart
          && (find_shape (row, n_rows - count, &shape) || count_sheet_rows (row, n_rows - count) > 1
              || is_tiny_puzzle (row, n_rows - count)))
        break;
      is_title &= row->is_doubtful || !row->has_digits;
    }

  if (!is_title || count >= SUDOKU_MIN_SIZE)
    report_rows (grid, rows, count);
  else
    for (int row = 0; row < count; row++)
      sudoku_sink_add_stray (grid->sink, rows[row].line);
  return count;
}

/* A row with a bad field is a title if the grid next to it is whole without it. */
static int
take_sheet (SudokuTextGrid *grid, const SudokuRow *rows, int n_rows)
{
  g_autoptr (SudokuPuzzle) puzzle = g_new0 (SudokuPuzzle, 1);
  GError *error = NULL;
  int start = 0;
  int end;
  int used;

  while (sudoku_row_has_bad_field (&rows[start]))
    start++;
  for (end = start; end < n_rows && !sudoku_row_has_bad_field (&rows[end]);)
    end++;
  used = start + sudoku_sheet_read (rows + start, end - start, puzzle, &error);

  if (error != NULL && used == end && (start > 0 || end < n_rows))
    {
      const SudokuRow *bad = &rows[end < n_rows ? end : start - 1];

      /* A title has no cell beside its words. */
      if (!sudoku_is_one_bit (bad->filled) || end < n_rows)
        {
          g_clear_error (&error);
          sudoku_fail_cell (&error, bad->fields.stop);
          sudoku_sink_add (grid->sink, bad->line, 0, NULL, error);
          return n_rows;
        }
    }
  if (puzzle->size != 0 || error != NULL)
    sudoku_sink_add (grid->sink, rows[start].line, SUDOKU_SOURCE_BARE_DIGITS,
                     g_steal_pointer (&puzzle), error);
  else if (start > 0)
    sudoku_sink_add_stray (grid->sink, rows[0].line);
  return used;
}

/* Returns how many rows it has dealt with. */
static int
take_next (SudokuTextGrid *grid, const SudokuRow *rows, int n_rows)
{
  int n_sheet_rows = is_walled (rows, n_rows) ? 0 : count_sheet_rows (rows, n_rows);
  Shape shape;

  if (n_sheet_rows > 0)
    return take_sheet (grid, rows, n_sheet_rows);

  if (is_tiny_puzzle (rows, n_rows))
    {
      take_tiny_puzzle (grid, rows);
      return 1;
    }
  if (!find_shape (rows, n_rows, &shape))
    return take_leftovers (grid, rows, n_rows);
  take_grids (grid, rows + shape.first, shape);
  return shape.first + shape.size;
}

/* A line of dashes, stars or tabs is a row only among rows that mark empty cells in that way. */
static gboolean
is_decoration (const SudokuTextGrid *grid, const SudokuRow *row)
{
  if (row->has_digits || row->symbols.stop[0] != '\0' || row->blank == '.' || row->blank == '0')
    return FALSE;
  for (const SudokuRow *other = grid->rows; other < grid->rows + grid->n_rows; other++)
    {
      gboolean is_alike
          = row->blank == '\0'
                ? other->fields.width > 0
                : memchr (other->symbols.blanks, row->blank, other->symbols.width) != NULL
                      && sudoku_cell_run_fits (&other->symbols, row->symbols.width);

      if (other->has_digits && is_alike)
        return FALSE;
    }
  return TRUE;
}

static void
drop_rows (SudokuTextGrid *grid, int first, int count)
{
  grid->n_rows -= count;
  memmove (&grid->rows[first], &grid->rows[first + count],
           (grid->n_rows - first) * sizeof *grid->rows);
}

static void
drop_decorations (SudokuTextGrid *grid)
{
  for (int row = grid->n_rows - 1; row >= 0; row--)
    if (is_decoration (grid, &grid->rows[row]))
      {
        if (row + 1 < grid->n_rows)
          grid->rows[row + 1].after_gap
              |= grid->rows[row].after_gap || grid->rows[row].blank == '\0';
        drop_rows (grid, row, 1);
      }
}

void
sudoku_text_grid_add_row (SudokuTextGrid *grid, const SudokuRow *row, guint64 line)
{
  if (grid->n_rows == SUDOKU_TEXT_GRID_ROWS)
    drop_decorations (grid);
  if (grid->n_rows == SUDOKU_TEXT_GRID_ROWS)
    drop_rows (grid, 0, take_next (grid, grid->rows, grid->n_rows));

  grid->rows[grid->n_rows] = *row;
  grid->rows[grid->n_rows].line = line;
  grid->rows[grid->n_rows++].after_gap = grid->after_gap;
  grid->after_gap = FALSE;
}

gboolean
sudoku_text_grid_take_walls (SudokuTextGrid *grid, const char *text, guint64 line)
{
  SudokuRow *last = &grid->rows[MAX (grid->n_rows, 1) - 1];

  return grid->n_rows > 0 && last->line + 1 + grid->after_gap == line
         && sudoku_row_take_walls (last, text);
}

gboolean
sudoku_text_grid_take_lone_field (SudokuTextGrid *grid, const char *text, guint64 line)
{
  const SudokuRow *last = &grid->rows[MAX (grid->n_rows, 1) - 1];
  gboolean is_trimmed = FALSE;
  SudokuRow row;

  if (grid->n_rows == 0 || last->line + 1 != line || last->fields.width == 0
      || !g_ascii_isdigit (text[0]) || text[1] != '\0')
    return FALSE;
  for (const SudokuRow *other = grid->rows; other < last; other++)
    is_trimmed |= other->fields.width > 0 && other->fields.width != last->fields.width;
  if (!is_trimmed)
    return FALSE;

  sudoku_row_parse ((char[]){ text[0], last->delimiter, '\0' }, &row);
  row.fields.width = 1;
  sudoku_text_grid_add_row (grid, &row, line);
  return TRUE;
}

void
sudoku_text_grid_flush (SudokuTextGrid *grid)
{
  drop_decorations (grid);
  for (int done = 0; done < grid->n_rows;)
    done += take_next (grid, grid->rows + done, grid->n_rows - done);
  grid->n_rows = 0;
}
