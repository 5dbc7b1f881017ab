/* A variant is a preset: a name, a size and some rules. Everything else reads a puzzle's rules,
 * never its variant. */
#pragma once

#include "sudoku-puzzle.h"
#include "sudoku-set.h"

typedef enum
{
  SUDOKU_VARIANT_CLASSIC,
  SUDOKU_VARIANT_MINI,
  SUDOKU_VARIANT_KILLER,
  SUDOKU_VARIANT_IRREGULAR,
  SUDOKU_VARIANT_X,
  SUDOKU_VARIANT_WINDOKU,
  SUDOKU_VARIANT_EVEN_ODD,
  SUDOKU_VARIANT_12X12,
  SUDOKU_VARIANT_THERMO,
  SUDOKU_VARIANT_ARROW,
  SUDOKU_VARIANT_KROPKI,
  SUDOKU_VARIANT_CONSECUTIVE,
  SUDOKU_VARIANT_XV,
  SUDOKU_VARIANT_GREATER_THAN,
  SUDOKU_VARIANT_SANDWICH,
  SUDOKU_VARIANT_LITTLE_KILLER,
  SUDOKU_VARIANT_RENBAN,
  SUDOKU_VARIANT_WHISPER,
  SUDOKU_VARIANT_PALINDROME,
  SUDOKU_VARIANT_REGION_SUM,
  SUDOKU_VARIANT_QUADRUPLE,
  SUDOKU_VARIANT_ANTI_KNIGHT,
  SUDOKU_VARIANT_ANTI_KING,
  SUDOKU_VARIANT_NON_CONSECUTIVE,

  /* These two only name puzzles that fit no preset. */
  SUDOKU_VARIANT_CUSTOM, /* without listed rules */
  SUDOKU_VARIANT_MIXED,  /* with some */
} SudokuVariant;

#define SUDOKU_N_VARIANTS SUDOKU_VARIANT_CUSTOM

SUDOKU_DEFINE_SET (SudokuVariants, sudoku_variants, SUDOKU_VARIANT_MIXED + 1)

#define SUDOKU_NO_VARIANTS ((SudokuVariants){ { 0 } })
#define SUDOKU_VARIANTS(...) SUDOKU_SET_FROM (sudoku_variants, __VA_ARGS__)
#define SUDOKU_FOR_EACH_VARIANT(variant, variants)                                                 \
  SUDOKU_FOR_EACH_MEMBER (SudokuVariants, sudoku_variants, variant, variants)
/* What "all" and "modern" stand for on the command line. */
#define SUDOKU_FIRST_VARIANTS sudoku_variants_before (SUDOKU_VARIANT_12X12 + 1)
#define SUDOKU_MODERN_VARIANTS                                                                     \
  sudoku_variants_minus (sudoku_variants_before (SUDOKU_N_VARIANTS), SUDOKU_FIRST_VARIANTS)

typedef struct
{
  const char *id;
  int size;
  int tag; /* enters the seeds, so it never changes */
  SudokuRules rules;
  SudokuRules optional; /* a puzzle has all of these as well, or none */
} SudokuVariantInfo;

/* The last two rows have only their identifiers. */
const SudokuVariantInfo *sudoku_variant_info (SudokuVariant variant);
const char *sudoku_variant_id (SudokuVariant variant);
gboolean sudoku_variant_from_id (const char *id, SudokuVariant *variant);
SudokuVariant sudoku_puzzle_variant (const SudokuPuzzle *puzzle);

static inline gboolean
sudoku_variant_has (SudokuVariant variant, SudokuRule rule)
{
  return (sudoku_variant_info (variant)->rules & SUDOKU_RULE_BIT (rule)) != 0;
}

/* With those that are optional. */
static inline SudokuRules
sudoku_variant_all_rules (SudokuVariant variant)
{
  return sudoku_variant_info (variant)->rules | sudoku_variant_info (variant)->optional;
}
