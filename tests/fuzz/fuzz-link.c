/* Any text as the payload of a link, and as the text to pack into one. */
#include "sudoku-fuzz.h"
#include "sudoku-json.h"
#include "sudoku-lz-string.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = size == 0 ? g_strdup ("") : g_strndup ((const char *)data, size);
  g_autofree char *unpacked = sudoku_lz_string_unpack (text, NULL);
  g_autoptr (JsonNode) json = sudoku_json_parse (unpacked != NULL ? unpacked : text, -1, NULL);
  g_autoptr (GString) packed = g_string_new (NULL);
  g_autofree char *again = NULL;

  if (json != NULL)
    sudoku_json_get_count (json);
  if (*text == '\0' || !g_utf8_validate (text, -1, NULL))
    return 0;
  sudoku_lz_string_pack (packed, text);
  again = sudoku_lz_string_unpack (packed->str, NULL);
  g_assert_cmpstr (again, ==, text);
  return 0;
}
