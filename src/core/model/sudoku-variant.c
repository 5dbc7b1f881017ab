#include "sudoku-variant.h"

/* Each floor of givens stands to the variant's usual minimal puzzle as Classic's does. */
static const SudokuVariantInfo variants[] = {
  [SUDOKU_VARIANT_CLASSIC] = { "classic", 9, .beginner_givens = 36, .easy_givens = 28 },
  [SUDOKU_VARIANT_MINI] = { "mini", 6, .beginner_givens = 16, .easy_givens = 12 },
  [SUDOKU_VARIANT_KILLER] = { "killer", 9, .cages = TRUE },
  [SUDOKU_VARIANT_IRREGULAR]
  = { "irregular", 9, .jigsaw = TRUE, .beginner_givens = 34, .easy_givens = 26 },
  [SUDOKU_VARIANT_X] = { "x", 9, .diagonals = TRUE, .beginner_givens = 32, .easy_givens = 25 },
  [SUDOKU_VARIANT_WINDOKU]
  = { "windoku", 9, .windows = TRUE, .beginner_givens = 30, .easy_givens = 24 },
  [SUDOKU_VARIANT_EVEN_ODD]
  = { "even-odd", 9, .parity = TRUE, .beginner_givens = 30, .easy_givens = 23 },
  [SUDOKU_VARIANT_12X12] = { "12x12", 12, .beginner_givens = 68, .easy_givens = 56 },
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
  gboolean jigsaw = !sudoku_puzzle_has_usual_boxes (puzzle);
  gboolean parity = sudoku_puzzle_has_parity (puzzle);

  for (SudokuVariant variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    {
      const SudokuVariantInfo *info = &variants[variant];

      if (info->size == puzzle->size && info->cages == (puzzle->n_cages > 0)
          && info->jigsaw == jigsaw && info->diagonals == !!puzzle->diagonals
          && info->windows == !!puzzle->windows && info->parity == parity)
        return variant;
    }
  return SUDOKU_VARIANT_CUSTOM;
}

void
sudoku_puzzle_init_for_variant (SudokuPuzzle *puzzle, SudokuVariant variant)
{
  const SudokuVariantInfo *info = sudoku_variant_info (variant);

  sudoku_puzzle_init (puzzle, info->size);
  puzzle->diagonals = info->diagonals;
  puzzle->windows = info->windows;
}
