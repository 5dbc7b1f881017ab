#include "sudoku-fuzz.h"

#include "sudoku-export.h"
#include "sudoku-reader.h"

/* A link can't tell extra regions from the diagonals, windows or other units that they make up. */
static gboolean
reads_back (const SudokuPuzzle *puzzle, SudokuExport format, const SudokuPuzzle *again)
{
  g_autoptr (SudokuPuzzle) first = sudoku_puzzle_copy (puzzle);
  g_autoptr (SudokuPuzzle) second = sudoku_puzzle_copy (again);
  SudokuRules units = SUDOKU_HAS (EXTRA_REGION) | SUDOKU_HAS (DIAGONALS) | SUDOKU_HAS (WINDOWS)
                      | SUDOKU_HAS (DISJOINT_GROUPS);

  if (format == SUDOKU_EXPORT_FPUZZLES
      && (sudoku_puzzle_rule_set (puzzle) & SUDOKU_HAS (EXTRA_REGION)) != 0)
    {
      sudoku_puzzle_remove_rules (first, units);
      sudoku_puzzle_remove_rules (second, units);
    }
  return sudoku_puzzle_equal (first, second);
}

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
      if (entries->len != 1 || entry->puzzle == NULL || !reads_back (puzzle, format, entry->puzzle))
        g_error ("This export reads back as something else:\n%s", text);
    }
}

void
sudoku_fuzz_check_entry (const SudokuEntry *entry, gboolean with_exports)
{
  if (entry->error != NULL)
    g_assert_true (g_utf8_validate (entry->error->message, -1, NULL));
  if (entry->error == NULL || entry->error->code == SUDOKU_FORMAT_ERROR_CLASH)
    g_assert_nonnull (entry->puzzle);
  else
    g_assert_null (entry->puzzle);
  if (entry->puzzle != NULL && with_exports)
    sudoku_fuzz_check_exports (entry->puzzle);
}
