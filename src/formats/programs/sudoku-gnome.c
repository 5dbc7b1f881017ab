/* A save of GNOME Sudoku. */
#include "sudoku-parsers.h"

#include <glib/gi18n-lib.h>

static int
get_coordinate (JsonArray *position, guint index)
{
  if (position == NULL || json_array_get_length (position) != 2)
    return -1;
  return sudoku_json_get_count (json_array_get_element (position, index));
}

gboolean
sudoku_gnome_read (JsonNode *root, SudokuPuzzle *puzzle, GError **error)
{
  JsonArray *cells = sudoku_json_get_array (sudoku_json_get_member (root, "cells"));

  sudoku_puzzle_init (puzzle, 9);
  for (guint i = 0; i < json_array_get_length (cells); i++)
    {
      JsonNode *cell = json_array_get_element (cells, i);
      JsonArray *position = sudoku_json_get_array (sudoku_json_get_member (cell, "position"));
      int row = get_coordinate (position, 0);
      int column = get_coordinate (position, 1);
      int value = sudoku_json_get_count (sudoku_json_get_member (cell, "value"));

      if (MIN (row, column) < 0 || MAX (row, column) > 8 || value < 0 || value > 9)
        return sudoku_fail_invalid (
            error, _ ("Cell %u of the GNOME Sudoku save has no valid position and value."), i + 1);
      if (sudoku_json_is_true (sudoku_json_get_member (cell, "fixed")))
        puzzle->givens[row * 9 + column] = (guint8)value;
    }
  return TRUE;
}
