#include "sudoku-label.h"

#include "sudoku-format-error.h"

#define EXCERPT_CHARS 40

static gboolean
breaks_line (gunichar character)
{
  return g_unichar_iscntrl (character) || character == 0x2028 || character == 0x2029;
}

/* Cairo refuses non-characters, and an override of direction would turn the words around it too. */
static gboolean
is_unfit (gunichar character)
{
  return (character & 0xfffe) == 0xfffe || (character >= 0xfdd0 && character <= 0xfdef)
         || (character >= 0x202a && character <= 0x202e) || character == 0xfeff;
}

char *
sudoku_clean_line (const char *text, int max_chars)
{
  g_autofree char *valid = text == NULL ? NULL : g_utf8_make_valid (text, -1);
  g_autoptr (GString) label = NULL;
  gboolean after_space = TRUE;
  int n_chars = 0;

  if (valid == NULL)
    return NULL;
  label = g_string_new (NULL);
  for (const char *at = valid; *at != '\0' && n_chars < max_chars; at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);
      gboolean is_space = breaks_line (character) || character == ' ';

      if (is_unfit (character) || (is_space && after_space))
        continue;
      g_string_append_unichar (label, is_space ? ' ' : character);
      after_space = is_space;
      n_chars++;
    }
  return *g_strchomp (label->str) == '\0' ? NULL : g_strdup (label->str);
}

char *
sudoku_clean_label (const char *text)
{
  return sudoku_clean_line (text, SUDOKU_MAX_LABEL_CHARS);
}

char *
sudoku_excerpt (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *excerpt = g_string_new (NULL);
  const char *at = valid;

  for (int n = 0; *at != '\0' && n < EXCERPT_CHARS; n++, at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);

      g_string_append_unichar (
          excerpt, breaks_line (character) || is_unfit (character) ? 0xfffd : character);
    }
  if (*at != '\0')
    g_string_append (excerpt, "…");
  return g_string_free (excerpt, FALSE);
}
