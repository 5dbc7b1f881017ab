#include "sudoku-import.h"
#include "sudoku-record-members.h"
#include "sudoku-record.h"
#include "sudoku-variant.h"

#include <glib/gi18n-lib.h>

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
    return sudoku_record_fail_type ("variant", error);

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

/* Going on without a key that the variant or the size calls for would give another puzzle. */
static const char *
find_missing_key (JsonNode *record, const SudokuVariantInfo *info, const SudokuPuzzle *puzzle)
{
  SudokuRules rules = sudoku_puzzle_rule_set (puzzle);
  SudokuRules wanted = info->rules & ~sudoku_rules_of_shape (SUDOKU_SHAPE_SWITCH);
  gboolean is_listed = (rules & SUDOKU_LISTED_RULES) != 0;
  int width;
  int height;

  if ((wanted & SUDOKU_HAS (CAGES)) != 0 && puzzle->n_cages == 0)
    return "cages";
  if ((wanted & SUDOKU_LISTED_RULES) != 0 && (wanted & rules) == 0)
    return is_listed ? sudoku_rule_id (__builtin_ctzll (wanted)) : "rules";
  if (puzzle->n_cages == 0 && sudoku_json_get_member (record, "givens") == NULL
      && (!is_listed || sudoku_json_get_member (record, "size") == NULL))
    return is_listed ? "size" : "givens";

  if (!sudoku_usual_box_shape (puzzle->size, &width, &height))
    wanted |= SUDOKU_HAS (REGIONS);
  SUDOKU_FOR_EACH_RULE (rule, wanted & ~SUDOKU_LISTED_RULES)
    if (sudoku_json_get_member (record, sudoku_rule_id (rule)) == NULL)
      return sudoku_rule_id (rule);
  return NULL;
}

static gboolean
read_record (JsonNode *record, SudokuPuzzle *puzzle, GError **error)
{
  const SudokuVariantInfo *info;
  const char *missing;
  SudokuVariant variant;

  if (record == NULL || !JSON_NODE_HOLDS_OBJECT (record))
    return sudoku_fail_invalid (error, _ ("A puzzle record must be a JSON object."));
  if (!read_variant (record, &variant, error) || !read_size (record, variant, puzzle, error))
    return FALSE;

  info = sudoku_variant_info (variant);
  if (!sudoku_record_read_board (record, puzzle, error))
    return FALSE;
  SUDOKU_FOR_EACH_RULE (rule, info->rules & sudoku_rules_of_shape (SUDOKU_SHAPE_SWITCH))
    sudoku_puzzle_set_switch (puzzle, rule, TRUE);

  missing = find_missing_key (record, info, puzzle);
  if (missing != NULL)
    return sudoku_fail_invalid (error, _ ("The record needs “%s”, but has none."), missing);

  puzzle->title
      = sudoku_clean_label (sudoku_json_get_string (sudoku_json_get_member (record, "title")));
  puzzle->author
      = sudoku_clean_label (sudoku_json_get_string (sudoku_json_get_member (record, "author")));
  return TRUE;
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
