/* What kind of puzzle to make: one variant or several together, at some size. */
#pragma once

#include "sudoku-variant.h"

/* Zeroed, it is a Classic. */
typedef struct
{
  SudokuVariants parts;
  int size; /* 0 for the size of its first part */
} SudokuMix;

/* A bit for each size that puzzles are made in. */
#define SUDOKU_MIX_SIZES (1U << 4 | 1U << 6 | 1U << 8 | 1U << 9 | 1U << 12 | 1U << 16)

/* The variants that can be mixed: all that have a rule. */
SudokuVariants sudoku_mixable_variants (void);

SudokuMix sudoku_mix_of (SudokuVariant variant);
/* A @size of 0 is the usual one. No parts make a Classic, and that is a Mini at size 6. */
SudokuMix sudoku_mix_make (SudokuVariants parts, int size);
/* Reads "killer", or "X + killer": parts in any order and case. Returns FALSE for a name that is
 * unknown or can't be mixed. Whether the mix exists is for sudoku_mix_check() to say. */
gboolean sudoku_mix_from_id (const char *id, int size, SudokuMix *mix);
/* The mix that deals puzzles like @puzzle. Returns FALSE where there is none. */
gboolean sudoku_mix_like (const SudokuPuzzle *puzzle, SudokuMix *mix);
/* Whether @mix is one variant at its usual size. That is then its first part. */
gboolean sudoku_mix_is_preset (SudokuMix mix);
SudokuVariant sudoku_mix_first (SudokuMix mix);
int sudoku_mix_size (SudokuMix mix);
/* Those of all its parts. */
SudokuRules sudoku_mix_rules (SudokuMix mix);
gboolean sudoku_mix_equal (SudokuMix a, SudokuMix b);
/* "killer+x", without the size. */
char *sudoku_mix_to_id (SudokuMix mix);
/* An empty board with the size and the switches of @mix. */
void sudoku_puzzle_init_for_mix (SudokuPuzzle *puzzle, SudokuMix mix);

/* Why a puzzle can't be had. */
typedef enum
{
  SUDOKU_REFUSAL_NONE,
  SUDOKU_REFUSAL_VARIANT,   /* custom */
  SUDOKU_REFUSAL_LEVEL,     /* extreme, or a technique of that level */
  SUDOKU_REFUSAL_TECHNIQUE, /* it cannot occur in this variant */
  SUDOKU_REFUSAL_ONLY_WITHOUT_TECHNIQUE,
  SUDOKU_REFUSAL_MINIMAL,         /* a Beginner Killer has givens that uniqueness does not need */
  SUDOKU_REFUSAL_SIZE,            /* the rules don't come in this size */
  SUDOKU_REFUSAL_MIX,             /* no grid keeps all these rules */
  SUDOKU_REFUSAL_OVERLAP,         /* two parts of the mix speak of the same rule */
  SUDOKU_REFUSAL_LEVEL_AT_SIZE,   /* so small a board is never that hard */
  SUDOKU_REFUSAL_GIVENS,          /* too few or too many for the rest of the request */
  SUDOKU_REFUSAL_GIVENS_SYMMETRY, /* no pattern of the symmetry has that many cells */
  SUDOKU_REFUSAL_SYMMETRY,        /* with it, the rules would never matter on so small a board */
} SudokuRefusal;

/* Says why there is no puzzle of @mix at any level: the variant, the size or the mix. */
SudokuRefusal sudoku_mix_check (SudokuMix mix);
