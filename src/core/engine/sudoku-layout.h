/* A puzzle's rules as tables for the solvers. Private to the engine. */
#pragma once

#include "sudoku-parts.h"
#include "sudoku-sums.h"
#include "sudoku-units.h"

#define SUDOKU_MAX_HOMES (3 + SUDOKU_MAX_FURTHER_UNITS)
/* Innies and outies of each region, and of each run of rows or columns. */
#define SUDOKU_MAX_AREA_SUMS (2 * (SUDOKU_MAX_SIZE + SUDOKU_MAX_SIZE * (SUDOKU_MAX_SIZE + 1)))

/* Where a cell stands in one of its units. */
typedef struct
{
  guint8 unit;
  guint8 slot;
} SudokuHome;

typedef struct
{
  SudokuCells set;
  int sum;
  int n_cells;
  guint8 cells[SUDOKU_MAX_SIZE];
} SudokuCage;

typedef struct
{
  SudokuSum sum;
  guint8 first_unit;
  guint8 n_units;
  guint8 outies;
} SudokuAreaSum;

/* Units are numbered in the order of their kinds, so a row's number is its index. */
typedef struct
{
  int size;
  int n_cells;
  SudokuDigits all_digits;
  SudokuCells all_cells;
  SudokuRules rules; /* with regions only for a jigsaw, not for boxes of another shape */

  int n_rule_units; /* those before the hidden windows */
  int n_units;
  SudokuUnit units[SUDOKU_MAX_UNITS];
  SudokuCells unit_sets[SUDOKU_MAX_UNITS];
  guint8 unit_cells[SUDOKU_MAX_UNITS][SUDOKU_MAX_SIZE];
  guint8 n_homes[SUDOKU_MAX_CELLS];
  SudokuHome homes[SUDOKU_MAX_CELLS][SUDOKU_MAX_HOMES];
  SudokuDigits allowed[SUDOKU_MAX_CELLS];

  SudokuCells peers[SUDOKU_MAX_CELLS]; /* what a cell sees, and its digit leaves */
  /* What it sees from Medium on, which takes in the hidden windows. */
  SudokuCells sight[SUDOKU_MAX_CELLS];

  SudokuParts *parts; /* owned; NULL where there are none */

  int n_cages;
  gint16 cage_of[SUDOKU_MAX_CELLS];
  SudokuCage cages[SUDOKU_MAX_CELLS];
  int n_unit_sums; /* those of a single row, column or region, which come first */
  int n_area_sums;
  SudokuAreaSum area_sums[SUDOKU_MAX_AREA_SUMS];
} SudokuLayout;

/* Reads everything of @puzzle but its givens. */
void sudoku_layout_init (SudokuLayout *layout, const SudokuPuzzle *puzzle);
void sudoku_layout_clear (SudokuLayout *layout);
/* Catches up with a change to the clues and listed switches, if it adds or removes no unit. */
void sudoku_layout_set_clues (SudokuLayout *layout, const SudokuPuzzle *puzzle);
/* Catches up with a change to the cages alone. */
void sudoku_layout_set_cages (SudokuLayout *layout, const SudokuPuzzle *puzzle);

/* The cells that see all of @cells. */
static inline SudokuCells
sudoku_layout_seeing_all (const SudokuLayout *layout, SudokuCells cells)
{
  SudokuCells seeing = layout->all_cells;

  SUDOKU_FOR_EACH_CELL (cell, cells)
    seeing = sudoku_cells_and (seeing, layout->sight[cell]);
  return seeing;
}

static inline gboolean
sudoku_layout_sees (const SudokuLayout *layout, int cell, int other)
{
  return sudoku_cells_has (&layout->sight[cell], other);
}

/* The digits of @other that clash with @digit in @cell. */
static inline SudokuDigits
sudoku_layout_clashing (const SudokuLayout *layout, int cell, int digit, int other)
{
  SudokuDigits digits = sudoku_digit_bit (digit) * sudoku_layout_sees (layout, cell, other);

  if (cell == other)
    return ~sudoku_digit_bit (digit);
  return layout->parts != NULL ? digits | sudoku_parts_forbidden (layout->parts, cell, digit, other)
                               : digits;
}

static inline SudokuCells
sudoku_layout_slot_cells (const SudokuLayout *layout, int unit, guint slots)
{
  SudokuCells cells = SUDOKU_NO_CELLS;

  SUDOKU_FOR_EACH_BIT (slot, slots)
    sudoku_cells_add (&cells, layout->unit_cells[unit][slot]);
  return cells;
}

/* Returns the first unit from @first on that holds all of @cells, or -1. */
int sudoku_layout_unit_holding (const SudokuLayout *layout, SudokuCells cells, int first);

static inline int
sudoku_layout_region_of (const SudokuLayout *layout, int cell)
{
  return layout->homes[cell][SUDOKU_UNIT_REGION].unit - 2 * layout->size;
}
