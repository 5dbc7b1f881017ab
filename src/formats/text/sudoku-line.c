/* One puzzle on a line, alone or among other fields. */
#include "sudoku-parsers.h"
#include "sudoku-symbols.h"

#include <glib/gi18n-lib.h>

#define CLASSIC_CELLS 81
#define SEPARATORS " \t,;:|\"'#/=&()[]<>`"
/* Shorter fields are rows of a grid, identifiers or dates. */
#define SHORTEST_PUZZLE 25

/* How much a field looks like a puzzle. */
typedef enum
{
  FIT_NONE,
  FIT_DAMAGED,
  FIT_OTHER_SIZE,
  FIT_CLASSIC,
} Fit;

int
sudoku_plain_digit (char symbol)
{
  if (symbol == '_' || symbol == 'X' || symbol == 'x' || symbol == '*' || symbol == '-')
    return 0;
  return sudoku_digit_of_symbol (symbol);
}

gboolean
sudoku_plain_start (SudokuPuzzle *puzzle, int size, GError **error)
{
  int width;
  int height;

  if (!sudoku_usual_box_shape (size, &width, &height))
    return sudoku_fail_unsupported (
        error, _ ("A board of %d×%d has no boxes, and plain digits don’t give its regions."), size,
        size);
  return sudoku_import_start (puzzle, size, error);
}

gboolean
sudoku_line_write (GString *text, const SudokuPuzzle *puzzle, GError **error)
{
  sudoku_append_digits (text, puzzle->givens, sudoku_puzzle_n_cells (puzzle));
  return TRUE;
}

gboolean
sudoku_line0_write (GString *text, const SudokuPuzzle *puzzle, GError **error)
{
  gsize start = text->len;

  sudoku_append_digits (text, puzzle->givens, sudoku_puzzle_n_cells (puzzle));
  g_strdelimit (text->str + start, ".", '0');
  return TRUE;
}

gboolean
sudoku_line_is_plain (const char *line)
{
  return strspn (line, ".0123456789") == CLASSIC_CELLS
         && (line[CLASSIC_CELLS] == '\0' || line[CLASSIC_CELLS] == ' ');
}

SudokuPuzzle *
sudoku_line_read_plain (const char *line)
{
  SudokuPuzzle *puzzle = sudoku_puzzle_new (9);

  for (int cell = 0; cell < CLASSIC_CELLS; cell++)
    puzzle->givens[cell] = (guint8)(MAX (line[cell], '0') - '0');
  return puzzle;
}

/* A spreadsheet takes 81 digits for a number, and saves it as 5.3007E+80. */
static gboolean
is_rounded_number (const char *field, gsize length)
{
  gsize mantissa = strspn (field, ".0123456789");

  return mantissa > 0 && length == mantissa + 4 && g_ascii_toupper (field[mantissa]) == 'E'
         && field[mantissa + 1] == '+' && field[mantissa + 2] >= '6';
}

static Fit
judge_field (const char *field, gsize length)
{
  int size = sudoku_import_size_for (length);
  gsize n_classic = 0;
  gsize n_fitting = 0;
  gsize n_nonzero = 0;
  gsize n_dots = 0;

  if (length < SHORTEST_PUZZLE)
    return is_rounded_number (field, length) ? FIT_DAMAGED : FIT_NONE;
  for (gsize i = 0; i < length; i++)
    {
      int digit = sudoku_plain_digit (field[i]);

      n_classic += digit >= 0 && digit <= 9;
      n_fitting += digit >= 0 && digit <= size;
      n_nonzero += field[i] >= '1' && field[i] <= '9';
      n_dots += field[i] == '.' || field[i] == '0';
    }

  /* A row of dashes or stars is a rule, not an empty board. */
  if (n_nonzero == 0 && n_fitting == n_classic && (n_dots < length || size == 0))
    return FIT_NONE;
  if (n_fitting == length)
    return size == 9 ? FIT_CLASSIC : FIT_OTHER_SIZE;
  if (MAX (n_classic, n_fitting) * 5 >= length * 4)
    return FIT_DAMAGED;
  return FIT_NONE;
}

/* Some lists put the solution first. */
static gboolean
is_puzzle_for (const char *field, gsize length, const char *solution)
{
  gboolean has_gaps = FALSE;

  for (gsize i = 0; i < length; i++)
    {
      int digit = sudoku_plain_digit (field[i]);

      if (sudoku_plain_digit (solution[i]) <= 0 || (digit != 0 && field[i] != solution[i]))
        return FALSE;
      has_gaps |= digit == 0;
    }
  return has_gaps && sudoku_plain_digit (solution[length]) < 0;
}

const char *
sudoku_line_find (const char *line)
{
  const char *best = NULL;
  Fit best_fit = FIT_NONE;

  for (const char *at = line; *(at += strspn (at, SEPARATORS)) != '\0';)
    {
      gsize length = strcspn (at, SEPARATORS);
      Fit fit = judge_field (at, length);
      /* A damaged puzzle must not give way to the solution after it. */
      gboolean is_solution = best_fit == FIT_DAMAGED && strcspn (at, "0._xX*-") >= length;

      if ((fit > best_fit && !is_solution)
          || (fit > FIT_DAMAGED && fit == best_fit && is_puzzle_for (at, length, best)))
        {
          best = at;
          best_fit = fit;
        }
      at += length;
    }
  return best;
}

gboolean
sudoku_fail_line_length (GError **error, int n_cells)
{
  return sudoku_fail_invalid (error,
                              ngettext ("The line has %d cell, but a 9×9 puzzle has 81.",
                                        "The line has %d cells, but a 9×9 puzzle has 81.", n_cells),
                              n_cells);
}

gboolean
sudoku_line_read (const char *field, SudokuPuzzle *puzzle, GError **error)
{
  gsize length = strcspn (field, SEPARATORS);
  int size = sudoku_import_size_for (length);
  guint8 givens[SUDOKU_MAX_CELLS] = { 0 };
  int highest = 0;

  if (is_rounded_number (field, length))
    return sudoku_fail_invalid (error,
                                _ ("A spreadsheet has rounded the puzzle to a number. Format "
                                   "its column as text, or use dots for empty cells."));
  for (gsize i = 0; i < length; i++)
    {
      int digit = sudoku_plain_digit (field[i]);

      if (digit < 0 || (digit > 9 && size == 9))
        return sudoku_fail_symbol (error, field + i);
      givens[i % SUDOKU_MAX_CELLS] = (guint8)digit;
      highest = MAX (highest, digit);
    }

  if (size == 0 || (size < 9 && highest > size + 1) || (size == 8 && highest == 9))
    return sudoku_fail_line_length (error, (int)length);
  if (size > 9 && memchr (field, '0', length) != NULL && memchr (field, '.', length) != NULL)
    return sudoku_fail_invalid (error, _ ("The puzzle has both 0 and dots, so 0 may be a digit. "
                                          "Write its digits as 1 to 9 and A to G."));
  if (!sudoku_plain_start (puzzle, size, error))
    return FALSE;
  memcpy (puzzle->givens, givens, sizeof givens);
  return TRUE;
}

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
      else if (strchr (SEPARATORS, *at) == NULL)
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
