#include "sudoku-clash.h"

#include "sudoku-clue-check.h"
#include "sudoku-rule-class.h"

static SudokuDigits
digits_in (SudokuCells cells, const guint8 *values, SudokuDigits *repeated)
{
  SudokuDigits seen = 0;

  *repeated = 0;
  SUDOKU_FOR_EACH_CELL (cell, cells)
    {
      *repeated |= seen & sudoku_digit_bit (values[cell]);
      seen |= sudoku_digit_bit (values[cell]);
    }
  return seen;
}

void
sudoku_add_repeats (GArray *clashes, SudokuClash clash, SudokuCells cells, const guint8 *values)
{
  SudokuDigits repeated;

  digits_in (cells, values, &repeated);
  SUDOKU_FOR_EACH_DIGIT (digit, repeated)
    {
      clash.digit = digit;
      clash.cells = SUDOKU_NO_CELLS;
      SUDOKU_FOR_EACH_CELL (cell, cells)
        if (values[cell] == digit)
          sudoku_cells_add (&clash.cells, cell);
      g_array_append_val (clashes, clash);
    }
}

GArray *
sudoku_find_clashes (const SudokuPuzzle *puzzle, const guint8 *values)
{
  GArray *clashes = g_array_new (FALSE, FALSE, sizeof (SudokuClash));

  for (SudokuUnitKind kind = 0; kind < SUDOKU_UNIT_HIDDEN_WINDOW; kind++)
    for (int index = 0; index < sudoku_puzzle_count_units (puzzle, kind); index++)
      {
        SudokuClash clash
            = { .kind = SUDOKU_CLASH_UNIT_REPEAT, .unit = { kind, index }, .cage = SUDOKU_NO_CAGE };

        sudoku_add_repeats (clashes, clash, sudoku_puzzle_unit_cells (puzzle, clash.unit), values);
      }

  SUDOKU_FOR_EACH_RULE (rule, sudoku_puzzle_rule_set (puzzle))
    if (sudoku_rule_class (rule)->add_clashes != NULL)
      sudoku_rule_class (rule)->add_clashes (puzzle, rule, values, clashes);
  if (puzzle->switches != 0 || sudoku_puzzle_n_clues (puzzle) > 0)
    sudoku_add_clue_clashes (puzzle, values, clashes);
  return clashes;
}

gboolean
sudoku_is_solved (const SudokuPuzzle *puzzle, const guint8 *values)
{
  g_autoptr (GArray) clashes = NULL;

  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    if (values[cell] == 0 || values[cell] > puzzle->size)
      return FALSE;
  clashes = sudoku_find_clashes (puzzle, values);
  return clashes->len == 0;
}

void
sudoku_legal_candidates (const SudokuPuzzle *puzzle, const guint8 *values, SudokuDigits *candidates)
{
  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    {
      SudokuDigits repeated;

      candidates[cell] = 0;
      if (values[cell] == 0)
        candidates[cell] = sudoku_puzzle_allowed_digits (puzzle, cell)
                           & ~digits_in (sudoku_puzzle_peers (puzzle, cell), values, &repeated);
    }
}
