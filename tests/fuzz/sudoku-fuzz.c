#include "sudoku-fuzz.h"

#include "sudoku-export.h"
#include "sudoku-reader.h"

void
sudoku_fuzz_check_exports (const SudokuPuzzle *puzzle)
{
  g_assert_cmpint (sudoku_puzzle_find_flaw (puzzle, NULL), ==, SUDOKU_FLAW_NONE);

  for (SudokuExport format = 0; format < SUDOKU_N_EXPORTS; format++)
    {
      g_autofree char *text = sudoku_export (puzzle, format, NULL);
      g_autoptr (GPtrArray) entries = NULL;
      const SudokuEntry *entry;

      if (text == NULL)
        continue;
      entries = sudoku_read_all (text, -1, NULL);
      g_assert_nonnull (entries);
      entry = entries->pdata[0];
      if (entries->len != 1 || entry->puzzle == NULL
          || !sudoku_puzzle_equal (puzzle, entry->puzzle))
        g_error ("This export reads back as something else:\n%s", text);
    }
}
