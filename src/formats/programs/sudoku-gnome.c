/* The saves and share strings of GNOME Sudoku. */
#include "sudoku-parsers.h"

#include <glib/gi18n-lib.h>

#define N_COUNT_CHARS 5
#define FIRST_CHAR '!'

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

/* Each character holds the counts of two digits as a + 9b, so a count of 9 looks like 0 with one
 * more of the next digit. Bit N of @carries takes character N in that way. */
static gboolean
place_givens (const char *text, guint carries, SudokuPuzzle *puzzle)
{
  const char *at = text + N_COUNT_CHARS;

  sudoku_puzzle_init (puzzle, 9);
  for (int digit = 1; digit <= 2 * N_COUNT_CHARS; digit++)
    {
      int pair = text[(digit - 1) / 2] - FIRST_CHAR;
      int first = pair % 9 + 9 * (int)(carries >> (digit - 1) / 2 & 1);
      int count = digit % 2 == 1 ? first : (pair - first) / 9;

      if (first > MIN (pair, 9) || count > (digit <= 9 ? 9 : 0))
        return FALSE;
      for (; count > 0; count--, at++)
        {
          int place = *at - FIRST_CHAR;

          if (place < 0 || place >= 81 || puzzle->givens[place % 9 * 9 + place / 9] != 0)
            return FALSE;
          puzzle->givens[place % 9 * 9 + place / 9] = (guint8)digit;
        }
    }
  return at > text + N_COUNT_CHARS && strcspn (at, " \t") == 0;
}

SudokuPuzzle *
sudoku_gnome_read_shared (const char *line)
{
  SudokuPuzzle puzzle;
  int found = -1;

  if (*line++ != '#' || strcspn (line, " \t") <= N_COUNT_CHARS)
    return NULL;
  for (int carries = 0; carries < 1 << N_COUNT_CHARS; carries++)
    if (place_givens (line, carries, &puzzle) && (found < 0 || sudoku_check_givens (&puzzle, NULL)))
      found = carries;
  return found >= 0 && place_givens (line, found, &puzzle) ? sudoku_puzzle_copy (&puzzle) : NULL;
}
