/* Links to f-puzzles and SudokuPad, and the JSON inside them. */
#include "sudoku-lz-string.h"
#include "sudoku-parsers.h"
#include "sudoku-record.h"
#include "sudoku-units.h"

#include <glib/gi18n-lib.h>

/* What the packing makes of an opening brace and quote. */
#define PAYLOAD_START "N4Ig"
#define SHORTEST_PAYLOAD 24

static const char *
find_first (const char *line, const char *const *needles)
{
  const char *found = NULL;

  for (; found == NULL && *needles != NULL; needles++)
    found = sudoku_import_find (line, *needles);
  return found;
}

const char *
sudoku_fpuzzles_find (const char *line)
{
  static const char *const sites[] = {
    "f-puzzles.com/?",         "f-puzzles.com?",    "sudokupad.app/",
    "crackingthecryptic.com/", "puzzleid=",         "fpuzzles" PAYLOAD_START,
    "scl" PAYLOAD_START,       "ctc" PAYLOAD_START, NULL,
  };
  const char *link = find_first (line, sites);

  if (link != NULL)
    return link;
  link = strstr (line, PAYLOAD_START);
  return link != NULL && strlen (link) > SHORTEST_PAYLOAD ? link : NULL;
}

static const char *
find_payload (const char *link, GError **error)
{
  static const char *const drawings[] = { "/scl", "/ctc", "=scl", "=ctc", NULL };
  static const char *const prefixes[] = { "fpuzzles", "load=", "fpuz" };
  const char *data = strstr (link, PAYLOAD_START);
  g_autofree char *address
      = g_strdup_printf ("/%.*s", data == NULL ? 80 : (int)(data - link), link);

  if (data != link && find_first (address, drawings) != NULL)
    {
      sudoku_fail_unsupported (error, _ ("SudokuPad’s scl links hold a drawing, not the rules, and "
                                         "are not supported. Use the f-puzzles link instead."));
      return NULL;
    }
  for (gsize i = 0; data == NULL && i < G_N_ELEMENTS (prefixes); i++)
    if ((data = sudoku_import_find (link, prefixes[i])) != NULL)
      data += strlen (prefixes[i]);
  if (data == NULL)
    sudoku_fail_unsupported (error, _ ("This short link does not hold the puzzle itself. Open it, "
                                       "and copy the long f-puzzles link."));
  return data;
}

static char *
unescape (const char *text)
{
  GString *plain = g_string_new (NULL);

  for (; *text != '\0'; text++)
    if (text[0] == '%' && g_ascii_isxdigit (text[1]) && g_ascii_isxdigit (text[2]))
      {
        g_string_append_c (
            plain, (char)(g_ascii_xdigit_value (text[1]) * 16 + g_ascii_xdigit_value (text[2])));
        text += 2;
      }
    else
      g_string_append_c (plain, *text);
  return g_string_free (plain, FALSE);
}

gboolean
sudoku_fpuzzles_read_link (const char *link, SudokuPuzzle *puzzle, GError **error)
{
  const char *payload = find_payload (link, error);
  g_autofree char *base64 = payload == NULL ? NULL : unescape (payload);
  g_autofree char *json = base64 == NULL ? NULL : sudoku_lz_string_unpack (base64, error);
  g_autoptr (JsonNode) root = json == NULL ? NULL : sudoku_json_parse (json, -1, error);

  return root != NULL && sudoku_fpuzzles_read (root, puzzle, error);
}

static gboolean
fail_damaged (const char *key, GError **error)
{
  return sudoku_fail_invalid (error, _ ("The f-puzzles data has no valid “%s”."), key);
}

static gboolean
is_empty (JsonNode *node)
{
  if (node == NULL || JSON_NODE_HOLDS_NULL (node))
    return TRUE;
  if (JSON_NODE_HOLDS_ARRAY (node))
    return json_array_get_length (json_node_get_array (node)) == 0;
  if (JSON_NODE_HOLDS_OBJECT (node))
    return json_object_get_size (json_node_get_object (node)) == 0;
  if (sudoku_json_get_string (node) != NULL)
    return *sudoku_json_get_string (node) == '\0';
  return !json_node_get_boolean (node);
}

/* Dropping a rule or a drawing would change the puzzle, so all but these keys are refused. */
static gboolean
check_keys (JsonObject *root, GError **error)
{
  static const char *const known[] = {
    "size",
    "title",
    "author",
    "ruleset",
    "solution",
    "grid",
    "killercage",
    "odd",
    "even",
    "diagonal+",
    "diagonal-",
    "extraregion",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    NULL,
  };
  g_autoptr (GList) keys = json_object_get_members (root);
  g_autoptr (GString) rules = g_string_new (NULL);
  int n_rules = 0;

  for (const GList *key = keys; key != NULL && n_rules < 8; key = key->next)
    if (!g_strv_contains (known, key->data) && !is_empty (json_object_get_member (root, key->data)))
      {
        g_autofree char *shown = sudoku_excerpt (key->data);

        g_string_append_printf (rules, n_rules++ == 0 ? "%s" : ", %s", shown);
      }
  return n_rules == 0 || sudoku_fail_rule (error, rules->str);
}

/* Rules for the whole board need no drawing, so setters often state them only in words. */
static gboolean
check_ruleset (JsonNode *root, GError **error)
{
  static const char *const rules[] = {
    "knight",    "king's move",     "king’s move",    "antiking",
    "anti-king", "non-consecutive", "nonconsecutive", "disjoint",
  };
  const char *text = sudoku_json_get_string (sudoku_json_get_member (root, "ruleset"));

  for (gsize i = 0; text != NULL && i < G_N_ELEMENTS (rules); i++)
    if (sudoku_import_find (text, rules[i]) != NULL)
      return sudoku_fail_rule (error, rules[i]);
  return TRUE;
}

static gboolean
read_cell (JsonNode *node, int cell, SudokuPuzzle *puzzle, GError **error)
{
  JsonNode *value = sudoku_json_get_member (node, "value");

  if (!JSON_NODE_HOLDS_OBJECT (node))
    return fail_damaged ("grid", error);
  if (!is_empty (sudoku_json_get_member (node, "givenPencilMarks")))
    /* Translators: completes “The puzzle has an unsupported rule: …”. */
    return sudoku_fail_rule (error, _ ("given pencil marks (givenPencilMarks)"));

  if (value != NULL && sudoku_json_is_true (sudoku_json_get_member (node, "given")))
    {
      if (sudoku_json_get_count (value) <= 0)
        return fail_damaged ("value", error);
      puzzle->givens[cell] = (guint8)MIN (sudoku_json_get_count (value), G_MAXUINT8);
    }
  if (json_object_has_member (json_node_get_object (node), "region"))
    {
      int region = sudoku_json_get_count (sudoku_json_get_member (node, "region"));

      if (region < 0 || region >= puzzle->size)
        /* Translators: completes “The puzzle has an unsupported rule: …”. */
        return sudoku_fail_rule (error, _ ("cells outside every region"));
      puzzle->regions[cell] = (guint8)region;
    }
  return TRUE;
}

static gboolean
read_grid (JsonNode *root, SudokuPuzzle *puzzle, GError **error)
{
  JsonArray *rows = sudoku_json_get_array (sudoku_json_get_member (root, "grid"));
  JsonNode *size_node = sudoku_json_get_member (root, "size");
  guint size = rows == NULL ? 0 : json_array_get_length (rows);

  if (size == 0 || (size_node != NULL && sudoku_json_get_count (size_node) != (int)size))
    return fail_damaged ("grid", error);
  if (!sudoku_import_start (puzzle, size, error))
    return FALSE;
  for (guint cell = 0; cell < size * size; cell++)
    {
      JsonArray *row = sudoku_json_get_array (json_array_get_element (rows, cell / size));

      if (row == NULL || json_array_get_length (row) != size)
        return fail_damaged ("grid", error);
      if (!read_cell (json_array_get_element (row, cell % size), (int)cell, puzzle, error))
        return FALSE;
    }
  return TRUE;
}

/* Returns -1 unless @node is a name such as "R2C3". */
static int
read_cell_name (JsonNode *node, int size)
{
  const char *at = sudoku_json_get_string (node);
  int row;
  int column;

  if (at == NULL || g_ascii_toupper (*at++) != 'R')
    return -1;
  row = sudoku_import_number (&at);
  if (g_ascii_toupper (*at++) != 'C')
    return -1;
  column = sudoku_import_number (&at);
  if (*at != '\0' || MIN (row, column) < 1 || MAX (row, column) > size)
    return -1;
  return (row - 1) * size + column - 1;
}

/* The item's one "cell", or its "cells". Empty if any is not valid. */
static SudokuCells
read_item_cells (JsonNode *item, int size)
{
  JsonArray *names = sudoku_json_get_array (sudoku_json_get_member (item, "cells"));
  SudokuCells cells = SUDOKU_NO_CELLS;

  for (guint i = 0; i < (names == NULL ? 1 : json_array_get_length (names)); i++)
    {
      int cell = read_cell_name (names == NULL ? sudoku_json_get_member (item, "cell")
                                               : json_array_get_element (names, i),
                                 size);

      if (cell < 0)
        return SUDOKU_NO_CELLS;
      sudoku_cells_add (&cells, cell);
    }
  return cells;
}

static gboolean
add_cage (JsonNode *item, SudokuCells cells, SudokuPuzzle *puzzle, GError **error)
{
  JsonNode *value = sudoku_json_get_member (item, "value");
  int sum = is_empty (value) ? 0 : sudoku_json_get_count (value);

  if (sum < 0)
    /* Translators: completes “The puzzle has an unsupported rule: …”. */
    return sudoku_fail_rule (error, _ ("a cage whose clue is not a plain sum"));
  return sudoku_import_cage (puzzle, cells, sum, error);
}

static gboolean
add_parity (SudokuCells cells, SudokuParity parity, SudokuPuzzle *puzzle, GError **error)
{
  SUDOKU_FOR_EACH_CELL (cell, cells)
    {
      if (puzzle->parity[cell] != SUDOKU_PARITY_ANY && puzzle->parity[cell] != parity)
        return sudoku_fail_invalid (error, _ ("Row %d, column %d is marked both even and odd."),
                                    cell / puzzle->size + 1, cell % puzzle->size + 1);
      puzzle->parity[cell] = parity;
    }
  return TRUE;
}

static gboolean
read_list (JsonNode *root, const char *key, SudokuPuzzle *puzzle, GArray *units, GError **error)
{
  JsonNode *node = sudoku_json_get_member (root, key);
  JsonArray *items = sudoku_json_get_array (node);
  gboolean good = items != NULL || is_empty (node) || fail_damaged (key, error);

  for (guint i = 0; good && items != NULL && i < json_array_get_length (items); i++)
    {
      JsonNode *item = json_array_get_element (items, i);
      SudokuCells cells = read_item_cells (item, puzzle->size);

      if (!sudoku_cells_any (cells))
        good = fail_damaged (key, error);
      else if (strcmp (key, "killercage") == 0)
        good = add_cage (item, cells, puzzle, error);
      else if (strcmp (key, "extraregion") == 0)
        g_array_append_val (units, cells);
      else
        good = add_parity (cells, strcmp (key, "odd") == 0 ? SUDOKU_PARITY_ODD : SUDOKU_PARITY_EVEN,
                           puzzle, error);
    }
  return good;
}

static void
add_diagonal (JsonNode *root, const char *key, int index, int size, GArray *units)
{
  SudokuPuzzle board = { size, .diagonals = TRUE };
  SudokuCells cells
      = sudoku_puzzle_unit_cells (&board, (SudokuUnit){ SUDOKU_UNIT_DIAGONAL, index });

  if (!is_empty (sudoku_json_get_member (root, key)))
    g_array_append_val (units, cells);
}

gboolean
sudoku_fpuzzles_read (JsonNode *root, SudokuPuzzle *puzzle, GError **error)
{
  static const char *const lists[] = { "killercage", "odd", "even", "extraregion" };
  g_autoptr (GArray) units = g_array_new (FALSE, FALSE, sizeof (SudokuCells));

  if (!JSON_NODE_HOLDS_OBJECT (root))
    return fail_damaged ("grid", error);
  if (!check_keys (json_node_get_object (root), error) || !check_ruleset (root, error)
      || !read_grid (root, puzzle, error))
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    if (!read_list (root, lists[i], puzzle, units, error))
      return FALSE;
  add_diagonal (root, "diagonal-", 0, puzzle->size, units);
  add_diagonal (root, "diagonal+", 1, puzzle->size, units);

  sudoku_json_read_labels (root, puzzle);
  return sudoku_import_extra_units (puzzle, units, error);
}
