/* A numbered run of fresh puzzles in a mix of variants and levels. */
#pragma once

#include "sudoku-generator.h"

#define SUDOKU_MAX_TURNS 256
#define SUDOKU_ALL_LEVELS ((1U << SUDOKU_N_LEVELS) - 1)

typedef struct
{
  SudokuRequest request; /* what the puzzles share; its mix, level and index are not read */
  guint levels;          /* a bit for each SudokuLevel; at least one, whatever the aim */
  guint64 count;
  int n_mixes; /* at least one */
  SudokuMix mixes[SUDOKU_MAX_TURNS];
} SudokuSeries;

/* Single variants take their turns first, in the order of their table, and then mixes as they were
 * added. Both leave out a mix that @series has already. The first returns FALSE where there is no
 * room. */
gboolean sudoku_series_add_mix (SudokuSeries *series, SudokuMix mix);
void sudoku_series_add_variants (SudokuSeries *series, SudokuVariants variants);

/* Gives up the symmetry if it is why a puzzle of the series would be refused, as for an odd number
 * of givens on an even board. For a caller whose user did not choose that symmetry. */
void sudoku_series_fit_symmetry (SudokuSeries *series);

/* The mixes take turns, and the levels rise in equal stretches. */
SudokuRequest sudoku_series_get_request (const SudokuSeries *series, guint64 index);
/* The options of sudoku-cli that order this series again. For that, its mixes must share one size
 * or each have their usual one. */
char *sudoku_series_to_options (const SudokuSeries *series);
