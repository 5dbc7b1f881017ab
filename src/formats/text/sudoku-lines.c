#include "sudoku-lines.h"

#include "sudoku-import.h"

#include <glib/gi18n-lib.h>

#define SNIFF_BYTES 4
#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define REPLACEMENT_CHARACTER 0xfffd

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
}

/* Text that is not UTF-8 nearly always comes from Windows. */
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

/* Without a mark, ASCII gives wide text away by the place of its zero bytes. */
static void
sniff_encoding (SudokuLines *lines)
{
  guchar head[SNIFF_BYTES] = { 1, 1, 1, 1 };

  memcpy (head, lines->undecoded->str, MIN (lines->undecoded->len, sizeof head));
  lines->big_endian = head[0] == 0xfe || head[0] == 0;
  if (memcmp (head, "\xff\xfe\0\0", 4) == 0 || memcmp (head, "\0\0\xfe\xff", 4) == 0)
    lines->unit_bytes = 4;
  else if (memcmp (head, "\xff\xfe", 2) == 0 || memcmp (head, "\xfe\xff", 2) == 0
           || (head[0] == 0 && head[2] == 0) != (head[1] == 0 && head[3] == 0))
    lines->unit_bytes = 2;
  else
    lines->unit_bytes = 1;
}

static void
decode_unit (SudokuLines *lines, const guchar *bytes, GString *text)
{
  gunichar high = lines->high_surrogate;
  gunichar unit = 0;

  for (int i = 0; i < lines->unit_bytes; i++)
    unit = unit << 8 | bytes[lines->big_endian ? i : lines->unit_bytes - 1 - i];

  lines->high_surrogate = unit >= 0xd800 && unit < 0xdc00 ? unit : 0;
  if (high != 0 && unit >= 0xdc00 && unit < 0xe000)
    unit = 0x10000 + ((high - 0xd800) << 10) + (unit - 0xdc00);
  else if (high != 0)
    g_string_append_unichar (text, REPLACEMENT_CHARACTER);
  if (lines->high_surrogate == 0)
    g_string_append_unichar (text, g_unichar_validate (unit) ? unit : REPLACEMENT_CHARACTER);
}

static gboolean
decode (SudokuLines *lines, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  GString *undecoded = lines->undecoded;
  gsize done = 0;

  if (lines->unit_bytes == 0)
    sniff_encoding (lines);
  if (lines->unit_bytes == 1)
    {
      done = undecoded->len;
      g_string_append_len (text, undecoded->str, (gssize)done);
    }
  for (; done + lines->unit_bytes <= undecoded->len; done += lines->unit_bytes)
    decode_unit (lines, (const guchar *)undecoded->str + done, text);
  g_string_erase (undecoded, 0, (gssize)done);
  return split (lines, text->str, text->len, error);
}

gboolean
sudoku_lines_feed (SudokuLines *lines, const char *bytes, gsize length, GError **error)
{
  if (lines->unit_bytes == 1)
    return split (lines, bytes, length, error);
  g_string_append_len (lines->undecoded, bytes, (gssize)length);
  return (lines->unit_bytes == 0 && lines->undecoded->len < SNIFF_BYTES) || decode (lines, error);
}

gboolean
sudoku_lines_finish (SudokuLines *lines, GError **error)
{
  return decode (lines, error) && (lines->line->len == 0 || end_line (lines));
}

static const char *
simplify_box_drawing (gunichar character)
{
  if (g_utf8_strchr ("─━═┄┅┈┉╌╍", -1, character) != NULL)
    return "-";
  return g_utf8_strchr ("│┃║┆┇┊┋╎╏", -1, character) != NULL ? "|" : "+";
}

/* Never longer than the character. Returns NULL for one that stays. */
static const char *
simplify_character (gunichar character)
{
  static const struct
  {
    const char *characters;
    const char *ascii;
  } likenesses[] = {
    { "·•∙⋅◦□☐▢", "." }, { "…", "..." }, { "‘’", "'" }, { "“”„", "\"" },
    { "×", "x" },        { "−", "-" },   { "¦", "|" },
  };
  GUnicodeType type = g_unichar_type (character);

  if (g_unichar_isspace (character) || g_unichar_iscntrl (character))
    return " ";
  if (type == G_UNICODE_FORMAT)
    return "";
  if (type == G_UNICODE_DASH_PUNCTUATION)
    return "-";
  if (character >= 0x2500 && character < 0x2580)
    return simplify_box_drawing (character);
  for (gsize i = 0; i < G_N_ELEMENTS (likenesses); i++)
    if (g_utf8_strchr (likenesses[i].characters, -1, character) != NULL)
      return likenesses[i].ascii;
  return NULL;
}

void
sudoku_simplify_text (char *text)
{
  char *out = text;

  for (const char *at = text, *next; *at != '\0'; at = next)
    {
      gunichar character = (guchar)*at < 0x80 ? (guchar)*at : g_utf8_get_char (at);
      const char *ascii = character < 0x80 ? NULL : simplify_character (character);

      next = g_utf8_next_char (at);
      if (character < 0x80)
        *out++ = character < ' ' && character != '\t' ? ' ' : *at;
      else if (character >= 0xff01 && character <= 0xff5e)
        *out++ = (char)(character - 0xff01 + '!');
      else if (g_unichar_isdigit (character))
        *out++ = (char)('0' + g_unichar_digit_value (character));
      else if (ascii != NULL)
        while (*ascii != '\0')
          *out++ = *ascii++;
      else
        while (at < next)
          *out++ = *at++;
    }
  *out = '\0';
}
