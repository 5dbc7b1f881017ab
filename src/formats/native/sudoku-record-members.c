#include "sudoku-record-members.h"

#include "sudoku-import.h"
#include "sudoku-symbols.h"

#include <glib/gi18n-lib.h>

gboolean
sudoku_record_fail_type (const char *key, GError **error)
{
  return sudoku_fail_invalid (error, _ ("The record’s “%s” has the wrong kind of value."), key);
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
read_cells (JsonNode *node, const char *key, int (*value_of) (char), int n_cells, guint8 *values,
            GError **error)
{
  const char *text = sudoku_json_get_string (node);
  int length;

  if (node == NULL)
    return TRUE;
  if (text == NULL)
    return sudoku_record_fail_type (key, error);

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
read_regions (JsonNode *node, SudokuRule rule, SudokuPuzzle *puzzle, GError **error)
{
  return read_cells (node, sudoku_rule_id (rule), region_of_symbol, sudoku_puzzle_n_cells (puzzle),
                     puzzle->regions, error);
}

static void
add_regions (GString *json, const char *key, const SudokuPuzzle *puzzle)
{
  guint8 from_1[SUDOKU_MAX_CELLS];

  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    from_1[cell] = puzzle->regions[cell] + 1;
  sudoku_json_add_digits (json, key, from_1, sudoku_puzzle_n_cells (puzzle));
}

static gboolean
read_parity (JsonNode *node, SudokuRule rule, SudokuPuzzle *puzzle, GError **error)
{
  return read_cells (node, sudoku_rule_id (rule), parity_of_symbol, sudoku_puzzle_n_cells (puzzle),
                     puzzle->parity, error);
}

static void
add_parity (GString *json, const char *key, const SudokuPuzzle *puzzle)
{
  static const char symbols[]
      = { [SUDOKU_PARITY_ANY] = '.', [SUDOKU_PARITY_EVEN] = 'e', [SUDOKU_PARITY_ODD] = 'o' };
  char marks[SUDOKU_MAX_CELLS + 1] = { 0 };

  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    marks[cell] = symbols[puzzle->parity[cell]];
  sudoku_json_add_string (json, key, marks);
}

static gboolean
read_switch (JsonNode *node, SudokuRule rule, SudokuPuzzle *puzzle, GError **error)
{
  if (json_node_get_value_type (node) != G_TYPE_BOOLEAN)
    return sudoku_record_fail_type (sudoku_rule_id (rule), error);
  sudoku_puzzle_set_switch (puzzle, rule, sudoku_json_is_true (node));
  return TRUE;
}

static void
add_switch (GString *json, const char *key, const SudokuPuzzle *puzzle)
{
  sudoku_json_add_key (json, key);
  g_string_append (json, "true");
}

static gboolean
read_cage (JsonNode *cage, SudokuPuzzle *puzzle, GError **error)
{
  JsonArray *list = sudoku_json_get_array (sudoku_json_get_member (cage, "cells"));
  JsonNode *sum = sudoku_json_get_member (cage, "sum");
  SudokuCells cells = SUDOKU_NO_CELLS;

  if (list == NULL)
    return sudoku_record_fail_type ("cages", error);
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
read_cages (JsonNode *node, SudokuRule rule, SudokuPuzzle *puzzle, GError **error)
{
  JsonArray *cages = sudoku_json_get_array (node);

  if (cages == NULL)
    return sudoku_record_fail_type (sudoku_rule_id (rule), error);
  for (guint i = 0; i < json_array_get_length (cages); i++)
    if (!read_cage (json_array_get_element (cages, i), puzzle, error))
      return FALSE;
  return TRUE;
}

static void
add_cage (GString *json, SudokuCells cells, int sum)
{
  sudoku_json_separate (json);
  g_string_append (json, sum == 0 ? "{\"sum\":null" : "{\"sum\":");
  if (sum != 0)
    sudoku_append_number (json, sum);
  g_string_append (json, ",\"cells\":[");
  SUDOKU_FOR_EACH_CELL (cell, cells)
    {
      sudoku_json_separate (json);
      sudoku_append_number (json, cell);
    }
  g_string_append (json, "]}");
}

static void
add_cages (GString *json, const char *key, const SudokuPuzzle *puzzle)
{
  sudoku_json_add_key (json, key);
  g_string_append_c (json, '[');
  for (int cage = 0; cage < puzzle->n_cages; cage++)
    {
      SudokuCells cells = sudoku_puzzle_cage_cells (puzzle, cage);

      if (sudoku_cells_any (cells))
        add_cage (json, cells, puzzle->cage_sums[cage]);
    }
  g_string_append_c (json, ']');
}

/* The rules that have a member of their own, named by their identifiers, in the record's order. */
static const struct
{
  SudokuRule rule;
  gboolean (*read) (JsonNode *node, SudokuRule rule, SudokuPuzzle *puzzle, GError **error);
  void (*add) (GString *json, const char *key, const SudokuPuzzle *puzzle);
} members[] = {
  { SUDOKU_RULE_REGIONS, read_regions, add_regions },
  { SUDOKU_RULE_DIAGONALS, read_switch, add_switch },
  { SUDOKU_RULE_WINDOWS, read_switch, add_switch },
  { SUDOKU_RULE_PARITY, read_parity, add_parity },
  { SUDOKU_RULE_CAGES, read_cages, add_cages },
};

gboolean
sudoku_record_read_board (JsonNode *record, SudokuPuzzle *puzzle, GError **error)
{
  if (!read_cells (sudoku_json_get_member (record, "givens"), "givens", sudoku_digit_of_symbol,
                   sudoku_puzzle_n_cells (puzzle), puzzle->givens, error))
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (members); i++)
    {
      JsonNode *node = sudoku_json_get_member (record, sudoku_rule_id (members[i].rule));

      if (node != NULL && !members[i].read (node, members[i].rule, puzzle, error))
        return FALSE;
    }
  return sudoku_record_read_list (sudoku_json_get_member (record, "rules"), puzzle, error);
}

void
sudoku_record_add_board (GString *json, const SudokuPuzzle *puzzle)
{
  SudokuRules rules = sudoku_puzzle_rule_set (puzzle);

  sudoku_json_add_digits (json, "givens", puzzle->givens, sudoku_puzzle_n_cells (puzzle));
  for (gsize i = 0; i < G_N_ELEMENTS (members); i++)
    if ((rules & SUDOKU_RULE_BIT (members[i].rule)) != 0)
      members[i].add (json, sudoku_rule_id (members[i].rule), puzzle);
  if ((rules & SUDOKU_LISTED_RULES) != 0)
    sudoku_record_add_list (json, puzzle);
}
