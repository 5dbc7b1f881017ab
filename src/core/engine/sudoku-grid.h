/* Digits and candidates on a layout. Private to the engine. */
#pragma once

#include "sudoku-lanes.h"
#include "sudoku-layout.h"

/* The finders that keep track of which parts they have yet to look at. */
typedef enum
{
  SUDOKU_DUE_LAST_CELL,
  SUDOKU_DUE_COMBINATION,
  SUDOKU_DUE_LONG, /* and triples */
  SUDOKU_DUE_LOCKED,
  SUDOKU_N_DUES
} SudokuDue;

/* Any further parts are always due. */
#define SUDOKU_DUE_WORDS 64

typedef struct
{
  const SudokuLayout *layout;
  int n_open;
  gboolean broken; /* known to have no solution */
  SudokuCells open;
  guint8 values[SUDOKU_MAX_CELLS];
  SudokuDigits candidates[SUDOKU_MAX_CELLS];
  SudokuDigits missing[SUDOKU_WHOLE_LANES (SUDOKU_MAX_UNITS)];

  /* Candidates only ever go, so the total of some cells' masks changes whenever they do. These are
   * the totals at which each cage, and each area sum, last had nothing to give. */
  guint32 cage_stamps[SUDOKU_MAX_CELLS];
  SudokuDigits cage_needs[SUDOKU_MAX_CELLS]; /* what every filling used at that point */
  guint32 area_stamps[SUDOKU_MAX_AREA_SUMS];

  /* A bit for each part that has changed since a finder last had nothing from it, up to the moment
   * at which the candidates were these. */
  SudokuDigits due_at[SUDOKU_MAX_CELLS];
  guint64 due[SUDOKU_DUE_WORDS][SUDOKU_N_DUES];
} SudokuGrid;

void sudoku_grid_init (SudokuGrid *grid, const SudokuLayout *layout, const guint8 *givens);
/* Copies only as much as the layout uses. */
void sudoku_grid_copy (SudokuGrid *copy, const SudokuGrid *grid);
/* The digit leaves all that the cell sees, but not its hidden window: that is a technique. */
void sudoku_grid_place (SudokuGrid *grid, int cell, int digit);
/* Leaves the open @cells only @digits. One cell is to get one of its candidates, and is filled. */
void sudoku_grid_suppose (SudokuGrid *grid, SudokuCells cells, SudokuDigits digits);
/* Brings `due` up to date. The layout must have parts. */
void sudoku_grid_update_due (SudokuGrid *grid);
/* Sets an option for each cell of @part: its candidates, or its digit. */
void sudoku_grid_part_options (const SudokuGrid *grid, const SudokuPart *part,
                               SudokuDigits *options);
/* Full, and keeping every rule. */
gboolean sudoku_grid_is_solved (const SudokuGrid *grid);
int sudoku_grid_count_candidates (const SudokuGrid *grid);

/* The candidates of a unit: returns all of them, and sets @several to those in two cells or more.
 */
static inline SudokuDigits
sudoku_grid_unit_candidates (const SudokuGrid *grid, int unit, SudokuDigits *several)
{
  const guint8 *cells = grid->layout->unit_cells[unit];
  guint once = 0;
  guint twice = 0;

#pragma GCC unroll 16
  for (int slot = 0; slot < SUDOKU_MAX_SIZE; slot++)
    {
      if (slot >= SUDOKU_MIN_SIZE && slot == grid->layout->size)
        break;
      twice |= once & grid->candidates[cells[slot]];
      once |= grid->candidates[cells[slot]];
    }
  *several = (SudokuDigits)twice;
  return (SudokuDigits)once;
}

/* The slots of a unit that have any of @digits as a candidate. */
static inline guint
sudoku_grid_unit_slots (const SudokuGrid *grid, int unit, SudokuDigits digits)
{
  const guint8 *cells = grid->layout->unit_cells[unit];
  guint slots = 0;

#pragma GCC unroll 16
  for (int slot = 0; slot < SUDOKU_MAX_SIZE; slot++)
    {
      if (slot >= SUDOKU_MIN_SIZE && slot == grid->layout->size)
        break;
      slots |= (guint)((grid->candidates[cells[slot]] & digits) != 0) << slot;
    }
  return slots;
}

static inline guint32
sudoku_grid_cage_stamp (const SudokuGrid *grid, int index)
{
  const SudokuCage *cage = &grid->layout->cages[index];
  guint32 stamp = 1;

  for (int i = 0; i < cage->n_cells; i++)
    stamp += grid->candidates[cage->cells[i]];
  return stamp;
}

/* Returns the cells that a single would fill right now, and sets their entries of @forced. Marks
 * the grid as broken where a cell has no candidate or a digit no place. @hidden, which may be NULL,
 * receives those that are some digit's one place. */
SudokuCells sudoku_grid_find_singles (SudokuGrid *grid, SudokuDigits *forced, SudokuCells *hidden);
/* The first open cell with the fewest candidates, or -1. */
int sudoku_grid_narrowest_cell (const SudokuGrid *grid);
