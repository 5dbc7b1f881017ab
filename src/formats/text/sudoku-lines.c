#include "sudoku-lines.h"

#include "sudoku-fail.h"

#include <glib/gi18n-lib.h>

#define REPLACEMENT "\xef\xbf\xbd"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

void
sudoku_lines_init (SudokuLines *lines, SudokuLineFunc func, gpointer data)
{
  *lines = (SudokuLines){ func, data, g_string_new (NULL), g_string_new (NULL) };
}

void
sudoku_lines_clear (SudokuLines *lines)
{
  g_string_free (lines->line, TRUE);
  g_string_free (lines->undecoded, TRUE);
  g_clear_object (&lines->converter);
}

/* Text that is not UTF-8 nearly always comes from Windows. It goes by the line, as a long list may
 * show its first such byte long after its first puzzles were answered. */
static void
recode_legacy (GString *line)
{
  g_autofree char *text
      = g_convert (line->str, (gssize)line->len, "UTF-8", "WINDOWS-1252", NULL, NULL, NULL);

  if (text == NULL)
    text = g_utf8_make_valid (line->str, (gssize)line->len);
  g_string_assign (line, text);
}

static gboolean
end_line (SudokuLines *lines)
{
  GString *line = lines->line;
  gboolean go_on;

  /* Files that were joined together have marks in the middle too. */
  if (g_str_has_prefix (line->str, BYTE_ORDER_MARK))
    g_string_erase (line, 0, strlen (BYTE_ORDER_MARK));
  if (!g_utf8_validate_len (line->str, line->len, NULL))
    recode_legacy (line);
  go_on = lines->func (line->str, line->len, lines->data);
  g_string_truncate (line, 0);
  return go_on;
}

static gboolean
split (SudokuLines *lines, const char *bytes, gsize length, GError **error)
{
  for (gsize start = 0; start < length;)
    {
      gsize end = start;
      gboolean second_half;

      while (end < length
             && ((guchar)bytes[end] > '\r'
                 || (bytes[end] != '\n' && bytes[end] != '\r' && bytes[end] != '\0')))
        end++;
      if (lines->line->len + (end - start) > SUDOKU_MAX_LINE_BYTES)
        {
          g_set_error (error, SUDOKU_FORMAT_ERROR, SUDOKU_FORMAT_ERROR_LIMIT,
                       _ ("A line is longer than the limit of %d MiB."),
                       (int)(SUDOKU_MAX_LINE_BYTES >> 20));
          return FALSE;
        }
      g_string_append_len (lines->line, bytes + start, (gssize)(end - start));
      if (end == length)
        break;
      if (bytes[end] == '\0')
        return sudoku_fail_unsupported (
            error, _ ("This is not text. Save the puzzle as plain text or CSV first."));

      second_half = lines->after_return && bytes[end] == '\n' && lines->line->len == 0;
      lines->after_return = bytes[end] == '\r';
      if (!second_half && !end_line (lines))
        return FALSE;
      start = end + 1;
    }
  return TRUE;
}

/* The manual promises these encodings, and a detector can't keep that: it goes by the statistics of
 * prose, which a grid lacks. uchardet 0.0.7 takes UTF-16 without a mark for ASCII, a Windows grid
 * with “·” for IBM855, one with “–” for Shift JIS, and “José” in UTF-8 for Latin-1. So we only name
 * the encoding, by a mark or else the place of the zero bytes, and GIO converts it. */
static void
choose_encoding (SudokuLines *lines)
{
  static const struct
  {
    const char *name;
    int unit_bytes;
    guint32 mask;
    guint32 start;
  } encodings[] = {
    { "UTF-32LE", 4, 0xffffffff, 0xfffe0000 }, { "UTF-32BE", 4, 0xffffffff, 0x0000feff },
    { "UTF-16LE", 2, 0xffff0000, 0xfffe0000 }, { "UTF-16BE", 2, 0xffff0000, 0xfeff0000 },
    { "UTF-16LE", 2, 0x00ff00ff, 0 },          { "UTF-16BE", 2, 0xff00ff00, 0 },
  };
  guint32 head = G_MAXUINT32;

  memcpy (&head, lines->undecoded->str, MIN (lines->undecoded->len, sizeof head));
  lines->unit_bytes = 1;
  for (gsize i = 0; i < G_N_ELEMENTS (encodings) && lines->converter == NULL; i++)
    if ((GUINT32_FROM_BE (head) & encodings[i].mask) == encodings[i].start
        && (lines->converter
            = G_CONVERTER (g_charset_converter_new ("UTF-8", encodings[i].name, NULL)))
               != NULL)
      lines->unit_bytes = encodings[i].unit_bytes;
}

/* Leaves a last character that is not whole yet, and passes over one that is damaged. */
static gboolean
decode (SudokuLines *lines, GError **error)
{
  GString *undecoded = lines->undecoded;
  gboolean go_on = TRUE;
  gsize done = 0;

  if (lines->unit_bytes == 0)
    {
      choose_encoding (lines);
      if (lines->converter == NULL)
        return split (lines, undecoded->str, undecoded->len, error);
    }
  while (go_on && lines->converter != NULL && done + lines->unit_bytes <= undecoded->len)
    {
      g_autoptr (GError) cause = NULL;
      char text[4096];
      gsize n_read = lines->unit_bytes;
      gsize n_written;

      if (g_converter_convert (lines->converter, undecoded->str + done, undecoded->len - done, text,
                               sizeof text, G_CONVERTER_NO_FLAGS, &n_read, &n_written, &cause)
          != G_CONVERTER_ERROR)
        go_on = split (lines, text, n_written, error);
      else if (cause->code == G_IO_ERROR_PARTIAL_INPUT)
        break;
      else
        go_on = split (lines, REPLACEMENT, strlen (REPLACEMENT), error);
      done += MAX (n_read, (gsize)lines->unit_bytes);
    }
  g_string_erase (undecoded, 0, (gssize)done);
  return go_on;
}

gboolean
sudoku_lines_feed (SudokuLines *lines, const char *bytes, gsize length, GError **error)
{
  if (lines->unit_bytes == 1)
    return split (lines, bytes, length, error);
  g_string_append_len (lines->undecoded, bytes, (gssize)length);
  return (lines->unit_bytes == 0 && lines->undecoded->len < sizeof (guint32))
         || decode (lines, error);
}

gboolean
sudoku_lines_finish (SudokuLines *lines, GError **error)
{
  return decode (lines, error) && (lines->line->len == 0 || end_line (lines));
}
