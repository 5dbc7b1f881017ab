#include "sudoku-import.h"
#include "sudoku-record.h"
#include "sudoku-symbols.h"
#include "sudoku-variant.h"

#include <glib/gi18n-lib.h>

static gboolean
fail_type (const char *key, GError **error)
{
  return sudoku_fail_invalid (error, _ ("The record’s “%s” has the wrong kind of value."), key);
}

static gboolean
read_variant (JsonNode *record, SudokuVariant *variant, GError **error)
{
  JsonNode *node = sudoku_json_get_member (record, "variant");
  const char *name = sudoku_json_get_string (node);
  g_autofree char *id = NULL;
  g_autofree char *shown = NULL;

  *variant = SUDOKU_VARIANT_CUSTOM;
  if (node == NULL)
    return TRUE;
  if (name == NULL)
    return fail_type ("variant", error);

  id = g_strstrip (g_ascii_strdown (name, -1));
  if (sudoku_variant_from_id (id, variant))
    return TRUE;
  shown = sudoku_excerpt (name);
  return sudoku_fail_unsupported (error, _ ("The variant “%s” is not supported."), shown);
}

static gboolean
read_size (JsonNode *record, SudokuVariant variant, SudokuPuzzle *puzzle, GError **error)
{
  JsonNode *node = sudoku_json_get_member (record, "size");
  const char *givens = sudoku_json_get_string (sudoku_json_get_member (record, "givens"));
  int usual = sudoku_variant_info (variant)->size;
  int size = sudoku_json_get_count (node);

  if (node == NULL && givens != NULL)
    size = sudoku_import_size_for (strlen (givens));
  if (node == NULL && size <= 0)
    size = usual != 0 ? usual : 9;
  if (!sudoku_import_start (puzzle, size, error))
    return FALSE;

  /* The 9×9 variants name a rule, which any size can have. */
  if (usual != 0 && usual != 9 && size != usual)
    return sudoku_fail_invalid (error, _ ("The variant “%s” has size %d, not %d."),
                                sudoku_variant_id (variant), usual, size);
  return TRUE;
}

static int
region_of_symbol (char symbol)
{
  return MAX (sudoku_digit_of_symbol (symbol), 0) - 1;
}

static int
parity_of_symbol (char symbol)
{
  switch (g_ascii_tolower (symbol))
    {
    case 'e':
      return SUDOKU_PARITY_EVEN;
    case 'o':
      return SUDOKU_PARITY_ODD;
    default:
      return symbol == '.' ? SUDOKU_PARITY_ANY : -1;
    }
}

static gboolean
read_cells (JsonNode *record, const char *key, int (*value_of) (char), int n_cells, guint8 *values,
            GError **error)
{
  JsonNode *node = sudoku_json_get_member (record, key);
  const char *text = sudoku_json_get_string (node);
  int length;

  if (node == NULL)
    return TRUE;
  if (text == NULL)
    return fail_type (key, error);

  length = (int)g_utf8_strlen (text, -1);
  if (length != n_cells)
    return sudoku_fail_invalid (error,
                                ngettext ("The record’s “%s” has %d symbol, but needs %d.",
                                          "The record’s “%s” has %d symbols, but needs %d.",
                                          length),
                                key, length, n_cells);
  for (int cell = 0; cell < n_cells; cell++)
    {
      int value = value_of (text[cell]);

      if (value < 0)
        return sudoku_fail_invalid (
            error, _ ("Symbol %d of the record’s “%s” is not allowed there."), cell + 1, key);
      values[cell] = (guint8)value;
    }
  return TRUE;
}

static gboolean
read_switch (JsonNode *record, const char *key, gboolean implied, gboolean *value, GError **error)
{
  JsonNode *node = sudoku_json_get_member (record, key);

  if (node != NULL && json_node_get_value_type (node) != G_TYPE_BOOLEAN)
    return fail_type (key, error);
  *value = implied || sudoku_json_is_true (node);
  return TRUE;
}

static gboolean
read_cage (JsonNode *cage, SudokuPuzzle *puzzle, GError **error)
{
  JsonArray *list = sudoku_json_get_array (sudoku_json_get_member (cage, "cells"));
  JsonNode *sum = sudoku_json_get_member (cage, "sum");
  SudokuCells cells = SUDOKU_NO_CELLS;

  if (list == NULL)
    return fail_type ("cages", error);
  if (sum != NULL && sudoku_json_get_count (sum) <= 0)
    return sudoku_fail_invalid (error, _ ("A cage’s sum must be a whole number above 0, or null."));

  for (guint i = 0; i < json_array_get_length (list); i++)
    {
      int cell = sudoku_json_get_count (json_array_get_element (list, i));

      if (cell < 0 || cell >= sudoku_puzzle_n_cells (puzzle) || sudoku_cells_has (&cells, cell))
        return sudoku_fail_invalid (error,
                                    _ ("A cage’s cells must be different numbers from 0 to %d."),
                                    sudoku_puzzle_n_cells (puzzle) - 1);
      sudoku_cells_add (&cells, cell);
    }
  return sudoku_import_cage (puzzle, cells, sum == NULL ? 0 : sudoku_json_get_count (sum), error);
}

static gboolean
read_cages (JsonNode *record, SudokuPuzzle *puzzle, GError **error)
{
  JsonNode *node = sudoku_json_get_member (record, "cages");
  JsonArray *cages = sudoku_json_get_array (node);

  if (cages == NULL)
    return node == NULL || fail_type ("cages", error);
  for (guint i = 0; i < json_array_get_length (cages); i++)
    if (!read_cage (json_array_get_element (cages, i), puzzle, error))
      return FALSE;
  return TRUE;
}

/* Going on without a key that the variant or the size calls for would give another puzzle. */
static const char *
find_missing_key (JsonNode *record, const SudokuVariantInfo *info, const SudokuPuzzle *puzzle)
{
  int width;
  int height;

  if ((info->rules & SUDOKU_HAS (CAGES)) != 0 && puzzle->n_cages == 0)
    return "cages";
  if (puzzle->n_cages == 0 && sudoku_json_get_member (record, "givens") == NULL)
    return "givens";
  if ((((info->rules & SUDOKU_HAS (REGIONS)) != 0)
       || !sudoku_usual_box_shape (puzzle->size, &width, &height))
      && sudoku_json_get_member (record, "regions") == NULL)
    return "regions";
  if (((info->rules & SUDOKU_HAS (PARITY)) != 0)
      && sudoku_json_get_member (record, "parity") == NULL)
    return "parity";
  return NULL;
}

static gboolean
read_record (JsonNode *record, SudokuPuzzle *puzzle, GError **error)
{
  const SudokuVariantInfo *info;
  const char *missing;
  SudokuVariant variant;
  int n_cells;

  if (record == NULL || !JSON_NODE_HOLDS_OBJECT (record))
    return sudoku_fail_invalid (error, _ ("A puzzle record must be a JSON object."));
  if (!read_variant (record, &variant, error) || !read_size (record, variant, puzzle, error))
    return FALSE;

  info = sudoku_variant_info (variant);
  n_cells = sudoku_puzzle_n_cells (puzzle);
  if (!read_cells (record, "givens", sudoku_digit_of_symbol, n_cells, puzzle->givens, error)
      || !read_cells (record, "regions", region_of_symbol, n_cells, puzzle->regions, error)
      || !read_cells (record, "parity", parity_of_symbol, n_cells, puzzle->parity, error)
      || !read_switch (record, "diagonals", (info->rules & SUDOKU_HAS (DIAGONALS)) != 0,
                       &puzzle->diagonals, error)
      || !read_switch (record, "windows", (info->rules & SUDOKU_HAS (WINDOWS)) != 0,
                       &puzzle->windows, error)
      || !read_cages (record, puzzle, error))
    return FALSE;

  missing = find_missing_key (record, info, puzzle);
  if (missing != NULL)
    return sudoku_fail_invalid (error, _ ("The record needs “%s”, but has none."), missing);

  sudoku_json_read_labels (record, puzzle);
  return TRUE;
}

void
sudoku_json_read_labels (JsonNode *object, SudokuPuzzle *puzzle)
{
  puzzle->title
      = sudoku_clean_label (sudoku_json_get_string (sudoku_json_get_member (object, "title")));
  puzzle->author
      = sudoku_clean_label (sudoku_json_get_string (sudoku_json_get_member (object, "author")));
}

SudokuPuzzle *
sudoku_record_read_draft (JsonNode *node, GError **error)
{
  g_autoptr (SudokuPuzzle) puzzle = g_new0 (SudokuPuzzle, 1);

  return read_record (node, puzzle, error) ? g_steal_pointer (&puzzle) : NULL;
}

SudokuPuzzle *
sudoku_record_read (JsonNode *node, GError **error)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_record_read_draft (node, error);

  return puzzle != NULL && sudoku_check_flaws (puzzle, error) ? g_steal_pointer (&puzzle) : NULL;
}

SudokuPuzzle *
sudoku_record_from_string (const char *text, GError **error)
{
  g_autoptr (JsonNode) node = sudoku_json_parse (text, -1, error);

  return node == NULL ? NULL : sudoku_record_read (node, error);
}
