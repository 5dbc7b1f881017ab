#include "sudoku-json.h"

#include "sudoku-import.h"
#include "sudoku-symbols.h"

#include <glib/gi18n-lib.h>

static int
read_escaped_unit (const char **at)
{
  int unit = 0;

  if ((*at)[0] != '\\' || (*at)[1] != 'u')
    return -1;
  for (int i = 2; i < 6; i++)
    {
      if (!g_ascii_isxdigit ((*at)[i]))
        return -1;
      unit = unit * 16 + g_ascii_xdigit_value ((*at)[i]);
    }
  *at += 6;
  return unit;
}

static gboolean
skip_escape (const char **at)
{
  int unit;

  if ((*at)[1] != '\0' && strchr ("\"\\/bfnrt", (*at)[1]) != NULL)
    {
      *at += 2;
      return TRUE;
    }
  unit = read_escaped_unit (at);
  if (unit >= 0xd800 && unit < 0xdc00)
    {
      unit = read_escaped_unit (at);
      return unit >= 0xdc00 && unit < 0xe000;
    }
  return unit >= 0 && (unit < 0xdc00 || unit >= 0xe000);
}

static gboolean
skip_string (const char **at)
{
  for ((*at)++;;)
    {
      *at += strcspn (*at, "\"\\");
      if (**at == '"')
        break;
      if (**at == '\0' || !skip_escape (at))
        return FALSE;
    }
  (*at)++;
  return TRUE;
}

static gboolean
skip_digits (const char **at)
{
  gsize length = strspn (*at, "0123456789");

  *at += length;
  return length > 0;
}

static gboolean
skip_number (const char **at)
{
  *at += **at == '-';
  /* json-glib would read a leading zero as octal. */
  if (((*at)[0] == '0' && g_ascii_isdigit ((*at)[1])) || !skip_digits (at))
    return FALSE;
  if (**at == '.')
    {
      (*at)++;
      if (!skip_digits (at))
        return FALSE;
    }
  if (**at != 'e' && **at != 'E')
    return TRUE;
  *at += (*at)[1] == '+' || (*at)[1] == '-' ? 2 : 1;
  return skip_digits (at);
}

static gboolean
skip_scalar (const char **at)
{
  static const char *const words[] = { "true", "false", "null" };

  if (**at == '"')
    return skip_string (at);
  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    if (strncmp (*at, words[i], strlen (words[i])) == 0)
      {
        *at += strlen (words[i]);
        return TRUE;
      }
  return skip_number (at);
}

static gboolean
fail_syntax (const char *at, GError **error)
{
  g_autofree char *near = NULL;

  if (*at == '\0')
    return sudoku_fail_invalid (error, _ ("The JSON text ends too early."));
  near = sudoku_excerpt (at);
  return sudoku_fail_invalid (error, _ ("The JSON text is damaged at “%s”."), near);
}

static const char *
skip_spaces (const char *at)
{
  return at + strspn (at, " \t\r\n");
}

static gboolean
skip_key (const char **at)
{
  if (**at != '"' || !skip_string (at))
    return FALSE;
  *at = skip_spaces (*at);
  if (**at != ':')
    return FALSE;
  *at = skip_spaces (*at + 1);
  return TRUE;
}

/* json-glib recurses without limit, asserts on half a surrogate pair, and takes much that is not
 * JSON. So it sees only what has passed here. */
static gboolean
check_syntax (const char *at, GError **error)
{
  char closers[SUDOKU_MAX_NESTING + 1] = { '\0' };
  int depth = 0;

  for (;; at++)
    {
      at = skip_spaces (at);
      if (closers[depth] == '}' && !skip_key (&at))
        return fail_syntax (at, error);

      if (*at == '{' || *at == '[')
        {
          if (depth == SUDOKU_MAX_NESTING)
            return sudoku_fail_nesting (error);
          closers[++depth] = *at == '{' ? '}' : ']';
          if (*skip_spaces (at + 1) != closers[depth])
            continue;
          at++;
        }
      else if (!skip_scalar (&at))
        return fail_syntax (at, error);

      for (at = skip_spaces (at); *at == closers[depth]; at = skip_spaces (at + 1))
        if (depth-- == 0)
          return TRUE;
      if (*at != ',' || depth == 0)
        return fail_syntax (at, error);
    }
}

JsonNode *
sudoku_json_parse (const char *text, gssize length, GError **error)
{
  g_autoptr (JsonParser) parser = NULL;
  g_autofree char *terminated = NULL;

  g_return_val_if_fail (text != NULL || length == 0, NULL);

  if (!g_utf8_validate (length == 0 ? "" : text, length, NULL))
    {
      sudoku_fail_invalid (error, _ ("The JSON text is not valid UTF-8."));
      return NULL;
    }
  terminated = length < 0 ? g_strdup (text) : g_strndup (length == 0 ? "" : text, length);
  if (!check_syntax (terminated, error))
    return NULL;

  parser = json_parser_new ();
  if (!json_parser_load_from_data (parser, terminated, -1, NULL)
      || json_parser_get_root (parser) == NULL)
    {
      fail_syntax (terminated, error);
      return NULL;
    }
  return json_node_ref (json_parser_get_root (parser));
}

JsonNode *
sudoku_json_get_member (JsonNode *object, const char *key)
{
  JsonObjectIter members;
  JsonNode *member;
  const char *name;

  if (object == NULL || !JSON_NODE_HOLDS_OBJECT (object))
    return NULL;
  member = json_object_get_member (json_node_get_object (object), key);
  json_object_iter_init (&members, json_node_get_object (object));
  for (JsonNode *value; member == NULL && json_object_iter_next (&members, &name, &value);)
    if (g_ascii_strcasecmp (name, key) == 0)
      member = value;
  return member == NULL || JSON_NODE_HOLDS_NULL (member) ? NULL : member;
}

JsonArray *
sudoku_json_get_array (JsonNode *node)
{
  return node != NULL && JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;
}

static gboolean
holds (JsonNode *node, GType type)
{
  return node != NULL && JSON_NODE_HOLDS_VALUE (node) && json_node_get_value_type (node) == type;
}

const char *
sudoku_json_get_string (JsonNode *node)
{
  return holds (node, G_TYPE_STRING) ? json_node_get_string (node) : NULL;
}

int
sudoku_json_get_count (JsonNode *node)
{
  const char *text = sudoku_json_get_string (node);
  double number;
  int count;

  if (text != NULL)
    {
      text = skip_spaces (text);
      count = sudoku_import_number (&text);
      return *skip_spaces (text) == '\0' ? count : -1;
    }
  if (!holds (node, G_TYPE_INT64) && !holds (node, G_TYPE_DOUBLE))
    return -1;
  number = json_node_get_double (node);
  if (number >= G_MAXINT)
    return G_MAXINT;
  return number >= 0 && number == (int)number ? (int)number : -1;
}

gboolean
sudoku_json_is_true (JsonNode *node)
{
  return holds (node, G_TYPE_BOOLEAN) && json_node_get_boolean (node);
}

void
sudoku_json_separate (GString *json)
{
  if (json->len > 0 && json->str[json->len - 1] != '{' && json->str[json->len - 1] != '[')
    g_string_append_c (json, ',');
}

void
sudoku_json_add_key (GString *json, const char *key)
{
  sudoku_json_separate (json);
  g_string_append_c (json, '"');
  g_string_append (json, key);
  g_string_append_c (json, '"');
  g_string_append_c (json, ':');
}

void
sudoku_json_add_string (GString *json, const char *key, const char *value)
{
  g_autofree char *mended
      = g_utf8_validate (value, -1, NULL) ? NULL : g_utf8_make_valid (value, -1);

  sudoku_json_add_key (json, key);
  g_string_append_c (json, '"');
  for (const char *at = mended != NULL ? mended : value; *at != '\0'; at++)
    {
      if (*at == '"' || *at == '\\')
        g_string_append_c (json, '\\');
      if (g_ascii_iscntrl (*at))
        g_string_append_printf (json, "\\u%04x", *at);
      else
        g_string_append_c (json, *at);
    }
  g_string_append_c (json, '"');
}

void
sudoku_json_add_number (GString *json, const char *key, guint64 value)
{
  sudoku_json_add_key (json, key);
  sudoku_append_number (json, value);
}

void
sudoku_json_add_digits (GString *json, const char *key, const guint8 *digits, int n_cells)
{
  sudoku_json_add_key (json, key);
  g_string_append_c (json, '"');
  sudoku_append_digits (json, digits, n_cells);
  g_string_append_c (json, '"');
}
