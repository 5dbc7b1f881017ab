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
  SUDOKU_VARIANT_CUSTOM, /* any other mix of rules; never generated */
} SudokuVariant;

#define SUDOKU_N_VARIANTS SUDOKU_VARIANT_CUSTOM

SUDOKU_DEFINE_SET (SudokuVariants, sudoku_variants, SUDOKU_VARIANT_CUSTOM + 1)

#define SUDOKU_NO_VARIANTS ((SudokuVariants){ { 0 } })
#define SUDOKU_VARIANTS(...) SUDOKU_SET_FROM (sudoku_variants, __VA_ARGS__)
#define SUDOKU_FOR_EACH_VARIANT(variant, variants)                                                 \
  SUDOKU_FOR_EACH_MEMBER (SudokuVariants, sudoku_variants, variant, variants)
/* What "all" stands for on the command line. */
#define SUDOKU_FIRST_VARIANTS sudoku_variants_before (SUDOKU_VARIANT_12X12 + 1)

typedef struct
{
  const char *id;
  int size;
  int tag; /* enters the seeds, so it never changes */
  SudokuRules rules;
  int beginner_givens; /* the fewest givens that the generator leaves at these two levels */
  int easy_givens;
} SudokuVariantInfo;

/* The row of SUDOKU_VARIANT_CUSTOM has only its identifier. */
const SudokuVariantInfo *sudoku_variant_info (SudokuVariant variant);
const char *sudoku_variant_id (SudokuVariant variant);
gboolean sudoku_variant_from_id (const char *id, SudokuVariant *variant);
SudokuVariant sudoku_puzzle_variant (const SudokuPuzzle *puzzle);

static inline gboolean
sudoku_variant_has (SudokuVariant variant, SudokuRule rule)
{
  return (sudoku_variant_info (variant)->rules & SUDOKU_RULE_BIT (rule)) != 0;
}
