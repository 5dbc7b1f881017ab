#include "sudoku-variant.h"

/* Each floor of givens stands to the variant's usual minimal puzzle as Classic's does. */
static const SudokuVariantInfo variants[] = {
  [SUDOKU_VARIANT_CLASSIC] = { "classic", 9, 0, 0, 36, 28 },
  [SUDOKU_VARIANT_MINI] = { "mini", 6, 1, 0, 16, 12 },
  [SUDOKU_VARIANT_KILLER] = { "killer", 9, 2, SUDOKU_HAS (CAGES) },
  [SUDOKU_VARIANT_IRREGULAR] = { "irregular", 9, 3, SUDOKU_HAS (REGIONS), 34, 26 },
  [SUDOKU_VARIANT_X] = { "x", 9, 4, SUDOKU_HAS (DIAGONALS), 32, 25 },
  [SUDOKU_VARIANT_WINDOKU] = { "windoku", 9, 5, SUDOKU_HAS (WINDOWS), 30, 24 },
  [SUDOKU_VARIANT_EVEN_ODD] = { "even-odd", 9, 6, SUDOKU_HAS (PARITY), 30, 23 },
  [SUDOKU_VARIANT_12X12] = { "12x12", 12, 7, 0, 68, 56 },
  [SUDOKU_VARIANT_CUSTOM] = { "custom" },
};

const SudokuVariantInfo *
sudoku_variant_info (SudokuVariant variant)
{
  g_assert (variant < G_N_ELEMENTS (variants));

  return &variants[variant];
}

const char *
sudoku_variant_id (SudokuVariant variant)
{
  return sudoku_variant_info (variant)->id;
}

gboolean
sudoku_variant_from_id (const char *id, SudokuVariant *variant)
{
  for (guint i = 0; i < G_N_ELEMENTS (variants); i++)
    if (g_strcmp0 (id, variants[i].id) == 0)
      {
        *variant = i;
        return TRUE;
      }
  return FALSE;
}

SudokuVariant
sudoku_puzzle_variant (const SudokuPuzzle *puzzle)
{
  SudokuRules rules = sudoku_puzzle_rule_set (puzzle);

  for (SudokuVariant variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    if (variants[variant].size == puzzle->size && variants[variant].rules == rules)
      return variant;
  return SUDOKU_VARIANT_CUSTOM;
}
