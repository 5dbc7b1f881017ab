/* The pages, tools and rules that chance would be slow to reach, and the way to each. */
#pragma once

#include "sudoku-test-window.h"

typedef struct
{
  char *way;         /* steps, separated by "; " */
  const char *shown; /* the type of a widget that is on show at its end */
} SudokuTestPlace;

/* Returns every SudokuTestPlace. The first @n_kinds are one of each kind, and the rest follow at
 * random. */
GArray *sudoku_test_places_list (GRand *rand, guint *n_kinds);
/* Fails the test unless it arrives. No dialog may be open. */
void sudoku_test_place_visit (const SudokuTestPlace *place, SudokuTestWindow *f, GRand *rand);
