#include "sudoku-fpuzzles.h"
#include "sudoku-lz-string.h"
#include "sudoku-record.h"
#include "sudoku-units.h"

#define LINK_START "https://www.f-puzzles.com/?load="

static void
open_list (GString *json, const char *key)
{
  sudoku_json_add_key (json, key);
  g_string_append_c (json, '[');
}

static void
open_item (GString *json)
{
  sudoku_json_separate (json);
  g_string_append_c (json, '{');
}

static void
append_cell_name (GString *json, int size, int cell)
{
  g_string_append_printf (json, "\"R%dC%d\"", cell / size + 1, cell % size + 1);
}

static void
add_grid (GString *json, const SudokuPuzzle *puzzle)
{
  gboolean usual = sudoku_puzzle_has_usual_boxes (puzzle);
  int size = puzzle->size;

  open_list (json, "grid");
  for (int cell = 0; cell < size * size; cell++)
    {
      if (cell % size == 0)
        g_string_append (json, cell == 0 ? "[" : "],[");
      open_item (json);
      if (puzzle->givens[cell] != 0)
        g_string_append_printf (json, "\"value\":%d,\"given\":true", puzzle->givens[cell]);
      if (!usual)
        sudoku_json_add_number (json, "region", puzzle->regions[cell]);
      g_string_append_c (json, '}');
    }
  g_string_append (json, "]]");
}

static void
add_group (GString *json, int size, SudokuCells cells, int sum)
{
  open_item (json);
  open_list (json, "cells");
  SUDOKU_FOR_EACH_CELL (cell, cells)
    {
      sudoku_json_separate (json);
      append_cell_name (json, size, cell);
    }
  g_string_append_c (json, ']');
  if (sum != 0)
    g_string_append_printf (json, ",\"value\":\"%d\"", sum);
  g_string_append_c (json, '}');
}

static void
add_cages (GString *json, const SudokuPuzzle *puzzle)
{
  open_list (json, "killercage");
  for (int cage = 0; cage < puzzle->n_cages; cage++)
    add_group (json, puzzle->size, sudoku_puzzle_cage_cells (puzzle, cage),
               puzzle->cage_sums[cage]);
  g_string_append_c (json, ']');
}

static void
add_parity (GString *json, const SudokuPuzzle *puzzle, const char *key, SudokuParity parity)
{
  if (memchr (puzzle->parity, parity, sudoku_puzzle_n_cells (puzzle)) == NULL)
    return;
  open_list (json, key);
  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    if (puzzle->parity[cell] == parity)
      {
        open_item (json);
        sudoku_json_add_key (json, "cell");
        append_cell_name (json, puzzle->size, cell);
        g_string_append_c (json, '}');
      }
  g_string_append_c (json, ']');
}

static void
add_path (GString *json, int size, const guint8 *cells, int n_cells)
{
  for (int i = 0; i < n_cells; i++)
    {
      sudoku_json_separate (json);
      append_cell_name (json, size, cells[i]);
    }
  g_string_append_c (json, ']');
}

static void
add_line (GString *json, int size, const SudokuClue *clue)
{
  open_list (json, "lines");
  g_string_append_c (json, '[');
  add_path (json, size, clue->cells, clue->n_cells);
  g_string_append_c (json, ']');
}

static void
add_outside (GString *json, int size, const SudokuClue *clue)
{
  int down;
  int across;

  sudoku_clue_direction (clue, size, &down, &across);
  g_string_append_printf (json, "\"cell\":\"R%dC%d\",\"value\":\"%d\"",
                          clue->cells[0] / size + 1 - down, clue->cells[0] % size + 1 - across,
                          clue->sum);
  if (sudoku_rule_info (clue->rule)->slanted)
    g_string_append_printf (json, ",\"direction\":\"%c%c\"", down > 0 ? 'D' : 'U',
                            across > 0 ? 'R' : 'L');
}

static void
add_sign (GString *json, const SudokuClue *clue)
{
  int step = clue->cells[1] - clue->cells[0];

  if (ABS (step) == 1)
    sudoku_json_add_string (json, "value", step > 0 ? ">" : "<");
  else
    sudoku_json_add_string (json, "value", step > 0 ? "∨" : "∧");
  g_string_append (json, ",\"fontC\":\"#000000\",\"size\":0.5");
}

static void
add_clue (GString *json, int size, const SudokuFpuzzlesKey *row, const SudokuClue *clue)
{
  const SudokuRuleInfo *info = sudoku_rule_info (clue->rule);
  gboolean is_line = info->shape == SUDOKU_SHAPE_LINE;

  open_item (json);
  if (is_line)
    add_line (json, size, clue);
  else if (info->shape == SUDOKU_SHAPE_OUTSIDE)
    add_outside (json, size, clue);

  if (is_line ? clue->rule == SUDOKU_RULE_ARROW : clue->rule != SUDOKU_RULE_SANDWICH)
    {
      open_list (json, "cells");
      add_path (json, size, clue->cells, is_line ? 1 : clue->n_cells);
    }
  if (info->has_digits)
    sudoku_json_add_numbers (json, "values", clue->digits, clue->n_digits);
  if (clue->rule == SUDOKU_RULE_GREATER)
    add_sign (json, clue);
  else if (row->value != NULL && !g_ascii_isdigit (*row->value))
    sudoku_json_add_string (json, "value", row->value);
  g_string_append_c (json, '}');
}

/* Returns the key for an extra region that is one of the diagonals, or else NULL. */
static const char *
diagonal_key (const SudokuPuzzle *puzzle, const SudokuClue *clue)
{
  SudokuPuzzle board = { puzzle->size, .diagonals = TRUE };

  for (SudokuUnit unit = { SUDOKU_UNIT_DIAGONAL };
       clue->rule == SUDOKU_RULE_EXTRA_REGION && unit.index < 2; unit.index++)
    if (sudoku_cells_equal (sudoku_clue_cell_set (clue), sudoku_puzzle_unit_cells (&board, unit)))
      return unit.index == 0 ? "diagonal-" : "diagonal+";
  return NULL;
}

static void
add_diagonals (GString *json, const SudokuPuzzle *puzzle)
{
  static const char *const keys[] = { "diagonal+", "diagonal-" };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      gboolean is_on = puzzle->diagonals;

      SUDOKU_FOR_EACH_CLUE (clue, puzzle)
        is_on |= g_strcmp0 (diagonal_key (puzzle, clue), keys[i]) == 0;
      if (is_on)
        g_string_append_printf (json, ",\"%s\":true", keys[i]);
    }
}

/* Appends the items of @row's list, and to @drawings the copies that make them visible. */
static void
add_items (GString *items, GString *drawings, const SudokuPuzzle *puzzle,
           const SudokuFpuzzlesKey *row)
{
  if ((puzzle->switches & SUDOKU_RULE_BIT (row->rule)) != 0)
    {
      sudoku_json_separate (items);
      g_string_append_printf (items, "\"%s\"", row->value);
    }
  for (SudokuUnit window = { SUDOKU_UNIT_WINDOW };
       row->rule == SUDOKU_RULE_EXTRA_REGION
       && window.index < sudoku_puzzle_count_units (puzzle, window.kind);
       window.index++)
    add_group (items, puzzle->size, sudoku_puzzle_unit_cells (puzzle, window), 0);

  SUDOKU_FOR_EACH_CLUE (clue, puzzle)
    {
      if (clue->rule != row->rule || diagonal_key (puzzle, clue) != NULL)
        continue;
      add_clue (items, puzzle->size, row, clue);
      if (row->colour == NULL)
        continue;
      open_item (drawings);
      add_line (drawings, puzzle->size, clue);
      sudoku_json_add_string (drawings, "outlineC", row->colour);
      g_string_append (drawings, ",\"width\":0.35,\"isNewConstraint\":true}");
    }
}

static void
close_list (GString *json, const char *key, GString *items)
{
  if (items->len > 0)
    g_string_append_printf (json, ",\"%s\":[%s]", key, items->str);
  g_string_truncate (items, 0);
}

static void
add_listed_rules (GString *json, const SudokuPuzzle *puzzle)
{
  g_autoptr (GString) items = g_string_new (NULL);
  g_autoptr (GString) drawings = g_string_new (NULL);

  for (const SudokuFpuzzlesKey *row = sudoku_fpuzzles_keys; row->key != NULL; row++)
    {
      if (row->value == NULL && (puzzle->switches & SUDOKU_RULE_BIT (row->rule)) != 0)
        g_string_append_printf (json, ",\"%s\":true", row->key);
      else
        add_items (items, drawings, puzzle, row);
      if (g_strcmp0 (row[1].key, row->key) != 0)
        close_list (json, row->key, items);
    }
  close_list (json, "line", drawings);
}

SudokuRules
sudoku_fpuzzles_rules (void)
{
  SudokuRules rules = SUDOKU_HAS (REGIONS) | SUDOKU_HAS (CAGES) | SUDOKU_HAS (DIAGONALS)
                      | SUDOKU_HAS (WINDOWS) | SUDOKU_HAS (PARITY);

  for (const SudokuFpuzzlesKey *row = sudoku_fpuzzles_keys; row->key != NULL; row++)
    rules |= SUDOKU_RULE_BIT (row->rule);
  return rules;
}

void
sudoku_fpuzzles_write (GString *text, const SudokuPuzzle *puzzle, const char *words,
                       const guint8 *solution)
{
  g_autoptr (GString) json = g_string_new ("{");

  sudoku_json_add_number (json, "size", puzzle->size);
  sudoku_json_add_labels (json, puzzle);
  if (words != NULL)
    sudoku_json_add_string (json, "ruleset", words);
  add_grid (json, puzzle);
  add_diagonals (json, puzzle);
  if (puzzle->n_cages > 0)
    add_cages (json, puzzle);
  add_listed_rules (json, puzzle);
  add_parity (json, puzzle, "odd", SUDOKU_PARITY_ODD);
  add_parity (json, puzzle, "even", SUDOKU_PARITY_EVEN);
  if (solution != NULL)
    sudoku_json_add_numbers (json, "solution", solution, sudoku_puzzle_n_cells (puzzle));
  g_string_append_c (json, '}');

  g_string_append (text, LINK_START);
  sudoku_lz_string_pack (text, json->str);
}
