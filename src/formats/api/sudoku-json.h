/* JSON: parsed by json-glib behind a guard, and written straight into a string, as building a tree
 * for each record of a list would take longer than solving it. */
#pragma once

#include <json-glib/json-glib.h>

/* Reads one object or array. Safe for any text, and keeps to SUDOKU_MAX_NESTING. @length may be -1.
 */
JsonNode *sudoku_json_parse (const char *text, gssize length, GError **error);

/* These append `"key":` and a value, after a comma unless @json ends in an opening bracket. */
void sudoku_json_add_key (GString *json, const char *key);
void sudoku_json_add_string (GString *json, const char *key, const char *value);
void sudoku_json_add_number (GString *json, const char *key, guint64 value);
void sudoku_json_add_numbers (GString *json, const char *key, const guint8 *numbers, int count);
/* One symbol for each of @n_cells digits. */
void sudoku_json_add_digits (GString *json, const char *key, const guint8 *digits, int n_cells);
/* Starts an element of an array, likewise. */
void sudoku_json_separate (GString *json);

/* Reading. Each takes NULL, or a node of another type, as having no such value. */

/* Matches @key in any letter case, and takes null as absent. */
JsonNode *sudoku_json_get_member (JsonNode *object, const char *key);
JsonArray *sudoku_json_get_array (JsonNode *node);
const char *sudoku_json_get_string (JsonNode *node);
/* Returns -1 unless @node is a whole number from 0, or a string of digits. Stops at G_MAXINT. */
int sudoku_json_get_count (JsonNode *node);
gboolean sudoku_json_is_true (JsonNode *node);
/* Absent, null, false, 0, or without characters, items or members. */
gboolean sudoku_json_is_empty (JsonNode *node);
double sudoku_json_get_number (JsonNode *node, double otherwise);
guint sudoku_json_get_length (JsonNode *array);
/* Returns NULL past the end. */
JsonNode *sudoku_json_get_item (JsonNode *array, guint index);

typedef struct
{
  JsonNode *array;
  guint next;
} SudokuJsonItems;

typedef struct
{
  JsonObjectIter members;
  gboolean is_object;
} SudokuJsonKeys;

SudokuJsonKeys sudoku_json_keys (JsonNode *object);
const char *sudoku_json_next_key (SudokuJsonKeys *keys);

#define SUDOKU_FOR_EACH_ITEM(item, node)                                                           \
  for (SudokuJsonItems item##_walk = { node }; item##_walk.array != NULL;                          \
       item##_walk.array = NULL)                                                                   \
    for (JsonNode * item;                                                                          \
         (item = sudoku_json_get_item (item##_walk.array, item##_walk.next++)) != NULL;)
#define SUDOKU_FOR_EACH_KEY(key, node)                                                             \
  for (SudokuJsonKeys key##_walk = sudoku_json_keys (node); key##_walk.is_object;                  \
       key##_walk.is_object = FALSE)                                                               \
    for (const char *key; (key = sudoku_json_next_key (&key##_walk)) != NULL;)
