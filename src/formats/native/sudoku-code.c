/* A code is "SDK", a version digit, a stream of bits at five to a symbol, and a checksum.
 * docs/formats.md lists the fields. One function for each field both writes and reads it, so the
 * two directions can't drift apart. */
#include "sudoku-code.h"

#include "sudoku-import.h"

#include <glib/gi18n-lib.h>

#define PREFIX "SDK"
#define VERSION 1
#define GROUP_LENGTH 5
#define SYMBOL_BITS 5
#define CHECK_SYMBOLS 4
#define CHECK_BITS (CHECK_SYMBOLS * SYMBOL_BITS)
#define CHECK_POLYNOMIAL 0x16b04fU
/* A cell takes at most 5 bits for its given, 2 for its mark, 8 for its region and 19 for a cage. */
#define MAX_SYMBOLS (SUDOKU_MAX_CELLS * 7)

/* Crockford's alphabet: no I, L, O or U, which are mistaken for others. */
static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

typedef struct
{
  gboolean writing;
  gboolean damaged;
  int n_symbols;
  guint32 pending; /* its lowest n_pending bits are still to be written, or to be read */
  int n_pending;
  int next; /* the next symbol to read */
  guint8 symbols[MAX_SYMBOLS + CHECK_SYMBOLS];
} Coder;

/* Like all code_ functions, writes @value or ignores it, and returns the value in the code. */
static inline int
code_bits (Coder *coder, int value, int n_bits)
{
  if (coder->writing)
    {
      coder->pending = coder->pending << n_bits | (guint)value;
      for (coder->n_pending += n_bits; coder->n_pending >= SYMBOL_BITS;)
        {
          coder->n_pending -= SYMBOL_BITS;
          coder->symbols[coder->n_symbols++] = (coder->pending >> coder->n_pending) & 31;
        }
      return value;
    }

  for (; coder->n_pending < n_bits; coder->n_pending += SYMBOL_BITS)
    {
      coder->damaged |= coder->next == coder->n_symbols;
      coder->pending
          = coder->pending << SYMBOL_BITS | (coder->damaged ? 0 : coder->symbols[coder->next++]);
    }
  coder->n_pending -= n_bits;
  return (int)((coder->pending >> coder->n_pending) & ((1U << n_bits) - 1));
}

static inline gboolean
code_flag (Coder *coder, gboolean flag)
{
  return code_bits (coder, flag != FALSE, 1);
}

/* One of @count values in truncated binary: the first few take one bit less than the rest. */
static int
code_choice (Coder *coder, int value, int count)
{
  int n_bits = g_bit_nth_msf (count, -1);
  int n_short = (2 << n_bits) - count;
  int head = code_bits (coder, value < n_short ? value : (value + n_short) >> 1, n_bits);

  if (head < n_short)
    return head;
  return 2 * head + code_bits (coder, (value + n_short) & 1, 1) - n_short;
}

/* A cell's group is its left or upper neighbour's, a new one, or else any earlier one or none. */
static int
code_group (Coder *coder, const gint16 *group_of, int size, int cell, int n_groups)
{
  const gint16 *left = cell % size > 0 ? &group_of[cell - 1] : NULL;
  const gint16 *above = cell >= size ? &group_of[cell - size] : NULL;
  int group = group_of[cell];

  if (left != NULL && code_flag (coder, group == *left))
    return *left;
  if (above != NULL && (left == NULL || *above != *left) && code_flag (coder, group == *above))
    return *above;
  if (code_flag (coder, group == n_groups))
    return n_groups;
  return code_choice (coder, group + 1, n_groups + 1) - 1;
}

/* Groups are numbered by their first cells. Returns how many there are. */
static int
code_groups (Coder *coder, gint16 *group_of, int size)
{
  int n_groups = 0;

  for (int cell = 0; cell < size * size; cell++)
    {
      group_of[cell] = (gint16)code_group (coder, group_of, size, cell, n_groups);
      n_groups += group_of[cell] == n_groups;
    }
  return n_groups;
}

static void
code_regions (Coder *coder, SudokuPuzzle *puzzle)
{
  gint16 region_of[SUDOKU_MAX_CELLS] = { 0 };

  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    region_of[cell] = puzzle->regions[cell];
  code_groups (coder, region_of, puzzle->size);
  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    puzzle->regions[cell] = (guint8)region_of[cell];
}

static void
code_cages (Coder *coder, SudokuPuzzle *puzzle)
{
  int cage_sizes[SUDOKU_MAX_CELLS] = { 0 };

  puzzle->n_cages = code_groups (coder, puzzle->cage_of, puzzle->size);
  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    if (puzzle->cage_of[cell] != SUDOKU_NO_CAGE)
      cage_sizes[puzzle->cage_of[cell]]++;

  for (int cage = 0; cage < puzzle->n_cages; cage++)
    {
      int sum = puzzle->cage_sums[cage];
      int least;
      int most;
      int n_sums;
      int choice;

      sudoku_sum_range (puzzle->size, MIN (cage_sizes[cage], puzzle->size), &least, &most);
      n_sums = most - least + 1;
      choice = code_choice (coder, sum == 0 ? n_sums : sum - least, n_sums + 1);
      puzzle->cage_sums[cage] = (guint8)(choice == n_sums ? 0 : least + choice);
    }
}

static void
code_parity (Coder *coder, SudokuPuzzle *puzzle)
{
  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    if (code_flag (coder, puzzle->parity[cell] != SUDOKU_PARITY_ANY))
      puzzle->parity[cell] = code_flag (coder, puzzle->parity[cell] == SUDOKU_PARITY_ODD)
                                 ? SUDOKU_PARITY_ODD
                                 : SUDOKU_PARITY_EVEN;
}

/* Where the givens have 180° symmetry, the second half of the board needs only their digits. */
static void
code_givens (Coder *coder, SudokuPuzzle *puzzle)
{
  guint8 *givens = puzzle->givens;
  int last = sudoku_puzzle_n_cells (puzzle) - 1;
  gboolean symmetric = TRUE;

  for (int cell = 0; cell < last - cell; cell++)
    symmetric &= (givens[cell] != 0) == (givens[last - cell] != 0);
  symmetric = code_flag (coder, symmetric);

  for (int cell = 0; cell <= last; cell++)
    if (symmetric && cell > last - cell ? givens[last - cell] != 0
                                        : code_flag (coder, givens[cell] != 0))
      givens[cell] = (guint8)(code_choice (coder, givens[cell] - 1, puzzle->size) + 1);
}

/* Everything after the size. For reading, @puzzle starts as an empty board. */
static void
code_puzzle (Coder *coder, SudokuPuzzle *puzzle)
{
  puzzle->diagonals = code_flag (coder, puzzle->diagonals);
  puzzle->windows = code_flag (coder, puzzle->windows);
  if (code_flag (coder, !sudoku_puzzle_has_usual_boxes (puzzle)))
    code_regions (coder, puzzle);
  if (code_flag (coder, puzzle->n_cages > 0))
    code_cages (coder, puzzle);
  if (code_flag (coder, sudoku_puzzle_has_parity (puzzle)))
    code_parity (coder, puzzle);
  if (code_flag (coder, sudoku_puzzle_count_givens (puzzle) > 0))
    code_givens (coder, puzzle);
}

/* A cyclic redundancy check, so it catches every error within four symbols in a row. */
static guint32
checksum (const guint8 *symbols, int n_symbols)
{
  guint32 remainder = (1U << CHECK_BITS) - 1;

  for (int i = 0; i < n_symbols; i++)
    {
      remainder ^= (guint32)symbols[i] << (CHECK_BITS - SYMBOL_BITS);
      for (int bit = 0; bit < SYMBOL_BITS; bit++)
        remainder = remainder << 1 ^ (remainder >> (CHECK_BITS - 1)) * CHECK_POLYNOMIAL;
    }
  return remainder;
}

void
sudoku_code_append (GString *text, const SudokuPuzzle *puzzle)
{
  Coder coder = { .writing = TRUE };
  SudokuPuzzle renumbered;

  g_return_if_fail (text != NULL && puzzle != NULL);
  g_return_if_fail (sudoku_puzzle_find_flaw (puzzle, NULL) == SUDOKU_FLAW_NONE);

  renumbered = *puzzle;
  sudoku_puzzle_renumber (&renumbered);
  code_bits (&coder, puzzle->size - SUDOKU_MIN_SIZE, 4);
  code_puzzle (&coder, &renumbered);
  code_bits (&coder, 0, (SYMBOL_BITS - coder.n_pending) % SYMBOL_BITS);
  code_bits (&coder, (int)checksum (coder.symbols, coder.n_symbols), CHECK_BITS);

  g_string_append (text, PREFIX G_STRINGIFY (VERSION));
  for (int i = 0; i < coder.n_symbols; i++)
    {
      if (i % GROUP_LENGTH == 0)
        g_string_append_c (text, '-');
      g_string_append_c (text, alphabet[coder.symbols[i]]);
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
take_symbols (const char *text, Coder *coder)
{
  for (char character; (character = take_character (&text)) != '\0';)
    {
      const char *symbol = strchr (alphabet, character);

      if (symbol == NULL || coder->n_symbols == G_N_ELEMENTS (coder->symbols))
        return FALSE;
      coder->symbols[coder->n_symbols++] = (guint8)(symbol - alphabet);
    }
  /* Data followed by its checksum leaves no remainder. */
  return coder->n_symbols > CHECK_SYMBOLS && checksum (coder->symbols, coder->n_symbols) == 0;
}

static gboolean
decode (const char *text, SudokuPuzzle *puzzle, GError **error)
{
  Coder coder = { .writing = FALSE };
  int version = take_version (&text);

  if (version < 0)
    return sudoku_fail_invalid (error, _ ("A share code starts with %s."),
                                PREFIX G_STRINGIFY (VERSION));
  if (version != VERSION)
    return sudoku_fail_unsupported (
        error, _ ("The share code is mistyped, or comes from a newer version of Sudoku."));

  if (take_symbols (text, &coder))
    {
      coder.n_symbols -= CHECK_SYMBOLS;
      if (!sudoku_import_start (puzzle, code_bits (&coder, 0, 4) + SUDOKU_MIN_SIZE, error))
        return FALSE;
      code_puzzle (&coder, puzzle);
      if (!coder.damaged && coder.next == coder.n_symbols)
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
