/* Cells a knight's move, or a king's move, apart differ. */
#include "sudoku-rule-class.h"

/* The cells whose distance from @cell, squared, is from @least to @most. */
static SudokuCells
cells_at (int size, int cell, int least, int most)
{
  SudokuCells cells = SUDOKU_NO_CELLS;
  int row = cell / size;
  int column = cell % size;

  for (int down = MAX (-2, -row); down <= 2 && row + down < size; down++)
    for (int across = MAX (-2, -column); across <= 2 && column + across < size; across++)
      if (down * down + across * across >= least && down * down + across * across <= most)
        sudoku_cells_add (&cells, cell + down * size + across);
  return cells;
}

static SudokuCells
knight_sight (const SudokuPuzzle *puzzle, int cell)
{
  return cells_at (puzzle->size, cell, 5, 5);
}

static SudokuCells
king_sight (const SudokuPuzzle *puzzle, int cell)
{
  return cells_at (puzzle->size, cell, 1, 2);
}

const SudokuRuleClass sudoku_anti_knight_rule = {
  { "anti-knight", SUDOKU_SHAPE_SWITCH },
  .sight = knight_sight,
};

const SudokuRuleClass sudoku_anti_king_rule = {
  { "anti-king", SUDOKU_SHAPE_SWITCH },
  .sight = king_sight,
};
