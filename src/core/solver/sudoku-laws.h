/* A layout as a flat list of conditions, for the long search. Beside the rules themselves it has
 * the sums that follow from them. Private to the engine. */
#pragma once

#include "sudoku-layout.h"

/* Several sets of digits, to be tested at once. */
typedef guint16 SudokuSets __attribute__ ((vector_size (16)));
#define SUDOKU_SETS_A_VECTOR 8

/* Cheapest first, which is the order of the list. */
typedef enum
{
  SUDOKU_LAW_PAIR,
  SUDOKU_LAW_UNIT,
  SUDOKU_LAW_SETS, /* cells that all differ hold one of some sets of digits */
  SUDOKU_LAW_SUM,  /* cells, each added or taken away, make a total */
  SUDOKU_LAW_PART,
} SudokuLawKind;

typedef struct
{
  SudokuLawKind kind;
  int n_cells;
  guint8 cells[SUDOKU_MAX_PART_CELLS];

  /* In a sum, cells come in groups of one sign that all differ. A cell that is taken away counts as
   * the size and one less its digit, so all terms are positive. */
  int total;
  guint32 group_ends; /* a bit for the last cell of each */
  guint32 mirrored;

  int n_vectors;
  SudokuSets *sets;                 /* owned, and padded with empty sets */
  const SudokuCondition *condition; /* for a pair or a part */
} SudokuLaw;

typedef struct
{
  SudokuLaw *laws;
  int count;
  int n_words;      /* in a set of laws */
  guint64 *of_cell; /* for each cell, the set of those that it is in */
} SudokuLaws;

/* @layout must outlive @laws. */
void sudoku_laws_init (SudokuLaws *laws, const SudokuLayout *layout);
void sudoku_laws_clear (SudokuLaws *laws);
