#include "sudoku-row.h"

#include "sudoku-parsers.h"

#include <glib/gi18n-lib.h>

#define SPACES " \t"
#define BORDERS " \t>|!+:'\"`,;[](){}"
#define MARKS "*#@^~"
#define SHORTEST_RULE 3

static void
add_cell (SudokuCellRun *run, int digit, char sign)
{
  if (run->width == SUDOKU_ROW_CELLS)
    return;
  run->blanks[run->width] = digit == 0 ? sign : '\0';
  run->digits[run->width++] = (guint8)digit;
}

/* A comment is certain where the cells give way to words, and then it may have begun at any space.
 * Otherwise only a gap wider than the row's own sets one apart. */
static void
end_run (SudokuCellRun *run, const char *rest, guint32 spaces, guint32 wide_gaps)
{
  g_utf8_strncpy (run->stop, rest, 1);
  run->ends = 1U << run->width | (*rest != '\0' ? spaces : wide_gaps);
}

static gboolean
are_symbols (const char *word, gsize length, const char **offender)
{
  for (gsize i = 0; i < length; i++)
    if (sudoku_plain_digit (word[i]) < 0)
      {
        *offender = word + i;
        return FALSE;
      }
  return TRUE;
}

static void
read_symbols (const char *at, SudokuRow *row)
{
  SudokuCellRun *run = &row->symbols;
  guint32 spaces = 0;
  guint32 wide_gaps = 0;
  gsize widest_gap = 0;

  g_assert (run->width == 0);

  for (at += strspn (at, BORDERS); *at != '\0';)
    {
      gsize length = strcspn (at, BORDERS "#/");
      gsize gap = strspn (at + length, BORDERS);

      if (length == 0 || !are_symbols (at, length, &at))
        break;
      for (gsize i = 0; i < length; i++)
        {
          int digit = sudoku_plain_digit (at[i]);

          add_cell (run, digit, at[i]);
          row->has_digits |= digit > 0;
          if (digit == 0 && row->blank == '\0')
            row->blank = at[i];
        }
      row->is_split |= run->width < SUDOKU_MAX_SIZE;
      if (memchr (at + length, ' ', gap) != NULL || memchr (at + length, '\t', gap) != NULL)
        {
          spaces |= 1U << run->width;
          wide_gaps |= (guint32)(gap > widest_gap && gap > 1) << run->width;
        }
      widest_gap = MAX (widest_gap, gap);
      at += length + gap;
    }
  end_run (run, at, spaces, wide_gaps);
}

/* One cell written as a symbol or as a number, also in the forms of data tools: 5.0, 5E+00. */
static int
parse_number (const char *word, gsize length)
{
  const char *end = word;
  int number = sudoku_import_number (&end);

  if (length == 1)
    return sudoku_plain_digit (*word);
  if (end - word > 2 || number > SUDOKU_MAX_SIZE)
    return -1;
  if (end[0] == '.' && end[1] == '0')
    end += 1 + strspn (end + 1, "0");
  if (g_ascii_strncasecmp (end, "E+00", 4) == 0)
    end += 4;
  return end == word + length ? number : -1;
}

static void
read_numbers (const char *at, SudokuCellRun *run)
{
  guint32 spaces = 0;

  while (*(at += strspn (at, BORDERS)) != '\0')
    {
      gsize length = strcspn (at, BORDERS);
      int digit = length == 2 && at[0] == '.' && at[1] == '.' ? 0 : parse_number (at, length);

      if (digit < 0)
        break;
      add_cell (run, digit, *at);
      spaces |= 1U << run->width;
      at += length;
    }
  end_run (run, at, spaces, 0);
}

/* Returns the candidates that a word lists, or none if it is something else. */
static SudokuDigits
parse_candidates (const char *word, gsize length)
{
  SudokuDigits digits = 0;

  for (gsize i = 0; i < length; i++)
    if (word[i] >= '1' && word[i] <= '9' && !sudoku_digits_has (digits, word[i] - '0'))
      digits |= sudoku_digit_bit (word[i] - '0');
    else if (strchr (MARKS "-", word[i]) == NULL && !(g_ascii_isalpha (word[i]) && length > 2))
      return 0;
  return digits;
}

static void
read_marks (const char *at, SudokuRow *row)
{
  SudokuCellRun *run = &row->marks;
  guint32 spaces = 0;

  while (*(at += strspn (at, BORDERS MARKS)) != '\0' && run->width < SUDOKU_ROW_CELLS)
    {
      gsize length = strcspn (at, BORDERS);
      gboolean by_player = g_ascii_tolower (*at) == 'u' && length == 2;
      SudokuDigits digits = parse_candidates (at + by_player, length - by_player);
      gboolean is_given = !by_player && sudoku_is_one_bit (digits);

      if (digits == 0)
        break;
      row->unplaced |= (guint32)!is_given << run->width;
      add_cell (run, is_given ? sudoku_digits_lowest (digits) : 0, ' ');
      spaces |= 1U << run->width;
      at += length;
    }
  end_run (run, at, spaces, 0);
}

/* Letters that label rows or columns go on past G. Returns -1 for anything else. */
static int
parse_late_label (char letter, const SudokuCellRun *before)
{
  int number = g_ascii_toupper (letter) - 'A' + 10;

  if (before->width == 0)
    return letter > 'G' && letter <= 'P' ? number : -1;
  return number > SUDOKU_MAX_SIZE && number == before->digits[before->width - 1] + 1 ? number : -1;
}

static gboolean
read_field (const char *field, gsize length, SudokuRow *row)
{
  int digit = 0;

  for (; length > 0 && strchr (" \"'", *field) != NULL; length--)
    field++;
  while (length > 0 && strchr (" \"'", field[length - 1]) != NULL)
    length--;

  if (length > 0)
    digit = parse_number (field, length);
  if (length == 1 && digit < 0)
    digit = parse_late_label (*field, &row->fields);
  if (length > 0 && row->fields.width == SUDOKU_ROW_CELLS)
    return FALSE;
  if (digit < 0 && sudoku_row_has_bad_field (row))
    return FALSE;
  if (digit < 0)
    g_strlcpy (row->fields.stop, field, MIN (length + 1, sizeof row->fields.stop));
  row->filled |= (guint32)(length > 0) << row->fields.width;
  add_cell (&row->fields, MAX (digit, 0), length > 0 ? *field : ' ');
  return TRUE;
}

static gboolean
read_fields (const char *at, const char *delimiter, SudokuRow *row)
{
  gboolean bars = *delimiter == '|';

  row->delimiter = *delimiter;

  for (;; at++)
    {
      gsize length = strcspn (at, delimiter);
      gboolean is_border = bars && length == 0;

      /* Between bars, "12" with no space around it is a box of two cells. */
      if (bars && length == 2 && at[0] != ' ' && at[1] != ' ')
        return FALSE;
      if (!is_border && !read_field (at, length, row))
        return FALSE;
      at += length;
      if (*at == '\0')
        break;
    }
  if (sudoku_row_has_bad_field (row))
    return !bars && row->fields.width >= SUDOKU_MIN_SIZE;
  return row->fields.width >= (bars ? SUDOKU_MIN_SIZE : 2);
}

/* Returns whether all fields are cells. */
static gboolean
read_any_fields (const char *text, SudokuRow *row)
{
  static const char *const delimiters[] = { "\t", ";", ",", "|" };

  for (gsize i = 0; i < G_N_ELEMENTS (delimiters); i++)
    {
      if (strchr (text, *delimiters[i]) != NULL && read_fields (text, delimiters[i], row))
        return !sudoku_row_has_bad_field (row);
      row->fields = (SudokuCellRun){ 0 };
      row->filled = 0;
    }
  return FALSE;
}

/* Solo draws four characters to a cell, and sudoku-cli five, in a frame. */
static void
read_walled (const char *text, SudokuRow *row)
{
  SudokuCellRun run = { 0 };
  const char *first = text + strspn (text, " ");
  gboolean is_framed = g_str_has_prefix (first, "|  ");
  gsize pitch = is_framed ? 5 : 4;
  guint32 walls = 0;

  first += is_framed ? strlen ("|  ") : 0;
  for (const char *at = first; sudoku_plain_digit (*at) >= 0 && run.width < SUDOKU_MAX_SIZE;
       at += pitch)
    {
      add_cell (&run, sudoku_plain_digit (*at), *at);
      if (at[1 + strspn (at + 1, is_framed ? " |" : " ")] == '\0')
        {
          run.ends = 1U << run.width;
          row->walled = run;
          row->walls_right = walls;
          row->indent = (gsize)(first - text);
          row->pitch = pitch;
          return;
        }
      if (at[1] != ' ' || (at[2] != ' ' && at[2] != '|') || strspn (at + 3, " ") != pitch - 3)
        return;
      walls |= (guint32)(at[2] == '|') << (run.width - 1);
    }
}

gboolean
sudoku_row_take_walls (SudokuRow *row, const char *text)
{
  gsize length = strspn (text, " |+-");
  gboolean has_all_bars = sudoku_count_bits (row->walls_right) == row->walled.width - 1;

  /* Bars and dashes alone may be the next row, with all its cells empty. */
  if (row->walled.width < SUDOKU_MIN_SIZE || text[length] != '\0' || strstr (text, " - ") != NULL
      || strpbrk (text, has_all_bars ? "+" : "+|-") == NULL)
    return FALSE;
  for (gsize cell = 0; cell < (gsize)row->walled.width && row->indent + row->pitch * cell < length;
       cell++)
    row->walls_below |= (guint32)(text[row->indent + row->pitch * cell] == '-') << cell;
  row->has_wall_line = TRUE;
  return TRUE;
}

/* Dashes alone may also be a row of empty cells, so they are left to the grid. */
static gboolean
is_rule (const char *text)
{
  gsize length = strspn (text, BORDERS "-=~.*_#");
  gsize n_dashes = 0;
  gsize n_corners = 0;

  for (gsize i = 0; i < length; i++)
    {
      n_dashes += strchr ("-=~", text[i]) != NULL;
      n_corners += strchr ("+=~.*:'", text[i]) != NULL;
    }
  if (n_dashes < SHORTEST_RULE)
    return FALSE;
  if (sudoku_plain_digit (text[length]) < 0)
    return n_corners > 0 || n_dashes > SUDOKU_MAX_SIZE || text[length] != '\0';
  /* Digits follow: a comment, unless they are cells of the same row. */
  return n_dashes >= 9 && text[length - 1] == ' '
         && (n_corners > 0 || strspn (text, "-|") + 1 == length);
}

static gboolean
is_date (const char *text)
{
  gsize first = strspn (text, "0123456789");

  return (first == 2 || first == 4) && text[first] != '\0' && strchr ("-.", text[first]) != NULL
         && strspn (text + first + 1, "0123456789") == 2 && text[first + 3] == text[first];
}

/* "r4", or one character before a bar, as no box is one cell wide. */
static const char *
skip_label (const char *text)
{
  const char *after = text + 1;

  if (g_ascii_tolower (*text) == 'r' && sudoku_import_number (&after) > 0
      && strspn (after, BORDERS) > 0)
    return after;
  if (g_ascii_isalnum (*text) && text[1 + strspn (text + 1, SPACES)] == '|')
    return text + 1;
  return text;
}

/* A row with a typing error still belongs to its grid, which can then name the error. */
static gboolean
is_mostly_cells (const char *text)
{
  int n_cells = 0;
  int n_others = 0;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    if (g_ascii_isdigit (*text) || *text == '.' || *text == '_')
      n_cells++;
    else if (strchr (BORDERS, *text) == NULL)
      n_others++;
  return n_cells >= 5 && n_others > 0 && n_others <= 2;
}

SudokuRowKind
sudoku_row_parse (const char *text, SudokuRow *row)
{
  const char *start = text + strspn (text, SPACES);
  gboolean has_fields;

  *row = (SudokuRow){ 0 };
  if (is_rule (start))
    return SUDOKU_ROW_RULE;

  has_fields = read_any_fields (text, row);
  if (!has_fields)
    start = skip_label (start);
  read_walled (text, row);
  read_symbols (start, row);
  read_numbers (start, &row->numbers);
  read_marks (start, row);
  row->has_digits |= row->marks.width > 0 || (has_fields && row->filled != 0 && row->blank == '\0');
  row->is_doubtful = !has_fields && row->marks.width < 9
                     && (row->symbols.width < 5 || row->symbols.stop[0] != '\0' || is_date (start));

  if (row->fields.width > 0 || row->walled.width >= SUDOKU_MIN_SIZE
      || row->symbols.width >= SUDOKU_MIN_SIZE || row->marks.width >= SUDOKU_MIN_SIZE
      || is_mostly_cells (start))
    return SUDOKU_ROW_CELLS_FOUND;
  return start[strspn (start, BORDERS "-=~.*_")] == '\0' ? SUDOKU_ROW_RULE : SUDOKU_ROW_PROSE;
}

gboolean
sudoku_are_labels (const guint8 *digits, gsize stride, int count)
{
  for (int i = 1; i < count; i++)
    if (digits[i * stride] != digits[0] + i)
      return FALSE;
  return digits[0] <= 1 || digits[0] == 10;
}

gboolean
sudoku_fail_row_width (GError **error, int row, int width, int size)
{
  return sudoku_fail_invalid (error,
                              ngettext ("Row %d of the grid has %d cell, but needs %d.",
                                        "Row %d of the grid has %d cells, but needs %d.", width),
                              row, width, size);
}

gboolean
sudoku_fail_grid_shape (GError **error, int n_rows, int width)
{
  return sudoku_fail_invalid (error,
                              ngettext ("The grid is not square: it has %d row of %d cells.",
                                        "The grid is not square: it has %d rows of %d cells.",
                                        n_rows),
                              n_rows, width);
}
