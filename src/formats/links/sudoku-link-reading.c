#include "sudoku-link-reading.h"

#include "sudoku-prose.h"
#include "sudoku-symbols.h"
#include "sudoku-units.h"

#include <glib/gi18n-lib.h>

#define MAX_CAUSES 24
#define MAX_PROSE_LINES 200
#define MAX_PROSE_CHARS 8000

void
sudoku_link_refuse (SudokuLinkReading *link, const char *cause)
{
  if (link->causes->len < MAX_CAUSES
      && !g_ptr_array_find_with_equal_func (link->causes, cause, g_str_equal, NULL))
    g_ptr_array_add (link->causes, g_strdup (cause));
}

void
sudoku_link_refuse_at (SudokuLinkReading *link, const char *cause, int cell)
{
  g_autofree char *text = NULL;

  if (g_ptr_array_find (link->located, cause, NULL))
    return;
  g_ptr_array_add (link->located, (gpointer)cause);
  text = g_strdup_printf ("%s (r%dc%d)", cause, cell / link->puzzle->size + 1,
                          cell % link->puzzle->size + 1);
  sudoku_link_refuse (link, text);
}

GError **
sudoku_link_error (SudokuLinkReading *link)
{
  return link->error == NULL ? &link->error : NULL;
}

void
sudoku_link_fail (SudokuLinkReading *link, const char *key)
{
  sudoku_fail_invalid (sudoku_link_error (link), _ ("The link’s data has no valid “%s”."), key);
}

gboolean
sudoku_link_read_grid (SudokuLinkReading *link, JsonNode *rows, const char *key,
                       void (*read_cell) (SudokuLinkReading *link, JsonNode *node, int cell))
{
  guint size = sudoku_json_get_length (rows);

  if (size == 0)
    sudoku_link_fail (link, key);
  SUDOKU_FOR_EACH_ITEM (row, rows)
    if (sudoku_json_get_length (row) == 0)
      sudoku_link_fail (link, key);
    else if (sudoku_json_get_length (row) != size)
      sudoku_fail_unsupported (sudoku_link_error (link), _ ("The board is not square."));
  if (link->error != NULL || !sudoku_import_start (link->puzzle, size, &link->error))
    return FALSE;

  for (guint cell = 0; cell < size * size; cell++)
    {
      JsonNode *node = sudoku_json_get_item (sudoku_json_get_item (rows, cell / size), cell % size);

      if (JSON_NODE_HOLDS_OBJECT (node))
        read_cell (link, node, (int)cell);
      else
        sudoku_link_fail (link, key);
    }
  return TRUE;
}

void
sudoku_link_add_clue (SudokuLinkReading *link, const SudokuClue *clue)
{
  sudoku_import_clue (link->puzzle, clue, sudoku_link_error (link));
}

void
sudoku_link_add_cage (SudokuLinkReading *link, SudokuCells cells, JsonNode *value)
{
  int sum = sudoku_json_is_empty (value) ? 0 : sudoku_json_get_count (value);

  /* Translators: these complete “The puzzle has an unsupported rule: …”. */
  if (sum < 0)
    sudoku_link_refuse_at (link, _ ("a cage whose clue is not a plain sum"),
                           sudoku_cells_first (cells));
  else if (!sudoku_import_cage (link->puzzle, cells, sum, NULL))
    sudoku_link_refuse_at (link, _ ("cages that overlap"), sudoku_cells_first (cells));
}

void
sudoku_link_add_parity (SudokuLinkReading *link, int cell, SudokuParity parity)
{
  SudokuPuzzle *puzzle = link->puzzle;

  if (puzzle->parity[cell] != SUDOKU_PARITY_ANY && puzzle->parity[cell] != parity)
    sudoku_fail_invalid (sudoku_link_error (link),
                         _ ("Row %d, column %d is marked both even and odd."),
                         cell / puzzle->size + 1, cell % puzzle->size + 1);
  puzzle->parity[cell] = parity;
}

void
sudoku_link_add_diagonal (SudokuLinkReading *link, int index)
{
  SudokuPuzzle board = { link->puzzle->size, .diagonals = TRUE };
  SudokuCells cells
      = sudoku_puzzle_unit_cells (&board, (SudokuUnit){ SUDOKU_UNIT_DIAGONAL, index });

  g_array_append_val (link->units, cells);
}

void
sudoku_link_cross_board (SudokuClue *clue, int size, int row, int column, int down, int across)
{
  for (; MIN (row, column) >= 0 && MAX (row, column) < size && clue->n_cells < size;
       row += down, column += across)
    clue->cells[clue->n_cells++] = (guint8)(row * size + column);
}

gboolean
sudoku_link_read_sign (const char *text, double angle, SudokuClue *clue)
{
  /* By where they point, clockwise from the right. */
  static const char *const signs[] = { ">›＞", "v∨˅⌄", "<‹＜", "^∧˄⌃ɅΛ" };
  guint8 first = MIN (clue->cells[0], clue->cells[1]);
  guint8 second = MAX (clue->cells[0], clue->cells[1]);

  if (text == NULL || g_utf8_strlen (text, -1) != 1 || !(ABS (angle) <= 360) || angle != (int)angle
      || (int)angle % 90 != 0)
    return FALSE;
  for (int i = 0; i < 4; i++)
    {
      int way = (i + (int)angle / 90 + 4) % 4;

      if (strstr (signs[i], text) == NULL || way % 2 != (second - first > 1))
        continue;
      clue->rule = SUDOKU_RULE_GREATER;
      clue->cells[0] = way < 2 ? first : second;
      clue->cells[1] = way < 2 ? second : first;
      return TRUE;
    }
  return FALSE;
}

/* It counts only if it fits the board. Setters leave some cells open, with any other sign. */
static void
read_solution (SudokuLinkReading *link, JsonNode *list, const char *text)
{
  int n_cells = sudoku_puzzle_n_cells (link->puzzle);

  if ((text != NULL ? strlen (text) : sudoku_json_get_length (list)) != (gsize)n_cells)
    return;
  for (int cell = 0; cell < n_cells; cell++)
    {
      int digit = text != NULL ? sudoku_digit_of_symbol (text[cell])
                               : sudoku_json_get_count (sudoku_json_get_item (list, cell));

      link->claims->solution[cell] = (guint8)(digit <= link->puzzle->size ? MAX (digit, 0) : 0);
      link->claims->has_solution |= link->claims->solution[cell] != 0;
    }
}

static void
add_prose (SudokuLinkReading *link, const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", MAX_PROSE_LINES);

  for (int i = 0; lines[i] != NULL && link->prose->len < MAX_PROSE_CHARS; i++)
    {
      g_autofree char *line = sudoku_clean_line (lines[i], MAX_PROSE_CHARS);

      if (line != NULL)
        g_string_append_printf (link->prose, link->prose->len == 0 ? "%s" : "\n%s", line);
    }
}

static void
set_label (char **label, const char *text)
{
  if (*label == NULL)
    *label = sudoku_clean_label (text);
}

/* @node is NULL for a note, which has only its @text. */
static void
read_datum (SudokuLinkReading *link, const char *name, JsonNode *node, const char *text)
{
  gboolean is_on = sudoku_json_is_true (node) || g_strcmp0 (text, "true") == 0;

  if (g_str_equal (name, "title"))
    set_label (&link->puzzle->title, text);
  else if (g_str_equal (name, "author"))
    set_label (&link->puzzle->author, text);
  else if (text != NULL && (g_str_equal (name, "rules") || g_str_equal (name, "ruleset")))
    add_prose (link, text);
  else if (g_str_equal (name, "solution"))
    read_solution (link, node, text);
  else if (is_on && g_str_equal (name, "antiknight"))
    sudoku_puzzle_set_switch (link->puzzle, SUDOKU_RULE_ANTI_KNIGHT, TRUE);
  else if (is_on && g_str_equal (name, "antiking"))
    sudoku_puzzle_set_switch (link->puzzle, SUDOKU_RULE_ANTI_KING, TRUE);
  else if (is_on && g_str_equal (name, "norowcol"))
    /* Translators: completes “The puzzle has an unsupported rule: …”. */
    sudoku_link_refuse (link, _ ("a board without the usual rows, columns and regions"));
  else if (g_str_equal (name, "foglight") && (node == NULL || !sudoku_json_is_empty (node)))
    /* Translators: completes “The puzzle has an unsupported rule: …”. */
    sudoku_link_refuse (link, _ ("fog"));
}

void
sudoku_link_read_metadata (SudokuLinkReading *link, JsonNode *object)
{
  SUDOKU_FOR_EACH_KEY (key, object)
    {
      g_autofree char *name = g_ascii_strdown (key, -1);
      JsonNode *node = sudoku_json_get_member (object, key);

      if (node != NULL)
        read_datum (link, name, node, sudoku_json_get_string (node));
      /* Some tools give the rules as a list of paragraphs. */
      SUDOKU_FOR_EACH_ITEM (item, g_str_equal (name, "rules") ? node : NULL)
        read_datum (link, name, item, sudoku_json_get_string (item));
    }
}

gboolean
sudoku_link_read_note (SudokuLinkReading *link, JsonNode *value)
{
  const char *text = sudoku_json_get_string (value);
  g_autofree char *name = NULL;
  gsize length = 0;

  while (text != NULL && g_ascii_isalpha (text[length]))
    length++;
  if (length == 0)
    return FALSE;

  name = g_ascii_strdown (text, (gssize)length);
  if (text[length] == '\0' && (g_str_equal (name, "fow") || g_str_equal (name, "foglight")))
    read_datum (link, "foglight", NULL, NULL);
  else if (text[length] == ':')
    read_datum (link, name, NULL, text + length + 1 + strspn (text + length + 1, " "));
  else
    return FALSE;
  return TRUE;
}

static gboolean
fail_causes (SudokuLinkReading *link, GError **error)
{
  guint n_causes = link->causes->len;
  g_autofree char *list = NULL;

  g_ptr_array_add (link->causes, NULL);
  list = g_strjoinv (", ", (char **)link->causes->pdata);
  if (n_causes == 1)
    return sudoku_fail_rule (error, list);
  /* Translators: %s is a list such as “clone, fog”. */
  return sudoku_fail_unsupported (error, _ ("The puzzle has unsupported rules: %s."), list);
}

gboolean
sudoku_link_read_with (void (*read) (SudokuLinkReading *link, JsonNode *root), JsonNode *root,
                       SudokuEntry *entry, GError **error)
{
  g_autoptr (GString) prose = g_string_new (NULL);
  g_autoptr (GArray) units = g_array_new (FALSE, FALSE, sizeof (SudokuCells));
  g_autoptr (GPtrArray) causes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) located = g_ptr_array_new ();
  SudokuLinkReading link
      = { entry->puzzle, g_new0 (SudokuClaims, 1), prose, units, causes, located };

  entry->claims = link.claims;
  read (&link, root);
  if (causes->len > 0)
    {
      g_clear_error (&link.error);
      return fail_causes (&link, error);
    }
  if (link.error != NULL)
    {
      g_propagate_error (error, link.error);
      return FALSE;
    }
  if (!sudoku_import_extra_units (entry->puzzle, units, error))
    return FALSE;

  entry->prose = prose->len > 0 ? g_strdup (prose->str) : NULL;
  link.claims->spoken = sudoku_prose_switches (prose->str, sudoku_puzzle_rule_set (entry->puzzle));
  return TRUE;
}
