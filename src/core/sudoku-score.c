#include "sudoku-score.h"

void
sudoku_effort_add_singles (SudokuEffort *effort, const SudokuGrid *start)
{
  SudokuDigits forced[SUDOKU_MAX_CELLS];
  SudokuGrid grid;

  sudoku_grid_copy (&grid, start);
  while (grid.n_open > 0)
    {
      SudokuCells wave = sudoku_grid_find_singles (&grid, forced);
      int width = sudoku_cells_count (wave);

      if (width == 0)
        return;
      effort->looking += 1000 * grid.n_open * width / (width + 1);
      SUDOKU_FOR_EACH_CELL (cell, wave)
        sudoku_grid_place (&grid, cell, sudoku_digits_lowest (forced[cell]));
    }
}

void
sudoku_effort_add_step (SudokuEffort *effort, SudokuTechnique technique, int n_open)
{
  effort->looking += (gint64)1000 * n_open;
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
  return 100 * (int)level + 100 * (log2_256ths (effort->looking + 1000) - log2_256ths (1000)) / 256;
}
