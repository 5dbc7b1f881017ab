/* Any text as what a link holds once it is unpacked, which a fuzzer would never reach through the
 * packing: SudokuPad's drawings in either form, and the rules of f-puzzles. */
#include "sudoku-fuzz.h"
#include "sudoku-pad.h"
#include "sudoku-reader.h"

static gboolean
is_always_cancelled (gpointer data)
{
  return TRUE;
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = g_utf8_make_valid (size == 0 ? "" : (const char *)data, (gssize)size);
  g_autofree char *json = sudoku_pad_lengthen (text);
  g_autoptr (SudokuEntry) entry = sudoku_read_first (json, strlen (json));

  sudoku_fuzz_check_entry (entry, TRUE);
  sudoku_entry_confirm (entry, &(SudokuWatch){ is_always_cancelled });
  sudoku_fuzz_check_entry (entry, FALSE);
  return 0;
}
