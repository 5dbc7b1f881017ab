/* Reads the listed rules of f-puzzles, by their shapes. */
#include "sudoku-fpuzzles.h"

#include <glib/gi18n-lib.h>

/* Rows and columns count from 0 here, so those outside are -1 and the size. */
static gboolean
read_place (JsonNode *node, int *row, int *column)
{
  const char *at = sudoku_json_get_string (node);

  if (at == NULL || g_ascii_toupper (*at++) != 'R')
    return FALSE;
  *row = sudoku_import_number (&at) - 1;
  if (g_ascii_toupper (*at++) != 'C')
    return FALSE;
  *column = sudoku_import_number (&at) - 1;
  return *at == '\0' && MIN (*row, *column) >= -1 && MAX (*row, *column) <= SUDOKU_MAX_SIZE;
}

gboolean
sudoku_fpuzzles_read_cells (JsonNode *names, int size, SudokuClue *clue)
{
  gboolean is_list = sudoku_json_get_array (names) != NULL;
  guint count = is_list ? sudoku_json_get_length (names) : 1;

  if (count == 0 || count > SUDOKU_MAX_CLUE_CELLS)
    return FALSE;
  for (clue->n_cells = 0; (guint)clue->n_cells < count; clue->n_cells++)
    {
      int row;
      int column;

      if (!read_place (is_list ? sudoku_json_get_item (names, clue->n_cells) : names, &row, &column)
          || MIN (row, column) < 0 || MAX (row, column) >= size)
        return FALSE;
      clue->cells[clue->n_cells] = (guint8)(row * size + column);
    }
  return TRUE;
}

void
sudoku_fpuzzles_refuse_key (SudokuLinkReading *link, const char *key)
{
  static const char *const drawings[] = { "line", "text", "circle", "rectangle", "cage", NULL };
  g_autofree char *shown = sudoku_excerpt (key);
  /* Translators: completes “The puzzle has an unsupported rule: …”. %s is a key such as “circle”.
   */
  g_autofree char *drawn = g_strdup_printf (_ ("an unexplained drawing (%s)"), shown);

  sudoku_link_refuse (link, g_strv_contains (drawings, key) ? drawn : shown);
}

static void
refuse_value (SudokuLinkReading *link, const char *key, JsonNode *value)
{
  const char *text = sudoku_json_get_string (value);
  g_autofree char *shown = text != NULL ? sudoku_excerpt (text)
                                        : g_strdup_printf ("%d", sudoku_json_get_count (value));
  /* Translators: completes “The puzzle has an unsupported rule: …”, as in “whispers with the value
   * 4”. */
  g_autofree char *cause = g_strdup_printf (_ ("%1$s with the value %2$s"), key, shown);

  sudoku_link_refuse (link, cause);
}

/* Returns the cell of an arrow's circle, or -1. */
static int
read_circle (SudokuLinkReading *link, JsonNode *item)
{
  SudokuClue circle = { 0 };

  /* Translators: these complete “The puzzle has an unsupported rule: …”. */
  if (!sudoku_fpuzzles_read_cells (sudoku_json_get_member (item, "cells"), link->puzzle->size,
                                   &circle))
    sudoku_link_fail (link, "arrow");
  else if (circle.n_cells > 1)
    sudoku_link_refuse_at (link, _ ("an arrow with a pill of several cells"), circle.cells[0]);
  else if (sudoku_json_is_empty (sudoku_json_get_member (item, "lines")))
    sudoku_link_refuse_at (link, _ ("a circle without an arrow"), circle.cells[0]);
  else
    return circle.cells[0];
  return -1;
}

static gboolean
read_lines (SudokuLinkReading *link, const SudokuFpuzzlesKey *row, JsonNode *item)
{
  JsonNode *value = sudoku_json_get_member (item, "value");
  JsonNode *lines = sudoku_json_get_member (item, "lines");
  int circle = row->rule == SUDOKU_RULE_ARROW ? read_circle (link, item) : -1;
  int size = link->puzzle->size;

  if (!sudoku_json_is_empty (value)
      && (row->rule != SUDOKU_RULE_WHISPER
          || sudoku_json_get_count (value) != sudoku_whisper_gap (size)))
    refuse_value (link, row->key, value);
  SUDOKU_FOR_EACH_ITEM (line, lines)
    {
      SudokuClue clue = { row->rule };

      if (!sudoku_json_is_empty (line) && !sudoku_fpuzzles_read_cells (line, size, &clue))
        return FALSE;
      /* A click without a drag leaves a line that says nothing. */
      if (clue.n_cells < sudoku_rule_info (row->rule)->min_cells)
        continue;
      if (circle >= 0 && clue.cells[0] != circle)
        return FALSE;
      sudoku_link_add_clue (link, &clue);
    }
  return sudoku_json_get_array (lines) != NULL || row->rule == SUDOKU_RULE_ARROW;
}

static gboolean
has_value (const SudokuFpuzzlesKey *row, JsonNode *value)
{
  const char *text = sudoku_json_get_string (value);

  if (g_ascii_isdigit (*row->value))
    return sudoku_json_is_empty (value) || sudoku_json_get_count (value) == *row->value - '0';
  return text != NULL && g_ascii_strcasecmp (text, row->value) == 0;
}

static void
add_mark (SudokuLinkReading *link, const SudokuFpuzzlesKey *row, JsonNode *value, SudokuClue *clue)
{
  for (const SudokuFpuzzlesKey *each = row; g_strcmp0 (each->key, row->key) == 0; each++)
    if (has_value (each, value))
      {
        clue->rule = each->rule;
        sudoku_link_add_clue (link, clue);
        return;
      }
  if (!sudoku_json_is_empty (value))
    refuse_value (link, row->key, value);
}

/* There is no key for a greater-than sign, so setters draw one. */
static void
read_text (SudokuLinkReading *link, JsonNode *item)
{
  JsonNode *value = sudoku_json_get_member (item, "value");
  SudokuClue clue = { SUDOKU_RULE_GREATER };
  int size = link->puzzle->size;

  if (sudoku_fpuzzles_read_cells (sudoku_json_get_member (item, "cells"), size, &clue)
      && sudoku_clue_find_flaw (&clue, size) == SUDOKU_FLAW_NONE
      && sudoku_link_read_sign (sudoku_json_get_string (value),
                                sudoku_json_get_number (sudoku_json_get_member (item, "angle"), 0),
                                &clue))
    sudoku_link_add_clue (link, &clue);
  else if (!sudoku_json_is_empty (value))
    sudoku_fpuzzles_refuse_key (link, "text");
}

static gboolean
add_quadruple (SudokuLinkReading *link, JsonNode *values, SudokuClue *clue)
{
  SUDOKU_FOR_EACH_ITEM (value, values)
    {
      if (clue->n_digits == SUDOKU_MAX_CLUE_DIGITS)
        return FALSE;
      clue->digits[clue->n_digits++] = (guint8)CLAMP (sudoku_json_get_count (value), 0, G_MAXUINT8);
    }
  if (clue->n_digits > 0)
    sudoku_link_add_clue (link, clue);
  else
    /* Translators: completes “The puzzle has an unsupported rule: …”. */
    sudoku_link_refuse_at (link, _ ("a quadruple without digits"), clue->cells[0]);
  return TRUE;
}

static gboolean
read_outside (SudokuLinkReading *link, const SudokuFpuzzlesKey *key, JsonNode *item)
{
  const char *direction = sudoku_json_get_string (sudoku_json_get_member (item, "direction"));
  JsonNode *value = sudoku_json_get_member (item, "value");
  SudokuClue clue = { key->rule, sudoku_json_get_count (value) };
  int size = link->puzzle->size;
  int row;
  int column;
  int down;
  int across;

  if (clue.sum < 0 && !sudoku_json_is_empty (value))
    refuse_value (link, key->key, value);
  if (clue.sum < 0)
    return TRUE;
  if (!read_place (sudoku_json_get_member (item, "cell"), &row, &column))
    return FALSE;

  down = (row < 0) - (row >= size);
  across = (column < 0) - (column >= size);
  if (sudoku_rule_info (key->rule)->slanted)
    {
      if (direction == NULL || strlen (direction) != 2)
        return FALSE;
      down = g_ascii_toupper (direction[0]) == 'D' ? 1 : -1;
      across = g_ascii_toupper (direction[1]) == 'R' ? 1 : -1;
    }
  sudoku_link_cross_board (&clue, size, row + down, column + across, down, across);
  sudoku_link_add_clue (link, &clue);
  return clue.n_cells > 0;
}

static gboolean
read_item (SudokuLinkReading *link, const SudokuFpuzzlesKey *row, JsonNode *item)
{
  SudokuShape shape = sudoku_rule_info (row->rule)->shape;
  SudokuClue clue = { row->rule };
  SudokuCells cells;

  if (shape == SUDOKU_SHAPE_LINE)
    return read_lines (link, row, item);
  if (shape == SUDOKU_SHAPE_OUTSIDE)
    return read_outside (link, row, item);
  if (!sudoku_fpuzzles_read_cells (sudoku_json_get_member (item, "cells"), link->puzzle->size,
                                   &clue))
    return FALSE;
  if (shape == SUDOKU_SHAPE_CORNER)
    return add_quadruple (link, sudoku_json_get_member (item, "values"), &clue);

  cells = sudoku_clue_cell_set (&clue);
  if (shape == SUDOKU_SHAPE_EDGE)
    add_mark (link, row, sudoku_json_get_member (item, "value"), &clue);
  else
    g_array_append_val (link->units, cells);
  return TRUE;
}

void
sudoku_fpuzzles_read_item (SudokuLinkReading *link, const SudokuFpuzzlesKey *row, JsonNode *item)
{
  if (row->rule == SUDOKU_RULE_GREATER)
    read_text (link, item);
  else if (!read_item (link, row, item))
    sudoku_link_fail (link, row->key);
}
