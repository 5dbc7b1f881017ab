#include "sudoku-lz-string.h"
#include "sudoku-parsers.h"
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
add_windows (GString *json, const SudokuPuzzle *puzzle)
{
  open_list (json, "extraregion");
  for (SudokuUnit window = { SUDOKU_UNIT_WINDOW };
       window.index < sudoku_puzzle_count_units (puzzle, window.kind); window.index++)
    add_group (json, puzzle->size, sudoku_puzzle_unit_cells (puzzle, window), 0);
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

gboolean
sudoku_fpuzzles_write (GString *text, const SudokuPuzzle *puzzle, GError **error)
{
  g_autoptr (GString) json = g_string_new ("{");

  sudoku_json_add_number (json, "size", puzzle->size);
  sudoku_json_add_labels (json, puzzle);
  add_grid (json, puzzle);
  if (puzzle->diagonals)
    g_string_append (json, ",\"diagonal+\":true,\"diagonal-\":true");
  if (puzzle->n_cages > 0)
    add_cages (json, puzzle);
  if (puzzle->windows)
    add_windows (json, puzzle);
  add_parity (json, puzzle, "odd", SUDOKU_PARITY_ODD);
  add_parity (json, puzzle, "even", SUDOKU_PARITY_EVEN);
  g_string_append_c (json, '}');

  g_string_append (text, LINK_START);
  sudoku_lz_string_pack (text, json->str);
  return TRUE;
}
