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
