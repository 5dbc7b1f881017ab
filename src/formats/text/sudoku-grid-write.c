#include "sudoku-parsers.h"
#include "sudoku-symbols.h"

static void
write_rule (GString *text, int size, int width)
{
  for (int column = 0; column < size; column++)
    {
      if (column > 0)
        g_string_append (text, column % width == 0 ? "-+-" : "-");
      g_string_append_c (text, '-');
    }
  g_string_append_c (text, '\n');
}

gboolean
sudoku_grid_write (GString *text, const SudokuPuzzle *puzzle, GError **error)
{
  int size = puzzle->size;
  int width;
  int height;

  sudoku_usual_box_shape (size, &width, &height);
  for (int cell = 0; cell < size * size; cell++)
    {
      if (cell % size != 0)
        g_string_append (text, cell % width == 0 ? " | " : " ");
      else if (cell > 0)
        g_string_append_c (text, '\n');
      if (cell > 0 && cell % (size * height) == 0)
        write_rule (text, size, width);
      g_string_append_c (text, sudoku_symbol_of_digit (puzzle->givens[cell]));
    }
  return TRUE;
}

/* Without spaces, sixteen rows of low digits would read as a list of 4×4 puzzles. */
static gboolean
needs_spaces (const SudokuPuzzle *puzzle)
{
  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    if (puzzle->givens[cell] > 4)
      return FALSE;
  return puzzle->size == 16;
}

gboolean
sudoku_sdk_write (GString *text, const SudokuPuzzle *puzzle, GError **error)
{
  const char *between = needs_spaces (puzzle) ? " " : "";

  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    {
      if (cell > 0)
        g_string_append (text, cell % puzzle->size == 0 ? "\n" : between);
      g_string_append_c (text, sudoku_symbol_of_digit (puzzle->givens[cell]));
    }
  return TRUE;
}
