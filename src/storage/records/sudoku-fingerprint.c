#include "sudoku-fingerprint.h"

#include "sudoku-code.h"

/* Version 1.0 knew these, and hashed them in a layout that is frozen. */
#define FROZEN_RULES                                                                               \
  (SUDOKU_HAS (REGIONS) | SUDOKU_HAS (CAGES) | SUDOKU_HAS (DIAGONALS) | SUDOKU_HAS (WINDOWS)       \
   | SUDOKU_HAS (PARITY))

static void
hash_frozen_layout (GChecksum *checksum, const SudokuPuzzle *puzzle)
{
  SudokuRules rules = sudoku_puzzle_rule_set (puzzle);
  const guint8 switches[]
      = { (rules & SUDOKU_HAS (DIAGONALS)) != 0, (rules & SUDOKU_HAS (WINDOWS)) != 0 };

  g_checksum_update (checksum, switches, sizeof switches);
  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    {
      int cage = puzzle->cage_of[cell];
      const guint8 facts[] = { puzzle->givens[cell], puzzle->regions[cell], puzzle->parity[cell],
                               (guint8)cage, cage == SUDOKU_NO_CAGE ? 0 : puzzle->cage_sums[cage] };

      g_checksum_update (checksum, facts, sizeof facts);
    }
}

/* A share code holds every rule, and no title. */
static void
hash_code (GChecksum *checksum, const SudokuPuzzle *puzzle)
{
  g_autofree char *code = sudoku_code_encode (puzzle);

  g_checksum_update (checksum, (const guchar *)code, -1);
}

SudokuFingerprint
sudoku_fingerprint (const SudokuPuzzle *puzzle)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  g_autoptr (SudokuPuzzle) ordered = sudoku_puzzle_copy (puzzle);
  SudokuFingerprint fingerprint;

  sudoku_puzzle_renumber (ordered);
  if ((sudoku_puzzle_rule_set (ordered) & ~FROZEN_RULES) == 0)
    hash_frozen_layout (checksum, ordered);
  else
    hash_code (checksum, ordered);
  g_strlcpy (fingerprint.text, g_checksum_get_string (checksum), sizeof fingerprint.text);
  return fingerprint;
}
