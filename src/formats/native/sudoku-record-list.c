/* The record's list of rules. Each kind's row in the core says which keys it has. */
#include "sudoku-import.h"
#include "sudoku-record-members.h"

#include <glib/gi18n-lib.h>

static gboolean
read_name (JsonNode *item, guint number, SudokuRule *rule, GError **error)
{
  const char *name = sudoku_json_get_string (sudoku_json_get_member (item, "rule"));
  g_autofree char *id = name == NULL ? NULL : g_strstrip (g_ascii_strdown (name, -1));
  g_autofree char *shown = NULL;

  if (id == NULL || *id == '\0')
    return sudoku_fail_invalid (error, _ ("Item %u of the record’s “rules” names no “rule”."),
                                number);
  if (sudoku_rule_from_id (id, rule) && (SUDOKU_RULE_BIT (*rule) & SUDOKU_LISTED_RULES) != 0)
    return TRUE;
  shown = sudoku_excerpt (name);
  return sudoku_fail_rule (error, shown);
}

/* Returns how many there are, or -1 unless @node is absent, or a list of at most @room numbers that
 * are below @limit. */
static int
read_numbers (JsonNode *node, int limit, guint room, guint8 *numbers)
{
  JsonArray *list = sudoku_json_get_array (node);

  if (list == NULL || json_array_get_length (list) > room)
    return node == NULL ? 0 : -1;
  for (guint i = 0; i < json_array_get_length (list); i++)
    {
      int number = sudoku_json_get_count (json_array_get_element (list, i));

      if (number < 0 || number >= limit)
        return -1;
      numbers[i] = (guint8)number;
    }
  return (int)json_array_get_length (list);
}

/* To ignore a key that says something would be to read another puzzle. */
static const char *
find_spare_key (const SudokuClue *clue, const SudokuRuleInfo *info)
{
  if (info->shape == SUDOKU_SHAPE_SWITCH && clue->n_cells != 0)
    return "cells";
  if (!info->has_sum && clue->sum > 0)
    return "sum";
  return !info->has_digits && clue->n_digits != 0 ? "digits" : NULL;
}

/* A sum or digits that are missing make a flaw, which a draft may have. */
static gboolean
read_item (JsonNode *item, guint number, SudokuPuzzle *puzzle, GError **error)
{
  int n_cells = sudoku_puzzle_n_cells (puzzle);
  SudokuClue clue = { 0 };
  const SudokuRuleInfo *info;
  const char *spare;

  if (!read_name (item, number, &clue.rule, error))
    return FALSE;
  info = sudoku_rule_info (clue.rule);
  clue.n_cells = read_numbers (sudoku_json_get_member (item, "cells"), n_cells,
                               SUDOKU_MAX_CLUE_CELLS, clue.cells);
  clue.n_digits = read_numbers (sudoku_json_get_member (item, "digits"), G_MAXUINT8 + 1,
                                SUDOKU_MAX_CLUE_DIGITS, clue.digits);
  clue.sum = sudoku_json_get_count (sudoku_json_get_member (item, "sum"));

  if ((spare = find_spare_key (&clue, info)) != NULL)
    return sudoku_fail_invalid (error, _ ("Rule %1$u, “%2$s”, takes no “%3$s”."), number, info->id,
                                spare);
  if (clue.n_cells < 0)
    return sudoku_fail_invalid (error,
                                _ ("The cells of rule %1$u, “%2$s”, must be on the board: a list "
                                   "of up to %3$d numbers from 0 to %4$d."),
                                number, info->id, SUDOKU_MAX_CLUE_CELLS, n_cells - 1);
  if (clue.n_digits < 0)
    return sudoku_fail_invalid (error,
                                _ ("The digits of rule %1$u, “%2$s”, must be a list of one to four "
                                   "numbers from 1 to %3$d."),
                                number, info->id, puzzle->size);

  clue.sum = info->has_sum ? clue.sum : 0;
  if (info->shape != SUDOKU_SHAPE_SWITCH)
    return sudoku_import_clue (puzzle, &clue, error);
  sudoku_puzzle_set_switch (puzzle, clue.rule, TRUE);
  return TRUE;
}

gboolean
sudoku_record_read_list (JsonNode *node, SudokuPuzzle *puzzle, GError **error)
{
  JsonArray *items = sudoku_json_get_array (node);

  for (guint i = 0; items != NULL && i < json_array_get_length (items); i++)
    if (!read_item (json_array_get_element (items, i), i + 1, puzzle, error))
      return FALSE;
  return TRUE;
}

static void
open_item (GString *json, SudokuRule rule)
{
  sudoku_json_separate (json);
  g_string_append_c (json, '{');
  sudoku_json_add_string (json, "rule", sudoku_rule_id (rule));
}

void
sudoku_record_add_list (GString *json, const SudokuPuzzle *puzzle)
{
  sudoku_json_add_key (json, "rules");
  g_string_append_c (json, '[');
  SUDOKU_FOR_EACH_CLUE (clue, puzzle)
    {
      const SudokuRuleInfo *info = sudoku_rule_info (clue->rule);

      open_item (json, clue->rule);
      sudoku_json_add_numbers (json, "cells", clue->cells, clue->n_cells);
      if (info->has_sum && clue->sum >= 0)
        sudoku_json_add_number (json, "sum", clue->sum);
      if (info->has_digits)
        sudoku_json_add_numbers (json, "digits", clue->digits, clue->n_digits);
      g_string_append_c (json, '}');
    }
  SUDOKU_FOR_EACH_RULE (rule, puzzle->switches)
    {
      open_item (json, rule);
      g_string_append_c (json, '}');
    }
  g_string_append_c (json, ']');
}
