/* A grid from a spreadsheet. Empty fields can be empty cells, or margins around the grid, or gaps
 * between its boxes, so the grid is taken only where just one of these readings is possible. */
#include "sudoku-sheet.h"

#include "sudoku-grid-signs.h"
#include "sudoku-parsers.h"
#include "sudoku-short-search.h"

#include <glib/gi18n-lib.h>

/* The rows or the columns of a sheet. */
typedef struct
{
  int start; /* 1 after labels */
  int end;
  guint64 used;      /* bit N is set if line N is not empty */
  guint64 after_gap; /* likewise if a blank line of text precedes it */
  gboolean is_down;
} Axis;

typedef struct
{
  const SudokuRow *rows;
  Axis down;
  Axis across;
  int highest;
  int n_filled; /* fields that are not empty */
  int n_givens;
} Sheet;

static guint64
span (int start, int count)
{
  g_assert (start >= 0 && count >= 0 && start + count < 64);

  return (((guint64)1 << count) - 1) << start;
}

/* The line after the last of @lines, which must not be empty. */
static int
end_of (guint64 lines)
{
  return 64 - __builtin_clzll (lines);
}

static int
first_used (Axis axis)
{
  return axis.used == 0 ? axis.start : __builtin_ctzll (axis.used);
}

/* Whether the lines are as many as a grid has with an empty one between its boxes, and just those
 * places are empty. One such place is too often empty by chance. */
static gboolean
may_have_spacers (Axis axis, int size)
{
  int box[2];
  int period;

  sudoku_usual_box_shape (size, &box[0], &box[1]);
  period = box[axis.is_down] + 1;
  for (int line = axis.start + period - 1; line < axis.end; line += period)
    if ((axis.used >> line & 1) != 0)
      return FALSE;
  return size / (period - 1) > 2 && axis.end - axis.start == size / (period - 1) * period - 1;
}

/* Returns the @size lines that hold the grid, as a mask, or 0 if that is not certain. */
static guint64
choose_lines (Axis axis, int size)
{
  int first = first_used (axis);
  int after_last = axis.used == 0 ? first : end_of (axis.used);
  int earliest = MAX (axis.start, after_last - size);
  int latest = MIN (first, axis.end - size);
  /* Two sparse grids can have as many rows in use as one. */
  gboolean may_be_two
      = after_last - first > size && axis.end >= 2 * size - 1
        && sudoku_is_one_bit (axis.after_gap & span (first + 1, after_last - first - 1));

  if (sudoku_count_bits (axis.used) == size && !may_be_two)
    return axis.used;
  return earliest == latest && !may_have_spacers (axis, size) ? span (earliest, size) : 0;
}

static void
survey (Sheet *sheet)
{
  sheet->down.used = 0;
  sheet->across.used = 0;
  sheet->across.end = 0;
  sheet->highest = sheet->n_filled = sheet->n_givens = 0;
  for (int row = sheet->down.start; row < sheet->down.end; row++)
    {
      const SudokuCellRun *fields = &sheet->rows[row].fields;
      guint32 filled = sheet->rows[row].filled & ~span (0, sheet->across.start);

      sheet->down.used |= (guint64)(filled != 0) << row;
      sheet->down.after_gap |= (guint64)sheet->rows[row].after_gap << row;
      sheet->across.used |= filled;
      sheet->across.end = MAX (sheet->across.end, fields->width);
      sheet->n_filled += sudoku_count_bits (filled);
      for (int column = sheet->across.start; column < fields->width; column++)
        {
          sheet->highest = MAX (sheet->highest, fields->digits[column]);
          sheet->n_givens += fields->digits[column] != 0;
        }
    }
}

/* A grid's own first row may count up too, so labels must also be one line too many. */
static void
skip_labels (Sheet *sheet)
{
  const SudokuRow *rows = sheet->rows;
  int n_rows = sheet->down.end;
  int width = rows[0].fields.width;
  gboolean has_corner = (rows[0].filled & 1) == 0 && n_rows == width;

  if (MAX (n_rows, width) <= SUDOKU_MIN_SIZE || n_rows < SUDOKU_MIN_SIZE)
    return;
  if (has_corner && sudoku_are_labels (rows[0].fields.digits + 1, 1, width - 1)
      && sudoku_are_labels (rows[1].fields.digits, sizeof *rows, n_rows - 1))
    sheet->down.start = sheet->across.start = 1;
  else if (n_rows == width + 1 && sudoku_are_labels (rows[0].fields.digits, 1, width))
    sheet->down.start = 1;
  else if (width == n_rows + 1 && sudoku_are_labels (rows[0].fields.digits, sizeof *rows, n_rows))
    sheet->across.start = 1;
}

static int
count_spanned (Axis axis)
{
  return axis.used == 0 ? 0 : end_of (axis.used) - first_used (axis);
}

/* Where all that is filled in would fit a smaller usual board, the rest may be margins. A 9×9 is so
 * usual that this takes a puzzle's worth of givens, which are indented or just fill that board. */
static gboolean
may_be_smaller (const Sheet *sheet, int size)
{
  static const int usual[] = { 4, 6, 8, 9, 12 };
  int height = count_spanned (sheet->down);
  int width = count_spanned (sheet->across);
  int needed = MAX (sheet->highest, MAX (height, width));
  gboolean is_indented = first_used (sheet->down) > sheet->down.start
                         && first_used (sheet->across) > sheet->across.start;

  for (gsize i = 0; i < G_N_ELEMENTS (usual) && usual[i] < size; i++)
    if (needed <= usual[i]
        && (size != 9
            || (sheet->n_givens >= usual[i] && (is_indented || MIN (width, height) == usual[i]))))
      return TRUE;
  return FALSE;
}

/* Where a square has a sign in each of its empty cells, an empty field is no cell. */
static gboolean
contradicts_written_square (const Sheet *sheet, int size)
{
  int side = count_spanned (sheet->across);

  return side >= SUDOKU_MIN_SIZE && side != size && side == count_spanned (sheet->down)
         && sheet->n_filled == side * side && sheet->n_givens < sheet->n_filled;
}

static gboolean
can_be_size (const Sheet *sheet, int size)
{
  int width;
  int height;

  return size >= MAX (sheet->highest, SUDOKU_MIN_SIZE) && size <= SUDOKU_MAX_SIZE
         && sudoku_usual_box_shape (size, &width, &height) && !may_be_smaller (sheet, size)
         && !contradicts_written_square (sheet, size) && choose_lines (sheet->across, size) != 0;
}

/* The usual sizes come first, so that a margin does not turn 9×9 into 10×10. */
static int
choose_size (const Sheet *sheet, gboolean by_rows_too)
{
  static const int sizes[] = { 9, 6, 4, 8, 10, 12, 14, 15, 16 };
  int width = sheet->across.end - sheet->across.start;

  if (width == sheet->down.end - sheet->down.start && width != 10 && can_be_size (sheet, width))
    return width;
  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    if (can_be_size (sheet, sizes[i])
        && (!by_rows_too || choose_lines (sheet->down, sizes[i]) != 0))
      return sizes[i];
  return 0;
}

/* Where grids follow each other, finds the rows of the first. */
static guint64
choose_first_grid (const Sheet *sheet, int size)
{
  Axis down = sheet->down;
  int first = first_used (down);

  if (down.end - first < 2 * size - 1)
    return 0;
  if ((down.used & span (first + size - 1, 2)) == span (first + size - 1, 1)
      || (down.used & span (first, size)) == span (first, size))
    return span (first, size);
  for (down.end = size; down.end < sheet->down.end; down.end++)
    if (sheet->rows[down.end].after_gap)
      {
        down.used &= span (0, down.end);
        return choose_lines (down, size);
      }
  /* Two empty rows are rather a gap between grids than the top of one. */
  return sheet->down.end % size == 0 && first < 2 ? span (0, size) : 0;
}

/* A grid that lacks its last row must not borrow the first of the next. */
static gboolean
reaches_into_next_grid (const Sheet *sheet, guint64 rows, int size)
{
  guint64 last = (guint64)1 << (end_of (rows) - 1);

  return sheet->down.end >= 2 * size - 1 && (sheet->down.after_gap & rows & (rows - 1)) == last;
}

/* Some programs leave out the empty fields at the end of every row, and a clipboard may trim the
 * tabs at the end of the last. Any other short row has lost a field, and nothing says where. */
static gboolean
check_widths (const Sheet *sheet, guint64 rows, GError **error)
{
  gboolean all_trimmed = TRUE;
  gboolean has_indent = FALSE; /* without one, rows may have been trimmed at the start too */
  int counts[SUDOKU_ROW_CELLS + 1] = { 0 };
  int usual = 0;
  int number = 0;

  for (guint64 left = rows & sheet->down.used; left != 0; left &= left - 1)
    {
      const SudokuRow *row = &sheet->rows[__builtin_ctzll (left)];

      all_trimmed &= (row->filled >> (row->fields.width - 1)) != 0 && row->blank == '\0';
      has_indent |= (row->filled & 1) == 0;
      if (++counts[row->fields.width] > counts[usual])
        usual = row->fields.width;
    }
  for (guint64 left = rows; left != 0 && !(all_trimmed && has_indent); left &= left - 1)
    {
      const SudokuRow *row = &sheet->rows[__builtin_ctzll (left)];
      gboolean is_clipped
          = (left & (left - 1)) == 0 && row->blank == '\0' && row->delimiter == '\t';
      gboolean is_wrong = row->fields.width < usual ? !is_clipped : row->filled >> usual != 0;

      number++;
      if (row->filled != 0 && is_wrong)
        return sudoku_fail_row_width (error, number, row->fields.width, usual);
    }
  return TRUE;
}

static void
copy_cells (const Sheet *sheet, guint64 rows, guint64 columns, SudokuPuzzle *puzzle)
{
  char blanks[SUDOKU_MAX_CELLS] = { 0 };
  int cell = 0;

  for (; rows != 0; rows &= rows - 1)
    for (guint64 left = columns; left != 0; left &= left - 1, cell++)
      {
        const SudokuCellRun *fields = &sheet->rows[__builtin_ctzll (rows)].fields;

        puzzle->givens[cell] = fields->digits[__builtin_ctzll (left)];
        blanks[cell] = fields->blanks[__builtin_ctzll (left)];
      }
  sudoku_count_from_zero (puzzle, blanks);
}

/* Whether some @size rows in a run hold all that is filled in along @down, and have one solution.
 */
static gboolean
holds_proper_puzzle (const Sheet *sheet, Axis down, int size)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (size);
  SudokuSolutions solutions;

  for (int start = down.start; start <= first_used (down) && start + size <= down.end; start++)
    if ((down.used & ~span (start, size)) == 0)
      {
        copy_cells (sheet, span (start, size), choose_lines (sheet->across, size), puzzle);
        if (sudoku_solve_briefly (puzzle, &solutions) && solutions.count == 1)
          return TRUE;
      }
  return FALSE;
}

/* A lone number at the top may be a title, if an empty row that @rows leave out is the grid's. An
 * empty row at the end is mostly a margin, so there it takes a proper puzzle to raise the doubt. */
static gboolean
may_start_with_title (const Sheet *sheet, guint64 rows, int size)
{
  Axis below = sheet->down;
  int first = __builtin_ctzll (rows);

  if (sheet->across.start != 0 || sheet->rows[first].filled != 1
      || sheet->rows[first].fields.digits[0] == 0)
    return FALSE;
  below.start = first + 1;
  below.used &= ~span (0, below.start);
  return (rows != span (first, size) && choose_lines (below, size) != 0)
         || holds_proper_puzzle (sheet, below, size);
}

static gboolean
fail_shape (const Sheet *sheet, GError **error)
{
  int n_rows = sheet->down.end - sheet->down.start;
  int width = sheet->across.end - sheet->across.start;

  if (sudoku_count_bits (sheet->down.used) < n_rows
      || sudoku_count_bits (sheet->across.used) < width)
    return sudoku_fail_invalid (error,
                                _ ("Empty rows or columns leave it open where the grid lies. "
                                   "Copy only its cells, or put 0 in the empty ones."));
  if (n_rows == width && width <= SUDOKU_MAX_SIZE && sheet->highest > width)
    return sudoku_fail_invalid (error, _ ("The grid holds %d, but the digits only go up to %d."),
                                sheet->highest, width);
  if (n_rows == width)
    return sudoku_plain_start (&(SudokuPuzzle){ 0 }, width, error);
  return sudoku_fail_grid_shape (error, n_rows, width);
}

int
sudoku_sheet_read (const SudokuRow *rows, int n_rows, SudokuPuzzle *puzzle, GError **error)
{
  Sheet sheet = { rows, .down = { .end = n_rows, .is_down = TRUE } };
  guint64 chosen = 0;
  int size;

  skip_labels (&sheet);
  survey (&sheet);
  if (sheet.down.used == 0)
    return n_rows;

  size = choose_size (&sheet, TRUE);
  if (size != 0)
    chosen = choose_lines (sheet.down, size);
  else if ((size = choose_size (&sheet, FALSE)) != 0)
    chosen = choose_first_grid (&sheet, size);
  if (chosen != 0
      && (may_start_with_title (&sheet, chosen, size)
          || reaches_into_next_grid (&sheet, chosen, size)))
    chosen = 0;

  if (!check_widths (&sheet, chosen != 0 ? chosen : sheet.down.used, error))
    return chosen != 0 ? end_of (chosen) : n_rows;
  if (chosen == 0)
    {
      fail_shape (&sheet, error);
      return n_rows;
    }
  sudoku_puzzle_init (puzzle, size);
  copy_cells (&sheet, chosen, choose_lines (sheet.across, size), puzzle);
  return end_of (chosen);
}
