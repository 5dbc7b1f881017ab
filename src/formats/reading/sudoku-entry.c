#include "sudoku-entry.h"

void
sudoku_entry_free (SudokuEntry *entry)
{
  if (entry == NULL)
    return;
  sudoku_puzzle_free (entry->puzzle);
  g_clear_error (&entry->error);
  g_free (entry);
}
