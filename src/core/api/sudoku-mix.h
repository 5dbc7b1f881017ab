/* What kind of puzzle to make: one variant or several together, at some size. */
#pragma once

#include "sudoku-variant.h"

/* Zeroed, it is a Classic. */
typedef struct
{
  SudokuVariants parts;
  int size; /* 0 for the size of its first part */
} SudokuMix;

SudokuMix sudoku_mix_of (SudokuVariant variant);
SudokuVariant sudoku_mix_first (SudokuMix mix);
int sudoku_mix_size (SudokuMix mix);
/* Those of all its parts. */
SudokuRules sudoku_mix_rules (SudokuMix mix);
gboolean sudoku_mix_equal (SudokuMix a, SudokuMix b);
/* "killer+x", without the size. */
char *sudoku_mix_to_id (SudokuMix mix);
/* An empty board with the size and the switches of @mix. */
void sudoku_puzzle_init_for_mix (SudokuPuzzle *puzzle, SudokuMix mix);
