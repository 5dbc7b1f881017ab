#include "sudoku-simplify.h"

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
