/* The shortened form has bare keys and colours, single quotes, t and f, and nothing for {}. */
#include "sudoku-pad.h"

#define PUNCTUATION "{}[],:"
#define SPACES " \t\r\n"
#define LONGEST_INTEGER 9

static const struct
{
  const char *brief;
  const char *key;
  gboolean is_text; /* so 123456 is a colour, and 12 a label */
} keys[] = {
  { "ce", "cells" },
  { "re", "regions" },
  { "ca", "cages" },
  { "l", "lines" },
  { "a", "arrows" },
  { "u", "underlays" },
  { "o", "overlays" },
  { "v", "value" },
  { "wp", "wayPoints" },
  { "ct", "center" },
  { "w", "width" },
  { "h", "height" },
  { "r", "rounded" },
  { "c", "color", TRUE },
  { "c1", "borderColor", TRUE },
  { "c2", "backgroundColor", TRUE },
  { "th", "thickness" },
  { "hl", "headLength" },
  { "te", "text", TRUE },
  { "fs", "fontSize" },
  { "cs", "cellSize" },
  { "t", "title", TRUE },
};

static const char *
copy_string (GString *json, const char *at)
{
  char quote = *at++;

  g_string_append_c (json, '"');
  for (; *at != '\0' && *at != quote; at++)
    {
      gboolean is_escape = *at == '\\' && at[1] != '\0';

      at += is_escape;
      if (*at == '"' || (is_escape && *at != '\''))
        g_string_append_c (json, '\\');
      g_string_append_c (json, *at);
    }
  g_string_append_c (json, '"');
  return *at == '\0' ? at : at + 1;
}

/* Returns whether the key's value is text. */
static gboolean
add_key (GString *json, const char *word)
{
  gsize i = 0;

  while (i < G_N_ELEMENTS (keys) && !g_str_equal (keys[i].brief, word))
    i++;
  g_string_append_printf (json, "\"%s\"", i < G_N_ELEMENTS (keys) ? keys[i].key : word);
  return i < G_N_ELEMENTS (keys) && keys[i].is_text;
}

static void
add_value (GString *json, const char *word, gboolean is_text)
{
  gsize n_digits = strspn (word, "0123456789");
  gboolean is_number = (*word == '-' || n_digits > 0)
                       && word[strspn (word, "0123456789.e+-")] == '\0'
                       && n_digits <= LONGEST_INTEGER && (*word != '0' || n_digits == 1);

  if (g_str_equal (word, "t") || g_str_equal (word, "f"))
    g_string_append (json, *word == 't' ? "true" : "false");
  else if ((is_number && !is_text)
           || g_strv_contains ((const char *[]){ "true", "false", "null", NULL }, word))
    g_string_append (json, word);
  else
    g_string_append_printf (json, "\"%s\"", word);
}

char *
sudoku_pad_lengthen (const char *text)
{
  GString *json = g_string_new (NULL);
  gboolean is_text = FALSE;

  for (const char *at = text; *(at += strspn (at, SPACES)) != '\0';)
    {
      gsize length = strcspn (at, PUNCTUATION SPACES "'\"");
      g_autofree char *word = length > 0 ? g_strndup (at, length) : NULL;

      if (*at == '\'' || *at == '"')
        at = copy_string (json, at);
      else if (word == NULL)
        {
          g_string_append_c (json, *at);
          if ((*at == '[' && at[1] == ',') || (*at == ',' && (at[1] == ',' || at[1] == ']')))
            g_string_append (json, "{}");
          is_text &= *at++ == ':';
        }
      else if (*(at += length) == ':')
        is_text = add_key (json, word);
      else
        add_value (json, word, is_text);
    }
  return g_string_free (json, FALSE);
}
