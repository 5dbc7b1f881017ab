/* One puzzle on a line, alone or among other fields. */
#include "sudoku-field.h"
#include "sudoku-grid-signs.h"
#include "sudoku-parsers.h"
#include "sudoku-symbols.h"

#include <glib/gi18n-lib.h>

#define CLASSIC_CELLS 81
#define TINY_CELLS 16
#define MINI_CELLS 36
/* But for a 4×4, shorter fields are rows of a grid, identifiers or dates. */
#define SHORTEST_PUZZLE 25
/* Beside a whole puzzle, shorter fields are hashes rather than damaged puzzles. */
#define SHORTEST_COMPANION 70

/* How much a field looks like a puzzle. */
typedef enum
{
  FIT_NONE,
  FIT_TINY,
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
  const char *rest;

  if (strspn (line, ".0123456789") != CLASSIC_CELLS)
    return FALSE;
  rest = line + CLASSIC_CELLS;
  return *rest == '\0'
         || (*rest == ' '
             && (strlen (rest) <= TINY_CELLS || rest[strspn (rest, " 123456789")] == '\0'));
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

/* As many characters as a puzzle, and all digits but for a few signs that we don't know. */
static gboolean
has_strange_blanks (const char *field, gsize length)
{
  char signs[4] = "";
  gsize n_signs = 0;

  for (gsize i = 0; i < length && n_signs < sizeof signs; i++)
    if (sudoku_digit_of_symbol (field[i]) < 0 || g_ascii_isalpha (field[i]))
      if (memchr (signs, field[i], n_signs) == NULL)
        signs[n_signs++] = field[i];
  return length >= SHORTEST_COMPANION && n_signs < sizeof signs;
}

/* With fewer than four givens it has no single solution, and is rather a number. */
static gboolean
is_tiny_puzzle (const char *field, gsize length)
{
  int n_givens = 0;

  for (gsize i = 0; i < length && length == TINY_CELLS; i++)
    {
      int digit = sudoku_plain_digit (field[i]);

      if (digit < 0 || digit > 4)
        return FALSE;
      n_givens += digit > 0;
    }
  return n_givens >= 4 && n_givens < TINY_CELLS;
}

static Fit
judge_symbols (const char *field, gsize length)
{
  int size = sudoku_import_size_for (length);
  gsize n_classic = 0;
  gsize n_fitting = 0;
  gsize n_nonzero = 0;
  gsize n_dots = 0;

  if (is_tiny_puzzle (field, length))
    return FIT_TINY;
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
  if (MAX (n_classic, n_fitting) * 5 >= length * 4
      || (n_nonzero >= 9 && has_strange_blanks (field, length)))
    return FIT_DAMAGED;
  return FIT_NONE;
}

static Fit
judge_field (const char *field, gsize length)
{
  SudokuRespelt room;

  if (length >= SHORTEST_PUZZLE)
    field = sudoku_field_respell (field, &length, &room);
  return judge_symbols (field, length);
}

static gboolean
is_full (const char *field, gsize length)
{
  for (gsize i = 0; i < length; i++)
    if (sudoku_digit_of_symbol (field[i]) <= 0)
      return FALSE;
  return TRUE;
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

static const char *
find_best (const char *line)
{
  const char *best = NULL;
  Fit best_fit = FIT_NONE;

  for (const char *at = line; *(at += strspn (at, SUDOKU_FIELD_SEPARATORS)) != '\0';)
    {
      gsize length = strcspn (at, SUDOKU_FIELD_SEPARATORS);
      Fit fit = judge_field (at, length);
      /* A damaged puzzle must not give way to the solution after it. */
      gboolean is_solution = best_fit == FIT_DAMAGED && is_full (at, length);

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

/* Beside a larger puzzle, a short field must not be a hash, a decimal or a padded number. */
static gboolean
is_surely_cells (const char *field, gsize length)
{
  gsize n_dots = 0;

  for (gsize i = 0; i < length; i++)
    n_dots += field[i] == '.';
  return n_dots > 1 || (length >= MINI_CELLS && strspn (field, "0123456789") == length);
}

/* Finds, from @at and before @end unless that is NULL, another puzzle on the line of the one in
 * @field. A full grid there is a solution. */
static const char *
find_companion (const char *at, const char *end, const char *field)
{
  gsize usual = strcspn (field, SUDOKU_FIELD_SEPARATORS);

  while (*(at += strspn (at, SUDOKU_FIELD_SEPARATORS)) != '\0' && at != end)
    {
      gsize length = strcspn (at, SUDOKU_FIELD_SEPARATORS);
      gboolean is_long = length >= SHORTEST_COMPANION;

      if ((is_long || length == usual || is_surely_cells (at, length)) && !is_full (at, length))
        {
          Fit fit = judge_field (at, length);

          if (fit != FIT_NONE && (is_long || fit != FIT_DAMAGED))
            return at;
        }
      at += length;
    }
  return end;
}

/* Sixteen cells alone may be a row of a 16×16, which only the lines around them can tell. */
static gboolean
may_be_row (const char *line)
{
  line += strspn (line, SUDOKU_FIELD_SEPARATORS);
  if (strcspn (line, SUDOKU_FIELD_SEPARATORS) != TINY_CELLS)
    return FALSE;
  line += TINY_CELLS;
  return line[strspn (line, SUDOKU_FIELD_SEPARATORS)] == '\0';
}

const char *
sudoku_line_find (const char *line)
{
  const char *best = may_be_row (line) ? NULL : find_best (line);

  return best == NULL ? NULL : find_companion (line, best, best);
}

const char *
sudoku_line_find_next (const char *field)
{
  return find_companion (field + strcspn (field, SUDOKU_FIELD_SEPARATORS), NULL, field);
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
sudoku_line_read (const char *text, SudokuPuzzle *puzzle, GError **error)
{
  SudokuRespelt room;
  gsize length = strcspn (text, SUDOKU_FIELD_SEPARATORS);
  const char *field = sudoku_field_respell (text, &length, &room);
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
  if (!sudoku_plain_start (puzzle, size, error))
    return FALSE;
  memcpy (puzzle->givens, givens, sizeof givens);
  if (!sudoku_count_from_zero (puzzle, field) && size > 9 && memchr (field, '0', length) != NULL
      && memchr (field, '.', length) != NULL)
    return sudoku_fail_invalid (error, _ ("The puzzle has both 0 and dots, so 0 may be a digit. "
                                          "Write its digits as 1 to 9 and A to G."));
  return TRUE;
}
