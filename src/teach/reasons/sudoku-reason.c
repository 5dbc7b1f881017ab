#include "sudoku-reason.h"

SudokuCells
sudoku_reason_targets (const SudokuReason *r)
{
  SudokuCells cells = SUDOKU_NO_CELLS;

  for (guint i = 0; i < r->step->eliminations->len; i++)
    sudoku_cells_add (&cells, g_array_index (r->step->eliminations, SudokuCandidate, i).cell);
  return cells;
}

SudokuDigits
sudoku_reason_eliminated_in (const SudokuReason *r, int cell)
{
  SudokuDigits digits = 0;

  for (guint i = 0; i < r->step->eliminations->len; i++)
    {
      SudokuCandidate gone = g_array_index (r->step->eliminations, SudokuCandidate, i);

      if (gone.cell == cell)
        digits |= sudoku_digit_bit (gone.digit);
    }
  return digits;
}

SudokuCells
sudoku_reason_settled (const SudokuReason *r)
{
  SudokuCells cells = sudoku_reason_targets (r);

  SUDOKU_FOR_EACH_CELL (cell, cells)
    if (!sudoku_is_one_bit (r->candidates[cell] & ~sudoku_reason_eliminated_in (r, cell)))
      sudoku_cells_remove (&cells, cell);
  return cells;
}

SudokuCells
sudoku_reason_places (const SudokuReason *r, SudokuCells cells, int digit)
{
  SUDOKU_FOR_EACH_CELL (cell, cells)
    if (!sudoku_digits_has (r->candidates[cell], digit))
      sudoku_cells_remove (&cells, cell);
  return cells;
}

SudokuCells
sudoku_reason_open_cells (const SudokuReason *r, SudokuCells cells)
{
  SUDOKU_FOR_EACH_CELL (cell, cells)
    if (r->values[cell] != 0)
      sudoku_cells_remove (&cells, cell);
  return cells;
}

SudokuDigits
sudoku_reason_placed_digits (const SudokuReason *r, SudokuCells cells)
{
  SudokuDigits digits = 0;

  SUDOKU_FOR_EACH_CELL (cell, cells)
    digits |= sudoku_digit_bit (r->values[cell]);
  return digits;
}

SudokuDigits
sudoku_reason_candidates_in (const SudokuReason *r, SudokuCells cells)
{
  return digits_at (r->candidates, cells);
}

SudokuDigits
sudoku_reason_held_digits (const SudokuReason *r)
{
  SudokuDigits digits = 0;

  SUDOKU_FOR_EACH_CELL (cell, sudoku_cells_minus (sudoku_reason_targets (r), r->step->cells))
    digits |= sudoku_reason_eliminated_in (r, cell);
  return digits;
}
