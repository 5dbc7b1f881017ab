#include "sudoku-sums.h"

#include "sudoku-filling.h"

void
sudoku_split_area (const SudokuSum *cages, int n_cages, SudokuSum area, SudokuSum *innies,
                   SudokuSum *outies)
{
  SudokuSum touching = { SUDOKU_NO_CELLS, 0 };

  *innies = area;
  for (int cage = 0; cage < n_cages; cage++)
    {
      if (cages[cage].sum == 0 || !sudoku_cells_overlap (cages[cage].cells, area.cells))
        continue;
      touching.cells = sudoku_cells_or (touching.cells, cages[cage].cells);
      touching.sum += cages[cage].sum;
      if (sudoku_cells_within (cages[cage].cells, area.cells))
        {
          innies->cells = sudoku_cells_minus (innies->cells, cages[cage].cells);
          innies->sum -= cages[cage].sum;
        }
    }

  *outies = (SudokuSum){ SUDOKU_NO_CELLS, 0 };
  if (sudoku_cells_within (area.cells, touching.cells))
    *outies
        = (SudokuSum){ sudoku_cells_minus (touching.cells, area.cells), touching.sum - area.sum };
}

static void
split_puzzle_area (const SudokuPuzzle *puzzle, SudokuCells area, SudokuSum *innies,
                   SudokuSum *outies)
{
  SudokuSum cages[SUDOKU_MAX_CELLS];
  int total = sudoku_cells_count (area) / puzzle->size * sudoku_unit_total (puzzle->size);

  for (int cage = 0; cage < puzzle->n_cages; cage++)
    cages[cage] = (SudokuSum){ sudoku_puzzle_cage_cells (puzzle, cage), puzzle->cage_sums[cage] };
  sudoku_split_area (cages, puzzle->n_cages, (SudokuSum){ area, total }, innies, outies);
}

SudokuSum
sudoku_area_innies (const SudokuPuzzle *puzzle, SudokuCells area)
{
  SudokuSum innies;
  SudokuSum outies;

  split_puzzle_area (puzzle, area, &innies, &outies);
  return innies;
}

SudokuSum
sudoku_area_outies (const SudokuPuzzle *puzzle, SudokuCells area)
{
  SudokuSum innies;
  SudokuSum outies;

  split_puzzle_area (puzzle, area, &innies, &outies);
  return outies;
}

GArray *
sudoku_cage_combinations (const SudokuPuzzle *puzzle, int cage, const guint8 *values,
                          const SudokuDigits *candidates)
{
  SudokuFilling open = { .sum = puzzle->cage_sums[cage], .all_differ = TRUE };
  SudokuCells cells = sudoku_puzzle_cage_cells (puzzle, cage);
  SudokuDigits placed = 0;

  if (open.sum == 0 || sudoku_cells_count (cells) > puzzle->size)
    return g_array_new (FALSE, FALSE, sizeof (SudokuDigits));

  SUDOKU_FOR_EACH_CELL (cell, cells)
    {
      open.sum -= values[cell];
      placed |= sudoku_digit_bit (values[cell]);
      if (values[cell] == 0)
        open.candidates[open.n_cells++] = candidates[cell];
    }

  for (int i = 0; i < open.n_cells; i++)
    open.candidates[i] &= ~placed;
  return sudoku_filling_list_sets (&open);
}
