/* The share code. */
#include "sudoku-code.h"
#include "sudoku-test-reading.h"

/* Codes are printed on paper, so these must read the same for ever. */
#define CODE "SDK1-A1Z08-07HJP-2VS69-81Q1Q-VV71M-DW0EB-B2"
#define MIX_CODE "SDK1-1FD2K-N78Z6-WCFZ7-NG018-0006T-FS"
#define MIX                                                                                        \
  "{\"givens\":\"1...............\",\"regions\":\"1112132233244344\",\"diagonals\":true,"          \
  "\"parity\":\".eo.............\","                                                               \
  "\"cages\":[{\"sum\":5,\"cells\":[1,2]},{\"sum\":null,\"cells\":[3,6]}]}"

static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

static void
test_fixed_codes (void)
{
  static const char *const pairs[][2] = { { PUZZLE, CODE }, { MIX, MIX_CODE } };

  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++)
    {
      g_autoptr (SudokuPuzzle) puzzle = sudoku_test_read_one (pairs[i][0]);
      g_autoptr (SudokuPuzzle) decoded = sudoku_code_decode (pairs[i][1], NULL);
      g_autofree char *code = sudoku_code_encode (puzzle);

      g_assert_cmpstr (code, ==, pairs[i][1]);
      g_assert_true (sudoku_puzzle_equal (puzzle, decoded));
    }
}

static void
test_case_and_spacing (void)
{
  static const char *const changes[][2] = {
    { "-", "" },   { "-", " " },       { "-", "\xc2\xa0" }, { "-", " – " },
    { "-", "\n" }, { "-", "-\r\n  " }, { "1", "l" },        { "0", "O" },
  };
  g_autofree char *lower = g_ascii_strdown (CODE, -1);

  sudoku_test_assert_reads (lower, -1, PUZZLE);
  sudoku_test_assert_reads ("Try this: " CODE ", it is fun!", -1, PUZZLE);
  sudoku_test_assert_reads (CODE " is a good one\nSee you", -1, PUZZLE);
  sudoku_test_assert_reads (CODE "\n" CODE "\n" OTHER, -1, PUZZLE "\n" PUZZLE "\n" OTHER);
  sudoku_test_assert_reads ("SDK 1 notes\n" PUZZLE, -1, "1: checksum\n" PUZZLE);
  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autofree char *changed = sudoku_test_replace (CODE, changes[i][0], changes[i][1]);

      sudoku_test_assert_reads (changed, -1, PUZZLE);
    }
}

static void
assert_caught (GString *mistyped, const char *code)
{
  g_autoptr (GError) error = NULL;

  if (strcmp (mistyped->str, code) != 0)
    {
      g_assert_null (sudoku_code_decode (mistyped->str, &error));
      g_assert_nonnull (error);
    }
  g_string_assign (mistyped, code);
}

static void
test_typing_errors (void)
{
  g_autofree char *code = sudoku_test_replace (CODE, "-", "");
  g_autoptr (GString) text = g_string_new (code);

  for (gssize at = 0; code[at] != '\0'; at++)
    {
      for (const char *symbol = alphabet; *symbol != '\0'; symbol++)
        {
          assert_caught (g_string_overwrite_len (text, at, symbol, 1), code);
          assert_caught (g_string_insert_c (text, at + 1, *symbol), code);
        }
      assert_caught (g_string_insert_c (g_string_erase (text, at, 1), MAX (at - 1, 0), code[at]),
                     code);
      assert_caught (g_string_erase (text, at, 1), code);
      assert_caught (g_string_truncate (text, at), code);
    }
}

static void
test_messages (void)
{
  static const SudokuTestCase cases[] = {
    { CODE "7\n" CODE, "1: checksum\n" PUZZLE },
    { CODE "7\n" OTHER, "1: checksum\n" OTHER },
    { CODE "7\n3x3:8e1zzv", "1: checksum\n" ROW_1 "........................................"
                            "................................" },
    { "SDK2-A1B2C-3D4E5", "1: checksum" },
    { "SDK3-A1B2C-3D4E5", "1: newer version" },
  };

  sudoku_test_assert_cases (cases, G_N_ELEMENTS (cases));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/code/fixed-codes", test_fixed_codes);
  g_test_add_func ("/code/case-and-spacing", test_case_and_spacing);
  g_test_add_func ("/code/typing-errors", test_typing_errors);
  g_test_add_func ("/code/messages", test_messages);
  return g_test_run ();
}
