#include "sudoku-grid-signs.h"

#include "sudoku-import.h"

#include <glib/gi18n-lib.h>

gboolean
sudoku_count_from_zero (SudokuPuzzle *puzzle, const char *blanks)
{
  int n_cells = sudoku_puzzle_n_cells (puzzle);
  gboolean has_other_blank = FALSE;

  if (puzzle->size <= 9 || memchr (blanks, '0', n_cells) == NULL
      || memchr (puzzle->givens, puzzle->size, n_cells) != NULL)
    return FALSE;
  for (int cell = 0; cell < n_cells; cell++)
    has_other_blank |= puzzle->givens[cell] == 0 && blanks[cell] != '0';
  for (int cell = 0; has_other_blank && cell < n_cells; cell++)
    puzzle->givens[cell] += puzzle->givens[cell] != 0 || blanks[cell] == '0';
  return has_other_blank;
}

void
sudoku_find_diagonals (SudokuPuzzle *puzzle, const char *blanks)
{
  int size = puzzle->size;

  for (int cell = 0; cell < size * size; cell++)
    {
      gboolean is_on_diagonal = cell / size == cell % size || cell / size + cell % size == size - 1;

      if (puzzle->givens[cell] == 0 && blanks[cell] != (is_on_diagonal ? '_' : '.'))
        return;
    }
  puzzle->diagonals = memchr (blanks, '_', size * size) != NULL;
}

gboolean
sudoku_rows_are_walled (const SudokuRow *rows, int size)
{
  gboolean has_wall_between_rows = FALSE;

  for (int row = 0; row < size; row++)
    {
      if (rows[row].walled.width != size || (row < size - 1 && !rows[row].has_wall_line))
        return FALSE;
      has_wall_between_rows |= row < size - 1 && rows[row].walls_below != 0;
    }
  return has_wall_between_rows;
}

gboolean
sudoku_read_walls (const SudokuRow *rows, SudokuPuzzle *puzzle, GError **error)
{
  SudokuCells joined_right = SUDOKU_NO_CELLS;
  SudokuCells joined_down = SUDOKU_NO_CELLS;
  gint16 patch_of[SUDOKU_MAX_CELLS];
  int size = puzzle->size;
  int n_patches;

  for (int row = 0; row < size; row++)
    for (int column = 0; column < size; column++)
      {
        if (column < size - 1 && (rows[row].walls_right >> column & 1) == 0)
          sudoku_cells_add (&joined_right, row * size + column);
        if (row < size - 1 && (rows[row].walls_below >> column & 1) == 0)
          sudoku_cells_add (&joined_down, row * size + column);
      }
  n_patches = sudoku_import_patches (size, &joined_right, &joined_down, patch_of);

  /* Lines round every cell, or only between bands, are decoration. */
  if (n_patches == size * size || sudoku_cells_count (joined_right) == size * (size - 1))
    return TRUE;
  if (n_patches != size)
    return sudoku_fail_invalid (error, _ ("The walls of the grid don’t enclose %d regions."), size);
  for (int cell = 0; cell < size * size; cell++)
    puzzle->regions[cell] = (guint8)patch_of[cell];
  return TRUE;
}
