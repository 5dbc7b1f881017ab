/* A numbered run of fresh puzzles in a mix of variants and levels. */
#pragma once

#include "sudoku-generator.h"

#define SUDOKU_ALL_VARIANTS ((1U << SUDOKU_N_VARIANTS) - 1)
#define SUDOKU_ALL_LEVELS ((1U << SUDOKU_N_LEVELS) - 1)

typedef struct
{
  SudokuRequest request; /* what the puzzles share; its variant, level and index are not read */
  guint variants;        /* a bit for each SudokuVariant; at least one */
  guint levels;          /* a bit for each SudokuLevel; at least one */
  guint64 count;
} SudokuSeries;

/* The variants take turns, and the levels rise in equal stretches. */
SudokuRequest sudoku_series_get_request (const SudokuSeries *series, guint64 index);
/* The options of sudoku-cli that order this series again. */
char *sudoku_series_to_options (const SudokuSeries *series);
