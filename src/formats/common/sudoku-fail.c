#include "sudoku-fail.h"

#include <glib/gi18n-lib.h>

G_DEFINE_QUARK (sudoku_format_error, sudoku_format_error)

static void set_error (GError **error, SudokuFormatError code, const char *format,
                       va_list arguments) G_GNUC_PRINTF (3, 0);

static void
set_error (GError **error, SudokuFormatError code, const char *format, va_list arguments)
{
  g_propagate_error (error, g_error_new_valist (SUDOKU_FORMAT_ERROR, code, format, arguments));
}

gboolean
sudoku_fail_invalid (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  set_error (error, SUDOKU_FORMAT_ERROR_INVALID, format, arguments);
  va_end (arguments);
  return FALSE;
}

gboolean
sudoku_fail_unsupported (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  set_error (error, SUDOKU_FORMAT_ERROR_UNSUPPORTED, format, arguments);
  va_end (arguments);
  return FALSE;
}

gboolean
sudoku_fail_cannot_hold (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  set_error (error, SUDOKU_FORMAT_ERROR_CANNOT_HOLD, format, arguments);
  va_end (arguments);
  return FALSE;
}

gboolean
sudoku_fail_rule (GError **error, const char *rule)
{
  /* Translators: %s is the name of a rule as the file gives it, such as “thermometer”. */
  return sudoku_fail_unsupported (error, _ ("The puzzle has an unsupported rule: %s."), rule);
}

gboolean
sudoku_fail_nesting (GError **error)
{
  g_set_error (error, SUDOKU_FORMAT_ERROR, SUDOKU_FORMAT_ERROR_LIMIT,
               _ ("The data is nested more deeply than the limit of %d levels."),
               SUDOKU_MAX_NESTING);
  return FALSE;
}

gboolean
sudoku_fail_document_size (GError **error)
{
  g_set_error (error, SUDOKU_FORMAT_ERROR, SUDOKU_FORMAT_ERROR_LIMIT,
               _ ("The data of one puzzle is larger than the limit of %d MiB."),
               (int)(SUDOKU_MAX_DOCUMENT_BYTES >> 20));
  return FALSE;
}

gboolean
sudoku_fail_cell (GError **error, const char *text)
{
  g_autofree char *shown = sudoku_excerpt (text);

  return sudoku_fail_invalid (error, _ ("“%s” is neither a digit nor an empty cell."), shown);
}

gboolean
sudoku_fail_symbol (GError **error, const char *symbol)
{
  char character[8] = { 0 };

  return sudoku_fail_cell (error, g_utf8_strncpy (character, symbol, 1));
}
