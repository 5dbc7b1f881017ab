/* Any bytes as a file, which reaches every format. */
#include "sudoku-fuzz.h"
#include "sudoku-reader.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (SudokuReader) reader = sudoku_reader_new ();
  int n_entries = 0;

  sudoku_reader_feed (reader, (const char *)data, size / 2);
  sudoku_reader_feed (reader, (const char *)data + size / 2, size - size / 2);
  sudoku_reader_finish (reader);
  for (SudokuEntry *entry; (entry = sudoku_reader_take (reader)) != NULL; sudoku_entry_free (entry))
    sudoku_fuzz_check_entry (entry, n_entries++ == 0);
  g_assert_cmpint (n_entries, >, 0);
  return 0;
}
