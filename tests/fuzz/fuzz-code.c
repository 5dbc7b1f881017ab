/* Any bits as a share code. A fuzzer would never guess the checksum, so it is added here.
 * The first byte chooses the version. */
#include "sudoku-code.h"
#include "sudoku-fuzz.h"

static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GString) code = g_string_new (size > 0 && data[0] % 2 == 0 ? "SDK2" : "SDK1");
  g_autoptr (SudokuPuzzle) puzzle = NULL;
  guint32 remainder = 0xfffff;

  for (size_t i = 1; i < size; i++)
    {
      const char *known = data[i] == '\0' ? NULL : strchr (alphabet, data[i]);
      guint32 symbol = known != NULL ? (guint32)(known - alphabet) : data[i] % 32;

      g_string_append_c (code, alphabet[symbol]);
      remainder ^= symbol << 15;
      for (int bit = 0; bit < 5; bit++)
        remainder = remainder << 1 ^ (remainder >> 19) * 0x16b04f;
    }
  for (int shift = 15; shift >= 0; shift -= 5)
    g_string_append_c (code, alphabet[remainder >> shift & 31]);

  puzzle = sudoku_code_decode (code->str, NULL);
  if (puzzle != NULL)
    sudoku_fuzz_check_exports (puzzle);
  return 0;
}
