/* A between line: a thin line with a ring at each end. */
#include "sudoku-rule-art.h"

static void
paint_between (const SudokuPainting *painting, const SudokuClue *clue)
{
  sudoku_paint_thin_line (painting, clue, SUDOKU_END_RING);
}

const SudokuRuleArt sudoku_between_art = {
  .clue_layer = SUDOKU_LAYER_THIN_LINES,
  .paint_clue = paint_between,
};
