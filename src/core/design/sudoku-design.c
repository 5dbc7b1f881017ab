#include "sudoku-design.h"

#include "sudoku-workshop.h"

static const struct
{
  SudokuDesignResult (*run) (SudokuWorkshop *shop);
  gboolean takes_unfinished;
} kinds[] = {
  [SUDOKU_DESIGN_COMPLETE_GRID] = { sudoku_workshop_complete_grid, TRUE },
  [SUDOKU_DESIGN_TAKE_SUMS] = { sudoku_workshop_take_sums, TRUE },
  [SUDOKU_DESIGN_TAKE_MARKS] = { sudoku_workshop_take_marks, TRUE },
  [SUDOKU_DESIGN_MAKE_UNIQUE] = { sudoku_workshop_make_unique },
  [SUDOKU_DESIGN_SPARE_GIVENS] = { sudoku_workshop_remove_givens },
  [SUDOKU_DESIGN_SPARE_CLUES] = { sudoku_workshop_remove_clues },
  [SUDOKU_DESIGN_TUNE] = { sudoku_workshop_tune },
  [SUDOKU_DESIGN_PATTERN] = { sudoku_workshop_fill_pattern },
};

SudokuDesignResult
sudoku_design_apply (const SudokuDesign *design, SudokuPuzzle *puzzle, const SudokuWatch *watch)
{
  g_autoptr (SudokuWorkshop) shop = sudoku_workshop_new (puzzle, design->seed, watch);
  SudokuDesignResult result;

  if (!kinds[design->kind].takes_unfinished
      && sudoku_puzzle_find_flaw (puzzle, NULL) != SUDOKU_FLAW_NONE)
    return SUDOKU_DESIGN_FLAWED;

  shop->design = design;
  result = kinds[design->kind].run (shop);
  if (shop->outcome != SUDOKU_OUTCOME_DONE)
    return shop->outcome == SUDOKU_OUTCOME_CANCELLED ? SUDOKU_DESIGN_CANCELLED
                                                     : SUDOKU_DESIGN_OVER_BUDGET;
  if (result == SUDOKU_DESIGN_DONE || result == SUDOKU_DESIGN_PARTLY_DONE)
    {
      SudokuPuzzle old = *puzzle;

      *puzzle = *shop->puzzle;
      *shop->puzzle = old;
    }
  return result;
}
