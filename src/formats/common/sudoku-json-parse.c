/* json-glib does the parsing, but it recurses without limit, aborts on half a surrogate pair, reads
 * 010 as eight, and can't tell where one value of a stream ends. Skimming sees to just those. */
#include "sudoku-json-parse.h"

#include "sudoku-fail.h"

#include <glib/gi18n-lib.h>

/* Its comments and single quotes would hide brackets from the count. */
#define FOREIGN "'/#"

static gboolean
is_surrogate (const char *escape, const char *second_digits)
{
  return escape[0] == '\\' && escape[1] == 'u' && g_ascii_tolower (escape[2]) == 'd'
         && escape[3] != '\0' && strchr (second_digits, g_ascii_tolower (escape[3])) != NULL;
}

/* Returns the closing quote, or else the place of the damage. */
static const char *
skim_string (const char *at)
{
  while (*(at += strcspn (at, "\"\\")) == '\\' && at[1] != '\0')
    {
      gboolean is_pair = is_surrogate (at, "89ab") && g_ascii_isxdigit (at[4])
                         && g_ascii_isxdigit (at[5]) && is_surrogate (at + 6, "cdef")
                         && g_ascii_isxdigit (at[10]) && g_ascii_isxdigit (at[11]);

      if ((!is_pair && is_surrogate (at, "89abcdef")) || strchr ("\"\\/bfnrtu", at[1]) == NULL)
        break;
      at += is_pair ? 12 : 2;
    }
  return at;
}

const char *
sudoku_json_skim (const char *at, int *depth, gboolean *damaged)
{
  for (*damaged = FALSE; *(at += strcspn (at, "\"{}[]0123456789" FOREIGN)) != '\0'; at++)
    {
      if (*at == '"')
        *damaged = *(at = skim_string (at + 1)) != '"';
      else if (g_ascii_isdigit (*at))
        {
          *damaged = at[0] == '0' && g_ascii_isalnum (at[1]) && g_ascii_tolower (at[1]) != 'e';
          at += *damaged ? 0 : strspn (at, "0123456789.eE+-") - 1;
        }
      else if (strchr (FOREIGN, *at) != NULL)
        *damaged = TRUE;
      else if (*at == '{' || *at == '[' ? ++*depth > SUDOKU_MAX_NESTING : --*depth <= 0)
        return at + 1;
      if (*damaged)
        break;
    }
  return at;
}

static gboolean
fail_syntax (const char *at, GError **error)
{
  g_autofree char *near = sudoku_excerpt (at);

  if (at[strspn (at, " \t\r\n")] == '\0')
    return sudoku_fail_invalid (error, _ ("The JSON text ends too early."));
  return sudoku_fail_invalid (error, _ ("The JSON text is damaged at “%s”."), near);
}

static gboolean
check_text (const char *text, GError **error)
{
  gboolean damaged;
  int depth = 0;
  const char *end = sudoku_json_skim (text, &depth, &damaged);
  const char *start = text + strspn (text, " \t\r\n");

  if (*start != '{' && *start != '[')
    return fail_syntax (start, error);
  if (depth > SUDOKU_MAX_NESTING)
    return sudoku_fail_nesting (error);
  return (!damaged && depth == 0 && end[strspn (end, " \t\r\n")] == '\0')
         || fail_syntax (end, error);
}

static void
note_place (JsonParser *parser, gpointer error, gpointer place)
{
  *(guint *)place
      = json_parser_get_current_line (parser) == 1 ? json_parser_get_current_pos (parser) : 0;
}

JsonNode *
sudoku_json_parse (const char *text, gssize length, GError **error)
{
  g_autoptr (JsonParser) parser = NULL;
  g_autofree char *terminated = NULL;
  guint place = 0;

  g_return_val_if_fail (text != NULL || length == 0, NULL);

  if (!g_utf8_validate (length == 0 ? "" : text, length, NULL))
    {
      sudoku_fail_invalid (error, _ ("The JSON text is not valid UTF-8."));
      return NULL;
    }
  terminated = length < 0 ? g_strdup (text) : g_strndup (length == 0 ? "" : text, length);
  if (!check_text (terminated, error))
    return NULL;

  parser = json_parser_new ();
  g_signal_connect (parser, "error", G_CALLBACK (note_place), &place);
  if (json_parser_load_from_data (parser, terminated, -1, NULL)
      && json_parser_get_root (parser) != NULL)
    return json_node_ref (json_parser_get_root (parser));

  /* The parser stands after the word that it could not take. */
  place = MIN (place, strlen (terminated));
  while (place > 0 && strchr (" {[,:", terminated[place - 1]) == NULL)
    place--;
  fail_syntax (terminated + place, error);
  return NULL;
}
