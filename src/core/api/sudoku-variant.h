/* The table of variants. Everything else reads a puzzle's rules, never its variant. */
#pragma once

#include "sudoku-puzzle.h"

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

typedef struct
{
  const char *id;
  int size;
  gboolean cages;
  gboolean jigsaw;
  gboolean diagonals;
  gboolean windows;
  gboolean parity;
  int beginner_givens; /* the fewest givens that the generator leaves at these two levels */
  int easy_givens;
} SudokuVariantInfo;

/* The row of SUDOKU_VARIANT_CUSTOM has only its identifier. */
const SudokuVariantInfo *sudoku_variant_info (SudokuVariant variant);
const char *sudoku_variant_id (SudokuVariant variant);
gboolean sudoku_variant_from_id (const char *id, SudokuVariant *variant);
SudokuVariant sudoku_puzzle_variant (const SudokuPuzzle *puzzle);
/* An empty board with the variant's size, diagonals and windows. */
void sudoku_puzzle_init_for_variant (SudokuPuzzle *puzzle, SudokuVariant variant);
