/* Dropping a rule or a drawing would change the puzzle, so every key must be accounted for. */
#include "sudoku-colour.h"
#include "sudoku-fpuzzles.h"

#include <glib/gi18n-lib.h>

static void
read_cell (SudokuLinkReading *link, JsonNode *node, int cell)
{
  JsonNode *value = sudoku_json_get_member (node, "value");
  int region = sudoku_json_get_count (sudoku_json_get_member (node, "region"));
  SudokuPuzzle *puzzle = link->puzzle;

  if (!sudoku_json_is_empty (sudoku_json_get_member (node, "givenPencilMarks")))
    /* Translators: completes “The puzzle has an unsupported rule: …”. */
    sudoku_link_refuse (link, _ ("given pencil marks (givenPencilMarks)"));

  if (value != NULL && sudoku_json_is_true (sudoku_json_get_member (node, "given")))
    {
      if (sudoku_json_get_count (value) <= 0)
        sudoku_link_fail (link, "value");
      puzzle->givens[cell] = (guint8)CLAMP (sudoku_json_get_count (value), 0, G_MAXUINT8);
    }
  if (region >= 0 && region < puzzle->size)
    puzzle->regions[cell] = (guint8)region;
  else if (json_object_has_member (json_node_get_object (node), "region"))
    /* Translators: completes “The puzzle has an unsupported rule: …”. */
    sudoku_link_refuse (link, _ ("cells outside every region"));
}

/* The item's one "cell", or its "cells". Empty if any is not valid. */
static SudokuCells
read_item_cells (SudokuLinkReading *link, const char *key, JsonNode *item)
{
  JsonNode *names = sudoku_json_get_member (item, "cells");
  SudokuClue list = { 0 };

  if (sudoku_fpuzzles_read_cells (names != NULL ? names : sudoku_json_get_member (item, "cell"),
                                  link->puzzle->size, &list))
    return sudoku_clue_cell_set (&list);
  sudoku_link_fail (link, key);
  return SUDOKU_NO_CELLS;
}

static void
read_killer_cage (SudokuLinkReading *link, const char *key, JsonNode *item)
{
  SudokuCells cells = read_item_cells (link, key, item);

  if (sudoku_cells_any (cells))
    sudoku_link_add_cage (link, cells, sudoku_json_get_member (item, "value"));
}

static void
read_parity (SudokuLinkReading *link, const char *key, JsonNode *item)
{
  SudokuCells cells = read_item_cells (link, key, item);

  SUDOKU_FOR_EACH_CELL (cell, cells)
    sudoku_link_add_parity (link, cell,
                            g_str_equal (key, "odd") ? SUDOKU_PARITY_ODD : SUDOKU_PARITY_EVEN);
}

static void
read_drawn_cage (SudokuLinkReading *link, const char *key, JsonNode *item)
{
  JsonNode *value = sudoku_json_get_member (item, "value");
  const char *text = sudoku_json_get_string (value);
  const char *outline = sudoku_json_get_string (sudoku_json_get_member (item, "outlineC"));
  gboolean is_unseen = sudoku_json_is_empty (sudoku_json_get_member (item, "cells"))
                       || sudoku_hue_of (outline) == SUDOKU_HUE_NONE;

  /* Fog has no colon, and is told by its value wherever it stands. */
  if ((!is_unseen && text != NULL && strchr (text, ':') != NULL)
      || !sudoku_link_read_note (link, value))
    sudoku_fpuzzles_refuse_key (link, key);
}

static void
read_negative (SudokuLinkReading *link, const char *key, JsonNode *item)
{
  const char *name = sudoku_json_get_string (item);
  g_autofree char *shown = sudoku_excerpt (name != NULL ? name : "?");
  g_autofree char *cause = g_strconcat (key, " ", shown, NULL);

  for (const SudokuFpuzzlesKey *row = sudoku_fpuzzles_keys; row->key != NULL; row++)
    if (g_str_equal (row->key, key) && g_strcmp0 (row->value, name) == 0)
      {
        sudoku_puzzle_set_switch (link->puzzle, row->rule, TRUE);
        return;
      }
  sudoku_link_refuse (link, cause);
}

static const struct
{
  const char *key;
  void (*read_item) (SudokuLinkReading *link, const char *key, JsonNode *item);
} other_lists[] = {
  { "killercage", read_killer_cage }, { "odd", read_parity },        { "even", read_parity },
  { "cage", read_drawn_cage },        { "negative", read_negative },
};

/* Returns FALSE for a key that holds no rule of ours. */
static gboolean
read_rule (SudokuLinkReading *link, const char *key, JsonNode *node)
{
  const SudokuFpuzzlesKey *row = sudoku_fpuzzles_keys;
  gsize other = 0;

  while (other < G_N_ELEMENTS (other_lists) && !g_str_equal (other_lists[other].key, key))
    other++;
  while (row->key != NULL && !g_str_equal (row->key, key))
    row++;

  if (other < G_N_ELEMENTS (other_lists))
    SUDOKU_FOR_EACH_ITEM (item, node)
      other_lists[other].read_item (link, key, item);
  else if (row->key == NULL)
    return FALSE;
  else if (sudoku_rule_info (row->rule)->shape != SUDOKU_SHAPE_SWITCH)
    SUDOKU_FOR_EACH_ITEM (item, node)
      sudoku_fpuzzles_read_item (link, row, item);
  else
    {
      sudoku_puzzle_set_switch (link->puzzle, row->rule, TRUE);
      return TRUE;
    }
  if (sudoku_json_get_array (node) == NULL)
    sudoku_link_fail (link, key);
  return TRUE;
}

/* Calls @func on each path under @key, as bytes that are the same from either end. */
static void
for_each_path (JsonNode *root, const char *key, int size,
               gboolean (*func) (GHashTable *paths, gpointer path), GHashTable *paths)
{
  SUDOKU_FOR_EACH_ITEM (item, sudoku_json_get_member (root, key))
    SUDOKU_FOR_EACH_ITEM (line, sudoku_json_get_member (item, "lines"))
      {
        SudokuClue path = { SUDOKU_RULE_PALINDROME };

        if (sudoku_json_get_length (line) < 2)
          continue;
        if (!sudoku_fpuzzles_read_cells (line, size, &path))
          path.n_cells = 0;
        path = sudoku_clue_normalize (&path);
        func (paths, g_bytes_new (path.cells, path.n_cells));
      }
}

static gboolean
forget_path (GHashTable *paths, gpointer path)
{
  g_autoptr (GBytes) bytes = path;

  return g_hash_table_remove (paths, bytes);
}

/* Add-ons store each of their lines again, as a drawing. Any other may be a rule's only trace. */
static gboolean
has_stray_lines (JsonNode *root, int size)
{
  g_autoptr (GHashTable) drawn
      = g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);

  for_each_path (root, "line", size, g_hash_table_add, drawn);
  SUDOKU_FOR_EACH_KEY (key, root)
    if (!g_str_equal (key, "line"))
      for_each_path (root, key, size, forget_path, drawn);
  return g_hash_table_size (drawn) > 0;
}

static gboolean
read_key (SudokuLinkReading *link, JsonNode *root, const char *key, JsonNode *node)
{
  static const char *const no_rules[] = {
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "metadata",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "successMessage",
    "foglight",
    NULL,
  };

  if (g_str_equal (key, "line"))
    return !has_stray_lines (root, link->puzzle->size);
  if (!g_str_equal (key, "diagonal+") && !g_str_equal (key, "diagonal-"))
    return g_strv_contains (no_rules, key) || read_rule (link, key, node);
  sudoku_link_add_diagonal (link, g_str_equal (key, "diagonal+"));
  return TRUE;
}

void
sudoku_fpuzzles_read (SudokuLinkReading *link, JsonNode *root)
{
  JsonNode *size = sudoku_json_get_member (root, "size");

  if (!sudoku_link_read_grid (link, sudoku_json_get_member (root, "grid"), "grid", read_cell))
    return;
  if (size != NULL && sudoku_json_get_count (size) != link->puzzle->size)
    sudoku_link_fail (link, "grid");

  sudoku_link_read_metadata (link, root);
  sudoku_link_read_metadata (link, sudoku_json_get_member (root, "metadata"));
  SUDOKU_FOR_EACH_KEY (key, root)
    {
      JsonNode *node = sudoku_json_get_member (root, key);

      if (!sudoku_json_is_empty (node) && !read_key (link, root, key, node))
        sudoku_fpuzzles_refuse_key (link, key);
    }
}
