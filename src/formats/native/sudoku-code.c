/* A code is "SDK", a version digit, a stream of bits at five to a symbol, and a checksum.
 * docs/formats.md lists the fields. */
#include "sudoku-code.h"

#include "sudoku-coder.h"
#include "sudoku-import.h"

#include <glib/gi18n-lib.h>

#define PREFIX "SDK"
#define FIRST_VERSION 1
#define LISTING_VERSION 2 /* the fields of the first, and then the listed rules */
#define GROUP_LENGTH 5
#define CHECK_SYMBOLS 4
#define CHECK_BITS (CHECK_SYMBOLS * SUDOKU_SYMBOL_BITS)
#define CHECK_POLYNOMIAL 0x16b04fU

/* Crockford's alphabet: no I, L, O or U, which are mistaken for others. */
static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/* A cyclic redundancy check, so it catches every error within four symbols in a row. */
static guint32
checksum (const GString *symbols)
{
  guint32 remainder = (1U << CHECK_BITS) - 1;

  for (gsize i = 0; i < symbols->len; i++)
    {
      remainder ^= (guint32)symbols->str[i] << (CHECK_BITS - SUDOKU_SYMBOL_BITS);
      for (int bit = 0; bit < SUDOKU_SYMBOL_BITS; bit++)
        remainder = remainder << 1 ^ (remainder >> (CHECK_BITS - 1)) * CHECK_POLYNOMIAL;
    }
  return remainder;
}

void
sudoku_code_append (GString *text, const SudokuPuzzle *puzzle)
{
  g_autoptr (GString) symbols = g_string_new (NULL);
  SudokuCoder coder = { symbols, .writing = TRUE };
  SudokuPuzzle renumbered;
  gboolean is_listing;

  g_return_if_fail (text != NULL && puzzle != NULL);
  g_return_if_fail (sudoku_puzzle_find_flaw (puzzle, NULL) == SUDOKU_FLAW_NONE);

  is_listing = (sudoku_puzzle_rule_set (puzzle) & SUDOKU_LISTED_RULES) != 0;
  renumbered = *puzzle;
  sudoku_puzzle_renumber (&renumbered);
  sudoku_code_bits (&coder, puzzle->size - SUDOKU_MIN_SIZE, 4);
  sudoku_code_fields (&coder, &renumbered);
  if (is_listing)
    sudoku_code_write_rules (&coder, puzzle);
  sudoku_code_bits (&coder, 0, (SUDOKU_SYMBOL_BITS - coder.n_pending) % SUDOKU_SYMBOL_BITS);
  sudoku_code_bits (&coder, (int)checksum (symbols), CHECK_BITS);

  g_string_append (text, PREFIX);
  g_string_append_c (text, '0' + (is_listing ? LISTING_VERSION : FIRST_VERSION));
  for (gsize i = 0; i < symbols->len; i++)
    {
      if (i % GROUP_LENGTH == 0)
        g_string_append_c (text, '-');
      g_string_append_c (text, alphabet[(int)symbols->str[i]]);
    }
}

char *
sudoku_code_encode (const SudokuPuzzle *puzzle)
{
  GString *text = g_string_new (NULL);

  sudoku_code_append (text, puzzle);
  return g_string_free (text, FALSE);
}

static gboolean
is_spacing (gunichar character)
{
  GUnicodeType type = g_unichar_type (character);

  return g_unichar_isspace (character) || type == G_UNICODE_DASH_PUNCTUATION
         || type == G_UNICODE_FORMAT;
}

/* Moves past the next character that is not spacing, and returns it as the alphabet spells it. */
static char
take_character (const char **text)
{
  while (**text != '\0')
    {
      gunichar character = g_utf8_get_char_validated (*text, -1);

      if (!g_unichar_validate (character))
        return '?';
      *text = g_utf8_next_char (*text);
      if (is_spacing (character))
        continue;
      if (character >= 0x80)
        return '?';
      if (strchr ("IiLl", (int)character) != NULL)
        return '1';
      if (strchr ("Oo", (int)character) != NULL)
        return '0';
      return g_ascii_toupper ((char)character);
    }
  return '\0';
}

/* Returns -1 if @text does not start as a code does. */
static int
take_version (const char **text)
{
  for (const char *expected = PREFIX; *expected != '\0'; expected++)
    if (take_character (text) != *expected)
      return -1;
  return g_ascii_digit_value (take_character (text));
}

gboolean
sudoku_code_detect (const char *text)
{
  g_return_val_if_fail (text != NULL, FALSE);

  return take_version (&text) >= 0;
}

static gboolean
take_symbols (const char *text, GString *symbols)
{
  for (char character; (character = take_character (&text)) != '\0';)
    {
      const char *symbol = strchr (alphabet, character);

      if (symbol == NULL)
        return FALSE;
      g_string_append_c (symbols, (char)(symbol - alphabet));
    }
  /* Data followed by its checksum leaves no remainder. */
  return symbols->len > CHECK_SYMBOLS && checksum (symbols) == 0;
}

static gboolean
fail_version (GError **error)
{
  return sudoku_fail_unsupported (
      error, _ ("The share code is mistyped, or comes from a newer version of Sudoku."));
}

static gboolean
decode (const char *text, SudokuPuzzle *puzzle, GError **error)
{
  g_autoptr (GString) symbols = g_string_new (NULL);
  SudokuCoder coder = { symbols };
  int version = take_version (&text);

  if (version < 0)
    return sudoku_fail_invalid (error, _ ("A share code starts with %s."), PREFIX);
  if (version != FIRST_VERSION && version != LISTING_VERSION)
    return fail_version (error);

  if (take_symbols (text, symbols))
    {
      g_string_truncate (symbols, symbols->len - CHECK_SYMBOLS);
      if (!sudoku_import_start (puzzle, sudoku_code_bits (&coder, 0, 4) + SUDOKU_MIN_SIZE, error))
        return FALSE;
      sudoku_code_fields (&coder, puzzle);
      if (version == LISTING_VERSION && !sudoku_code_read_rules (&coder, puzzle))
        return fail_version (error);
      if (!coder.damaged && coder.next == symbols->len)
        return sudoku_check_flaws (puzzle, error);
    }
  return sudoku_fail_invalid (
      error, _ ("The share code fails its checksum: a character is mistyped, missing or extra."));
}

SudokuPuzzle *
sudoku_code_decode (const char *text, GError **error)
{
  g_autoptr (SudokuPuzzle) puzzle = g_new0 (SudokuPuzzle, 1);

  g_return_val_if_fail (text != NULL, NULL);

  return decode (text, puzzle, error) ? g_steal_pointer (&puzzle) : NULL;
}
