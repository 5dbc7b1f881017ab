/* A person sweeps the open cells for digits with one place, enters those, and sweeps again. The
 * fewer ways forward there are, the more sweeps it takes. All else costs a dearer sweep. */
#include "sudoku-score.h"

#define HIDDEN_SINGLES_SWEEP 4
#define NAKED_SINGLES_SWEEP 8
/* A cage shows by itself where to look. */
#define CAGE_STEP_SWEEP 1
#define POINTS_PER_DOUBLING 100
#define POINTS_PER_LEVEL 30

void
sudoku_effort_add_singles (SudokuEffort *effort, const SudokuGrid *start)
{
  SudokuDigits forced[SUDOKU_MAX_CELLS];
  SudokuGrid grid;

  sudoku_grid_copy (&grid, start);
  while (grid.n_open > 0)
    {
      SudokuCells hidden;
      SudokuCells singles = sudoku_grid_find_singles (&grid, forced, &hidden);
      gboolean any_hidden = sudoku_cells_any (hidden);

      if (!sudoku_cells_any (singles))
        return;
      effort->looking
          += (gint64)grid.n_open * (any_hidden ? HIDDEN_SINGLES_SWEEP : NAKED_SINGLES_SWEEP);
      SUDOKU_FOR_EACH_CELL (cell, any_hidden ? hidden : singles)
        sudoku_grid_place (&grid, cell, sudoku_digits_lowest (forced[cell]));
    }
}

void
sudoku_effort_add_step (SudokuEffort *effort, SudokuTechnique technique, int n_open)
{
  int above_easy = (int)sudoku_technique_level (technique) - SUDOKU_LEVEL_EASY;

  effort->looking
      += (gint64)n_open * (above_easy > 0 ? above_easy * HIDDEN_SINGLES_SWEEP : CAGE_STEP_SWEEP);
}

/* 256 times the logarithm to base 2, in integers so that it is the same on every machine. */
static int
log2_256ths (guint64 value)
{
  int whole = 63 - __builtin_clzll (value);
  guint64 mantissa = whole > 30 ? value >> (whole - 30) : value << (30 - whole);
  int result = whole;

  for (int bit = 0; bit < 8; bit++)
    {
      mantissa = mantissa * mantissa >> 30;
      result = 2 * result + (int)(mantissa >> 31);
      mantissa >>= mantissa >> 31;
    }
  return result;
}

int
sudoku_effort_score (const SudokuEffort *effort, SudokuLevel level)
{
  int doublings = log2_256ths (effort->looking / HIDDEN_SINGLES_SWEEP + 1);

  return POINTS_PER_LEVEL * (int)level + POINTS_PER_DOUBLING * doublings / 256;
}
