#include "sudoku-variant.h"

static const SudokuVariantInfo variants[] = {
  [SUDOKU_VARIANT_CLASSIC] = { "classic", 9, 0, 0 },
  [SUDOKU_VARIANT_MINI] = { "mini", 6, 1, 0 },
  [SUDOKU_VARIANT_KILLER] = { "killer", 9, 2, SUDOKU_HAS (CAGES) },
  [SUDOKU_VARIANT_IRREGULAR] = { "irregular", 9, 3, SUDOKU_HAS (REGIONS) },
  [SUDOKU_VARIANT_X] = { "x", 9, 4, SUDOKU_HAS (DIAGONALS) },
  [SUDOKU_VARIANT_WINDOKU] = { "windoku", 9, 5, SUDOKU_HAS (WINDOWS) },
  [SUDOKU_VARIANT_EVEN_ODD] = { "even-odd", 9, 6, SUDOKU_HAS (PARITY) },
  [SUDOKU_VARIANT_12X12] = { "12x12", 12, 7, 0 },
  [SUDOKU_VARIANT_THERMO] = { "thermo", 9, 8, SUDOKU_HAS (THERMOMETER) },
  [SUDOKU_VARIANT_ARROW] = { "arrow", 9, 9, SUDOKU_HAS (ARROW) },
  [SUDOKU_VARIANT_KROPKI]
  = { "kropki", 9, 10, SUDOKU_HAS (WHITE_DOT) | SUDOKU_HAS (BLACK_DOT),
      .optional = SUDOKU_HAS (ALL_WHITE_DOTS) | SUDOKU_HAS (ALL_BLACK_DOTS) },
  [SUDOKU_VARIANT_CONSECUTIVE]
  = { "consecutive", 9, 11, SUDOKU_HAS (WHITE_DOT) | SUDOKU_HAS (ALL_WHITE_DOTS) },
  [SUDOKU_VARIANT_XV]
  = { "xv", 9, 12, SUDOKU_HAS (X) | SUDOKU_HAS (V), .optional = SUDOKU_HAS (ALL_XV) },
  [SUDOKU_VARIANT_GREATER_THAN] = { "greater-than", 9, 13, SUDOKU_HAS (GREATER) },
  [SUDOKU_VARIANT_SANDWICH] = { "sandwich", 9, 14, SUDOKU_HAS (SANDWICH) },
  [SUDOKU_VARIANT_LITTLE_KILLER] = { "little-killer", 9, 15, SUDOKU_HAS (LITTLE_KILLER) },
  [SUDOKU_VARIANT_RENBAN] = { "renban", 9, 16, SUDOKU_HAS (RENBAN) },
  [SUDOKU_VARIANT_WHISPER] = { "whisper", 9, 17, SUDOKU_HAS (WHISPER) },
  [SUDOKU_VARIANT_PALINDROME] = { "palindrome", 9, 18, SUDOKU_HAS (PALINDROME) },
  [SUDOKU_VARIANT_REGION_SUM] = { "region-sum", 9, 19, SUDOKU_HAS (REGION_SUM) },
  [SUDOKU_VARIANT_QUADRUPLE] = { "quadruple", 9, 20, SUDOKU_HAS (QUADRUPLE) },
  [SUDOKU_VARIANT_ANTI_KNIGHT] = { "anti-knight", 9, 21, SUDOKU_HAS (ANTI_KNIGHT) },
  [SUDOKU_VARIANT_ANTI_KING] = { "anti-king", 9, 22, SUDOKU_HAS (ANTI_KING) },
  [SUDOKU_VARIANT_NON_CONSECUTIVE] = { "non-consecutive", 9, 23, SUDOKU_HAS (ALL_WHITE_DOTS) },
  [SUDOKU_VARIANT_CUSTOM] = { "custom" },
  [SUDOKU_VARIANT_MIXED] = { "mixed" },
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

/* A variant of listed rules names any size, and needs only one of its kinds of clue. */
static gboolean
is_named_by (const SudokuVariantInfo *info, int size, SudokuRules rules)
{
  SudokuRules clues;

  if ((info->rules & rules & SUDOKU_LISTED_RULES) == 0)
    return info->size == size && info->rules == rules;
  if ((rules & info->optional) == info->optional)
    rules &= ~info->optional;
  clues = info->rules & ~sudoku_rules_of_shape (SUDOKU_SHAPE_SWITCH);
  return (rules | clues) == info->rules && (clues == 0 || (rules & clues) != 0);
}

SudokuVariant
sudoku_puzzle_variant (const SudokuPuzzle *puzzle)
{
  SudokuRules rules = sudoku_puzzle_rule_set (puzzle);

  for (SudokuVariant variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    if (is_named_by (&variants[variant], puzzle->size, rules))
      return variant;
  return (rules & SUDOKU_LISTED_RULES) != 0 ? SUDOKU_VARIANT_MIXED : SUDOKU_VARIANT_CUSTOM;
}
