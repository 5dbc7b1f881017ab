#include "sudoku-json.h"

#include "sudoku-import.h"
#include "sudoku-symbols.h"

#define SPACES " \t\r\n"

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
      text += strspn (text, SPACES);
      count = sudoku_import_number (&text);
      return text[strspn (text, SPACES)] == '\0' ? count : -1;
    }
  number = sudoku_json_get_number (node, -1);
  if (number >= G_MAXINT)
    return G_MAXINT;
  return number >= 0 && number == (int)number ? (int)number : -1;
}

gboolean
sudoku_json_is_true (JsonNode *node)
{
  return holds (node, G_TYPE_BOOLEAN) && json_node_get_boolean (node);
}

gboolean
sudoku_json_is_empty (JsonNode *node)
{
  if (node == NULL || JSON_NODE_HOLDS_NULL (node))
    return TRUE;
  if (JSON_NODE_HOLDS_ARRAY (node))
    return sudoku_json_get_length (node) == 0;
  if (JSON_NODE_HOLDS_OBJECT (node))
    return json_object_get_size (json_node_get_object (node)) == 0;
  if (holds (node, G_TYPE_STRING))
    return *json_node_get_string (node) == '\0';
  return !json_node_get_boolean (node);
}

double
sudoku_json_get_number (JsonNode *node, double otherwise)
{
  return holds (node, G_TYPE_INT64) || holds (node, G_TYPE_DOUBLE) ? json_node_get_double (node)
                                                                   : otherwise;
}

guint
sudoku_json_get_length (JsonNode *array)
{
  return sudoku_json_get_array (array) != NULL ? json_array_get_length (json_node_get_array (array))
                                               : 0;
}

JsonNode *
sudoku_json_get_item (JsonNode *array, guint index)
{
  return index < sudoku_json_get_length (array)
             ? json_array_get_element (json_node_get_array (array), index)
             : NULL;
}

SudokuJsonKeys
sudoku_json_keys (JsonNode *object)
{
  SudokuJsonKeys keys = { .is_object = object != NULL && JSON_NODE_HOLDS_OBJECT (object) };

  if (keys.is_object)
    json_object_iter_init_ordered (&keys.members, json_node_get_object (object));
  return keys;
}

const char *
sudoku_json_next_key (SudokuJsonKeys *keys)
{
  const char *key;

  return json_object_iter_next_ordered (&keys->members, &key, NULL) ? key : NULL;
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
sudoku_json_add_numbers (GString *json, const char *key, const guint8 *numbers, int count)
{
  sudoku_json_add_key (json, key);
  g_string_append_c (json, '[');
  for (int i = 0; i < count; i++)
    {
      sudoku_json_separate (json);
      sudoku_append_number (json, numbers[i]);
    }
  g_string_append_c (json, ']');
}

void
sudoku_json_add_digits (GString *json, const char *key, const guint8 *digits, int n_cells)
{
  sudoku_json_add_key (json, key);
  g_string_append_c (json, '"');
  sudoku_append_digits (json, digits, n_cells);
  g_string_append_c (json, '"');
}
